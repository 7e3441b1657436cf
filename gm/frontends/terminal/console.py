"""A place where a person or a script types lines. This one is a pipe; the others build on it."""

import asyncio
import sys
import threading
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, TypeVar

from gm.base.language import _
from gm.frontends.terminal.printer import Printer
from gm.protocol.actions import Action
from gm.protocol.blocks import Block
from gm.protocol.replies import Secret

if TYPE_CHECKING:
    from gm.session.session import Outcome, Session

T = TypeVar("T")
_CHUNK = 100_000  # far more than any line that a game accepts


async def in_thread(blocking: Callable[[], T]) -> T:
    """Like asyncio.to_thread, but a read that is still waiting doesn't keep the program from ending."""
    loop = asyncio.get_running_loop()
    done: asyncio.Future[T] = loop.create_future()

    def settle(outcome: Callable[[], None]) -> None:
        if not done.cancelled():
            outcome()

    def work() -> None:
        try:
            result = blocking()
            loop.call_soon_threadsafe(settle, lambda: done.set_result(result))
        except Exception as error:
            failure = error
            if not loop.is_closed():
                loop.call_soon_threadsafe(settle, lambda: done.set_exception(failure))

    threading.Thread(target=work, daemon=True).start()
    return await done


class Console:
    interactive = False
    can_redraw = False

    def __init__(self, printer: Printer) -> None:
        self.printer = printer
        encoding = sys.stdin.encoding if self.interactive else "utf-8-sig"
        # Not sys.stdin itself: Python aborts at exit if a thread is still reading that one.
        self._input = open(sys.stdin.fileno(), encoding=encoding, errors="replace", closefd=False)  # noqa: SIM115
        self._reading: asyncio.Future[str | None] | None = None

    async def line(self, session: "Session | None" = None) -> str | None:
        """The next line, or None at the end of input."""
        # A read can't be called off, so one that nobody waited for goes to the next caller.
        self._reading = self._reading or asyncio.ensure_future(in_thread(self._read_line))
        line, self._reading = await asyncio.shield(self._reading), None
        return line

    async def hidden_line(self, prompt: str) -> str | None:
        self.printer.show([Block(prompt, "ask")])
        return await self.line()

    async def play(self, session: "Session", *, resumed: bool) -> None:
        await self.present(session, await self.wait_for(session, session.start(resumed=resumed)))
        while not session.leaving and (line := await self.line(session)) is not None:
            await self.take(session, line)

    async def take(self, session: "Session", line: str) -> None:
        await self.present(session, await self.wait_for(session, session.submit(Action(line))))

    async def wait_for(self, session: "Session", work: Awaitable[T]) -> T:
        return await work

    async def present(self, session: "Session", outcome: "Outcome") -> None:
        """Whatever the public text leaves out."""
        moments = list(outcome.for_each_seat(session.sitting.context.at_keyboard))
        for seat, secret in moments:
            await self.confide(session, seat, secret)
        if moments and session.sitting.live and outcome.events:
            self.printer.show(session.sitting.situation())

    async def confide(self, session: "Session", seat: str, secret: Secret) -> None:
        self.printer.show([Block(_("For {name}’s eyes only:").format(name=seat), "ask"), *secret.blocks])

    def farewell(self, blocks: list[Block]) -> None:
        self.printer.show(blocks)

    def _read_line(self) -> str | None:
        line = tail = self._input.readline(_CHUNK)
        while len(tail) == _CHUNK and not tail.endswith("\n"):
            tail = self._input.readline(_CHUNK)
        return line.rstrip("\n") if line else None
