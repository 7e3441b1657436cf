"""The command line and the settings, turned into a console, a storyteller and a game's set-up."""

import argparse
import os
import secrets
import sys
from typing import TYPE_CHECKING, Any

from gm.base.settings import Settings
from gm.base.text import clean
from gm.content import subjects
from gm.frontends.terminal.console import Console
from gm.frontends.terminal.printer import ColourPrinter, Printer
from gm.protocol.names import split_names
from gm.story.storyteller import Storyteller

if TYPE_CHECKING:
    from gm.session.game import Setup


class Options:
    def __init__(self, arguments: argparse.Namespace, settings: Settings) -> None:
        self._arguments = vars(arguments)
        self.settings = settings

    def __getitem__(self, name: str) -> Any:
        return self._arguments.get(name)

    def plus(self, **given: object) -> "Options":
        return Options(argparse.Namespace(**(self._arguments | given)), self.settings)

    @property
    def words(self) -> str:
        return clean(" ".join(self["words"] or ()))

    @property
    def avoid(self) -> tuple[str, ...]:
        return subjects.split((*self.settings.avoid, self["avoid"] or ""))

    @property
    def plain(self) -> bool:
        lacks_symbols = sys.stdout.isatty() and "utf" not in sys.stdout.encoding.lower()
        dumb = sys.stdout.isatty() and os.environ.get("TERM") == "dumb"
        return bool(self["plain"] or self.settings.plain or lacks_symbols or dumb)

    def printer(self) -> Printer:
        if sys.stdout.isatty() and not self.plain:
            return ColourPrinter(wrap=True)
        return Printer(plain=self.plain)

    def console(self) -> Console:
        if self["json"]:
            from gm.frontends.json.scripted import JsonConsole

            return JsonConsole()
        if not sys.stdin.isatty():
            return Console(Printer(wrap=sys.stdout.isatty(), plain=self.plain))
        if self.plain or not sys.stdout.isatty():
            from gm.frontends.terminal.plain import PlainConsole

            return PlainConsole(Printer(plain=self.plain))
        from gm.frontends.terminal.full import Terminal

        return Terminal()

    def storyteller(self) -> Storyteller:
        if self["no_model"] or not (self["model"] or self["base_url"] or self.settings.model):
            return Storyteller()
        from gm.model.endpoint import chosen_endpoint
        from gm.model.storyteller import ModelStoryteller

        endpoint = chosen_endpoint(self.settings, self["model"], self["base_url"])
        return ModelStoryteller(endpoint) if endpoint else Storyteller()

    def setup(self) -> "Setup":
        from gm.session.game import Setup

        given = {name: self[name] for name in ("bots", "difficulty", "meneur", "mission") if self[name]}
        prepared = None
        is_a_file = self["command"] in ("prep", "clock") and self.words.lower().endswith(".toml")
        if source := self["prep"] or (is_a_file and " ".join(self["words"])):
            from gm.games.hour.prep.prepared import prepared_in

            prepared = prepared_in(source, sets_language=not self["lang"])
        return Setup(
            seed=secrets.randbits(62) if self["seed"] is None else self["seed"],
            avoid=subjects.split((*self.avoid, *(prepared.avoid if prepared else ()))),
            prepared=prepared,
            players=split_names(self["players"] or ""),
            pitch=clean(self["pitch"] or "")[:500],
            menace="" if is_a_file else self.words,
            **given,
        )
