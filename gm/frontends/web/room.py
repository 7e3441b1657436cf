"""One game as its pages share it. It stands between the session and the terminal, and knows nothing of HTTP."""

import asyncio
from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import replace

from gm.base.errors import Illegal
from gm.base.language import _
from gm.frontends.web.feed import TABLE, Feed
from gm.protocol.actions import Action
from gm.protocol.blocks import Block
from gm.protocol.questions import Undecided
from gm.protocol.replies import Secret
from gm.session.reading import public_part
from gm.session.session import Outcome, Session

TURNS_RECALLED = 30
QUESTION_SECONDS = 60  # on the clock, a choice left half made on a phone lapses
_ACTOR: ContextVar[str | None] = ContextVar("actor", default=None)  # the viewer whose line is being played


class Room:
    """An Output, which passes everything on to the terminal's."""

    def __init__(self, session: Session) -> None:
        self.session, self.sitting = session, session.sitting
        self.feed = Feed()
        self.left = asyncio.Event()  # a page has quit the game
        self.looks: dict[str, Sequence[Block]] = {}  # by seat, until its phone says that it has shown them
        self.invites_to: Callable[[], str] = str  # the phones' address, while there is room for one
        self.listeners: list[Callable[[], None]] = []
        self._terminal, self._withdrawn = session.output, self.sitting.withdrawn
        for _turn, blocks in self.sitting.save.latest_blocks(TURNS_RECALLED):
            self.feed.add([block for block in blocks if block.family in ("title", "prose", "idea", "deed", "rule")])
        session.output = self

    @property
    def live(self) -> bool:
        return self._terminal.live

    @live.setter
    def live(self, live: bool) -> None:
        self._terminal.live = live

    def show(self, blocks: Sequence[Block]) -> None:
        if self._withdrawn is not self.sitting.withdrawn:
            self._withdrawn = self.sitting.withdrawn
            self.feed.purge(self._withdrawn)
        is_a_refusal = bool(blocks) and all(block.kind == "error" for block in blocks)  # of a line typed at the table
        self.feed.add(blocks, only_for=TABLE if is_a_refusal else None, typed_by=_ACTOR.get())
        if _ACTOR.get() is not None:  # nobody at the terminal saw it typed
            blocks = [replace(block, kind="hint") if block.kind == "deed" else block for block in blocks]
        self._terminal.show(blocks)
        self.changed()

    def stream(self, words: str) -> None:
        self.feed.stream(words)
        self._terminal.stream(words)
        self.changed()

    def changed(self) -> None:
        for listener in self.listeners:
            listener()

    async def play(self, viewer: str, action: Action, *, is_typed: bool) -> Outcome:
        actor = _ACTOR.set(viewer)
        if is_typed and action.line.strip():
            self.feed.add([Block(public_part(self.sitting, action.line), "typed")], only_for=viewer)
            self.changed()
        try:
            outcome = await self.session.submit(action)
        finally:
            _ACTOR.reset(actor)
        if self.session.leaving:
            self.left.set()
        return outcome

    async def from_a_device(self, seat: str, action: Action, *, is_typed: bool) -> str:
        """What the phone shows for a moment, if anything: a refusal, or a secret that must not stay on its screen."""
        outcome = await self.play(seat, action, is_typed=is_typed)
        own = [secret for secret in outcome.secrets.get(seat, []) if not secret.asks]
        self.feed.add([block for secret in own if secret.is_an_answer for block in secret.blocks], only_for=seat)
        hidden = [block for secret in own if not secret.is_an_answer for block in secret.blocks]
        if looks := [block for block in hidden if block.kind == "look"]:
            self.looks[seat] = [*looks, *[block for block in hidden if block.kind == "hint"][:1]]
        if action.answers and isinstance(outcome.error, Illegal):
            self._lapse(seat, action.answers)  # the table has moved on
        self._tell_the_keyboard(outcome)
        if self.sitting.live and (question := self.sitting.seats.question(seat)):
            asyncio.get_running_loop().call_later(QUESTION_SECONDS, self._lapse, seat, question.id)
        self.changed()
        if outcome.error:
            return "" if isinstance(outcome.error, Undecided) else str(outcome.error)
        return "" if looks or outcome.events else "\n".join(block.text for block in hidden)

    async def from_the_table(self, action: Action, *, is_typed: bool) -> list[tuple[str, Secret]]:
        """The private moments that follow, for the seats that share the table's screen."""
        self.sitting.teller.hurry()
        outcome = await self.play(TABLE, action, is_typed=is_typed)
        self.changed()
        return list(outcome.for_each_seat(self.sitting.context.at_keyboard, whole_error=action.origin == "private"))

    def _tell_the_keyboard(self, outcome: Outcome) -> None:
        """The last first look deals every hand, and the keyboard isn't there to show its players theirs."""
        for name, _secret in outcome.for_each_seat(self.sitting.context.at_keyboard) if outcome.events else ():
            self.show([Block(_("“{name}: hand” shows you your cards.").format(name=name), "hint")])

    def _lapse(self, seat: str, question_id: str) -> None:
        if (question := self.sitting.seats.question(seat)) and question.id == question_id:
            self.sitting.seats.drop(seat)
            self.changed()
