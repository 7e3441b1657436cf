"""Reading a human meneur's words: their cues, the figure that they give, and whom they bring on."""

import re
from pathlib import Path

from engine.core import Record
from gm.base.phrases import Phrases
from gm.base.text import capitalised, fold
from gm.games.alien.reader import grammar

says = Phrases(Path(__file__).with_suffix(".toml")).found
_NUMBERS = {"un": 1, "une": 1, "one": 1, "deux": 2, "two": 2, "trois": 3, "three": 3, "twice": 2}
_FIGURE = re.compile(r"\b(\d{1,3}|one|deux|twice|two|trois|three|une?(?= des?\b|\W*$))\b")
_ASKING = re.compile(
    r"(?P<who>.+?) (?:asks (?:.{1,30}? )?to |(?:orders|tells|begs|wants|would like|needs) (?:you|(?-i:[A-Z])\w+) to "
    r"|(?:vous )?(?:demande|ordonne|dit|supplie) (?:(?:[àa] )?.{1,30}? )??d(?:e |['’])"
    r"|(?:aimerait|voudrait|veut) qu(?:e |['’])(?=vous|(?-i:[A-ZÉ])))(?P<favour>.{2,80})",
    re.IGNORECASE,
)
_HOW_MANY_DICE = re.compile(
    r"[\s,.:(]*(?:\b(?:with|avec|(?:problème )?[àa]|\w+['’]s (?:an?|worth)|worth) )?"
    r"\b\w+[ -](?:d[ée]s?|dice|die)\b(?: problem)?\W*$"
)
_ADDING = re.compile(
    r"^(?:i |j['’])?(?:add|r?ajoute|new|nouve\w+)\W*(?:(?:an? |un )?(?:probl[eè]me?|obstacle)\W*)?", re.IGNORECASE
)
_CALLED = re.compile(r"(?P<role>.+?),? (?:named|called|nommée?|appelée?) (?P<name>[\w-]+)")
_NAMED = re.compile(r"(?!(?:An?|The|Some|Une?|Les?|La|Des|L)\b)(?P<name>[A-ZÀ-Ý][\w-]+)(?:,? (?P<role>.+))?")


class Newcomer(Record):
    name: str  # "Célestin", or else "the sniffer dog"
    title: str
    gender: str


def is_a_move(text: str) -> bool:
    """Plainly so, even where the meneur's words could be an answer or a telling."""
    is_a_count = says("crowd", text) and figure_in(text) is not None
    return is_a_count or any(says(cue, text) for cue in ("alert", "dice", "idea", "removes", "truths"))


def figure_in(text: str) -> int | None:
    found = _FIGURE.findall(fold(text))
    return None if not found else int(found[-1]) if found[-1].isdecimal() else _NUMBERS[found[-1]]


def changed(now: int, text: str) -> int | None:
    """What a line makes of a count: “to 2”, “one more”, “grows”. None if it says nothing of it."""
    figure, way = figure_in(text), -1 if says("down", text) else 1 if says("up", text) else 0
    if figure is None:
        return 0 if says("to_nothing", text) else now + way if way else None
    return now + way * figure if way and not says("to_a_figure", text) else figure


def asking(text: str) -> tuple[str, str] | None:
    """Who asks, and the favour."""
    match = _ASKING.fullmatch(text.rstrip(".! "))
    return (match["who"], match["favour"]) if match else None


def without_dice(text: str) -> str:
    return _HOW_MANY_DICE.sub("", _ADDING.sub("", text))


def newcomer(words: str) -> Newcomer:
    """“Célestin, the verger” has a name and a role, and “a sniffer dog” a role alone."""
    words = words.strip(" ,:")
    named = _NAMED.fullmatch(words) or _CALLED.match(words)
    role = named["role"] or words if named else words
    definite = next(iter(grammar.things_named(role)), role)
    title = re.sub(r"^(?:an? |the |some |une? |des |les? |la |l['’])", "", role, flags=re.IGNORECASE)
    gender = "f" if re.match(r"(?i)(?:une|la) ", role) else "m"
    return Newcomer(named["name"] if named else definite, capitalised(title), gender)
