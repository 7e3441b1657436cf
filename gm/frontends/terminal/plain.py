"""A person at a terminal, with no redrawing: for screen readers, and the base of the full terminal."""

import asyncio
import os
import shutil
import signal
import sys
import textwrap
from collections.abc import Awaitable
from functools import cached_property
from typing import TYPE_CHECKING, TextIO, TypeVar

from gm.base.language import _
from gm.frontends.terminal.console import Console
from gm.frontends.terminal.printer import harmless, spelt_out
from gm.protocol.actions import Action
from gm.protocol.blocks import Block
from gm.protocol.replies import GLANCE_SECONDS, Secret

if TYPE_CHECKING:
    from prompt_toolkit.input import Input

    from gm.session.session import Session


T = TypeVar("T")
_ENTER_PRIVATE = "\x1b[?1049h\x1b[2J\x1b[H"
_LEAVE_PRIVATE = "\x1b[2J\x1b[H\x1b[?1049l"


class PlainConsole(Console):
    interactive = True

    def prompt(self, session: "Session | None") -> str:
        return f"{session.sitting.prompt() if session else ''}> "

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
        def echoed(text: str) -> str:
            from gm.session.reading import public_part

            return harmless(public_part(session.sitting, text) if session else text)

        from gm.frontends.terminal.keyboard import Interrupted, read_line

        with self.keyboard.raw_mode():  # before the prompt shows, or a card typed at once is echoed
            while True:
                self.printer.write([("", self.prompt(session))])
                try:
                    return await read_line(self.keyboard, echoed, self._on_screen)
                except Interrupted:
                    if session is None:
                        return None
                finally:
                    self._on_screen("\n")
                self.interrupt(session)

    async def wait_for(self, session: "Session", work: Awaitable[T]) -> T:
        if not session.sitting.teller.has_model:
            return await work
        from gm.frontends.terminal.keyboard import on_any_key

        with on_any_key(self.keyboard, session.sitting.teller.hurry):
            return await work

    async def confide(self, session: "Session", seat: str, secret: Secret) -> None:
        """A private moment: announced by name, and held on the alternate screen, which has no scrollback."""
        if len(session.sitting.world.seats) > 1:
            notice = _("For {name}’s eyes only. Everyone else, look away; {name}, press Enter.").format(name=seat)
            if await self.hidden_line(notice) is None:
                if secret.asks:
                    session.sitting.seats.drop(seat)
                return
        following: Secret | None = secret
        while following:
            closing = _("Your choice, or Enter to back out:") if following.asks else _("Enter hides this.")
            with self.printer.held():
                answer = await self.private_screen(
                    [*following.blocks, Block(closing, "hint")], fleeting=following.fleeting
                )
            if not following.asks:
                return
            if not answer.strip():
                session.sitting.seats.drop(seat)
                return
            outcome = await session.submit(Action(answer, seat, "private"))
            following = dict(outcome.for_each_seat([seat], whole_error=True)).get(seat)

    async def private_screen(self, blocks: list[Block], *, fleeting: bool) -> str:
        """Returns what was typed, unseen."""
        texts = [harmless(spelt_out(line.text)) for line in blocks]
        if os.environ.get("TERM") != "dumb":
            with self.keyboard.raw_mode():
                return await self._glimpse(_ENTER_PRIVATE + "\n".join(texts) + "\n", _LEAVE_PRIVATE, fleeting)
        # A dumb terminal can wipe only the row that it is on, so the secret comes a row at a time.
        more = " " + _("(Enter)")
        *rows, last = textwrap.wrap(
            " | ".join(map(str.strip, texts)), shutil.get_terminal_size().columns - len(more) - 1
        )
        with self.keyboard.raw_mode():  # an Enter echoed between two rows would leave one unwiped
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
        from gm.frontends.terminal.keyboard import Interrupted, read_line

        try:
            return await read_line(self.keyboard, lambda text: "", self._on_screen)
        except Interrupted:
            return None

    async def hidden_line(self, prompt: str) -> str | None:
        with self.keyboard.raw_mode():  # before the prompt shows, so that no key is echoed or becomes a signal
            self.printer.show([Block(prompt, "ask")])
            return await self._unseen_line()

    async def play(self, session: "Session", *, resumed: bool) -> None:
        from gm.session.ticker import in_real_time

        loop = asyncio.get_running_loop()
        previous = signal.signal(signal.SIGINT, lambda *_args: loop.call_soon_threadsafe(self.interrupt, session))
        try:
            async with in_real_time(session, lambda: self.ticked(session)):
                await super().play(session, resumed=resumed)
        finally:
            signal.signal(signal.SIGINT, previous)

    def ticked(self, session: "Session") -> None:
        """Real time has passed."""

    def interrupt(self, session: "Session") -> None:
        """Ctrl-C drops the line, a confirmation or the narration, and never the game."""
        session.sitting.teller.hurry()
        session.sitting.seats.drop()
        self.printer.show([Block(_("(Ctrl-D leaves the game, saved.)"), "hint")])
