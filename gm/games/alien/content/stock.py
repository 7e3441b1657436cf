"""Answers to what players say in any place: “who is in charge?”, “have we met?”, “I wink”."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from gm.base.datafiles import Data, Text
from gm.base.language import language
from gm.base.text import words
from gm.content.files import built_in
from gm.content.pools import Pool

KEY = 5  # letters


class StockAnswer(Data):
    """A cue is words that must come in that order. In it, `a|b` is either, `a_b` is side by side, `a*` is any word
    that starts so, and `^` and `$` are the line's two ends: `^_how_old he|she`."""

    id: str
    when: tuple[Text, ...]
    unless: tuple[Text, ...] = ()
    lines: Pool = ()
    topic: str = ""  # the written answer that comes after the lines, or in their place: "mood", "look.mood", a rule
    asks: bool | None = None  # whether the line must be a question, or must not
    insists: bool = False  # even if the line names something with a written answer; at the table, however it is read
    calm: bool = False  # for a bot or an aside: only while nobody has been hurt
    of: Literal["in_the_way", "won_over"] | None = None  # whom the lines are true of, if not of anyone
    last_resort: bool = False  # only if the place has no written answer
    varies: bool = False  # otherwise a question gets the same answer ever after


class Cued(NamedTuple):
    answer: StockAnswer
    by: list[str]  # the line's words that did it


class Stock(Data):
    answers: tuple[StockAnswer, ...]


def stock(act: str) -> tuple[StockAnswer, ...]:
    return built_in("alien", f"stock/{act}", Stock).answers


def fitting(act: str, text: str) -> list[Cued]:
    """The longest cue first, and last resorts last."""
    return _fitting(language(), act, ("^", *words(text), "$"))


@lru_cache(maxsize=64)
def _fitting(lang: str, act: str, said: tuple[str, ...]) -> list[Cued]:
    index, answers = _index(lang, act), stock(act)
    candidates = {pair for word in said for size in range(1, KEY + 1) for pair in index.get(word[:size], ())}
    longest: dict[int, list[str]] = {}
    for place, cue in sorted(candidates):
        longest[place] = max(longest.get(place, []), _matched(cue, said), key=len)
    found = (Cued(answers[place], by) for place, by in longest.items() if by)
    cued = [one for one in found if not any(_matched(cue, said) for cue in one.answer.unless)]
    return sorted(cued, key=lambda one: (one.answer.last_resort, -len(one.by)))


def longest_match(cues: Iterable[str], text: str) -> list[str]:
    said = ("^", *words(text), "$")
    return max((_matched(cue, said) for cue in cues), key=len, default=[])


@cache
def _index(lang: str, act: str) -> dict[str, list[tuple[int, str]]]:
    """Each cue, and its answer's place, under the start of a word that it can't do without."""
    index: dict[str, list[tuple[int, str]]] = {}
    for place, answer in enumerate(stock(act)):
        for cue in answer.when:
            parts = ({max(choice, key=len).rstrip("*")[:KEY] for choice in choices} for choices in _parsed(cue))
            for key in max(parts, key=lambda keys: min(map(len, keys))):
                index.setdefault(key, []).append((place, cue))
    return index


@cache
def _parsed(cue: str) -> list[list[list[str]]]:
    return [[choice.split("_") for choice in part.split("|")] for part in cue.split()]


@cache
def _with_needs(cue: str) -> list[list[tuple[frozenset[str], list[str]]]]:
    """Each choice with its whole words, the lack of which rules out most choices at a glance."""
    return [
        [(frozenset(word for word in choice if word[-1] != "*"), choice) for choice in part] for part in _parsed(cue)
    ]


def _matched(cue: str, said: tuple[str, ...]) -> list[str]:
    """The words of the line that the cue accounts for; none if it doesn't fit."""
    start, matched, present = 0, list[str](), frozenset(said)
    for choices in _with_needs(cue):
        possible = (choice for needed, choice in choices if needed <= present)
        ends = [(end, -len(choice)) for choice in possible if (end := _end_of(choice, said, start))]
        if not ends:
            return []
        start, back = min(ends)
        matched += said[start + back : start]
    return matched


def _end_of(phrase: list[str], said: tuple[str, ...], start: int) -> int:
    for at in range(start, len(said) - len(phrase) + 1):
        if all(_is(word, wanted) for word, wanted in zip(said[at:], phrase, strict=False)):
            return at + len(phrase)
    return 0


def _is(word: str, wanted: str) -> bool:
    return word.startswith(wanted[:-1]) if wanted[-1] == "*" else word == wanted
