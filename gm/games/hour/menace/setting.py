"""The year that an era stands for, and which of the game's text that year, or the Menace's site, rules out."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import tomli

from gm.base.language import language
from gm.base.text import fold, words

USUAL_YEAR = 1962
_BEFORE_CHRIST = r" ?(?:b\.? ?c\.?(?:e\b)?|av(?:\.|ant)? ?(?:j(?:esus)?\W{0,2}c(?:hrist)?\b\.?|notre ere))"
_MONTHS = (
    "janvier|fevrier|mars|avril|mai|juin|juillet|aout|septembre|octobre|novembre|decembre|ete|hiver"
    "|january|february|march|april|may|june|july|august|september|october|november|december|summer|winter"
)
_ROMAN = {"i": 1, "v": 5, "x": 10}
_DECADES = {
    "twenties": 20, "thirties": 30, "forties": 40, "fifties": 50, "sixties": 60, "seventies": 70, "eighties": 80,
    "nineties": 90, "vingt": 20, "trente": 30, "quarante": 40, "cinquante": 50, "soixante": 60,
}  # fmt: skip
_PERIODS = {
    r"antiquite|antiquity|(?:rome|grece|egypte) antique|ancient (?:rome|greece|egypt)|roman empire|empire romain": -50,
    r"moyen.age|middle ages|medieva\w+": 1300,
    r"renaissance": 1520,
    r"louis xiv": 1680,
    r"(?:siecle des )?lumieres|enlightenment": 1760,
    r"revolution francaise|french revolution|la revolution": 1790,
    r"napoleon\w*": 1808,
    r"victori[ae]n\w*|far west|wild west|second empire": 1870,
    r"belle epoque|edwardian": 1905,
    r"(?:premiere guerre|grande guerre)(?: mondiale)?|(?:first world|great) war|ww ?(?:1|i)\b": 1916,
    r"annees folles|roaring twenties|prohibition": 1925,
    r"(?:seconde|deuxieme) guerre(?: mondiale)?|second world war|ww ?(?:2|ii)\b|l'occupation|the blitz": 1942,
    r"guerre froide|cold war": USUAL_YEAR,
    r"aujourd'hui|(?:de )?nos jours|contemporain\w*|today|present day|modern day|nowadays": 2025,
    r"futur\w*": 2100,
}
_DATES = [
    rf"(?P<year>\d{{1,4}})(?P<before>{_BEFORE_CHRIST})",
    rf"(?:(?P<century>\d\d?)(?:e|eme|st|nd|rd|th)|(?P<roman>[ivx]+)(?:e|eme))[ -](?:siecle"
    rf"|century)(?P<before>{_BEFORE_CHRIST})?",
    rf"(?:(?:{_MONTHS}|annees) )?(?P<year>(?:1\d|2[0-4])\d\d)(?:'?s)?\b(?! ?(?:m|km|metres?|meters?|feet|ft|miles?"
    rf"|tonnes?|tons?)\b)",
    rf"(?:{_MONTHS}|annees|en|in) '?(?P<short>\d\d)\b(?! ?(?:m|km|jours|days|heures|hours|minutes)\b)"
    rf"|(?P<decade>\d0)'?s\b",
    rf"(?:annees (?=[vtqcs])|(?=\w+ies))(?P<spelt>{'|'.join(_DECADES)})",
    r"(?P<roman>x[vi]{1,4}|xix|xxi?)e(?:me)?\W*$",
    r"(?:an |year |ad )(?P<year>\d{1,4})",
]
_ENCLOSED = re.compile(
    r"\b(?:underground|subterranean|metro|subway|tube|caves?|caverns?|cellars?|basement|mines?|tunnels?|sewers?|bunker"
    r"|catacomb\w+|crypte?|beneath|under (?:the )?\w+|indoors|sea ?bed|ocean floor|bottom of|souterrain\w*"
    r"|sous.(?:sol|terre|marin)"
    r"|sous (?:le|la|les|l')|grottes?|cavernes?|egouts?|au fond d\w*)\b"
)


def dated(text: str) -> tuple[int, tuple[int, int]] | None:
    """The year that the text speaks of, and where it does so. `fold` must keep the text's length for that to hold."""
    said = fold(text)
    for pattern in _DATES:
        if match := re.search(rf"\b(?:{pattern})", said):
            return _year({name: value for name, value in match.groupdict().items() if value}), match.span()
    named = ((year, re.search(rf"\b(?:{pattern})", said)) for pattern, year in _PERIODS.items())
    return next(((year, match.span()) for year, match in named if match), None)


def _year(parts: dict[str, str]) -> int:
    sign = -1 if "before" in parts else 1
    if "year" in parts:
        return sign * int(parts["year"])
    if "century" in parts or "roman" in parts:
        return sign * (100 * int(parts.get("century") or _from_roman(parts["roman"])) - 50)
    return 1900 + int(parts.get("short") or parts.get("decade") or _DECADES[parts["spelt"]])


def _from_roman(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True))


@lru_cache(maxsize=16)
def year_of(era: str) -> int | None:
    """None for an era that names no time: only text that suits any will do for it."""
    if not era:
        return USUAL_YEAR
    if era.isdecimal() and len(era) < 5:
        return int(era) + 1900 * (len(era) == 2)
    return found[0] if (found := dated(era)) else None


def is_enclosed(site: str) -> bool:
    return bool(_ENCLOSED.search(fold(site)))


def suits(text: str, year: int | None, *, enclosed: bool) -> bool:
    return (year == USUAL_YEAR and not enclosed) or _suits(text, language(), year, enclosed)


@lru_cache(maxsize=4096)
def _suits(text: str, lang: str, year: int | None, enclosed: bool) -> bool:
    misfits = _misfits(lang, year, enclosed)
    return not (misfits and misfits.search(" ".join(words(text))))


@cache
def _lexicon() -> dict[str, Any]:
    return tomli.loads((Path(__file__).parents[1] / "content" / "setting.toml").read_text(encoding="utf-8"))


@lru_cache(maxsize=8)
def _misfits(lang: str, year: int | None, enclosed: bool) -> re.Pattern[str] | None:
    lists = _lexicon()[lang]
    listed = [terms for first, terms in lists["since"].items() if year is None or year < int(first)]
    listed += [terms for last, terms in lists["until"].items() if year is None or year > int(last)]
    terms = " ".join([*listed, lists["open_air"] if enclosed else ""]).split()
    either = "|".join(term.replace("_", " ").replace("*", r"\w*") for term in terms)
    return re.compile(rf"\b(?:{either})\b") if terms else None
