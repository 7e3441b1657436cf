"""`python -m tools.guard.train` replaces the guard's weights. A row of lines/ is a kind, a language and a sentence."""

import re
import tomllib
from pathlib import Path
from random import Random

import gm
from gm.base.linear import hashed
from gm.model.guard import judge
from tools.fitting import fit

BUCKETS = {"kinds": 1 << 16, "languages": 1 << 14}
GAME_TEXT_WEIGHT = 0.15  # there is far more of it, and it is all in one voice
# Game text that is true whatever the dice did.
NEUTRAL = ("alien/content/*/scenery/*.toml", "hour/content/*/alerts.toml", "hour/content/*/menaces/*.toml")


def labelled():
    rows = [row for file in sorted(Path(__file__).parent.glob("lines/*.tsv")) for row in read_rows(file)]
    return [
        (kind, lang, text.replace("{dead}", judge.DEAD).replace("{player}", judge.PLAYER)) for kind, lang, text in rows
    ]


def read_rows(file):
    return [row.split("\t") for row in file.read_text("utf-8").splitlines()]


def strings(value):
    if isinstance(value, str):
        return [value]
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [text for part in inner for text in strings(part)]


def game_text():
    chance, found = Random(0), []
    for file in sorted(file for pattern in NEUTRAL for file in (Path(gm.__file__).parent / "games").glob(pattern)):
        lang = "fr" if "fr" in file.parts[-3:] else "en"
        for text in strings(tomllib.loads(file.read_text("utf-8"))):
            text = re.sub(r"\{\w+\}", chance.choice(("Gérard", "Chantal", "Monique", "Bruno")), text)
            sentences = [text] if judge.speech_in(text) else re.split(r"(?<=[.!?]) (?=[A-ZÀ-Ý])", text)
            found += [("story", lang, sentence) for sentence in sentences if sentence.endswith(tuple(".!?»”"))]
    return found


def train():
    own, written = labelled(), game_text()
    rows, weights = own + written, [1] * len(own) + [GAME_TEXT_WEIGHT] * len(written)
    for name, features, labels, column in (
        ("kinds", judge.features, judge.KINDS, 0),
        ("languages", judge.letters, judge.LANGUAGES, 1),
    ):
        vectors, classes = [hashed(features(row[2])) for row in rows], [labels.index(row[column]) for row in rows]
        fit(judge.WEIGHTS / f"{name}.bin", vectors, classes, BUCKETS[name], weights)


if __name__ == "__main__":
    train()
