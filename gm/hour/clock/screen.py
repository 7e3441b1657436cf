"""The full-screen clock. Each key stands for a line that the clock accepts from any front end."""

import asyncio
import os
import textwrap
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from engine.hour.menaces import ALERT_CARDS
from engine.hour.timeline import ALERTS, GLASS, VOTABLE_AT, Timeline
from gm.hour import content, story, terms
from gm.hour.clock.digits import enlarged
from gm.hour.clock.game import ClockGame
from gm.i18n import _
from gm.play.lines import Line
from gm.repl.console import Console
from gm.repl.plain import run_clock
from gm.repl.printer import COLOURS, Printer, harmless
from gm.text import unbreakable

if TYPE_CHECKING:
    from gm.play.session import Session

Row = tuple[str, str]
_KEYS = {
    "i": "inspire",
    "r": "result",
    "a": "card",
    "m": "menace",
    "f": "faits",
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
        self.lines: list[Line] = []
        self.shown_at = 0.0
        self.first = 0  # the line at the top of the panel, if they don't all fit
        self.rings = False
        self.changed = asyncio.Event()

    def show(self, lines: Sequence[Line]) -> None:
        shown = [line for line in lines if line.text and line.style not in ("deed", "board")]
        if shown:
            now = asyncio.get_running_loop().time()
            starts_anew = shown[0].style == "title" and now - self.shown_at > 1
            earlier = [] if starts_anew else self.lines[-60:]
            if now - self.shown_at > 1 or not earlier:
                self.first = len(earlier)
            self.lines = [*earlier, *shown]
            self.shown_at = now
            self.rings = self.rings or any(line.bell for line in shown)
            self.changed.set()


class ClockScreen(Console):
    def __init__(self) -> None:
        self._panel = _Panel()
        super().__init__(self._panel)
        self._chosen_at = 0.0
        self._typed: str | None = None  # a whole command being typed, or the first figure of a long menu's number

    async def play(self, session: "Session", *, resumed: bool) -> None:
        self._session, self._game = session, cast(ClockGame, session.game)
        self._game.live = True
        keys = KeyBindings()
        keys.add(Keys.Any)(self._pressed)
        window = Window(FormattedTextControl(self._screen, show_cursor=False))
        self._app: Application[None] = Application(Layout(window), key_bindings=keys, full_screen=True)
        await session.start(resumed=resumed)
        background = [asyncio.create_task(run_clock(session, self._refresh)), asyncio.create_task(self._follow_panel())]
        self._drawn: object = None
        try:
            await self._app.run_async()
        except EOFError:
            pass
        finally:
            for task in background:
                task.cancel()

    def _refresh(self) -> None:
        hour = self._game.timeline
        if (figures := (int(hour.now), hour.glass_seconds)) != self._drawn:
            self._drawn = figures
            self._app.invalidate()

    async def _follow_panel(self) -> None:
        while await self._panel.changed.wait():
            self._panel.changed.clear()
            if self._panel.rings:
                self._panel.rings = False
                self._app.output.bell()
            self._app.invalidate()

    def _pressed(self, event: KeyPressEvent) -> None:
        key, hour = event.key_sequence[0].key, self._game.timeline
        question = self._session.pending or self._game.question()
        if key == Keys.ControlD or (key in ("q", "Q") and self._typed is None):
            event.app.exit()
        elif key in (Keys.ControlC, Keys.Escape):
            self._typed, self._session.pending = None, None
            self._panel.lines = []
            self._panel.show(self._session.situation())
        elif self._typed is not None:
            self._type(key, event.data)
        elif key in (Keys.Up, Keys.Down):
            self._panel.first = min(
                len(self._panel.lines) - 1, max(0, self._panel.first + (1 if key == Keys.Down else -1))
            )
        elif key == Keys.Enter and time.monotonic() - self._chosen_at < _HABIT_SECONDS:
            pass
        elif key in (":", "/") or (key == "1" and question and len(question.options) > 9):
            self._typed = key.strip(":/")
        elif key == " ":
            self._submit("resume" if hour.paused else "" if hour.stage == "ready" and question else "glass")
        elif key in ("p", "P"):
            self._submit("resume" if hour.paused else "pause")
        elif question and (key == Keys.Enter or (not isinstance(key, Keys) and key in "123456789")):
            self._chosen_at = 0 if key == Keys.Enter else time.monotonic()
            self._submit(event.data.strip())
        elif key == Keys.Enter and hour.stage != "over":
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
            self._panel.lines = []
        self._app.create_background_task(self._play_line(line))

    async def _play_line(self, line: str) -> None:
        await self._session.submit(line)
        if self._session.leaving:
            self._app.exit()
        self._app.invalidate()

    def _screen(self) -> StyleAndTextTuples:
        size = self._app.output.get_size()
        columns, hour = size.columns, self._game.timeline
        footer = [row.ljust(columns) for row in textwrap.wrap(self._footer(), columns)[:2]]
        middle = [self._glass(hour, columns), *self._fiches(hour, columns), ("", "")]
        messages = self._messages(self._panel.lines, columns)
        room = size.rows - len(footer) - len(middle) - 1
        is_fresh = self._session.pending or asyncio.get_running_loop().time() - self._panel.shown_at < _FRESH_SECONDS
        wanted = (
            len(self._messages(self._panel.lines[self._panel.first :], columns))
            if is_fresh or not hour.is_ticking
            else 0
        )
        colour = "ansired" if hour.now >= VOTABLE_AT[4] else "ansiblue" if hour.paused else ""
        figures = enlarged(terms.clock_time(hour.now), columns - 2, max(3, room - max(wanted, room // 4)))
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
        hour = self._game.timeline
        if hour.stage == "over":
            return _("i idea for a closing scene · r result · u undo · q quit")
        space = (
            _("Space resume") if hour.paused else _("Space start") if hour.stage == "ready" else _("Space hourglass")
        )
        keys = _("i idea · r result · a card · m Menace · p pause · x withdraw · : command · q quit")
        return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in (space, *keys.split(" · ")))

    def _glass(self, hour: Timeline, columns: int) -> Row:
        if hour.glass is None or hour.paused:
            return "bold", self._game.status().partition(" · ")[2].center(columns)
        seconds = hour.glass_seconds
        label = f" {_(terms.PURPOSES[hour.glass.purpose]).upper()} {seconds:2} s "
        width = max(0, columns - len(label) - 2)
        return "bold ansired" if seconds <= 10 else "bold ansimagenta", label + (
            "█" * round(width * seconds / GLASS)
        ).ljust(width, "░")

    def _fiches(self, hour: Timeline, columns: int) -> list[Row]:
        cells = [f"{terms.NUMERALS[alert]} · {story.alert_state(hour, alert)}" for alert in ALERTS]
        cards = self._game.world.state.cards
        named = [(alert, card) for alert in hour.open_alerts if (card := cards[alert - 1]) and hour.stage != "ready"]
        known = " · ".join(
            f"{terms.NUMERALS[n]} {content.alert_card(card).name} ({terms.expertise_name(ALERT_CARDS[card][1])})"
            for n, card in named
        )
        across = 4 if columns >= 72 else 2
        return [
            ("bold", "".join(cell.center(columns // across) for cell in cells[start : start + across]))
            for start in range(0, len(cells), across)
        ] + [("", row.center(columns)) for row in textwrap.wrap(known, columns)]

    def _page(self, messages: list[Row], columns: int, room: int) -> list[Row]:
        """From the start of the latest message, with a sign when there is more."""
        top = max(0, min(len(self._messages(self._panel.lines[: self._panel.first], columns)), len(messages) - room))
        page = messages[top : top + room]
        if top + room < len(messages) and page:
            page[-1] = ("italic", " " + _("↓ for more"))
        return page + [("", "")] * (room - len(page))

    def _messages(self, lines: Sequence[Line], columns: int) -> list[Row]:
        return [
            (COLOURS.get(line.style, ""), f" {row}")
            for line in lines
            for paragraph in line.text.split("\n")
            for row in textwrap.wrap(unbreakable(paragraph), max(10, columns - 2))
        ]
