"""What is said to the players, before any front end gives it a look."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any, Literal

from engine.core import Record
from gm.i18n import _, ngettext
from gm.pools import Told

# "deed" is what a player did in their own words: it goes in the chronicle, and is not shown back to them.
# "idea" is inspiration: a passage like "prose", but no part of the story.
# "count" is bookkeeping: it looks like "rule", and stays out of the chronicle.
Style = Literal[
    "title",
    "prose",
    "idea",
    "deed",
    "rule",
    "count",
    "alarm",
    "board",
    "ask",
    "plain",
    "hint",
    "warning",
    "error",
    "qr",
]


PASSAGES = ("prose", "idea")


class Brief(Record):
    """A job for a model: the name of its template, and what the template is told. Public facts only."""

    job: str
    facts: dict[str, Any]
    ahead: str = ""  # the name under which it may have been prepared
    urgent: bool = False  # if it isn't ready, the built-in text is used


class Line(Record):
    text: str
    style: Style = "plain"
    spare: str = ""
    brief: Brief | None = None
    bell: bool = False
    earlier: str = ""  # tellings that this one has replaced, a row each


def prose(told: Told, brief: Brief | None = None) -> list[Line]:
    return [Line(told.text, "prose", told.spare, brief)] if told.text else []


def styled(style: Style, texts: Iterable[str]) -> list[Line]:
    return [Line(text, style) for text in texts if text]


def dice(count: int) -> str:
    return ngettext("{n} die", "{n} dice", count).format(n=count)


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that isn't one."""
    rounded = round(chance * 100)
    shown = min(99, max(1, rounded)) if 0 < chance < 1 else rounded
    return _("{n}%").format(n=shown)
