"""The full terminal: line editing, private moments, and any key to skip the model."""

from collections.abc import Awaitable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from gm.play.lines import Line
from gm.repl.plain import GLANCE_SECONDS, PlainConsole
from gm.repl.printer import ColourPrinter

if TYPE_CHECKING:
    from gm.play.session import Session
    from gm.repl.editor import Editor

T = TypeVar("T")


class Terminal(PlainConsole):
    can_redraw = True

    def __init__(self) -> None:
        super().__init__(ColourPrinter(wrap=True))
        self._has_prompted = False
        self._status = ""

    @cached_property
    def _editor(self) -> "Editor":
        from gm.repl.editor import Editor

        return Editor()

    async def line(self, session: "Session | None" = None) -> str | None:
        prompt = self.prompt(session)
        if not self._has_prompted and not (session and session.game.is_irreversible):
            # prompt_toolkit is a third of the start-up, so the first prompt goes up before it is loaded.
            # The terminal keeps whatever is typed meanwhile, but echoes it too, which won't do in a Crise.
            self.printer.write([("", prompt)])
            self._editor  # noqa: B018
            self.printer.write([("", "\r")])
        self._has_prompted = True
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
        if self._has_prompted and (status := session.game.status()) != self._status:
            self._status = status
            self._editor.redraw()

    async def hidden_line(self, prompt: str) -> str | None:
        self.printer.show([Line(prompt, "ask")])
        return await self._editor.unseen_line([], full_screen=False)

    async def private_screen(self, lines: list[Line], *, fleeting: bool) -> str:
        seconds = GLANCE_SECONDS if fleeting else None
        return await self._editor.unseen_line(lines, full_screen=True, seconds=seconds) or ""

    async def wait_for(self, session: "Session", work: Awaitable[T]) -> T:
        return await (super().wait_for(session, work) if self._has_prompted else work)
