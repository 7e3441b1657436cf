"""The full terminal: completion, history, a status bar, private moments, and any key to skip the model."""

import asyncio
from collections.abc import Awaitable, Iterator
from typing import TYPE_CHECKING, TypeVar

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.key_binding import KeyBindings, KeyPress, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput

from gm.play.lines import Line
from gm.repl.completion import completions
from gm.repl.plain import GLANCE_SECONDS, PlainConsole, hidden_from
from gm.repl.printer import ColourPrinter, Printer, harmless

if TYPE_CHECKING:
    from gm.play.session import Session

T = TypeVar("T")


class _Completer(Completer):
    def __init__(self, session: "Session") -> None:
        self._session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for word, meaning in completions(self._session, typed):
            yield Completion(word, -len(typed.rpartition(" ")[2]), display_meta=meaning)


class _History(InMemoryHistory):
    session: "Session | None" = None

    def append_string(self, string: str) -> None:
        if self.session is None or hidden_from(self.session, string) is None:
            super().append_string(string)


class _HideCards(Processor):
    """A card is typed unseen: not even its length shows."""

    def __init__(self, session: "Session") -> None:
        self._session = session

    def apply_transformation(self, line: TransformationInput) -> Transformation:
        text = line.document.lines[line.lineno]
        start = hidden_from(self._session, text) if len(self._session.game.seats) > 1 else None
        if start is None:
            return Transformation(line.fragments)
        shown = text[:start] + "•••"
        return Transformation([("", shown)], lambda at: at if at < start else len(shown), lambda at: min(at, start))


class Terminal(PlainConsole):
    can_redraw = True

    def __init__(self) -> None:
        super().__init__(ColourPrinter(wrap=True))
        self._history = _History()
        self._status = ""
        self._prompt: PromptSession[str] = PromptSession(
            history=self._history,
            complete_while_typing=False,
            reserve_space_for_menu=0,
            include_default_pygments_style=False,
        )

    async def play(self, session: "Session", *, resumed: bool) -> None:
        self._history.session = session
        self._prompt.completer = _Completer(session)
        self._prompt.bottom_toolbar = lambda: harmless(session.game.status())
        self._prompt.input_processors = [_HideCards(session)]
        self._prompt.reserve_space_for_menu = 4
        await super().play(session, resumed=resumed)

    def ticked(self, session: "Session") -> None:
        if (status := session.game.status()) != self._status:
            self._status = status
            self._prompt.app.invalidate()

    async def line(self, session: "Session | None" = None) -> str | None:
        while True:
            try:
                return await self._prompt.prompt_async(self.prompt(session), handle_sigint=False)
            except KeyboardInterrupt:
                if session is None:
                    return None
                self.interrupt(session)
            except EOFError:
                return None

    async def hidden_line(self, prompt: str) -> str | None:
        self.printer.show([Line(prompt, "ask")])
        return await _unseen_input([], full_screen=False)

    async def private_screen(self, lines: list[Line], *, fleeting: bool) -> str:
        return await _unseen_input(lines, full_screen=True, seconds=GLANCE_SECONDS if fleeting else None) or ""

    async def wait_for(self, session: "Session", work: Awaitable[T]) -> T:
        """While a model is at work any key skips it. Letters are kept, as the start of the next line."""
        if not session.game.teller.has_model:
            return await work
        keyboard = self._prompt.input
        typed: list[KeyPress] = []

        def pressed() -> None:
            session.game.teller.hurry()
            for key in keyboard.read_keys():
                if typed or key.key == Keys.ControlD or (not isinstance(key.key, Keys) and key.data.strip()):
                    typed.append(key)

        with keyboard.raw_mode(), keyboard.attach(pressed):
            result = await work
        store_typeahead(keyboard, typed)
        return result


async def _unseen_input(lines: list[Line], *, full_screen: bool, seconds: float | None = None) -> str | None:
    """Shows `lines`, and reads a line with no echo. None if the player backs out."""
    keys, typed = KeyBindings(), []

    @keys.add(Keys.Any)
    @keys.add(Keys.BracketedPaste)
    def _type(event: KeyPressEvent) -> None:
        typed.append(event.data if event.data.strip().isprintable() else "")

    keys.add("backspace")(lambda event: typed.__delitem__(slice(-1, None)))
    for enter in ("c-m", "c-j"):  # the second is an Enter pressed just before this screen took the keyboard
        keys.add(enter)(lambda event: event.app.exit(result="".join(typed)))
    for leave in ("c-c", "c-d"):
        keys.add(leave)(lambda event: event.app.exit(result=None))
    layout = Printer(wrap=True)
    text = [("bold" if line.style in ("ask", "alarm") else "", f"\n{layout.laid_out(line.text)}\n") for line in lines]
    window = Window(FormattedTextControl(list(text)), wrap_lines=True, dont_extend_height=not full_screen)
    app: Application[str | None] = Application(
        Layout(window), key_bindings=keys, full_screen=full_screen, erase_when_done=True
    )

    def expire() -> None:
        if not app.is_done:
            app.exit(result=None)

    timer = asyncio.get_running_loop().call_later(seconds, expire) if seconds else None
    try:
        return await app.run_async(handle_sigint=False)
    except EOFError:
        return None
    finally:
        if timer:
            timer.cancel()
