"""The model-labelled lines, and how a reader is scored on them."""

from pathlib import Path

from gm.base.text import words
from gm.games.alien.reader.classifier import ACTS

FOLDER = Path(__file__).parent / "lines"


def lines(pattern):
    rows = (row.split("\t") for path in sorted(FOLDER.glob(pattern)) for row in path.read_text("utf-8").splitlines())
    return [(act, None if dice == "-" else int(dice), text) for act, dice, text in rows]


def training_lines():
    """Less any that a set for scoring also has, word for word."""
    scored = {tuple(words(text)) for pattern in ("dev*.tsv", "held-out.tsv") for _act, _dice, text in lines(pattern)}
    return [line for line in lines("train-*.tsv") if tuple(words(line[2])) not in scored]


def score(labelled, intent_of):
    pairs = [(ACTS[act], intent_of(text)) for act, _dice, text in labelled]
    return {
        "right": sum(truth == read for truth, read in pairs) / len(pairs),
        "right or asking": sum(read in (truth, "unclear") for truth, read in pairs) / len(pairs),
        "wrongly violent": sum(read == "violent" != truth for truth, read in pairs) / len(pairs),
    }
