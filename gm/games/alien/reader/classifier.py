"""The classifier: a linear one, on hashed features. tools/reader/train.py makes its weights."""

import zlib
from array import array
from functools import cache
from math import exp
from pathlib import Path

from engine.core import Record
from gm.games.alien.reader.features import vector
from gm.games.alien.reader.patterns import committed

# Each act, and the broader intent that it is a kind of.
ACTS = {
    "peaceful": "peaceful",
    "obey": "peaceful",
    "refuse": "peaceful",
    "speak": "peaceful",
    "violent": "violent",
    "flee": "flee",
    "sensorezo": "sensorezo",
    "ask_mind": "sensorezo",
    "shapeshift": "shapeshift",
    "repair": "shapeshift",
    "tear": "shapeshift",
    "drain": "shapeshift",
    "accept_feeling": "accept_feeling",
    "deny_feeling": "deny_feeling",
    "abort": "abort",
    "rules_question": "rules_question",
    "talk": "talk",
    "unclear": "unclear",
}
ROLLS = ("peaceful", "violent", "flee")
WEIGHTS = Path(__file__).parent / "weights.bin"
SCALE = 5  # a weight is stored as one signed byte, this many times its value
SURE = 0.7
SURE_OF_VIOLENCE = 0.75


class Reading(Record):
    acts: tuple[str, ...]  # the likeliest act of each intent, likeliest first
    confidence: float
    dice: int | None

    @property
    def is_sure(self) -> bool:
        return self.acts[0] != "unclear" and self.confidence >= (
            SURE_OF_VIOLENCE if self.acts[0] == "violent" else SURE
        )

    @property
    def intent(self) -> str:
        return ACTS[self.acts[0]] if self.is_sure else "unclear"


@cache
def _weights() -> "array[int]":
    return array("b", zlib.decompress(WEIGHTS.read_bytes()))


def _weigh(scores: list[float], text: str) -> Reading:
    odds = dict(zip(ACTS, (exp(score - max(scores)) for score in scores), strict=True))
    by_intent = {intent: sum(odds[act] for act in ACTS if ACTS[act] == intent) for intent in ACTS.values()}
    ranked = sorted(by_intent, key=lambda intent: -by_intent[intent])
    acts = tuple(max((act for act in ACTS if ACTS[act] == intent), key=lambda act: odds[act]) for intent in ranked)
    dice = committed(text) if ranked[0] in ROLLS else None
    return Reading(acts, by_intent[ranked[0]] / sum(odds.values()), dice)


def read(text: str) -> Reading:
    if not text.strip():
        return Reading(("unclear",), 1.0, None)
    weights, scores = _weights(), [0.0] * len(ACTS)
    for bucket, value in vector(text).items():
        row = weights[bucket * len(ACTS) : (bucket + 1) * len(ACTS)]
        scores = [score + weight * value / SCALE for score, weight in zip(scores, row, strict=True)]
    return _weigh(scores, text)
