"""A free request for an idea: « un témoin à Moscou qui ment » is a kind, a city and a theme."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise

from engine.core import Record
from engine.hour.menaces import ALERT_CARDS, MENACES
from gm.base.language import language
from gm.base.text import fold, words
from gm.games.hour import vocabulary
from gm.games.hour.content import idea_tables
from gm.games.hour.content.idea_tables import City
from gm.games.hour.reader.classifier import Guess, is_a_way_of_asking, odds

_ELSEWHERE = re.compile(r"\b(?:à|au|aux|en|in|at|near|près de) ((?:the |la |le )?[A-ZÉÎ][\w’'-]+(?: [A-ZÉÎ][\w’'-]+)*)")
_RULED_OUT = re.compile(
    r"\b(?:nothing (?:with|about)|not(?: in| about)?|without|no|sans|rien (?:avec|sur)|pas(?: d[e’']| en| à)?)"
    r" ?(?:(?:an?|the|any|une?|des|les?|la|trop|too) )?(?<![^\s’'])([^,.?!]{3,25})(?=[,.?!]|$)",
    re.IGNORECASE,
)
_DETERMINERS = frozenset(words("a an the my our his her their un une le la l les du des mon ma mes son sa ses notre"))
FAVOUR = 3
PEOPLE = frozenset(
    words("child old woman man family army police spy science medicine press politics worker faith art farm")
)
UNSURE = 0.8  # below this, the kind is wrong more often than not


class _Term(Record):
    what: str
    start: int
    end: int


class Request(Record):
    kind: str
    is_clear: bool
    themes: Mapping[str, str]  # each with the words that asked for it
    subjects: Mapping[str, str]  # likewise, the Alerte cards and the Menace that it names
    city: City | None
    elsewhere: str  # a place that has no table, as it was typed
    others: tuple[str, ...]  # the telling words that are none of those
    particulars: tuple[str, ...]  # the words that an idea must answer, unlike those that only ask for one
    unwanted: str  # “nothing with kids”


@cache
def _index(lang: str, of: str) -> dict[tuple[str, ...], list[str]]:
    listed: Mapping[str, Iterable[str]]
    if of == "themes":
        listed = idea_tables.themes()
    elif of == "cities":
        listed = {city.id: (city.name, *city.aliases) for city in idea_tables.cities()}
    elif of == "cards":
        listed = {card: idea_tables.subject(card).words for card in ALERT_CARDS}
    else:
        listed = {of: ("menace", *idea_tables.subject(of).words)}
    index: dict[tuple[str, ...], list[str]] = {}
    for what, terms in listed.items():
        for term in terms:
            index.setdefault(tuple(words(term)), []).append(what)
    return index


def _terms(said: Sequence[str], of: str) -> Iterator[_Term]:
    """From left to right, the longest at each place."""
    index, start = _index(language(), of), 0
    while start < len(said):
        ends = (end for end in range(min(len(said), start + 4), start, -1) if tuple(said[start:end]) in index)
        end = next(ends, start)
        yield from (_Term(what, start, end) for what in dict.fromkeys(index.get(tuple(said[start:end]), ())))
        start = max(end, start + 1)


def themes_in(text: str) -> set[str]:
    return {term.what for term in _terms(words(text), "themes")}


def cards_in(text: str) -> list[str]:
    return [term.what for term in _terms(words(text), "cards")]


def read(text: str, menace: str) -> Request:
    """Only the Menace in play is looked for, since everyday words name some."""
    whole, unwanted = text, " ".join(_RULED_OUT.findall(text))
    text = _RULED_OUT.sub("", text)
    lead_in = vocabulary.PHRASES.found("requests", text)
    typed = re.findall(r"[^\W_]+", text)[len(words(lead_in[0])) if lead_in else 0 :]
    said = [fold(word) for word in typed]
    cities = list(_terms(said, "cities"))
    subjects = [*_terms(said, "cards"), *(_terms(said, menace) if menace in MENACES.values() else ())]
    themes = [term for term in _terms(said, "themes") if not any(_overlap(term, city) for city in cities)]
    elsewhere = found[1] if not cities and (found := _ELSEWHERE.search(text)) else ""
    taken = {at for term in (*cities, *themes, *subjects) for at in range(term.start, term.end)}
    others = tuple(
        word
        for at, word in enumerate(typed)
        if at not in taken and len(word) > 3 and word not in elsewhere and not vocabulary.PHRASES.found("filler", word)
    )
    # The first noun is apt to be the kind of idea. Those after it say of what.
    nouns = [word for before, word in pairwise(typed[1:]) if fold(before) in _DETERMINERS]
    asked_for = {term.what: " ".join(typed[term.start : term.end]) for term in themes}
    kind = _kind(
        whole, [term.what for term in subjects], any(term.what in PEOPLE and term.start < 5 for term in themes)
    )
    return Request(
        kind.label,
        kind.chance >= UNSURE or (kind.label == "name" and bool(vocabulary.PHRASES.found("a_persons_name", text))),
        asked_for,
        {term.what: " ".join(typed[term.start : term.end]) for term in subjects},
        next((city for city in idea_tables.cities() if cities and city.id == cities[-1].what), None),
        elsewhere,
        others,
        (*asked_for.values(), *(word for word in others if word in nouns or not is_a_way_of_asking(word))),
        unwanted,
    )


def _kind(text: str, subjects: Sequence[str], starts_with_someone: bool) -> Guess:
    """In doubt, one that has been written for what the request names."""
    if vocabulary.PHRASES.found("asks_what_is_said", text):
        return Guess("speech", 1)
    likely = {kind for name in subjects for kind in idea_tables.subject(name).ideas}
    likely |= {"clue"} if subjects else set()
    likely |= {"witness"} if starts_with_someone else set()
    chances = {kind: chance * (FAVOUR if kind in likely else 1) for kind, chance in odds("kind", text).items()}
    best = max(chances, key=chances.__getitem__)
    return Guess(best, odds("kind", text)[best])


def _overlap(term: _Term, other: _Term) -> bool:
    return term.start < other.end and other.start < term.end
