"""A person at a terminal, with no redrawing: for screen readers, and the base of the full terminal."""

import asyncio
import signal
import sys
import time
from collections.abc import Callable
from getpass import getpass
from typing import TYPE_CHECKING

from gm.errors import UserError
from gm.i18n import _
from gm.play.lines import Line
from gm.repl.console import Console, in_thread
from gm.repl.printer import harmless, spelt_out

if TYPE_CHECKING:
    from gm.play.replies import Secret
    from gm.play.session import Session

TICK_SECONDS = 0.25
GLANCE_SECONDS = 6
_ENTER_PRIVATE = "\x1b[?1049h\x1b[2J\x1b[H"
_ERASE_LAST_ROW = "\x1b[A\x1b[2K"
_LEAVE_PRIVATE = "\x1b[2J\x1b[H\x1b[?1049l"


async def run_clock(session: "Session", on_tick: Callable[[], None]) -> None:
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

    async def line(self, session: "Session | None" = None) -> str | None:
        self.printer.write([("", self.prompt(session))])
        line = await super().line()
        if session and line and hidden_from(session, line) is not None:
            self.printer.write([("", _ERASE_LAST_ROW)])
        return line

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
        sys.stdout.write(_ENTER_PRIVATE + harmless("\n".join(spelt_out(line.text) for line in lines)))
        sys.stdout.flush()
        typing = asyncio.ensure_future(self.hidden_line("\n"))
        try:
            await asyncio.wait([typing], timeout=GLANCE_SECONDS if fleeting else None)
        finally:
            sys.stdout.write(_LEAVE_PRIVATE + ("" if typing.done() else _("Hidden. Press Enter.")))
            sys.stdout.flush()
        return await typing or ""

    async def hidden_line(self, prompt: str) -> str | None:
        try:
            return await in_thread(lambda: getpass(prompt + " "))
        except EOFError:
            return None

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
