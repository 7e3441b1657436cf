"""Imported once by the fork server of the kill test."""

from importlib import import_module

from gm.alien import content

for name in (
    "openai.resources.chat", "filelock", "jinja2", "gm.cli", "gm.commands", "gm.alien.game", "gm.model.storyteller",
    "gm.play.session", "gm.repl.scripted", "gm.saves.save", "locale", "encodings.utf_8_sig",
):  # fmt: skip
    import_module(name)
content.table("caught")
content.built_in_place("supermarket")
