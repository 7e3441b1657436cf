"""The time in figures as tall as the terminal allows."""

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
    """The largest rendering that fits, or the text itself."""
    dots = [" ".join(_FIGURES[figure][row] for figure in text) for row in range(5)]
    tall = min(rows // len(dots), max(1, columns // (2 * len(dots[0]))))
    wide = min(2 * tall + 1, columns // len(dots[0]))
    if not tall or not wide:
        return [text]
    return ["".join(("█" if dot == "#" else " ") * wide for dot in row) for row in dots for _repeat in range(tall)]
