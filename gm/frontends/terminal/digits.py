"""The time in figures as tall as the terminal allows."""

from itertools import zip_longest

_FIGURES = {
    "0": ("###", "# #", "# #", "# #", "###"),
    "1": (" # ", "## ", " # ", " # ", "###"),
    "2": ("###", "  #", "###", "#  ", "###"),
    "3": ("###", "  #", "###", "  #", "###"),
    "4": ("# #", "# #", "###", "  #", "  #"),
    "5": ("###", "#  ", "###", "  #", "###"),
    "6": ("###", "#  ", "###", "# #", "###"),
    "7": ("###", "  #", "  #", "  #", "  #"),
    "8": ("###", "# #", "###", "# #", "###"),
    "9": ("###", "# #", "###", "  #", "###"),
    ":": (" ", "#", " ", "#", " "),
}


def enlarged(text: str, columns: int, rows: int) -> list[str]:
    """The largest rendering that fits, in half rows, or the text itself."""
    dots = [" ".join(_FIGURES[figure][row] for figure in text) for row in range(5)]
    tall = min(2 * rows // len(dots), columns // len(dots[0]))
    wide = min(tall + 1, columns // len(dots[0]))
    if tall < 1:
        return [text]
    halves = [row for row in dots for _repeat in range(tall)]
    pairs = zip_longest(halves[::2], halves[1::2], fillvalue=" " * len(dots[0]))
    return ["".join(" ▄▀█"[2 * (a == "#") + (b == "#")] * wide for a, b in zip(*pair, strict=True)) for pair in pairs]
