"""The full terminal: line editing, private moments, and any key to skip the model."""

import threading
from collections.abc import Awaitable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from gm.frontends.terminal.plain import PlainConsole
from gm.frontends.terminal.printer import ColourPrinter
from gm.protocol.blocks import Block
from gm.protocol.replies import GLANCE_SECONDS

if TYPE_CHECKING:
    from gm.frontends.terminal.editor import Editor
    from gm.session.session import Session

PRELOAD_DELAY = 0.5  # seconds, for the line editor to come up first
T = TypeVar("T")


class Terminal(PlainConsole):
    can_redraw = True

    def __init__(self) -> None:
        super().__init__(ColourPrinter(wrap=True))
        self._has_prompted = False
        self._status = ""
        self._preloading: threading.Timer | None = None

    @cached_property
    def _editor(self) -> "Editor":
        from gm.frontends.terminal.editor import Editor

        return Editor()

    async def line(self, session: "Session | None" = None) -> str | None:
        prompt = self.prompt(session)
        if not self._has_prompted and not (session and session.sitting.world.is_irreversible):
            # prompt_toolkit is a third of the start-up, so the first prompt goes up before it is loaded.
            # The terminal keeps whatever is typed meanwhile, but echoes it too, which won't do in a Crise.
            self.printer.write([("", prompt)])
            self._editor  # noqa: B018
            print(end="\r", flush=True)  # prompt_toolkit's own printing would drop it
        self._has_prompted = True
        if session and (preload := session.sitting.game.flow.preload) and not self._preloading:
            self._preloading = threading.Timer(PRELOAD_DELAY, preload)
            self._preloading.daemon = True
            self._preloading.start()
        while True:
            try:
                return await self._editor.line(prompt, session)
            except KeyboardInterrupt:
                if session is None:
                    return None
                self.interrupt(session)
            except EOFError:
                return None

    def ticked(self, session: "Session") -> None:
        if self._has_prompted and (status := session.sitting.status()) != self._status:
            self._status = status
            self._editor.redraw()

    async def hidden_line(self, prompt: str) -> str | None:
        self.printer.show([Block(prompt, "ask")])
        return await self._editor.unseen_line([], full_screen=False)

    async def private_screen(self, blocks: list[Block], *, fleeting: bool) -> str:
        seconds = GLANCE_SECONDS if fleeting else None
        return await self._editor.unseen_line(blocks, full_screen=True, seconds=seconds) or ""

    async def wait_for(self, session: "Session", work: Awaitable[T]) -> T:
        return await (super().wait_for(session, work) if self._has_prompted else work)
