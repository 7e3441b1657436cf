"""The full terminal: completion, history, a status bar, and any key to skip the model."""

from collections.abc import Awaitable, Iterator
from typing import TYPE_CHECKING, TypeVar

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.input.typeahead import store_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from gm.repl.completion import completions
from gm.repl.plain import PlainConsole
from gm.repl.printer import ColourPrinter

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


class Terminal(PlainConsole):
    def __init__(self) -> None:
        super().__init__(ColourPrinter(wrap=True))
        self._prompt: PromptSession[str] = PromptSession(
            history=InMemoryHistory(),
            complete_while_typing=False,
            reserve_space_for_menu=0,
            include_default_pygments_style=False,
        )

    async def line(self, session: "Session | None" = None) -> str | None:
        if session:
            self._prompt.completer = _Completer(session)
            self._prompt.bottom_toolbar = session.game.status
            self._prompt.reserve_space_for_menu = 4
        while True:
            try:
                return await self._prompt.prompt_async(self.prompt(session), handle_sigint=False)
            except KeyboardInterrupt:
                if session is None:
                    return None
                self.interrupt(session)
            except EOFError:
                return None

    async def wait_for(self, session: "Session", work: Awaitable[T]) -> T:
        """While a model is at work any key skips it. Letters are kept, as the start of the next line."""
        if not session.game.teller.has_model:
            return await work
        keyboard = self._prompt.input

        def pressed() -> None:
            session.game.teller.hurry()
            keys = keyboard.read_keys()
            if any(not isinstance(key.key, Keys) and key.data.strip() for key in keys) or typed:
                typed.extend(keys)
            typed.extend(key for key in keys if key.key == Keys.ControlD and key not in typed)

        typed: list[KeyPress] = []
        with keyboard.raw_mode(), keyboard.attach(pressed):
            result = await work
        store_typeahead(keyboard, typed)
        return result
