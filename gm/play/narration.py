"""Showing a turn's lines, letting the storyteller retell its passages, and taking passages back."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from gm.errors import Illegal, UserError
from gm.i18n import _
from gm.play.game import Game
from gm.play.lines import PASSAGES, Brief, Line
from gm.saves.save import Save

RECENT_TURNS = 240


class Output(Protocol):
    live: bool  # a clock is running on this screen, so nothing may hold up the prompt

    def show(self, lines: Sequence[Line]) -> None: ...

    def stream(self, words: str) -> None:
        """Add to the passage being told. The next `show` ends it."""


@dataclass
class Passage:
    line: Line
    turn: int | None  # None if it is not in the journal
    index: int


def _retold(line: Line, text: str) -> Line:
    if text == line.text:
        return line
    return replace(line, text=text, earlier="\n".join(dict.fromkeys((*line.earlier.splitlines(), line.text))))


class Narration:
    def __init__(self, game: Game[Any], save: Save, output: Output) -> None:
        self._game = game
        self._save = save
        self._output = output
        self._latest: list[Passage] | None = None  # told since a player last spoke; None until read from the save
        self._is_fresh = False  # they are from the run of turns under way
        self._retractions = 0
        self._telling: int | None = None
        self._background: dict[asyncio.Task[None], Passage] = {}

    async def say(self, lines: Sequence[Line], turn: int | None = None, *, continued: bool = False) -> None:
        passages = {index: Passage(line, turn, index) for index, line in enumerate(lines) if line.style in PASSAGES}
        if at_once := [passage for passage in passages.values() if not self._comes_later(passage.line.brief)]:
            earlier = self._latest or [] if continued and self._is_fresh else []
            self._latest = [*earlier, *at_once]
        self._is_fresh = bool(at_once) or (continued and self._is_fresh)
        shown = 0
        for index, passage in passages.items():
            if passage.line.brief and self._game.teller.has_model:
                self._output.show(lines[shown:index])
                await self._tell(passage, passage.line.brief)
                shown = index + 1
        self._output.show(lines[shown:])

    async def again(self, steer: str) -> None:
        """Retell the last passage. Nothing is rolled, and the world stays as it is."""
        passage = self._passages()[-1]
        line = passage.line
        if self._game.teller.has_model:
            facts = {"steer": steer, "earlier": line.text}
            await self._tell(passage, Brief("again", facts))
        elif line.spare:
            self._replace(passage, replace(_retold(line, line.spare), spare=line.text))
            self._output.show([passage.line])
        else:
            self._output.show([line, Line(_("The tables have no other telling of this; a model would."), "hint")])

    async def withdraw(self) -> None:
        """The X-card: the passages since a player last spoke are replaced on screen, in prompts and in the save."""
        passages, game = self._passages(), self._game
        unseen = [passage for passage in self._background.values() if passage not in passages]
        self.cancel()
        texts = [text for p in passages for text in (p.line.text, *p.line.earlier.splitlines()) if text]
        game.withdrawn = game.withdrawn.plus(texts)
        self._save.withdraw(game.withdrawn)
        self._save.erase(texts, game.world_type, game.without_withdrawn)
        game.world = game.without_withdrawn(game.world)
        for passage in passages:
            spare = passage.line.spare
            is_bearable = spare not in texts and not game.picker().rules_out(spare)
            self._replace(passage, Line(spare if is_bearable else "", passage.line.style))
        game.teller.forget()
        replacements = [passage.line for passage in (*passages, *unseen) if passage.line.text]
        self._output.show([Line(_("Withdrawn. That was never said."), "alarm"), *replacements])

    def recall(self) -> list[Line]:
        """The last passage, to pick a game up by."""
        return [passage.line for passage in self._stored()[-1:] if passage.line.style == "prose"]

    def recent(self) -> list[tuple[int, str]]:
        """The story so far, for prompts. It comes from the journal, so undo and the X-card reach it."""
        return [
            (turn, line.text)
            for turn, lines in self._save.latest_lines(RECENT_TURNS)
            for line in lines
            if line.style in ("title", "deed", "prose") and line.text and turn != self._telling
        ]

    def forget(self) -> None:
        self.cancel()
        self._latest = None

    def cancel(self) -> None:
        self._retractions += 1
        for task in self._background:
            task.cancel()

    def _stored(self) -> list[Passage]:
        for turn, lines in reversed(self._save.latest_lines(RECENT_TURNS)):
            if any(line.style in PASSAGES and line.text for line in lines):
                return [
                    Passage(line, number, index)
                    for number, told in self._save.with_those_before(turn)
                    for index, line in enumerate(told)
                    if line.style in PASSAGES and line.text
                ]
        return []

    def _passages(self) -> list[Passage]:
        passages = self._stored() if self._latest is None else [p for p in self._latest if p.line.text]
        if not passages:
            raise Illegal(_("There is no description to take back or retell."))
        self._latest = passages
        return passages

    def _replace(self, passage: Passage, line: Line) -> None:
        if passage.turn is not None:
            self._save.rewrite(passage.turn, passage.index, line)
        passage.line = line

    def _comes_later(self, brief: Brief | None) -> bool:
        """While a clock runs, a model's passage is shown when it is ready, and holds nothing up."""
        return self._output.live and self._game.teller.has_model and brief is not None and not brief.urgent

    async def _tell(self, passage: Passage, brief: Brief) -> None:
        if self._comes_later(brief):
            task = asyncio.create_task(self._retell(passage, brief))
            self._background[task] = passage
            task.add_done_callback(self._background.pop)
        else:
            await self._retell(passage, brief)

    async def _retell(self, passage: Passage, brief: Brief) -> None:
        told, retractions = [], self._retractions
        self._telling = passage.turn
        try:
            async for words in self._game.teller.tell(brief, passage.line.text):
                if retractions != self._retractions:
                    return  # the passage was undone or withdrawn meanwhile
                told.append(words)
                if not self._output.live:
                    self._output.stream(words)
        finally:
            self._telling = None
        line = _retold(passage.line, " ".join(told))
        self._output.show([line] if self._output.live else [])
        if self._comes_later(brief):
            self._latest = [passage]
        if line != passage.line:
            try:
                self._replace(passage, line)
            except UserError as error:  # the turn is safe, with its built-in text
                self._output.show([Line(str(error), "warning")])
