"""A sentence as the features that the classifier weighs. Training and play share this code."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import dropwhile

from gm.base.linear import hashed
from gm.base.text import fold, words
from gm.games.alien.reader.grammar import without_lead_in
from gm.games.alien.reader.word_lists import lexicons

MAX_WORDS = 80
_TOKEN = re.compile(r"[^\W_]+|[,.;:!?()«»“”\"*…]")
_BREAKS = frozenset(",.;:!?()…")
_QUOTES = frozenset('«»“”"')
_GLUED = re.compile(r"^j(?=[bcdfghklmnpqrstvz])")  # jfais, jme, jlui


def _clauses(text: str) -> list[list[str]]:
    grammar = lexicons()["grammar"]
    clauses: list[list[str]] = [[]]
    for token in _TOKEN.findall(text)[:MAX_WORDS]:
        if token in _BREAKS or "turns" in grammar.names(token) or (token in ("je", "j", "i") and len(clauses[-1]) > 2):
            clauses.append([])
        if token[0].isalnum():
            token = re.sub(r"(.)\1{2,}", r"\1", "0" if token.isdigit() else token)
            clauses[-1] += ["je", token[1:]] if _GLUED.match(token) else ["je" if token == "j" else token]
    return [clause for clause in clauses if clause]


def _negated(clause: list[str]) -> list[bool]:
    grammar = lexicons()["grammar"]
    marks = [False] * len(clause)
    for index, word in enumerate(clause):
        kinds = grammar.names(word)
        if "negations" in kinds or (word == "t" and index and clause[index - 1].endswith("n")):
            marks[index + 1 : index + 5] = [True] * len(marks[index + 1 : index + 5])
        if "backward_negations" in kinds and index:
            marks[index - 1] = True
    return marks


def features(text: str) -> Iterator[tuple[str, float]]:
    yield f"lead_in={words(text.removesuffix(without_lead_in(text)))[:1]}", 1  # “sure,” may be half the answer
    text = fold(without_lead_in(text)).replace("♣", " trefle ").replace("♠", " pique ")
    cues, clauses = lexicons()["cues"], _clauses(text)
    flat = [word for clause in clauses for word in clause]
    asks = "?" in text
    yield f"asks={asks}", 1
    yield f"length={min(len(flat), 6)}", 1
    yield f"quoted={text[:1] in _QUOTES},{not _QUOTES.isdisjoint(text)}", 1
    yield f"person={'je' in flat[:2] or 'i' in flat[:2]},{'je' in flat or 'i' in flat},{asks}", 1
    grammar = lexicons()["grammar"]
    opening = list(dropwhile(lambda word: "fillers" in grammar.names(word), flat)) or flat
    for size in (1, 2, 3):
        yield f"start={' '.join(opening[:size])}", 1.5
        yield f"end={' '.join(flat[-size:])}", 0.7
    # Who a line is to, and about, tells speech from a question to the meneur.
    persons = sorted({kind for word in flat for kind in grammar.names(word) if kind in ("first", "second", "third")})
    yield f"persons={persons},asks={asks}", 2
    yield f"persons={persons},start={opening[:1]}", 1.5
    seen: set[str] = set()
    for number, clause in enumerate(clauses, 1):
        marks = _negated(clause)
        refused = any(marks)
        for index, (word, negated) in enumerate(zip(clause, marks, strict=True)):
            sign = "!" if negated else ""
            yield f"word={sign}{word}", 1
            yield f"stem={sign}{word[:5]}", 1
            for cue in cues.names(word):
                seen.add(sign + cue)
                yield f"cue={sign}{cue}", 1.5
                yield f"cue={sign}{cue},last={number == len(clauses)},early={index < 4}", 1
                yield f"cue={sign}{cue},asks={asks}", 1
            if number == len(clauses) > 1 and not refused:
                yield f"last={word[:5]}", 0.7
            if index < 4 and not refused:
                yield f"head={word[:5]}", 0.7
            for gap, other in enumerate(clause[index + 1 : index + 4]):
                yield (f"pair={word[:6]} {other[:6]}", 1) if gap == 0 else (f"near={word[:5]} {other[:5]}", 0.5)
            if not negated:
                padded = f" {word} "
                yield from ((padded[at : at + size], 0.35) for size in (3, 4) for at in range(len(padded) - size + 1))
    yield from ((f"cues={first} {second}", 1) for first in seen for second in seen if first < second)
    yield f"cued={bool(seen)}", 1


@lru_cache(maxsize=64)
def vector(text: str) -> dict[int, float]:
    return hashed(features(text))
