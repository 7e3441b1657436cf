"""Linear classifiers on hashed features. Their weights are one array of bytes, which loads at once."""

import zlib
from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path

SCALE = 5  # a weight is stored as one signed byte, this many times its value


def hashed(features: Iterable[tuple[str, float]]) -> dict[int, float]:
    """Scaled to length one."""
    found = {zlib.crc32(name.encode()): weight for name, weight in features}
    length = sum(weight * weight for weight in found.values()) ** 0.5
    return {key: weight / length for key, weight in found.items()}


@cache
def _weights(file: Path) -> "array[int]":
    return array("b", zlib.decompress(file.read_bytes()))


def odds(file: Path, labels: Sequence[str], vector: Mapping[int, float]) -> dict[str, float]:
    """Of each label, the likeliest first."""
    weights, width = _weights(file), len(labels)
    buckets = len(weights) // width
    rows = (weights[(start := key % buckets * width) : start + width] for key in vector)
    values = list(vector.values())
    scores = [sum(map(mul, column, values)) for column in zip(*rows, strict=True)] or [0.0] * width
    highest = max(scores)
    shares = [exp((score - highest) / SCALE) for score in scores]
    ranked = sorted(zip(labels, shares, strict=True), key=lambda pair: -pair[1])
    return {label: share / sum(shares) for label, share in ranked}
