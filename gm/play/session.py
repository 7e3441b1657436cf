"""One game being played. Every line, from any front end, goes through `submit`.

Reading a line and committing its turn never yield to the event loop, which is what puts simultaneous lines in order.
A handler that waits for a model builds its turn afterwards, from the world as it then is.
"""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from inspect import isawaitable
from typing import Any

from engine.core import Event, Refusal
from gm import subjects
from gm.errors import Illegal, Rejected, UserError
from gm.i18n import _
from gm.play import reading, table_verbs
from gm.play.game import Game
from gm.play.lines import Line
from gm.play.narration import Narration, Output
from gm.play.replies import NO, Menu, Reply, Said, Say, Secret, Turn, Undecided
from gm.play.storyteller import Backdrop
from gm.saves.save import Save
from gm.text import fold

CLOCK_SAVE_SECONDS = 3


@dataclass
class Outcome:
    """What a line led to, besides the public text, which has gone to the session's output."""

    events: list[Event] = field(default_factory=list)
    secrets: dict[str, list[Secret]] = field(default_factory=dict)
    error: UserError | None = None
    hushed: str | None = None  # the seat whose refusal was kept off the shared screen

    def for_each_seat(self, seats: Sequence[str], *, whole_error: bool = False) -> Iterator[tuple[str, Secret]]:
        """What each of `seats` must be told in private."""
        for seat in seats:
            secrets = self.secrets.get(seat, [])
            lines = [line for secret in secrets for line in secret.lines]
            if self.error and (whole_error or self.hushed == seat):
                lines.append(Line(str(self.error), "error"))
            if lines:
                yield seat, Secret(lines, (), any(s.fleeting for s in secrets), any(s.asks for s in secrets))


