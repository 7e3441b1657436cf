"""The full-screen clock. Each key stands for a line that the clock accepts from any front end."""

import asyncio
import os
import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from engine.hour.timeline import ALERTS, GLASS, TRIGGERED_AT, VOTABLE_AT, Timeline
from gm.hour import terms
from gm.hour.clock.digits import enlarged
from gm.hour.clock.game import RESULTS, ClockGame
from gm.i18n import _
from gm.play.lines import Line
from gm.repl.console import Console
from gm.repl.plain import run_clock
from gm.repl.printer import COLOURS, Printer, harmless
from gm.text import unbreakable

if TYPE_CHECKING:
    from gm.play.session import Session

Row = tuple[str, str]
_KEYS = {"i": "inspire", "r": "result", "a": "card", "m": "menace", "f": "faits", "x": "x", "u": "undo", "s": "stop"}
_FRESH_SECONDS = 45  # for so long, a message may shrink the figures to be read whole


class _Panel(Printer):
    """The messages under the clock: those of the last key, or of the last thing that happened by itself."""

    live = True

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self.shown_at = 0.0
        self.rings = False
        self.changed = asyncio.Event()

    def show(self, lines: Sequence[Line]) -> None:
        shown = [line for line in lines if line.text and line.style != "deed"]
        if shown:
            now = asyncio.get_running_loop().time()
            starts_anew = shown[0].style == "title" and now - self.shown_at > 1
            self.lines = [*([] if starts_anew else self.lines), *shown][-60:]
            self.shown_at = now
            self.rings = self.rings or any(line.bell for line in shown)
            self.changed.set()


class ClockScreen(Console):
    def __init__(self) -> None:
        self._panel = _Panel()
        super().__init__(self._panel)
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
        if (figures := (int(hour.now), terms.glass_seconds(hour))) != self._drawn:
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
        elif key in (":", "/") or (key == "1" and question and len(question.options) > 9):
            self._typed = key.strip(":/")
        elif key == " ":
            self._submit("resume" if hour.paused else "" if hour.stage == "ready" and question else "glass")
        elif key in ("p", "P"):
            self._submit("resume" if hour.paused else "pause")
        elif question and (key == Keys.Enter or (not isinstance(key, Keys) and key in "123456789")):
            self._submit(event.data.strip())
        elif key == Keys.Enter:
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
        if line != "glass":  # the hourglass is turned while people are still reading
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
        messages = self._messages(columns)
        room = size.rows - len(footer) - len(middle) - 1
        is_fresh = self._session.pending or asyncio.get_running_loop().time() - self._panel.shown_at < _FRESH_SECONDS
        wanted = len(messages) if is_fresh or not hour.is_ticking else 0
        colour = "ansired" if hour.now >= VOTABLE_AT[4] else "ansiblue" if hour.paused else ""
        figures = enlarged(terms.clock_time(hour.now), columns - 2, max(3, room - max(wanted, room // 4)))
        room -= len(figures)
        rows = [("", ""), *((f"bold {colour}", row.center(columns)) for row in figures), *middle]
        rows += (messages[-room:] if room > 0 else []) + [("", "")] * (room - len(messages))
        if os.environ.get("NO_COLOR"):
            rows = [("bold" if "bold" in style else "", text) for style, text in rows]
        shown = [(style, harmless(text).rstrip(" ") + "\n") for style, text in rows]
        return [*shown, ("reverse", "\n".join(harmless(row) for row in footer))]

    def _footer(self) -> str:
        if self._typed is not None:
            return f"> {self._typed}_"
        hour = self._game.timeline
        space = (
            _("Space resume") if hour.paused else _("Space start") if hour.stage == "ready" else _("Space hourglass")
        )
        keys = _("i idea · r result · a card · m Menace · p pause · x withdraw · : command · q quit")
        return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in (space, *keys.split(" · ")))

    def _glass(self, hour: Timeline, columns: int) -> Row:
        if hour.glass is None or hour.paused:
            return "bold", self._game.status().partition(" · ")[2].center(columns)
        seconds = terms.glass_seconds(hour)
        label = f" {_(terms.PURPOSES[hour.glass.purpose]).upper()} {seconds:2} s "
        width = max(0, columns - len(label) - 2)
        return "bold ansired" if seconds <= 10 else "bold ansimagenta", label + (
            "█" * round(width * seconds / GLASS)
        ).ljust(width, "░")

    def _fiches(self, hour: Timeline, columns: int) -> list[Row]:
        cells = []
        for alert in ALERTS:
            result = hour.results[alert - 1]
            if result is not None:
                state = _(RESULTS[result][0])
            elif alert > hour.triggered:
                state = _("at {time}").format(time=terms.clock_time(TRIGGERED_AT[alert]))
            elif hour.is_votable(alert):
                state = _("VOTE OPEN")
            else:
                state = _("vote at {time}").format(time=terms.clock_time(VOTABLE_AT[alert]))
            cells.append(f"{terms.NUMERALS[alert]} · {state}")
        across = 4 if columns >= 72 else 2
        return [
            ("bold", "".join(cell.center(columns // across) for cell in cells[start : start + across]))
            for start in range(0, len(cells), across)
        ]

    def _messages(self, columns: int) -> list[Row]:
        return [
            (COLOURS.get(line.style, ""), f" {row}")
            for line in self._panel.lines
            for paragraph in line.text.split("\n")
            for row in textwrap.wrap(unbreakable(paragraph), max(10, columns - 2))
        ]
