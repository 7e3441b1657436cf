"""Keys read one at a time, with no redrawing: a line that is echoed only as far as it is public, or any key at all."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit.input import Input
from prompt_toolkit.input.typeahead import get_typeahead, store_typeahead
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

# Reports from the terminal itself, which nobody pressed.
_NOT_KEYS = (Keys.CPRResponse, Keys.Ignore, Keys.Vt100MouseEvent, Keys.WindowsMouseEvent)


class Interrupted(Exception):
    """Ctrl-C."""


@contextmanager
def on_any_key(keyboard: Input, react: Callable[[], None]) -> Iterator[None]:
    """Letters are kept, as the start of the next line."""
    typed: list[KeyPress] = []

    def pressed() -> None:
        for key in keyboard.read_keys():
            if key.key in _NOT_KEYS:
                continue
            react()
            if typed or key.key == Keys.ControlD or (not isinstance(key.key, Keys) and key.data.strip()):
                typed.append(key)

    with keyboard.raw_mode(), keyboard.attach(pressed):
        yield
    store_typeahead(keyboard, typed)


async def read_line(keyboard: Input, shown: Callable[[str], str], write: Callable[[str], None]) -> str | None:
    """`shown` is what may be echoed of the text so far. None at the end of input."""
    waiting, arrived = get_typeahead(keyboard), asyncio.Event()
    text = echoed = ""

    def pressed() -> None:
        waiting.extend(keyboard.read_keys())
        arrived.set()

    try:
        with keyboard.raw_mode(), keyboard.attach(pressed):
            while True:
                if not waiting:
                    if keyboard.closed:
                        return None
                    arrived.clear()
                    await arrived.wait()
                    continue
                key = waiting.pop(0)
                if key.key in (Keys.ControlM, Keys.ControlJ):
                    return text
                if key.key == Keys.ControlC:
                    raise Interrupted
                if key.key == Keys.ControlD and not text:
                    return None
                if key.key == Keys.BracketedPaste:
                    waiting[:0] = [KeyPress(Keys.ControlM if sign in "\r\n" else sign) for sign in key.data]
                text = _edited(text, key)
                write(_from_one_to_other(echoed, echoed := shown(text)))
    finally:
        store_typeahead(keyboard, waiting)


def _edited(text: str, key: KeyPress) -> str:
    match key.key:
        case Keys.Backspace:
            return text[:-1]
        case Keys.ControlW:
            return "".join(text.rstrip().rpartition(" ")[:2])
        case Keys.ControlU:
            return ""
    return text if isinstance(key.key, Keys) else text + key.data


def _from_one_to_other(before: str, after: str) -> str:
    """Backspaces and letters, which even a dumb terminal knows."""
    kept = len(before)
    while not after.startswith(before[:kept]):
        kept -= 1
    return "\b \b" * (len(before) - kept) + after[kept:]
