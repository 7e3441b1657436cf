"""Linear classifiers on hashed features. Their weights are one array of bytes, which loads at once."""

import zlib
from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import exp
from pathlib import Path

BUCKETS = 1 << 16
SCALE = 5  # a weight is stored as one signed byte, this many times its value


def hashed(features: Iterable[tuple[str, float]]) -> dict[int, float]:
    """Scaled to length one."""
    found = {zlib.crc32(name.encode()) % BUCKETS: weight for name, weight in features}
    length = sum(weight * weight for weight in found.values()) ** 0.5
    return {bucket: weight / length for bucket, weight in found.items()}


@cache
def _weights(file: Path) -> "array[int]":
    return array("b", zlib.decompress(file.read_bytes()))


def odds(file: Path, labels: Sequence[str], vector: Mapping[int, float]) -> dict[str, float]:
    """Of each label, the likeliest first."""
    weights, width = _weights(file), len(labels)
    buckets, scores = len(weights) // width, [0.0] * width
    for bucket, value in vector.items():
        start = bucket % buckets * width
        scores = [score + weight * value for score, weight in zip(scores, weights[start : start + width], strict=True)]
    highest = max(scores)
    shares = [exp((score - highest) / SCALE) for score in scores]
    ranked = sorted(zip(labels, shares, strict=True), key=lambda pair: -pair[1])
    return {label: share / sum(shares) for label, share in ranked}
