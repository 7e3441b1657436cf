"""What is said to the players, before any front end gives it a look."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Any, Literal

from engine.core import Record

Kind = Literal[
    # The story.
    "title", "alert", "tally", "ending",
    "prose", "speech",
    "idea",  # inspiration: a passage like prose, but no part of the story
    "deed",  # what a player did, in their own words: it goes in the chronicle, and is not shown back to them
    "record",  # what happened, for the chronicle alone, where it takes the place of its turn's rules and alarms
    # What the engine decided.
    "rule", "roll",
    "count",  # bookkeeping, which stays out of the chronicle
    "alarm", "look",
    "board", "counters", "problem", "sheet",
    # The program's own words.
    "ask", "plain", "option", "hint", "warning", "error",
    "pick",  # one of a list from which several are chosen
    "typed",  # a line as it was typed, for a front end that has to show it itself
    "link",  # an address for a phone to scan
]  # fmt: skip
PARAGRAPH = "\n\n"  # at the start of a sentence that opens one
PASSAGES = ("prose", "idea")
_FAMILIES: dict[Kind, Kind] = {
    "alert": "title", "tally": "title", "ending": "title",
    "speech": "prose",
    "record": "deed",
    "roll": "rule",
    "look": "alarm",
    "counters": "board", "problem": "board", "sheet": "board",
    "option": "plain", "pick": "plain",
}  # fmt: skip


class Sheet(Record):
    """A scene as a model is told it. Entries that come later are added to the prompt's end."""

    id: str
    entries: tuple[str, ...]  # those that matter most come first


class Brief(Record):
    """A job for a model: the name of its template, and what the template is told. Public facts only."""

    job: str
    facts: dict[str, Any]
    ahead: str = ""  # the name under which it may have been prepared
    urgent: bool = False  # if it isn't ready, the built-in text is used
    sheet: Sheet | None = None  # the scene that it belongs to, if that may not be the present one
    in_thread: bool = False  # its prompt and its reply stay in the scene's later prompts
    is_needed: bool = False  # play can't go on without the built-in text's gist, so it follows a passage cut short
    untrue: tuple[str, ...] = ()  # of "yields", "fails" and "dies", what the passage may not tell
    is_talk: bool = False  # it is said outside the story, so it may speak of dice
    tells_a_move: bool = False  # so a decision of the meneur's may be due
    reference: tuple[str, ...] = ()  # texts to answer from, the most useful first: as many are sent as fit
    sequel: "Brief | None" = None  # that decision, asked for in the same call


class Block(Record):
    """`text` says it all in words. A front end that draws it another way uses `values`, and never parses the text."""

    text: str
    kind: Kind = "plain"
    spare: str = ""
    brief: Brief | None = None
    bell: bool = False
    earlier: str = ""  # tellings that this one has replaced, a row each
    values: Mapping[str, Any] = field(default_factory=dict)
    of_the_state: bool = False  # the board or the open question: a front end that draws those itself leaves it out

    @property
    def family(self) -> Kind:
        """The broader kind to draw it as, for a front end that has nothing better."""
        return _FAMILIES.get(self.kind, self.kind)


class Retelling(Record):
    """A passage as a model told it, and the notes that it put after it, such as “THING: a key”."""

    text: str
    notes: tuple[tuple[str, str], ...] = ()


class Told(Record):
    """A passage, and another that could stand in its place."""

    text: str
    spare: str = ""


def together(parts: Iterable[Told]) -> Told:
    kept = list(parts)
    return Told(" ".join(p.text for p in kept if p.text), " ".join(p.spare for p in kept if p.spare))


def joined(sentences: Iterable[str]) -> str:
    return " ".join(sentences).replace(f" {PARAGRAPH}", PARAGRAPH)


def prose(told: Told, brief: Brief | None = None) -> list[Block]:
    return [Block(told.text, "prose", told.spare, brief)] if told.text else []


def of_kind(kind: Kind, texts: Iterable[str]) -> list[Block]:
    return [Block(text, kind) for text in texts if text]
