"""Chance as a function of the seed, so that the state holds no generator and undo can't reroll."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb
from random import Random
from typing import TypeVar

T = TypeVar("T")


def stream(seed: int, *labels: object) -> Random:
    """A generator of its own for each list of labels."""
    return Random("/".join(map(str, (seed, *labels))))


# Both helpers use only random(), the one method whose sequence Python keeps from version to version.
def roll_dice(chance: Random, count: int) -> tuple[int, ...]:
    return tuple(1 + int(chance.random() * 6) for _ in range(count))


def shuffled(chance: Random, items: Iterable[T]) -> tuple[T, ...]:
    return tuple(sorted(items, key=lambda _: chance.random()))


def at_least(successes: int, dice: int, each: Fraction) -> Fraction:
    """The exact chance that `successes` or more of `dice` succeed, each with chance `each`."""
    good, bad = each.numerator, each.denominator - each.numerator
    ways = sum(comb(dice, n) * good**n * bad ** (dice - n) for n in range(successes, dice + 1))
    return Fraction(ways, each.denominator**dice)
