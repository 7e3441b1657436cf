"""Showing a turn's lines, letting the storyteller retell its passages, and taking passages back."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Protocol

from engine.core import Refusal
from gm.base.errors import Illegal, UserError
from gm.base.language import _
from gm.base.text import clean
from gm.protocol.blocks import PASSAGES, Block, Brief, Retelling, joined
from gm.protocol.questions import Question
from gm.protocol.replies import Turn
from gm.session.context import World
from gm.session.sitting import Sitting

RECENT_TURNS = 240


class Output(Protocol):
    live: bool  # a clock is running on this screen, so nothing may hold up the prompt

    def show(self, blocks: Sequence[Block]) -> None: ...

    def stream(self, words: str) -> None:
        """Add to the passage being told. The next `show` ends it."""


@dataclass
class Passage:
    block: Block
    turn: int | None  # None if it is not in the journal
    index: int


def _retold(block: Block, text: str) -> Block:
    if text == block.text:
        return block
    return replace(block, text=text, earlier="\n".join(dict.fromkeys((*block.earlier.splitlines(), clean(block.text)))))


class Narration:
    def __init__(self, sitting: Sitting, output: Output) -> None:
        self._sitting = sitting
        self._save = sitting.save
        self.output = output
        self._latest: list[Passage] | None = None  # told since a player last spoke; None until read from the save
        self._is_fresh = False  # they are from the run of turns under way
        self._retractions = 0
        self._telling: int | None = None
        self._background: dict[asyncio.Task[Retelling | None], Passage] = {}

    async def say(
        self, blocks: Sequence[Block], turn: int | None = None, *, continued: bool = False
    ) -> list[Retelling]:
        """Returns the passages that a model told, if it was waited for."""
        passages = {
            index: Passage(block, turn, index) for index, block in enumerate(blocks) if block.family in PASSAGES
        }
        if at_once := [passage for passage in passages.values() if not self._comes_later(passage.block.brief)]:
            earlier = self._latest or [] if continued and self._is_fresh else []
            self._latest = [*earlier, *at_once]
        self._is_fresh = bool(at_once) or (continued and self._is_fresh)
        shown, retellings = 0, []
        for index, passage in passages.items():
            if passage.block.brief and self._sitting.teller.has_model:
                self.output.show(blocks[shown:index])
                brief = self._with_sequel(passage.block.brief, self._sitting.world)
                retellings.append(await self._tell(passage, brief))
                shown = index + 1
        self.output.show(blocks[shown:])
        return [retelling for retelling in retellings if retelling]

    def write_ahead(self, question: Question | None) -> None:
        """The dice are a function of the seed, so a roll that is read back can be told while the odds are read."""
        sitting = self._sitting
        if not (sitting.teller.has_model and question and question.lasting and question.default):
            return
        with suppress(Refusal, UserError):
            if isinstance(turn := question.default.run(sitting.context), Turn):
                block = next((block for block in turn.blocks if block.brief), None)
                if block and block.brief:
                    sitting.teller.write_ahead(self._with_sequel(block.brief, turn.world), block.text)

    def _with_sequel(self, brief: Brief, world: World) -> Brief:
        sequel = self._sitting.game.telling.sequel
        if not (sequel and brief.tells_a_move):
            return brief
        return replace(brief, sequel=sequel(replace(self._sitting.context, world=world)))

    def latest(self) -> str:
        return self._passages()[-1].block.text

    def latest_idea(self) -> str:
        told = (block for _turn, blocks in self._save.latest_blocks(RECENT_TURNS) for block in blocks)
        if not (ideas := [block.text for block in told if block.kind == "idea" and block.text]):
            raise Illegal(_("There is no idea to keep yet. “inspire” gives one."))
        return ideas[-1]

    def edit(self, text: str) -> None:
        passage = self._passages()[-1]
        self._replace(passage, _retold(passage.block, text))
        self._sitting.teller.forget()
        self.output.show([passage.block])

    async def again(self, steer: str) -> None:
        """Retell the last passage. Nothing is rolled, and the world stays as it is."""
        passage = self._passages()[-1]
        block = passage.block
        if self._sitting.teller.has_model:
            facts = {"steer": steer, "earlier": block.text}
            await self._tell(passage, Brief("again", facts, untrue=block.brief.untrue if block.brief else ()))
        elif block.spare:
            self._replace(passage, replace(_retold(block, block.spare), spare=block.text))
            self.output.show([passage.block])
        else:
            self.output.show([block, Block(_("The tables have no other telling of this; a model would."), "hint")])

    async def withdraw(self) -> bool:
        """The X-card: the passages since a player last spoke are replaced on screen, in prompts and in the save.

        False if there was nothing to put in their place.
        """
        passages, sitting = self._passages(), self._sitting
        unseen = [passage for passage in self._background.values() if passage not in passages]
        self.cancel()
        texts = [text for p in passages for text in (p.block.text, *p.block.earlier.splitlines()) if text]
        sitting.withdraw(texts)
        for passage in passages:
            spare = passage.block.spare
            is_bearable = spare not in texts and not sitting.context.picker().rules_out(spare)
            self._replace(passage, Block(spare if is_bearable else "", passage.block.kind))
        sitting.teller.forget()
        replacements = [passage.block for passage in (*passages, *unseen) if passage.block.text]
        self.output.show([Block(_("Withdrawn. That was never said."), "alarm"), *replacements])
        return bool(replacements)

    def recall(self) -> list[Block]:
        """The last passage, to pick a game up by."""
        return [passage.block for passage in self._stored()[-1:] if passage.block.family == "prose"]

    def repeat(self, name: str) -> None:
        """Show the latest passage that has this name in it, and speech. It is then the one that `x` takes back."""
        rules_out = self._sitting.context.picker().rules_out
        about = [
            Passage(block, turn, index)
            for turn, blocks in self._save.latest_blocks(RECENT_TURNS)
            for index, block in enumerate(blocks)
            if block.family == "prose" and block.text and name in block.text and not rules_out(block.text)
        ]
        self._latest = [passage for passage in about[-2:] if set(passage.block.text) & set('«“"')][-1:] or about[-1:]
        self.output.show([passage.block for passage in self._latest] or [Block(_("Nothing has been said."), "hint")])

    def recent(self) -> list[tuple[int, str]]:
        """The story so far, for prompts. It comes from the journal, so undo and the X-card reach it."""
        return [
            (turn, block.text)
            for turn, blocks in self._save.latest_blocks(RECENT_TURNS)
            for block in blocks
            if (block.family in ("title", "prose") or block.kind == "deed") and block.text and turn != self._telling
        ]

    def forget(self) -> None:
        self.cancel()
        self._latest = None

    def cancel(self) -> None:
        self._retractions += 1
        for task in self._background:
            task.cancel()

    def _stored(self) -> list[Passage]:
        for turn, blocks in reversed(self._save.latest_blocks(RECENT_TURNS)):
            if any(block.family in PASSAGES and block.text for block in blocks):
                return [
                    Passage(block, number, index)
                    for number, told in self._save.with_those_before(turn)
                    for index, block in enumerate(told)
                    if block.family in PASSAGES and block.text
                ]
        return []

    def _passages(self) -> list[Passage]:
        passages = self._stored() if self._latest is None else [p for p in self._latest if p.block.text]
        if not passages:
            raise Illegal(_("There is no description to take back or retell."))
        self._latest = passages
        return passages

    def _replace(self, passage: Passage, block: Block) -> None:
        if passage.turn is not None:
            self._save.rewrite(passage.turn, passage.index, block)
        passage.block = block

    def _comes_later(self, brief: Brief | None) -> bool:
        """While a clock runs, a model's passage is shown when it is ready, and holds nothing up."""
        return self.output.live and self._sitting.teller.has_model and brief is not None and not brief.urgent

    async def _tell(self, passage: Passage, brief: Brief) -> Retelling | None:
        if not self._comes_later(brief):
            return await self._retell(passage, brief)
        task = asyncio.create_task(self._retell(passage, brief))
        self._background[task] = passage
        task.add_done_callback(self._background.pop)
        return None

    async def _retell(self, passage: Passage, brief: Brief) -> Retelling | None:
        notes: list[tuple[str, str]] = []
        told, retractions = [], self._retractions
        self._telling = passage.turn
        try:
            async for words in self._sitting.teller.tell(brief, passage.block.text, notes):
                if retractions != self._retractions:
                    return None  # the passage was undone or withdrawn meanwhile
                told.append(words)
                if not self.output.live:
                    self.output.stream(words)
        finally:
            self._telling = None
        block = _retold(passage.block, joined(told))
        self.output.show([block] if self.output.live else [])
        if self._comes_later(brief):
            self._latest = [passage]
        if block == passage.block:
            return None
        try:
            self._replace(passage, block)
        except UserError as error:  # the turn is safe, with its built-in text
            self.output.show([Block(str(error), "warning")])
            return None
        return Retelling(block.text, tuple(notes))