class Session:
    verbs = table_verbs.verbs

    def __init__(self, game: Game[Any], save: Save, output: Output) -> None:
        self.game = game
        self.save = save
        self.output = output
        self.narration = Narration(game, save, output)
        self.pending: Menu | None = None  # a front end's question, such as a confirmation; never saved
        self.pending_seat: str | None = None
        self.also_avoid: tuple[str, ...] = ()  # from the command line and the settings
        self.leaving = False
        self.watchers: list[Callable[[Sequence[Line]], None]] = []  # told of each change, with its public lines
        self._unsaved_seconds = 0.0
        self._advancing = asyncio.Lock()
        game.teller.backdrop = self._backdrop
        game.teller.notify = lambda line: output.show([line])

    async def start(self, *, resumed: bool) -> Outcome:
        outcome = Outcome()
        avoid = subjects.split((*self.game.world.avoid, *self.also_avoid))
        if avoid != subjects.split(self.game.world.avoid):
            await self._play(table_verbs.avoiding(self, avoid), outcome, by_player=False, continued=False)
        await self.narration.say(self.game.greeting(resumed=resumed))
        if resumed and not self.game.has_secrets and not self.game.has_clock:
            self.output.show(self.narration.recall())
        self.game.teller.warm_up()
        await self._advance(outcome)
        self.output.show(self.situation())
        return outcome

    async def submit(
        self, line: str, seat: str | None = None, *, remote: bool = False, privately: bool = False
    ) -> Outcome:
        """Play a line. A refusal stays off the shared screen if it was typed `privately`, or on a `remote` device."""
        outcome = Outcome()
        if not remote:
            self.game.teller.hurry(False)
        try:
            said = reading.hear(self, line, seat)
            seat = said.seat
            reply = (
                self._remote_command(said)
                if remote
                else self._private_answer(said)
                if privately
                else reading.read(self, said)
            )
            if seat and not remote:
                self.game.speaker = seat
            await self._deliver(reply, seat, outcome)
        except Refusal as refusal:
            explained = self.game.explain(refusal, seat)
            advice = "" if remote else f" {self.example(seat)}"
            outcome.error = Illegal(f"{explained}{advice}", secret_of=explained.secret_of)
        except Undecided as error:
            outcome.error = error
            if not remote:
                self.ask(error.menu, seat)
        except UserError as error:
            outcome.error = error
        if outcome.error and not remote and not privately:
            if isinstance(outcome.error, Rejected) and len(self.game.seats) > 1:
                outcome.hushed = outcome.error.secret_of
            self.output.show(
                [Line(_("Refused, for a secret reason.") if outcome.hushed else str(outcome.error), "error")]
            )
        return outcome

    async def elapse(self, seconds: float) -> Outcome:
        """Let real time pass. A tick in which nothing happens is saved every few seconds, and not journalled."""
        outcome = Outcome()
        turn = self.game.elapse(seconds)
        if turn and (turn.events or turn.lines):
            await self._play(turn, outcome, by_player=False, continued=False)
        elif turn:
            self.game.world = turn.world
            self._unsaved_seconds += seconds
            if self._unsaved_seconds >= CLOCK_SAVE_SECONDS:
                self._save_clock()
        if turn and (await self._advance(outcome) or turn.lines):
            self.output.show(self.situation())
        return outcome

    async def wake(self) -> None:
        """The computer slept, or the program was suspended: nobody played meanwhile (H23)."""
        if pause := self.game.on_x_card():
            notice = Line(_("The computer was asleep. That time isn’t counted."), "warning", bell=True)
            await self._play(replace(pause, lines=[notice, *pause.lines]), Outcome(), by_player=False, continued=False)

    async def close(self) -> None:
        self.narration.cancel()
        await self.game.teller.close()
        if self._unsaved_seconds:
            self._save_clock()

    def situation(self) -> list[Line]:
        question = self.game.question()
        return [*self.game.board(), *(question.shown() if question else [])]

    def example(self, seat: str | None = None) -> str:
        """Something that is allowed, to follow a refusal."""
        question = self.game.question()
        if question and question.default and question.lines and question.lines[0].style == "ask":
            return _("Answer the question above, or press Enter; “?” lists the rest.")
        harmless = (choice for choice in self.game.choices(None) if not choice.line.endswith("!"))
        if choice := next((choice for choice in harmless if seat is None or choice.seat in (None, seat)), None):
            return _("You can type “{line}”; “?” lists the rest.").format(line=choice.typed(self.game.seats))
        return _("“?” lists what you can do.")

    def ask(self, question: Menu, seat: str | None) -> None:
        self.pending, self.pending_seat = question, seat or self.game.speaker

    def undo(self) -> None:
        self.game.world = self.save.undo(self.game.world_type)
        self.pending = None
        self.narration.forget()
        self.game.teller.forget()
        self._changed(())

    def _private_answer(self, said: Said) -> Reply:
        """On a private screen a line can only answer its question: read as anything else, it could be announced."""
        question, self.pending = self.pending, None
        if question is None or fold(said.text) in NO:
            return Say([])
        with suppress(Rejected):
            if (reply := question.read(said)) is not None:
                return reply
        return question

    def _remote_command(self, said: Said) -> Reply:
        command = reading.split_command(self.game.verbs, said)
        reply = command[0].run(self.game, replace(command[1], sure=True, remote=True)) if command else None
        if not isinstance(reply, Turn):
            raise Rejected(_("I can’t make that out."))
        return reply

    async def _deliver(self, reply: Reply, seat: str | None, outcome: Outcome) -> None:
        while isawaitable(reply):
            reply = await reply
        match reply:
            case Menu(secret_of=str(owner)):
                self.ask(reply, owner)
                outcome.secrets[owner] = [Secret(reply.shown(), asks=True)]
            case Menu():
                self.ask(reply, seat)
                self.output.show(reply.shown())
            case Say():
                _keep_secrets(reply, outcome)
                await self.narration.say(reply.lines)
            case Turn(aside=True):
                await self._play(reply, outcome, by_player=False, continued=False)
            case Turn():
                if seat in (None, self.pending_seat) or not self.game.has_clock:
                    self.pending = None
                await self._play(reply, outcome, by_player=reply.is_move, continued=False)
                advanced = await self._advance(outcome)
                # At a live table, private moments come first: the front end shows the question after them.
                deferred = self.game.live and any(outcome.for_each_seat(self.game.at_keyboard))
                if (reply.shows_board or advanced) and not deferred:
                    self.output.show(self.situation())
                if reply.then:
                    with suppress(Refusal, Rejected):  # the turn stands, whatever has become of that line
                        await self._deliver(reading.read(self, reply.then), seat, outcome)

    async def _play(self, turn: Turn, outcome: Outcome, *, by_player: bool, continued: bool = True) -> None:
        before, self.game.world = self.game.world, turn.world
        try:
            number = self.save.commit(
                replace(turn, final=turn.final or self.game.is_irreversible),
                self.game.summary(),
                by_player=by_player,
                follows=continued,
            )
        except UserError:
            self.game.world = before
            raise
        self._unsaved_seconds = 0
        outcome.events += turn.events
        _keep_secrets(turn, outcome)
        self._changed(turn.lines)
        await self.narration.say(turn.lines, number, continued=continued)

    async def _advance(self, outcome: Outcome) -> bool:
        advanced = False
        async with self._advancing:
            while True:
                world = self.game.world
                try:
                    turn = await self.game.advance()
                except Refusal:
                    if self.game.world is world:
                        raise
                if self.game.world is not world:
                    continue  # it moved on while a model was deciding, so that decision is dropped
                if turn is None:
                    return advanced
                advanced = True
                await self._play(turn, outcome, by_player=False)

    def _save_clock(self) -> None:
        self._unsaved_seconds = 0
        self.save.overwrite_snapshot(self.game.world, self.game.summary())

    def _changed(self, lines: Sequence[Line]) -> None:
        for watcher in self.watchers:
            watcher(lines)

    def _backdrop(self) -> Backdrop:
        return replace(self.game.backdrop(), avoid=self.game.world.avoid, recent=self.narration.recent())


def _keep_secrets(reply: Turn | Say, outcome: Outcome) -> None:
    for seat, secret in reply.secrets.items():
        outcome.secrets.setdefault(seat, []).append(secret)
