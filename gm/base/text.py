"""Small operations on words: cleaning, comparing, filling slots."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from gm.base.language import language

T = TypeVar("T")

_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)?)")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_ACCENT = re.compile("[\u0300-\u036f]")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "œ": "oe", "æ": "ae"})
_SLOT = re.compile(r"(\b(?:[Dd]e|à|\w*[Qq]ue) )?\{ ?(\w+) ?\}")
_CONTRACTED = {"de le": "du", "de les": "des", "à le": "au", "à les": "aux"}
_SENTENCE_END = re.compile(r"(?:^|[.!?] ?[»”]? )$")
_COMMON = frozenset(
    """about after again anyone anything asking because before being could every first going might never nobody other
    people really should since someone something still their there these thing think those wants where which while
    whose without would alors apres aucun aussi autre avant avoir cette chaque chose comme contre demande demander
    depuis donne donner donnerait elles encore entre faire jamais leurs moins notre parce parle personne pourquoi
    pourrait quand quelqu quelque quiconque toujours toute toutes votre voudrait""".split()  # noqa: SIM905
)
_FRENCH_SPACE = re.compile(r" (?=[?!:;»%])|(?<=«) ")


def clean(text: str) -> str:
    """One line that is safe to show: no terminal codes, no direction overrides, single spaces."""
    return unicodedata.normalize("NFC", " ".join(_CONTROL.sub("", _ESCAPE.sub("", text)).split()))


def has_control_codes(text: str) -> bool:
    return bool(_CONTROL.search(text))


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which words are compared: no case, accents or curly apostrophes."""
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN)))


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def is_named_in(name: str, text: str) -> bool:
    """Whether every word of the name is there, in any order."""
    return set(words(name)) <= set(words(text))


def echoes(text: str, other: str) -> int:
    """How many telling words two sentences share."""
    first, second = (
        {word[:5] for word in words(sentence) if len(word) > 4 and word not in _COMMON} for sentence in (text, other)
    )
    return len(first & second)


def number(text: str) -> int | None:
    """The small whole number that `text` is, if it is one."""
    match = re.fullmatch(r"[\[#]?([0-9]{1,6})[.)\]]?", text.strip())
    return int(match[1]) if match else None


def closest(word: str, known: Iterable[str]) -> list[str]:
    """The known words that `word` is likeliest to be a slip for. Short words allow fewer slips."""
    from rapidfuzz.distance import DamerauLevenshtein

    slips = 0 if len(word) < 4 else 1 if len(word) < 8 else 2
    distances = {other: DamerauLevenshtein.distance(word, other, score_cutoff=slips) for other in known}
    least = min(slips, *distances.values()) if distances else 0
    nearest = [other for other, distance in distances.items() if distance == least]
    return sorted(nearest) if isinstance(known, set) else nearest  # a set's order changes from run to run


def lookup(text: str, names: Mapping[T, Iterable[str]]) -> list[T]:
    """The things that `text` names: by a whole name, else by words of one, else by their starts, else by a slip."""
    said = words(text)
    if not said:
        return []
    spelt = {thing: [words(name) for name in known] for thing, known in names.items()}
    if exact := [thing for thing, known in spelt.items() if said in known]:
        return exact
    bags = {thing: {word for name in known for word in name} for thing, known in spelt.items()}
    if within := [thing for thing, bag in bags.items() if bag.issuperset(said)]:
        return within
    if len(said) > 1:
        return []
    started = [thing for thing, bag in bags.items() if len(said[0]) > 2 and any(w.startswith(said[0]) for w in bag)]
    if started:
        return started
    near = set(closest(said[0], set().union(*bags.values())))
    return [thing for thing, bag in bags.items() if bag & near]


def fill(template: str, slots: Mapping[str, str]) -> str:
    """Put values in a game text's {slots}, in one pass so that values stay text. French elides and contracts."""

    def replace(match: re.Match[str]) -> str:
        before, name = match[1] or "", match[2].lower()
        if name not in slots:
            return match[0]
        value = slots[name]
        article, _space, noun = value.partition(" ")
        if language() == "fr" and (before + article) in _CONTRACTED:
            return f"{_CONTRACTED[before + article]} {noun}"
        if before[:-2] and language() == "fr" and fold(value).startswith(tuple("aeiou")):
            before = before[:-2] + "’"
        is_a_noun_phrase = re.match(r"(?:the|les?|la) |l’", value)
        opens_a_sentence = not before and _SENTENCE_END.search(template[: match.start()])
        return before + (capitalised(value) if is_a_noun_phrase and opens_a_sentence else value)

    return _SLOT.sub(replace, template)


def slots_in(template: str) -> list[str]:
    return [match[2].lower() for match in _SLOT.finditer(template)]


def longest_fragment(template: str) -> str:
    """The longest stretch of a game text that no slot can change."""
    return max(_SLOT.sub("\n", template).split("\n"), key=len)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def unbreakable(text: str) -> str:
    """Keep French punctuation on the same line as its word."""
    return _FRENCH_SPACE.sub("\N{NO-BREAK SPACE}", text)
