"""Three small classifiers: what a line does, the kind of idea that it asks for, and the rules question that it puts."""

import json
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Literal

from engine.core import Record
from gm.base import linear
from gm.base.text import fold, words

WEIGHTS = Path(__file__).with_name("weights")
SURE = 0.6
CERTAIN = 0.85  # for taking a line away from an open question
Task = Literal["act", "kind", "answer"]


class Guess(Record):
    label: str
    chance: float


def features(text: str) -> Iterator[tuple[str, float]]:
    said = words(text)
    yield f"length={min(len(said), 16) // 3}", 1
    yield f"asks={'?' in text}", 1.5
    yield f"opens={' '.join(said[:1])}", 1.5
    yield f"opens={' '.join(said[:2])}", 1
    yield f"first clause={' '.join(words(re.split('[,.!]', text)[0])[:3])}", 1
    yield from ((f"pair={first[:6]} {second[:6]}", 1) for first, second in pairwise(said))
    for place, word in enumerate(said):
        yield f"word={word}", 1
        yield f"stem={word[:5]}", 1.5 if place < 6 else 1  # what is asked for comes before what it is about
        padded = f" {word} "
        yield from ((padded[at : at + 4], 0.4) for at in range(len(padded) - 3))


@cache
def _known() -> dict[str, list[str]]:
    known: dict[str, list[str]] = json.loads((WEIGHTS / "labels.json").read_text(encoding="utf-8"))
    return known


@lru_cache(maxsize=32)
def odds(task: Task, text: str) -> dict[str, float]:
    return linear.odds(WEIGHTS / f"{task}.bin", _known()[task], linear.hashed(features(text)))


def guess(task: Task, text: str) -> Guess:
    return Guess(*next(iter(odds(task, text).items())))


def act_of(text: str, at_least: float = SURE) -> str:
    """Empty if it is unclear."""
    act = guess("act", text)
    return act.label if words(text) and act.chance >= at_least else ""


def is_a_way_of_asking(word: str) -> bool:
    """Whether requests of all sorts have it, so that it is no subject of this one."""
    return fold(word) in _known()["phrasing"]


def telling_stems(text: str) -> set[str]:
    return {word[:5] for word in words(text) if len(word) > 5}


def strays_from_the_rules(text: str) -> bool:
    """Whether it has a word that no question about the rules has, such as “translator”."""
    return not telling_stems(text) <= set(_known()["of_the_rules"])
