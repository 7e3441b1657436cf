"""The model-labelled lines. A label is an act, then perhaps its topic, then perhaps its tone, with dots between."""

from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from gm.base.text import words
from gm.games.alien.reader.classifier import ACTS, read

FOLDER = Path(__file__).parent / "lines"


class Labelled(NamedTuple):
    act: str
    topic: str
    tone: str
    dice: int | None
    text: str


def lines(pattern):
    rows = (row.split("\t") for path in sorted(FOLDER.glob(pattern)) for row in path.read_text("utf-8").splitlines())
    return [
        Labelled(*f"{label}..".split(".")[:3], None if dice == "-" else int(dice), text) for label, dice, text in rows
    ]


def is_kept_back(line):
    """One conversational line in twelve is for making choices on, and is not trained on."""
    return crc32(line.text.encode()) % 12 == 0


def development_lines():
    return [*lines("dev*.tsv"), *filter(is_kept_back, lines("train-free-*.tsv"))]


def training_lines():
    """Less any that a set for scoring also has, word for word."""
    scored = {tuple(words(line.text)) for line in (*development_lines(), *lines("held-out.tsv"))}
    return [line for line in lines("train-*.tsv") if tuple(words(line.text)) not in scored]


def score(labelled):
    readings = [(line, read(line.text)) for line in labelled if line.act != "unclear"]
    topics = [(line.topic, reading.topic(line.act)) for line, reading in readings if line.topic]
    return {
        "right": sum(ACTS[line.act] == ACTS[reading.act] for line, reading in readings) / len(readings),
        "wrongly violent": sum(reading.act == "violent" != line.act for line, reading in readings) / len(readings),
        "right topic": sum(truth == topic for truth, topic in topics) / len(topics),
    }
