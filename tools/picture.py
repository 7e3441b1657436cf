"""python -m tools.picture: plays a turn in a real terminal, and draws its screen as docs/play.svg."""

import os
from html import escape
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.terminal import Terminal

COLUMNS, WIDTH, HEIGHT = 96, 8.4, 19
INKS = {"red": "#ff7b72", "green": "#7ee787", "magenta": "#d2a8ff", "cyan": "#76d4e0"}
PLAY = [
    ("", "Enter suggests"),
    ("Is he armed?", "corn plasters"),
    ("I convince the guard it's my cat, and she hates being searched", "Enter rolls"),
    ("", "Step"),
]

with TemporaryDirectory() as home:
    os.environ["GM_HOME"] = home
    with Terminal("alien", "--lang", "en", "--seed", "3", "--players", "Zorg", columns=COLUMNS, rows=70) as terminal:
        terminal.type("", "Kiou deals")
        for line, expected in PLAY:
            terminal.type(line, expected)
        terminal.at_prompt()
        texts = terminal.screen.split("\n")
        first = next(index for index, text in enumerate(texts) if text.startswith("Gérard, the security guard"))
        rows = [
            terminal.cells(row)
            for row in range(first, max(i for i, text in enumerate(texts) if text.startswith(">")) + 1)
        ]

drawn = []
for number, cells in enumerate(rows, 1):
    spans = []
    for (ink, bold, italic), run in groupby(cells, key=lambda cell: (cell.fg, cell.bold, cell.italics)):
        look = f' fill="{INKS[ink]}"' if ink in INKS else ""
        look += ' font-weight="bold"' * bold + ' font-style="italic"' * italic
        spans.append(f"<tspan{look}>{escape(''.join(cell.data for cell in run))}</tspan>")
    drawn.append(f'<text x="16" y="{number * HEIGHT + 8}" xml:space="preserve">{"".join(spans)}</text>')
size = f'viewBox="0 0 {COLUMNS * WIDTH + 32:.0f} {len(rows) * HEIGHT + 24}"'
font = 'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace" font-size="14" fill="#e6edf3"'
picture = [
    f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>',
    '<rect width="100%" height="100%" rx="8" fill="#14171c"/>',
    *drawn,
    "</svg>\n",
]
(Path(__file__).parents[1] / "docs" / "play.svg").write_text("\n".join(picture), encoding="utf-8")
