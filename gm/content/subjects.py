"""Subjects that a table has ruled out, as people word them."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

import tomli

from gm.base.text import clean, words

_BETWEEN = re.compile(r"[,;/&+]|\b(?:and|or|nor|et|ou|ni)\b", re.IGNORECASE)
_FILLERS = frozenset(
    words(
        "a about all an any anything concerning do everything involving kind kinds like mention mentions no of please "
        "related relating scene scenes sort sorts stuff subject talk that the theme themes thing things to topic with "
        "au aussi aux avec ce ceux chose choses concerne d de des du en est histoire histoires l la le les lie liee "
        "mon ma mes parle pas plait qui quoi rapport rien s il stp sujet sujets sur svp te touche tous tout toute "
        "toutes trait truc trucs un une vous"
    )
)


@cache
def tags() -> dict[str, frozenset[str]]:
    """Each tag that game text may carry, and the words that name it."""
    table = tomli.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {tag: frozenset(names.split()) for tag, names in table.items()}


@lru_cache(maxsize=2048)
def stems(text: str) -> frozenset[str]:
    return frozenset(re.sub(r"(?<=...)(?:e?s|x|e)$", "", word) for word in words(text) if word not in _FILLERS)


def comes_up(subject: str, text: str) -> bool:
    """Derived words count: “radio” rules out “radioamateur”, and “phone” “telephone”."""
    said = stems(text)
    return all(
        stem in said
        or (len(stem) > 3 and any(word.endswith(stem) or (len(stem) > 4 and stem in word) for word in said))
        for stem in stems(subject)
    )


def split(texts: Iterable[str]) -> tuple[str, ...]:
    """“radio and telephone” is two subjects. Words that name none are left out."""
    parts = (clean(part).strip(".!? ") for text in texts for part in _BETWEEN.split(text))
    first_wordings: dict[frozenset[str], str] = {}
    for part in parts:
        if stems(part):
            first_wordings.setdefault(stems(part), part)
    return tuple(first_wordings.values())


def tags_named(subjects: Iterable[str]) -> set[str]:
    named = {word for subject in subjects for word in words(subject)}
    return {tag for tag, names in tags().items() if names & named} if named else set()
