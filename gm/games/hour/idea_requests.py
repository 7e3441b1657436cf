"""Serving a free request for an idea from the tables: the entry that fits best, and has served least."""

import re
from dataclasses import replace
from zlib import crc32

from engine.core import Record
from engine.hour.menaces import ALERT_CARDS, MENACES
from gm.base.language import listing, quoted
from gm.base.text import capitalised, words
from gm.content.pools import Picker
from gm.games.hour import vocabulary
from gm.games.hour.content import idea_tables, texts
from gm.games.hour.content.texts import Idea
from gm.games.hour.menace import setting
from gm.games.hour.menace.premise import Premise
from gm.games.hour.reader.classifier import is_a_way_of_asking
from gm.games.hour.reader.requests import PEOPLE, Request, themes_in
from gm.protocol.blocks import Told
from gm.story.inspiration import Nearest, Wish, as_asked

MAX_TWISTS = 2
STEM = 6  # letters
# What an entry is worth for being written for what the request names, or for what is going on.
NAMED, AT_HAND, WORN = 4.5, 1.2, 10
_OF_THE_MOMENT = ("cause", "success", "failure", "demand", "slogan", "theory", "description", "weakness")
_A_SUBJECT = re.compile(
    r"(?:^|[,:] *|\b(?:need|want|me|us|faut|veux|voudrais|moi|nous) )(?=((?:an?|the|some\w*|une?|des|les?|la) .+))",
    re.IGNORECASE,
)
_PARTICULAR = ("witness", "place", "object")
_THEMES = {
    "politician": "politics",
    "cleric": "faith",
    "officer": "army",
    "scientist": "science",
    "spymaster": "spy",
    "press": "press",
}  # by role


class _Candidate(Record):
    entry: Idea
    head_start: float = 0
    subject: str = ""

    @property
    def counter(self) -> str:
        return f"served/{crc32(self.entry.text.encode()):x}"


def _stems(text: str) -> set[str]:
    return {word.rstrip("sx")[:STEM] for word in words(text)}


def _candidates(request: Request, wish: Wish) -> list[_Candidate]:
    kind, moment = request.kind, wish.moment
    found = [_Candidate(entry) for entry in idea_tables.table(kind).entries]
    at_hand = [name for name in (moment.about, moment.menace) if name in (*ALERT_CARDS, *MENACES.values())]
    for name in dict.fromkeys((*request.subjects, *at_hand)):
        # Any Alerte can be asked about, but “a doctor” must not bring in an epidemic that nobody has heard of.
        is_meant = name in request.subjects or (kind in _OF_THE_MOMENT and not request.subjects)
        head_start = (NAMED if name in at_hand else NAMED / 2) if is_meant else AT_HAND
        found += [_Candidate(entry, head_start, name) for entry in idea_tables.subject(name).ideas.get(kind, ())]
    if kind == "clue" and moment.menace:
        head_start = NAMED if moment.menace in request.subjects else AT_HAND
        found += [_Candidate(entry, head_start, moment.menace) for entry in texts.menace(moment.menace).clues]
    if kind == "place" and request.city:
        found += [_Candidate(entry, NAMED) for entry in request.city.places]
    themes, stems = themes_in(request.unwanted), {stem for stem in _stems(request.unwanted) if len(stem) > 3}
    allowed = (candidate for candidate in found if wish.picker.allows(candidate.entry))
    return [one for one in allowed if not (themes & set(one.entry.about) or stems & _stems(one.entry.text))]


def _worth(candidate: _Candidate, request: Request, twisted: set[str], picker: Picker) -> float:
    """A theme that a twist can add counts nearly as much, so that the same request has many answers."""
    entry, stems = candidate.entry, _stems(candidate.entry.text)
    themes = sum(4 if theme in entry.about else 2 * (theme in twisted) for theme in request.themes)
    is_of_the_period = not setting.suits(entry.text, None, enclosed=False)  # the timeless ones are for other eras
    very_words = sum(_stems(asked) <= stems for asked in (*request.themes.values(), *request.subjects.values()))
    others = sum(1.5 if is_a_way_of_asking(word) else 4 for word in request.others if _stems(word) <= stems)
    luck = crc32(f"{picker.seed} {entry.text}".encode()) / 2**32 + is_of_the_period
    return (
        themes + 2 * very_words + others + candidate.head_start + luck - WORN * picker.cursors.get(candidate.counter, 0)
    )


