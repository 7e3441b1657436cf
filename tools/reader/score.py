"""`python -m tools.reader.score [--held-out]`: the shipped reader's accuracy. Choices are made on dev*.tsv alone."""

import sys

from gm.games.alien.reader.classifier import read
from tools.reader.corpus import lines, score

if __name__ == "__main__":
    figures = score(lines("held-out.tsv" if "--held-out" in sys.argv else "dev*.tsv"), lambda text: read(text).intent)
    print(*(f"{name} {value:.1%}" for name, value in figures.items()), sep="; ")
