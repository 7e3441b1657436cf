"""A person at a terminal, with no redrawing: for screen readers, and the base of the full terminal."""

import asyncio
import signal
import sys
import time
from getpass import getpass
from typing import TYPE_CHECKING

from gm.errors import UserError
from gm.i18n import _
from gm.play.lines import Line
from gm.repl.console import Console, in_thread

if TYPE_CHECKING:
    from gm.play.session import Session

TICK_SECONDS = 0.25
GLANCE_SECONDS = 6
_ENTER_PRIVATE = "\x1b[?1049h\x1b[2J\x1b[H"
_LEAVE_PRIVATE = "\x1b[2J\x1b[H\x1b[?1049l"


async def run_clock(session: "Session") -> None:
    """Feed real time to the game, from a clock that no change of date can move."""
    last, failing = time.monotonic(), False
    while True:
        await asyncio.sleep(TICK_SECONDS)
        now = time.monotonic()
        try:
            await session.elapse(now - last)
            failing = False
        except UserError as error:
            if not failing:
                session.output.show([Line(str(error), "error")])
            failing = True
        last = now


class PlainConsole(Console):
    interactive = True

    def prompt(self, session: "Session | None") -> str:
        several = session is not None and len(session.game.seats) > 1 and not session.game.has_secrets
        return f"{session.game.speaker or ''}> " if session and several else "> "

    async def line(self, session: "Session | None" = None) -> str | None:
        self.printer.write([("", self.prompt(session))])
        return await super().line()

    async def hidden_line(self, prompt: str) -> str | None:
        try:
            return await in_thread(lambda: getpass(prompt + " "))
        except EOFError:
            return None

    async def play(self, session: "Session", *, resumed: bool) -> None:
        loop = asyncio.get_running_loop()
        previous = signal.signal(signal.SIGINT, lambda *_args: loop.call_soon_threadsafe(self.interrupt, session))
        self.printer.live = session.game.has_clock
        clock = asyncio.create_task(run_clock(session)) if session.game.has_clock else None
        try:
            await super().play(session, resumed=resumed)
        finally:
            signal.signal(signal.SIGINT, previous)
            if clock:
                clock.cancel()

    def interrupt(self, session: "Session") -> None:
        """Ctrl-C drops the line, a confirmation or the narration, and never the game."""
        session.game.teller.hurry()
        session.pending = None
        self.printer.show([Line(_("(Ctrl-D leaves the game, saved.)"), "hint")])
