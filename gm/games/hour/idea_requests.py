"""A free request for an idea, served from the tables: « un témoin à Moscou qui ment » is a kind, a city and a theme."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from engine.core import Record
from gm.base.language import language, listing, quoted
from gm.base.text import capitalised, fold, words
from gm.content.pools import Picker
from gm.games.hour import vocabulary
from gm.games.hour.content import idea_tables, texts
from gm.games.hour.content.idea_tables import City
from gm.games.hour.content.texts import Idea
from gm.games.hour.menace.premise import Premise
from gm.protocol.blocks import Told
from gm.story.inspiration import Nearest, Wish, kind_named_in

MAX_TWISTS = 2
STEM = 6  # letters
_PEOPLE = frozenset(words("child old woman man army police spy science medicine press politics worker faith art farm"))
_SITES = frozenset(words("sea mountain desert forest underground city village"))
_THEMES = {
    "politician": "politics",
    "cleric": "faith",
    "officer": "army",
    "scientist": "science",
    "spymaster": "spy",
    "press": "press",
}  # by role
_BY_DEFAULT = ("witness", "place", "clue", "complication", "object", "atmosphere")  # for a request with no kind
_BY_ITS_QUESTION = {"who": "witness", "qui": "witness", "where": "place", "ou": "place"}
_ELSEWHERE = re.compile(r"\b(?:à|au|aux|en|in|at|near|près de) ((?:the |la |le )?[A-ZÉÎ][\w’'-]+(?: [A-ZÉÎ][\w’'-]+)*)")
# The kinds that have a table here, under the name that `inspire` lists for them, or that would serve them better.
_OWN_KINDS = (
    None,
    "place",
    "witness",
    "headline",
    "complication",
    "discovery",
    "enquiry",
    "problem",
    "convener",
    "venue",
)


class _Term(Record):
    what: str
    start: int
    end: int


class _Request(Record):
    kind: str  # empty if it names none
    themes: Mapping[str, str]  # each with the words that asked for it
    city: City | None
    elsewhere: str  # a place that has no table, as it was typed
    others: tuple[str, ...]  # the telling words that are none of those


@cache
def _index(lang: str, of: str) -> dict[tuple[str, ...], list[str]]:
    listed: Mapping[str, Iterable[str]] = idea_tables.themes()
    if of == "kinds":
        listed = {kind: idea_tables.table(kind).asks for kind in idea_tables.KINDS}
    elif of == "cities":
        listed = {city.id: (city.name, *city.aliases) for city in idea_tables.cities()}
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


def names_a_kind(text: str) -> bool:
    return bool(next(_terms(words(text), "kinds"), None) or kind_named_in(text))


def _read(text: str) -> _Request:
    lead_in = vocabulary.PHRASES.found("requests", text)
    typed = re.findall(r"[^\W_]+", text)[len(words(lead_in[0])) if lead_in else 0 :]
    said = [fold(word) for word in typed]
    kind = next(_terms(said, "kinds"), None)
    cities = list(_terms(said, "cities"))
    themes = [term for term in _terms(said, "themes") if not any(_overlap(term, other) for other in (kind, *cities))]
    head = next((term for term in themes if term.start <= 2 and term.what in _PEOPLE), None)
    if kind and head and head.start < kind.start and _describes(said[head.end : kind.start]):
        kind = None  # “a priest who hides a letter” asks for the priest
    asks_for = _BY_ITS_QUESTION.get(said[0], "") if said and "?" in text else ""
    elsewhere = found[1] if not cities and (found := _ELSEWHERE.search(text)) else ""
    taken = {at for term in (kind, *cities, *themes) if term for at in range(term.start, term.end)}
    others = tuple(
        word
        for at, word in enumerate(typed)
        if at not in taken and len(word) > 3 and word not in elsewhere and not vocabulary.PHRASES.found("filler", word)
    )
    city = next((city for city in idea_tables.cities() if cities and city.id == cities[-1].what), None)
    asked = {term.what: " ".join(typed[term.start : term.end]) for term in themes}
    is_a_site = (bool(asked) and asked.keys() <= _SITES) or (not asked and not others and bool(city or elsewhere))
    return _Request(
        asks_for or (kind.what if kind else "witness" if head else "place" if is_a_site else ""),
        asked,
        city,
        elsewhere,
        others,
    )


def _overlap(term: _Term, other: _Term | None) -> bool:
    return bool(other and term.start < other.end and other.start < term.end)


def _describes(between: Sequence[str]) -> bool:
    return bool({"who", "that", "with", "qui", "avec", "dont"} & set(between))


def _stems(text: str) -> set[str]:
    return {word.rstrip("sx")[:STEM] for word in words(text)}


def _entries(request: _Request, kind: str, wish: Wish) -> list[Idea]:
    menace = texts.menace(wish.moment.menace) if wish.moment.menace else None
    entries = [*idea_tables.table(kind).entries]
    if kind == "clue" and menace:
        entries += menace.clues
    if kind == "place" and request.city:
        entries += request.city.places
    return [entry for entry in entries if wish.picker.allows(entry)]


def _worth(entry: Idea, request: _Request, twisted: set[str], own: Sequence[Idea]) -> float:
    """A theme that a twist can add counts nearly as much, so that the same request has many answers."""
    stems = _stems(entry.text)
    themes = sum(3 if theme in entry.about else 2 * (theme in twisted) for theme in request.themes)
    very_words = sum(_stems(asked) <= stems for asked in request.themes.values())
    return themes + 1.5 * very_words + 3 * sum(_stems(word) <= stems for word in request.others) + 1.2 * (entry in own)


def served(wish: Wish) -> Told | None:
    """None for a kind that has its own drawer, such as a name."""
    request, picker = _read(wish.words), wish.picker
    if vocabulary.PHRASES.found("a_persons_name", wish.words) or (
        kind_named_in(" ".join(words(wish.words)[:5])) not in (*_OWN_KINDS, "name")
        and request.kind in ("", "witness", "secret")
    ):
        return None
    own = [
        *(request.city.places if request.city else ()),
        *(texts.menace(wish.moment.menace).clues if wish.moment.menace else ()),
    ]
    ranked = []
    for kind in [request.kind] if request.kind else _BY_DEFAULT:
        twisted = {theme for twist in idea_tables.table(kind).twists for theme in twist.about}
        ranked += [(_worth(entry, request, twisted, own), kind, entry) for entry in _entries(request, kind, wish)]
    if not ranked:
        return Told("")
    best = max(worth for worth, _kind, _entry in ranked)
    kinds = {entry: kind for worth, kind, entry in ranked if worth >= best - 1}
    told = [picker.pick(f"ideas/{request.kind}", list(kinds)) for _turn in range(2)]
    picker.cursors[f"ideas/{request.kind}"] -= 1  # the second is only a spare
    (text, lacks), (spare, _lacks) = (_worded(entry, kinds[entry], request, wish) for entry in told if entry)
    spare = spare if told[0] != told[1] else ""
    return Nearest(text, spare, listing(map(quoted, lacks))) if lacks else Told(text, spare)


def finding(premise: Premise, role: str, picker: Picker) -> Told:
    """What an Enquête turns up. It is drawn without a look at any card, so it can hint at none."""
    clues = [*premise.stock.clues, *idea_tables.table("clue").entries]
    return picker.draw(f"findings/{role}", [clue for clue in clues if _THEMES.get(role) in clue.about] or clues)


def _worded(entry: Idea, kind: str, request: _Request, wish: Wish) -> tuple[str, list[str]]:
    """With its dateline and its twists; and the words of the request that it does nothing for."""
    parts, lacks = [entry.text], []
    for theme, asked in request.themes.items():
        if theme in entry.about:
            continue
        twists = [twist for twist in idea_tables.table(kind).twists if theme in twist.about]
        if len(parts) <= MAX_TWISTS and (twist := wish.picker.pick(f"twists/{theme}", twists)):
            parts.append(twist.text)
        else:
            lacks.append(asked)
    lacks += [word for word in request.others if not _stems(word) <= _stems(" ".join(parts))]
    if request.city and entry not in request.city.places:
        corners = [corner for corner in request.city.corners if wish.picker.suits(corner)]
        corner = [corners[len(entry.text) % len(corners)]] if corners and kind in ("witness", "place") else []
        parts.insert(0, ", ".join([request.city.name, *corner]) + ".")
    elif request.elsewhere:
        parts.insert(0, capitalised(request.elsewhere) + ".")
    met = {asked for theme, asked in request.themes.items() if asked not in lacks or theme in entry.about}
    return " ".join(parts), [word for word in dict.fromkeys(lacks) if word not in met]
