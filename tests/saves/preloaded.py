"""Imported once by the fork server of the kill test."""

from importlib import import_module

from gm.games.alien.content import texts

for name in (
    "openai.resources.chat", "jinja2", "gm.cli.commands", "gm.games.alien.game", "gm.model.storyteller",
    "gm.session.session", "gm.frontends.json.scripted", "gm.saves.save", "locale", "encodings.utf_8_sig",
):  # fmt: skip
    import_module(name)
texts.table("caught")
texts.built_in_place("supermarket")
