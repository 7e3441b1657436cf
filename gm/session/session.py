"""One game being played. Every action, from any front end, goes through `submit`.

Reading a line and committing its turn never yield to the event loop, which is what puts simultaneous lines in order.
A handler may wait for a model; if the world moves on meanwhile, its line is read again.
"""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from inspect import isawaitable
from textwrap import shorten

from engine.core import Event, Refusal
from gm.base.errors import Illegal, Rejected, UserError
from gm.base.language import _, labelled
from gm.content import subjects
from gm.protocol.actions import Action
from gm.protocol.blocks import Block, Retelling
from gm.protocol.questions import Question, Reply, Undecided
from gm.protocol.replies import Order, Say, Secret, Turn
from gm.session import editing
from gm.session.narration import Narration, Output
from gm.session.reading import Reading
from gm.session.sitting import Sitting
from gm.session.table_verbs import avoiding
from gm.story.storyteller import Backdrop

CLOCK_SAVE_SECONDS = 3
RECALLED = 70  # characters of a move that is undone


@dataclass
class Outcome:
    """What an action led to, besides the public blocks, which have gone to the session's output."""

    heard: str | None = None
    events: list[Event] = field(default_factory=list)
    secrets: dict[str, list[Secret]] = field(default_factory=dict)
    error: UserError | None = None
    hushed: str | None = None  # the seat whose refusal was kept off the shared screen

    def confide(self, seat: str, secret: Secret) -> None:
        self.secrets.setdefault(seat, []).append(secret)

    def for_each_seat(self, seats: Sequence[str], *, whole_error: bool = False) -> Iterator[tuple[str, Secret]]:
        """What each of `seats` must be told in private."""
        for seat in seats:
            secrets = self.secrets.get(seat, [])
            blocks = [block for secret in secrets for block in secret.blocks]
            if self.error and (whole_error or self.hushed == seat):
                blocks.append(Block(str(self.error), "error"))
            if blocks:
                yield seat, Secret(blocks, (), any(s.fleeting for s in secrets), any(s.asks for s in secrets))


def _device_of(action: Action) -> str | None:
    return action.seat if action.origin == "device" else None


