"""A person at a terminal, with no redrawing: for screen readers, and the base of the full terminal."""

import asyncio
import os
import shutil
import signal
import sys
import textwrap
import time
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import TYPE_CHECKING, TextIO, TypeVar

from gm.errors import UserError
from gm.i18n import _
from gm.play.lines import Line
from gm.repl.console import Console
from gm.repl.printer import harmless, spelt_out

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

    from gm.play.replies import Secret
    from gm.play.session import Session

T = TypeVar("T")
TICK_SECONDS = 0.25
ASLEEP_SECONDS = 5
GLANCE_SECONDS = 6
_ENTER_PRIVATE = "\x1b[?1049h\x1b[2J\x1b[H"
_LEAVE_PRIVATE = "\x1b[2J\x1b[H\x1b[?1049l"


async def run_clock(session: "Session", on_tick: Callable[[], None]) -> None:
    """Feed real time to the game, from a clock that no change of date can move."""
    last, last_date, failing = time.monotonic(), time.time(), False
    while True:
        await asyncio.sleep(TICK_SECONDS)
        now, date = time.monotonic(), time.time()
        try:
            # On most systems only the date shows that the computer has slept.
            if max(now - last, date - last_date) > ASLEEP_SECONDS:
                await session.wake()
            else:
                await session.elapse(now - last)
            failing = False
        except UserError as error:
            if not failing:
                session.output.show([Line(str(error), "error")])
            failing = True
        last, last_date = now, date
        on_tick()


def hidden_from(session: "Session", line: str) -> int | None:
    """Where the secret part of a line being typed starts, past any NAME: in front."""
    from gm.play.reading import speaker_of

    start = speaker_of(session, line)[1] or len(line) - len(line.lstrip())
    secret = session.game.secret_from(line[start:])
    return None if secret is None else start + secret


class PlainConsole(Console):
    interactive = True

    def prompt(self, session: "Session | None") -> str:
        return f"{session.game.prompt() if session else ''}> "

    @cached_property
    def keyboard(self) -> "Input":
        from prompt_toolkit.input import create_input

        return create_input()

    @cached_property
    def _screen(self) -> TextIO:
        if sys.stdout.isatty():
            return sys.stdout
        return open("CONOUT$" if os.name == "nt" else os.ctermid(), "w", errors="replace")  # noqa: PTH123

    def _on_screen(self, text: str) -> None:
        """Straight to the terminal: standard output may be going to a log as well."""
        self._screen.write(text)
        self._screen.flush()

    async def line(self, session: "Session | None" = None) -> str | None:
        def public_part(text: str) -> str:
            start = hidden_from(session, text) if session and len(session.game.seats) > 1 else None
            return harmless(text if start is None else text[:start] + "***")

        while True:
            self.printer.write([("", self.prompt(session))])
            from gm.repl.keyboard import Interrupted, read_line

            try:
                return await read_line(self.keyboard, public_part, self._on_screen)
            except Interrupted:
                if session is None:
                    return None
            finally:
                self._on_screen("\n")
            self.interrupt(session)

    async def wait_for(self, session: "Session", work: Awaitable[T]) -> T:
        if not session.game.teller.has_model:
            return await work
        from gm.repl.keyboard import on_any_key

        with on_any_key(self.keyboard, session.game.teller.hurry):
            return await work

    async def confide(self, session: "Session", seat: str, secret: "Secret") -> None:
        """A private moment: announced by name, and held on the alternate screen, which has no scrollback."""
        if len(session.game.seats) > 1:
            notice = _("For {name}’s eyes only. Everyone else, look away; {name}, press Enter.").format(name=seat)
            if await self.hidden_line(notice) is None:
                session.pending = None if secret.asks else session.pending
                return
        following: Secret | None = secret
        while following:
            closing = _("Your choice, or Enter to back out:") if following.asks else _("Enter hides this.")
            with self.printer.held():
                answer = await self.private_screen(
                    [*following.lines, Line(closing, "hint")], fleeting=following.fleeting
                )
            if not following.asks:
                return
            if not answer.strip():
                session.pending = None
                return
            outcome = await session.submit(answer, seat, privately=True)
            following = dict(outcome.for_each_seat([seat], whole_error=True)).get(seat)

    async def private_screen(self, lines: list[Line], *, fleeting: bool) -> str:
        """Returns what was typed, unseen."""
        texts = [harmless(spelt_out(line.text)) for line in lines]
        if os.environ.get("TERM") != "dumb":
            return await self._glimpse(_ENTER_PRIVATE + "\n".join(texts) + "\n", _LEAVE_PRIVATE, fleeting)
        # A dumb terminal can wipe only the row that it is on, so the secret comes a row at a time.
        more = " " + _("(Enter)")
        *rows, last = textwrap.wrap(
            " | ".join(map(str.strip, texts)), shutil.get_terminal_size().columns - len(more) - 1
        )
        for row in (*(row + more for row in rows), last):
            if answer := await self._glimpse(row, f"\r{' ' * len(row)}\r", fleeting):
                return answer
        return ""

    async def _glimpse(self, text: str, wipe: str, fleeting: bool) -> str:
        self._on_screen(text)
        typing = asyncio.ensure_future(self._unseen_line())
        try:
            await asyncio.wait([typing], timeout=GLANCE_SECONDS if fleeting else None)
        finally:
            self._on_screen(wipe + ("" if typing.done() else _("Hidden. Press Enter.") + "\n"))
        return await typing or ""

    async def _unseen_line(self) -> str | None:
        from gm.repl.keyboard import Interrupted, read_line

        try:
            return await read_line(self.keyboard, lambda text: "", self._on_screen)
        except Interrupted:
            return None

    async def hidden_line(self, prompt: str) -> str | None:
        self.printer.show([Line(prompt, "ask")])
        return await self._unseen_line()

    async def play(self, session: "Session", *, resumed: bool) -> None:
        loop = asyncio.get_running_loop()
        previous = signal.signal(signal.SIGINT, lambda *_args: loop.call_soon_threadsafe(self.interrupt, session))
        self.printer.live = session.game.live = session.game.has_clock
        clock = (
            asyncio.create_task(run_clock(session, lambda: self.ticked(session))) if session.game.has_clock else None
        )
        try:
            await super().play(session, resumed=resumed)
        finally:
            signal.signal(signal.SIGINT, previous)
            if clock:
                clock.cancel()

    def ticked(self, session: "Session") -> None:
        """Real time has passed."""

    def interrupt(self, session: "Session") -> None:
        """Ctrl-C drops the line, a confirmation or the narration, and never the game."""
        session.game.teller.hurry()
        session.pending = None
        self.printer.show([Line(_("(Ctrl-D leaves the game, saved.)"), "hint")])