def served(request: Request, wish: Wish) -> Told:
    picker = wish.picker
    if request.kind == "place" and not request.city and vocabulary.PHRASES.found("which_city", wish.words):
        cities = {city.id: city for city in idea_tables.cities()}
        request = replace(request, city=cities[wish.among("cities", dict.fromkeys(cities, ()))], others=())
    twisted = {theme for twist in idea_tables.table(request.kind).twists for theme in twist.about}
    ranked = sorted(_candidates(request, wish), key=lambda candidate: -_worth(candidate, request, twisted, picker))
    if not ranked:
        return Told("")
    picker.cursors[ranked[0].counter] = picker.cursors.get(ranked[0].counter, 0) + 1
    text, lacks = _worded(ranked[0], request, wish)
    if not _has_most_of(request, ranked[0], text) and (own := _about_its_own_subject(request, wish)):
        return own if request.is_clear else Nearest(own.text, own.spare)
    spare = _worded(ranked[1], request, wish)[0] if len(ranked) > 1 else ""
    return Nearest(text, spare, listing(map(quoted, lacks))) if lacks else Told(text, spare)


def has_it_all(request: Request, text: str) -> bool:
    return bool(request.particulars) and all(_stems(word) <= _stems(text) for word in request.particulars)


def _has_most_of(request: Request, candidate: _Candidate, text: str) -> bool:
    """A theme is near enough for a mood, but not for a person: a gravedigger is no miner."""
    entry, asked = candidate.entry, set(request.particulars)
    moods = {word for theme, word in request.themes.items() if theme in entry.about and theme not in PEOPLE}
    met = [word in moods or _stems(word) <= _stems(text) for word in asked]
    is_written_for_it = candidate.subject in request.subjects or bool(request.city and entry in request.city.places)
    return not asked or 2 * (sum(met) + is_written_for_it) > len(asked)


def _about_its_own_subject(request: Request, wish: Wish) -> Told | None:
    """The request says who or what it is, and the table adds what is odd about it."""
    asked = wish.words.rstrip(".?! ")
    if not idea_tables.open_ideas(request.kind) or vocabulary.PHRASES.found("asks_which", asked):
        return None
    if vocabulary.PHRASES.found("asks_what", asked):
        heading = as_asked(asked)
    elif subjects := _A_SUBJECT.findall(asked):
        heading = subjects[-1] + "."
    else:
        return None
    return open_idea(request.kind, heading, wish)


def open_idea(kind: str, heading: str, wish: Wish) -> Told:
    told = wish.picker.draw(f"open/{kind}", idea_tables.open_ideas(kind))
    return Told(*(text and f"{capitalised(heading.strip())} {text}".strip() for text in (told.text, told.spare)))


def finding(premise: Premise, role: str, picker: Picker) -> Told:
    """What an Enquête turns up. It is drawn without a look at any card, so it can hint at none."""
    clues = [*premise.stock.clues, *idea_tables.table("clue").entries]
    return picker.draw(f"findings/{role}", [clue for clue in clues if _THEMES.get(role) in clue.about] or clues)


def _worded(candidate: _Candidate, request: Request, wish: Wish) -> tuple[str, list[str]]:
    """With its dateline and its twists; and the words of the request that it does nothing for."""
    entry, kind = candidate.entry, request.kind
    parts, met = [entry.text], {request.subjects.get(candidate.subject)}
    for theme, asked in sorted(request.themes.items(), key=lambda pair: pair[0] not in entry.about):
        twists = [twist for twist in idea_tables.table(kind).twists if theme in twist.about]
        if theme in entry.about:
            met.add(asked)
        elif asked not in met and len(parts) <= MAX_TWISTS and (twist := wish.picker.pick(f"twists/{theme}", twists)):
            parts.append(twist.text)
            met.add(asked)
    # A witness who isn't the beekeeper asked for is a miss. The words that ask for a plan only set its tone.
    unmet = (word for word in request.particulars if word not in met and not _stems(word) <= _stems(" ".join(parts)))
    lacks = [
        word
        for word in unmet
        if kind in _PARTICULAR
        or word in request.themes.values()
        or (word.istitle() and not wish.words.startswith(word))
    ]
    is_placed = kind in idea_tables.PLACED and not any(city.name in entry.text for city in idea_tables.cities())
    if is_placed and request.city and entry not in request.city.places:
        corners = [corner for corner in request.city.corners if wish.picker.suits(corner)]
        corner = [corners[len(entry.text) % len(corners)]] if corners and kind in ("witness", "place", "action") else []
        parts.insert(0, ", ".join([request.city.name, *corner]) + ".")
    elif is_placed and request.elsewhere:
        parts.insert(0, capitalised(request.elsewhere) + ".")
    return " ".join(parts), list(dict.fromkeys(lacks))
