"""The full-screen clock. Each key stands for a line that the clock accepts from any front end."""

import asyncio
import os
import textwrap
import time
from collections.abc import Callable, Sequence
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from gm.base.language import _
from gm.base.text import unbreakable
from gm.frontends.terminal.console import Console
from gm.frontends.terminal.digits import enlarged
from gm.frontends.terminal.printer import COLOURS, Printer, harmless
from gm.protocol.actions import Action
from gm.protocol.blocks import Block
from gm.protocol.clock_face import ClockFace
from gm.session.session import Session
from gm.session.ticker import in_real_time

Row = tuple[str, str]
_KEYS = {
    "i": "inspire",
    "r": "result",
    "a": "card",
    "m": "menace",
    "f": "faits",
    "g": "guide",
    "k": "keep",
    "x": "x",
    "u": "undo",
    "s": "stop",
    "?": "?",
}
_HABIT_SECONDS = 2  # a digit acts at once, and the Enter that follows it by habit must not wipe the answer
_FRESH_SECONDS = 45  # for so long, a message may shrink the figures to be read whole


class _Panel(Printer):
    """The messages under the clock: those of the last key, or of the last thing that happened by itself."""

    live = True

    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self.shown_at = 0.0
        self.first = 0  # the line at the top of the panel, if they don't all fit
        self.rings = False
        self.changed = asyncio.Event()

    def show(self, blocks: Sequence[Block]) -> None:
        shown = [line for line in blocks if line.text and line.family not in ("deed", "board")]
        if shown:
            now = asyncio.get_running_loop().time()
            starts_anew = shown[0].family == "title" and now - self.shown_at > 1
            earlier = [] if starts_anew else self.blocks[-60:]
            if now - self.shown_at > 1 or not earlier:
                self.first = len(earlier)
            self.blocks = [*earlier, *shown]
            self.shown_at = now
            self.rings = self.rings or any(line.bell for line in shown)
            self.changed.set()