class Session:
    def __init__(self, sitting: Sitting, output: Output, avoid: Sequence[str] = ()) -> None:
        """`avoid` comes from the command line and the settings, and adds to the game's own subjects."""
        self.sitting = sitting
        self.leaving = False
        self._avoid = avoid
        self._narration = Narration(sitting, output)
        self._unsaved_seconds = 0.0
        self._advancing = asyncio.Lock()
        sitting.teller.backdrop = self._backdrop
        sitting.teller.notify = lambda block: self.output.show([block])

    @property
    def output(self) -> Output:
        return self._narration.output

    @output.setter
    def output(self, output: Output) -> None:
        self._narration.output = output

    async def start(self, *, resumed: bool) -> Outcome:
        sitting, outcome = self.sitting, Outcome()
        avoid = subjects.split((*sitting.world.avoid, *self._avoid))
        if avoid != subjects.split(sitting.world.avoid):
            await self._play(avoiding(sitting.game, sitting.context, avoid), outcome)
        invitation = sitting.seats.host.invitation() if sitting.seats.host else []
        await self._narration.say([*sitting.game.display.greeting(sitting.context, resumed), *invitation])
        if resumed and not sitting.game.clock:
            self.output.show(self._narration.recall())
        sitting.teller.warm_up()
        await self._advance(outcome)
        self.output.show(sitting.situation())
        return outcome

    async def submit(self, action: Action) -> Outcome:
        sitting, outcome, reading = self.sitting, Outcome(), Reading(self.sitting, _device_of(action))
        if action.origin != "device":
            sitting.teller.hurry(False)
        try:
            reply = await self._settled(lambda: reading.reply(action))
            if reading.seat and action.origin != "device":
                sitting.seats.takes_the_keyboard(reading.seat)
            await self._deliver(reply, replace(action, seat=_device_of(action) or reading.seat), outcome)
        except Refusal as refusal:
            explained = sitting.game.flow.explain(refusal)
            advice = "" if action.origin == "device" else f" {sitting.example(reading.seat)}"
            outcome.error = Illegal(f"{explained}{advice}", secret_of=explained.secret_of)
        except Undecided as error:
            outcome.error = error
            sitting.seats.ask(error.question, _device_of(action) or reading.seat)
        except UserError as error:
            outcome.error = error
        outcome.heard = reading.heard
        self._narration.write_ahead(sitting.seats.question(reading.seat))
        sitting.teller.warm_up()
        if outcome.error and action.origin == "keyboard":
            if isinstance(outcome.error, Rejected) and len(sitting.world.seats) > 1:
                outcome.hushed = outcome.error.secret_of
            message = _("Refused, for a secret reason.") if outcome.hushed else str(outcome.error)
            self.output.show([Block(message, "error", of_the_state=isinstance(outcome.error, Undecided))])
        return outcome

    async def elapse(self, seconds: float) -> Outcome:
        """Let real time pass. A tick in which nothing happens is saved every few seconds, and not journalled."""
        sitting, outcome = self.sitting, Outcome()
        if not sitting.game.clock or not (turn := sitting.game.clock.elapse(sitting.context, seconds)):
            return outcome
        if turn.events or turn.blocks:
            sitting.seats.moved_on(keep_all=True)
            await self._play(turn, outcome)
        else:
            sitting.world = turn.world
            self._unsaved_seconds += seconds
            if self._unsaved_seconds >= CLOCK_SAVE_SECONDS:
                self._save_clock()
        if await self._advance(outcome) or turn.blocks:
            self.output.show(sitting.situation())
        return outcome

    async def wake(self) -> None:
        """The computer slept, or the program was suspended: nobody played meanwhile (H23)."""
        if pause := self._pause():
            notice = Block(_("The computer was asleep. That time isn’t counted."), "warning", bell=True)
            await self._play(replace(pause, blocks=[notice, *pause.blocks]), Outcome())

    async def close(self) -> None:
        self._narration.cancel()
        await self.sitting.teller.close()
        if self._unsaved_seconds:
            self._save_clock()

    async def _settled(self, read: Callable[[], Reply]) -> Reply:
        while True:
            world, reply = self.sitting.world, read()
            while isawaitable(reply):
                reply = await reply
            if self.sitting.world is world:
                return reply

    async def _deliver(self, reply: Reply, action: Action, outcome: Outcome) -> None:
        device = _device_of(action)
        match reply:
            case Question():
                self.sitting.seats.ask(reply, action.seat)
                held = reply.seat if reply.seat in self.sitting.seats.remote else None
                if owner := reply.secret_of or (held if reply.seat else device):
                    outcome.confide(owner, Secret(reply.shown(), asks=True))
                    if owner in self.sitting.world.roles and owner != device:
                        self.output.show([Block(_("The meneur is thinking."), "hint")])
                else:
                    self.output.show(reply.shown())
            case Say():
                question = reply.repeats_question and self.sitting.open_question(action.seat, in_public=True)
                blocks = [*reply.blocks, *(question.shown() if question else [])]
                for seat, secret in reply.secrets.items():
                    outcome.confide(seat, secret)
                if device:
                    outcome.confide(device, Secret(blocks, is_an_answer=True))
                else:
                    await self._narration.say(blocks)
            case Order():
                await self._deliver(await self._obey(reply, action), action, outcome)
            case Turn() if device in self.sitting.world.roles and any(block.kind == "idea" for block in reply.blocks):
                outcome.confide(device or "", Secret(reply.blocks, is_an_answer=True))  # for behind the screen
                await self._deliver(replace(reply, blocks=()), action, outcome)
            case Turn(aside=True):
                await self._aside(reply, action, outcome)
            case Turn():
                await self._move(reply, action, outcome)

    async def _obey(self, order: Order, action: Action) -> Reply:
        match order.kind:
            case "undo":
                return self._undo()
            case "again":
                await self._narration.again(order.words)
            case "repeat":
                self._narration.repeat(order.words)
            case "edit":
                return self._edit(order.words)
            case "keep" if kept := self.sitting.game.telling.kept:
                return kept(self.sitting.context, self._narration.latest_idea())
            case "withdraw":
                return await self._withdraw()
            case "leave" if action.origin == "device":
                raise Illegal(_("Only the host’s keyboard can do that."))
            case "leave":
                self.leaving = True
        return Say([])

    def _edit(self, typed: str) -> Reply:
        old, sitting = self._narration.latest(), self.sitting
        if not typed:
            return editing.question(old)
        new, reworded = editing.applied(typed, old), sitting.game.telling.reworded
        self._narration.edit(new)
        world = reworded(sitting.world, old, new) if reworded else sitting.world
        return Say([]) if world == sitting.world else Turn(world, aside=True, is_move=False)

    def _undo(self) -> Reply:
        sitting, avoid = self.sitting, self.sitting.world.avoid
        sitting.world, shown = sitting.save.undo(sitting.game.world_type)
        sitting.seats.forget_questions()
        sitting.teller.forget()
        self._narration.forget()
        what = shorten(next((block.text for block in shown if block.text), ""), RECALLED, placeholder="…")
        self.output.show([Block(labelled(_("Undone"), what) if what else _("Undone") + ".", "rule")])
        if sitting.world.avoid != avoid:  # only `allow` lifts a subject
            return avoiding(sitting.game, sitting.context, avoid)
        return Say(sitting.situation())

    async def _withdraw(self) -> Reply:
        try:
            is_replaced = await self._narration.withdraw()
        except UserError:
            if pause := self._pause():
                return pause
            raise
        if pause := self._pause():
            return pause
        if await self._advance(Outcome()):  # what was withdrawn may have to be drawn again
            return Say(self.sitting.situation())
        afresh = self.sitting.game.telling.afresh
        blocks = afresh(self.sitting.context) if afresh and not is_replaced else []
        return Turn(self.sitting.world, blocks) if blocks else Say([])

    def _pause(self) -> Turn | None:
        return self.sitting.game.clock.pause(self.sitting.context) if self.sitting.game.clock else None

    async def _move(self, turn: Turn, action: Action, outcome: Outcome) -> None:
        sitting = self.sitting
        sitting.seats.drop(action.seat)
        # On the clock, the world changes all the time: every question there checks its own answer.
        sitting.seats.moved_on(keep_all=sitting.game.clock is not None)
        await self._play(turn, outcome, by_player=turn.is_move)
        advanced = await self._advance(outcome)
        # At a live table, private moments come first: the front end shows the question after them.
        deferred = sitting.live and any(outcome.for_each_seat(sitting.context.at_keyboard))
        if (turn.shows_board or advanced) and not deferred:
            self.output.show(sitting.situation(outcome.events))
        await self._go_on(turn, action, outcome)

    async def _aside(self, turn: Turn, action: Action, outcome: Outcome) -> None:
        sitting = self.sitting
        waiting = sitting.seats.question(action.seat)
        retellings = await self._play(turn, outcome, by_player=turn.is_move)
        if turn.once_retold and retellings and sitting.world is turn.world:
            await self._play(turn.once_retold(sitting.context, retellings[0]), outcome, follows=True)
        await self._go_on(turn, action, outcome)
        if waiting and waiting.lasting and sitting.seats.question(action.seat) is waiting:
            reminder = [block for block in waiting.blocks if block.kind == "ask"]
            await self._deliver(Say([Block(_("Still waiting for your yes:"), "hint"), *reminder]), action, outcome)

    async def _go_on(self, turn: Turn, action: Action, outcome: Outcome) -> None:
        """With the rest of a line. The turn stands, whatever becomes of that."""
        if (said := turn.then) is None:
            return
        try:
            reply = await self._settled(lambda: Reading(self.sitting, _device_of(action)).as_a_sentence(said))
        except Refusal as refusal:
            reply = Say([Block(str(self.sitting.game.flow.explain(refusal)), "hint")])
        except Rejected as error:
            reply = Say([Block(str(error), "hint")])
        await self._deliver(reply, action, outcome)

    async def _play(
        self, turn: Turn, outcome: Outcome, *, by_player: bool = False, follows: bool = False
    ) -> list[Retelling]:
        number = self.sitting.commit(turn, by_player=by_player, follows=follows)
        self._unsaved_seconds = 0
        outcome.events += turn.events
        for seat, secret in turn.secrets.items():
            outcome.confide(seat, secret)
        return await self._narration.say(turn.blocks, number, continued=follows)

    async def _advance(self, outcome: Outcome) -> bool:
        sitting, advanced = self.sitting, False
        async with self._advancing:
            while True:
                world = sitting.world
                turn = await sitting.game.flow.advance(sitting.context)
                if sitting.world is not world:
                    continue  # it moved on while a model was deciding, so that decision is dropped
                if turn is None:
                    return advanced
                advanced = True
                sitting.seats.moved_on(keep_all=True)
                await self._play(turn, outcome, follows=True)

    def _save_clock(self) -> None:
        sitting, self._unsaved_seconds = self.sitting, 0
        sitting.save.overwrite_snapshot(sitting.world, sitting.game.display.summary(sitting.world))

    def _backdrop(self) -> Backdrop:
        world = self.sitting.world
        return replace(
            self.sitting.game.telling.backdrop(self.sitting.context), avoid=world.avoid, recent=self._narration.recent()
        )
