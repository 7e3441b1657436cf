"""Blocks as text on a screen or in a pipe."""

import io
import os
import re
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from gm.base.language import _
from gm.base.text import unbreakable
from gm.protocol.blocks import Block, Kind, joined

MAX_WIDTH = 100
# The terminal's own red, blue and so on, which its theme keeps readable on its background. No yellow, no white.
COLOURS: dict[Kind, str] = {
    "title": "bold ansimagenta",
    "rule": "ansicyan",
    "count": "ansicyan",
    "alarm": "bold ansired",
    "board": "ansigreen",
    "ask": "bold",
    "hint": "italic",
    "warning": "ansimagenta",
    "error": "ansired",
    "link": "#ffffff bg:#000000",
}
_CODES = {
    "bold": "1", "italic": "3", "ansired": "31", "ansigreen": "32", "ansimagenta": "35", "ansicyan": "36",
    "#ffffff": "38;5;231", "bg:#000000": "48;5;16",
}  # fmt: skip
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_ITEM = re.compile(r" +(\d+ +)?")


def harmless(text: str) -> str:
    """The last check before a terminal: whatever its source, text can't carry control codes."""
    return _UNSAFE.sub("", text)


def spelt_out(text: str) -> str:
    """Plainer punctuation, for a screen reader or a terminal that lacks these signs."""
    text = re.sub(r"(?m)(^ *|· )[♣♠] |[♣♠] (?=sentiment|benign|grave)", r"\1", text)
    text = re.sub(r"(sentiment|bénin|grave) [♣♠]", r"\1", text)
    text = text.replace("♣", _("benign sentiment")).replace("♠", _("grave sentiment"))
    return text.replace(" · ", ", ").replace(" → ", _(" becomes ")).replace(" — ", ": ").replace("−", "-")


def _qr_code(address: str) -> list[str]:
    import segno

    drawing = io.StringIO()
    segno.make_qr(address, error="l").terminal(drawing, border=2, compact=True)
    return drawing.getvalue().splitlines()


class Printer:
    """An Output. With no width it leaves lines whole, for whatever reads them to wrap."""

    live = False

    def __init__(self, *, wrap: bool = False, plain: bool = False) -> None:
        self._wrap = wrap
        self._plain = plain
        self._held: list[Block] | None = None
        self._column: int | None = None  # how far along its row the passage being streamed is

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep public lines back while the screen is someone's own."""
        held: list[Block] = []
        self._held = held
        try:
            yield
        finally:
            self._held = None
            self.show(held)

    def show(self, blocks: Sequence[Block]) -> None:
        if self._held is not None:
            self._held += blocks
            return
        if self.live and any(block.bell for block in blocks):
            sys.stdout.write("\a")
            sys.stdout.flush()
        pieces = [("", "\n")] if self._column is not None else []
        self._column = None
        previous = None
        for block in blocks:
            if block.family == "deed" or not block.text:
                continue
            if block.kind == "link":
                rows = _qr_code(block.text) if self._wrap and not self._plain else []
                pieces += [piece for row in rows for piece in ((COLOURS["link"], row), ("", "\n"))]
                continue
            gap = block.family == "title" or (block.family == "board" and previous != "board")
            pieces.append((COLOURS.get(block.family, ""), "\n" * gap + self.laid_out(block.text) + "\n"))
            previous = block.family
        if pieces:
            self.write(pieces)

    def stream(self, words: str) -> None:
        column = self._column
        text = self.laid_out(words, start=0 if column is None else column + 1)
        if column is not None and not text.startswith("\n"):
            text = " " + text
        self._column = len(text.rpartition("\n")[2]) + (0 if "\n" in text else column or 0)
        self.write([("", text)])

    def write(self, pieces: list[tuple[str, str]]) -> None:
        sys.stdout.write("".join(text for _style, text in pieces))
        sys.stdout.flush()

    def laid_out(self, text: str, start: int = 0) -> str:
        text = harmless(spelt_out(text) if self._plain else text)
        if not self._wrap:
            return text
        width = max(20, min(MAX_WIDTH, shutil.get_terminal_size().columns - 1))
        rows = []
        for paragraph in unbreakable(text).split("\n"):
            item = _ITEM.match(paragraph)
            if start and start + len(paragraph.split(" ")[0]) > width:
                rows.append("")
                start = 0
            hanging = " " * (len(item[0]) if item[1] else len(item[0]) + 2) if item else ""
            wrapped = textwrap.wrap(
                paragraph, width, initial_indent=" " * start, subsequent_indent=hanging, break_on_hyphens=False
            )
            rows.append("\n".join(wrapped)[start:])
            start = 0
        return "\n".join(rows).replace("\N{NO-BREAK SPACE}", " ")


class ColourPrinter(Printer):
    def write(self, pieces: list[tuple[str, str]]) -> None:
        if os.environ.get("NO_COLOR"):
            pieces = [("bold" if "bold" in style else "", text) for style, text in pieces]
        if "prompt_toolkit" in sys.modules or os.name == "nt":
            from prompt_toolkit import print_formatted_text
            from prompt_toolkit.formatted_text import FormattedText

            # It keeps a half-typed line intact underneath, and knows how to colour a Windows console.
            print_formatted_text(FormattedText(pieces), end="", flush=True, include_default_pygments_style=False)
        else:
            codes = [(";".join(_CODES[word] for word in style.split()), text) for style, text in pieces]
            super().write([("", f"\x1b[{code}m{text}\x1b[0m" if code else text) for code, text in codes])


class Recorder(Printer):
    """Keeps the text and its blocks instead of printing them."""

    def __init__(self) -> None:
        super().__init__()
        self._pieces: list[str] = []
        self._blocks: list[Block] = []
        self._streaming = False

    def show(self, blocks: Sequence[Block]) -> None:
        self._blocks += (block for block in blocks if block.text and block.family != "deed")
        self._streaming = False
        super().show(blocks)

    def stream(self, words: str) -> None:
        so_far = [self._blocks.pop().text] if self._streaming else []
        self._blocks.append(Block(joined([*so_far, words]), "prose"))
        self._streaming = True
        super().stream(words)

    def write(self, pieces: list[tuple[str, str]]) -> None:
        self._pieces += (text for _style, text in pieces)

    def take(self) -> tuple[str, list[Block]]:
        taken = "".join(self._pieces).strip("\n"), self._blocks
        self._pieces, self._blocks = [], []
        return taken