class ClockScreen(Console):
    def __init__(self, face_of: Callable[[Any], ClockFace]) -> None:
        self._face_of = face_of
        self._panel = _Panel()
        super().__init__(self._panel)
        self._chosen_at = 0.0
        self._typed: str | None = None  # a whole command being typed, or the first figure of a long menu's number

    async def play(self, session: Session, *, resumed: bool) -> None:
        self._session, self._sitting = session, session.sitting
        keys = KeyBindings()
        keys.add(Keys.Any)(self._pressed)
        window = Window(FormattedTextControl(self._screen, show_cursor=False))
        self._app: Application[None] = Application(Layout(window), key_bindings=keys, full_screen=True)
        self._drawn: ClockFace | None = None
        async with in_real_time(session, self._refresh):
            await session.start(resumed=resumed)
            following = asyncio.create_task(self._follow_panel())
            try:
                await self._app.run_async()
            except EOFError:
                pass
            finally:
                following.cancel()

    @property
    def _face(self) -> ClockFace:
        return self._face_of(self._sitting.world)

    def _refresh(self) -> None:
        if (face := self._face) != self._drawn:
            self._drawn = face
            self._app.invalidate()

    async def _follow_panel(self) -> None:
        while await self._panel.changed.wait():
            self._panel.changed.clear()
            if self._panel.rings:
                self._panel.rings = False
                self._app.output.bell()
            self._app.invalidate()

    def _pressed(self, event: KeyPressEvent) -> None:
        key, stage, question = event.key_sequence[0].key, self._face.stage, self._sitting.open_question()
        if key == Keys.ControlD or (key in ("q", "Q") and self._typed is None):
            event.app.exit()
        elif key in (Keys.ControlC, Keys.Escape):
            self._typed = None
            self._sitting.seats.drop()
            self._panel.blocks = []
            self._panel.show(self._sitting.situation())
        elif self._typed is not None:
            self._type(key, event.data)
        elif key in (Keys.Up, Keys.Down):
            self._panel.first = min(
                len(self._panel.blocks) - 1, max(0, self._panel.first + (1 if key == Keys.Down else -1))
            )
        elif key == Keys.Enter and time.monotonic() - self._chosen_at < _HABIT_SECONDS:
            pass
        elif key in (":", "/") or (key == "1" and question and len(question.options) > 9):
            self._typed = key.strip(":/")
        elif key == " ":
            self._submit("resume" if stage == "paused" else "" if stage == "ready" and question else "glass")
        elif key in ("p", "P"):
            self._submit("resume" if stage == "paused" else "pause")
        elif question and (key == Keys.Enter or (not isinstance(key, Keys) and key in "123456789")):
            self._chosen_at = 0 if key == Keys.Enter else time.monotonic()
            self._submit(event.data.strip())
        elif key == Keys.Enter and stage != "over":
            self._submit("board")
        elif question and question.confirms and key in ("o", "y", "n"):
            self._submit(key)
        elif key.lower() in _KEYS:
            self._submit(_KEYS[key.lower()])

    def _type(self, key: Keys | str, data: str) -> None:
        typed = self._typed or ""
        if key == Keys.Enter:
            self._typed = None
            self._submit(typed)
        elif key == Keys.Backspace:
            self._typed = typed[:-1] if typed else None
        elif data.isprintable():
            self._typed = typed + data

    def _submit(self, line: str) -> None:
        if line not in ("glass", "inspire"):  # these come while people are still reading
            self._panel.blocks = []
        self._app.create_background_task(self._play_line(line))

    async def _play_line(self, line: str) -> None:
        await self._session.submit(Action(line))
        if self._session.leaving:
            self._app.exit()
        self._app.invalidate()

    def _screen(self) -> StyleAndTextTuples:
        size = self._app.output.get_size()
        columns, face = size.columns, self._face
        footer = [row.ljust(columns) for row in textwrap.wrap(self._footer(), columns)[:2]]
        middle = [_hourglass(face, columns), *_fiches(face, columns), ("", "")]
        messages = self._messages(self._panel.blocks, columns)
        room = size.rows - len(footer) - len(middle) - 1
        is_fresh = (
            self._sitting.seats.question() or asyncio.get_running_loop().time() - self._panel.shown_at < _FRESH_SECONDS
        )
        wanted = (
            len(self._messages(self._panel.blocks[self._panel.first :], columns))
            if is_fresh or face.stage != "running"
            else 0
        )
        colour = "ansired" if face.is_late else "ansiblue" if face.stage == "paused" else ""
        figures = enlarged(face.time, columns - 2, max(3, room - max(wanted, room // 4)))
        room -= len(figures)
        rows = [("", ""), *((f"bold {colour}", row.center(columns)) for row in figures), *middle]
        rows += self._page(messages, columns, max(0, room))
        if os.environ.get("NO_COLOR"):
            rows = [("bold" if "bold" in style else "", text) for style, text in rows]
        shown = [(style, harmless(text).rstrip(" ") + "\n") for style, text in rows]
        return [*shown, ("reverse", "\n".join(harmless(row) for row in footer))]

    def _footer(self) -> str:
        if self._typed is not None:
            return f"> {self._typed}_"
        stage = self._face.stage
        if stage == "over":
            return _("i idea for a closing scene · r result · u undo · q quit")
        space = (
            _("Space resume") if stage == "paused" else _("Space start") if stage == "ready" else _("Space hourglass")
        )
        keys = _("i idea · r result · a card · m Menace · p pause · x withdraw · : command · q quit")
        return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in (space, *keys.split(" · ")))

    def _page(self, messages: list[Row], columns: int, room: int) -> list[Row]:
        """From the start of the latest message, with a sign when there is more."""
        top = max(0, min(len(self._messages(self._panel.blocks[: self._panel.first], columns)), len(messages) - room))
        page = messages[top : top + room]
        if top + room < len(messages) and page:
            page[-1] = ("italic", " " + _("↓ for more"))
        return page + [("", "")] * (room - len(page))

    def _messages(self, blocks: Sequence[Block], columns: int) -> list[Row]:
        return [
            (COLOURS.get(line.family, ""), f" {row}")
            for line in blocks
            for paragraph in line.text.split("\n")
            for row in textwrap.wrap(unbreakable(paragraph), max(10, columns - 2))
        ]


def _hourglass(face: ClockFace, columns: int) -> Row:
    if (glass := face.hourglass) is None:
        return "bold", face.status.center(columns)
    label = f" {glass.label.upper()} {glass.seconds:2} s "
    width = max(0, columns - len(label) - 2)
    sand = ("█" * round(width * glass.share_left)).ljust(width, "░")
    return "bold ansired" if glass.seconds <= 10 else "bold ansimagenta", label + sand


def _fiches(face: ClockFace, columns: int) -> list[Row]:
    across = 4 if columns >= 72 else 2
    states = [
        ("bold", "".join(cell.center(columns // across) for cell in face.alerts[start : start + across]))
        for start in range(0, len(face.alerts), across)
    ]
    return [*states, *(("", row.center(columns)) for row in textwrap.wrap(" · ".join(face.cards), columns))]
