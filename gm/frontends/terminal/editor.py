"""The keyboard, through prompt_toolkit: completion, history, a status bar, and typing unseen."""

import asyncio
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.application import Application
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.layout.processors import Processor, Transformation, TransformationInput

from gm.frontends.terminal.printer import Printer, harmless
from gm.protocol.blocks import Block
from gm.session.completion import completions
from gm.session.reading import hidden_from
from gm.session.session import Session


class _Completer(Completer):
    def __init__(self, session: Session) -> None:
        self._session = session

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        for word, meaning in completions(self._session.sitting, typed):
            yield Completion(word, -len(typed.rpartition(" ")[2]), display_meta=meaning)


class _History(InMemoryHistory):
    session: Session | None = None

    def append_string(self, string: str) -> None:
        for line in string.splitlines():
            if self.session is None or hidden_from(self.session.sitting, line) is None:
                super().append_string(line)


class _HideCards(Processor):
    """A card is typed unseen: not even its length shows."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def apply_transformation(self, line: TransformationInput) -> Transformation:
        text = line.document.lines[line.lineno]
        start = hidden_from(self._session.sitting, text) if len(self._session.sitting.world.seats) > 1 else None
        if start is None:
            return Transformation(line.fragments)
        shown = text[:start] + "•••"
        return Transformation([("", shown)], lambda at: at if at < start else len(shown), lambda at: min(at, start))


class Editor:
    def __init__(self) -> None:
        self._history = _History()
        self._pasted: list[str] = []
        self._prompt: PromptSession[str] = PromptSession(
            history=self._history,
            complete_while_typing=False,
            reserve_space_for_menu=0,
            include_default_pygments_style=False,
        )

    async def line(self, prompt: str, session: Session | None) -> str:
        if session and session is not self._history.session:
            self._history.session = session
            self._prompt.completer = _Completer(session)
            self._prompt.bottom_toolbar = lambda: harmless(session.sitting.status())
            self._prompt.input_processors = [_HideCards(session)]
            self._prompt.reserve_space_for_menu = 4
        if not self._pasted:
            question = session.sitting.seats.question() if session else None
            typed = await self._prompt.prompt_async(
                prompt, default=question.draft if question else "", handle_sigint=False
            )
            # Each pasted line is played by itself. A blank one is not Enter, which would confirm a roll.
            self._pasted = [line for line in typed.splitlines() if line.strip()] or [""]
        return self._pasted.pop(0)

    def redraw(self) -> None:
        self._prompt.app.invalidate()

    async def unseen_line(self, blocks: list[Block], *, full_screen: bool, seconds: float | None = None) -> str | None:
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
        text = [
            ("bold" if line.family in ("ask", "alarm") else "", f"\n{layout.laid_out(line.text)}\n") for line in blocks
        ]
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
