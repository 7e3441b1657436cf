"""The model-labelled lines, and how a reader is scored on them."""

from pathlib import Path

from gm.alien.intent.reader import ACTS

FOLDER = Path(__file__).parent / "lines"


def lines(pattern):
    rows = (row.split("\t") for path in sorted(FOLDER.glob(pattern)) for row in path.read_text("utf-8").splitlines())
    return [(act, None if dice == "-" else int(dice), text) for act, dice, text in rows]


def score(labelled, intent_of):
    pairs = [(ACTS[act], intent_of(text)) for act, _dice, text in labelled]
    return {
        "right": sum(truth == read for truth, read in pairs) / len(pairs),
        "right or asking": sum(read in (truth, "unclear") for truth, read in pairs) / len(pairs),
        "wrongly violent": sum(read == "violent" != truth for truth, read in pairs) / len(pairs),
    }
