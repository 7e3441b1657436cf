"""The tables that serve a free request for an idea: its kinds, its themes and its cities."""

from functools import cache
from pathlib import Path

import tomli

from gm.base.datafiles import Data, Text
from gm.content.files import built_in
from gm.content.pools import Pool, tables
from gm.games.hour.content.texts import Idea

KINDS = (
    "witness", "place", "clue", "complication", "headline", "rumour", "speech", "secret", "reaction", "object",
    "document", "atmosphere", "dream", "codename", "scene", "intimate", "action", "dilemma", "plan", "backfire",
    "theory", "weakness", "description", "phenomenon", "slogan", "demand", "question", "interruption", "stakes",
    "quirk", "dispute", "treason", "sacrifice", "faction", "gadget", "cover_story", "room", "words", "cut", "cause",
    "success", "failure",
)  # fmt: skip
PLACED = (
    "witness", "place", "clue", "complication", "headline", "rumour", "reaction", "object", "document", "atmosphere",
    "scene", "action", "phenomenon", "slogan",
)  # fmt: skip


class IdeaTable(Data):
    entries: tuple[Idea, ...]
    twists: tuple[Idea, ...] = ()  # each adds one theme, and can follow any entry


class Subject(Data):
    """Ideas written for one Alerte card, or one Menace."""

    words: tuple[str, ...]  # that name it
    ideas: dict[str, tuple[Idea, ...]]  # by kind


class City(Data):
    id: str
    name: Text
    aliases: tuple[str, ...]
    corners: tuple[Text, ...]  # for a dateline
    places: tuple[Idea, ...]


class _Cities(Data):
    cities: tuple[City, ...]


def table(kind: str) -> IdeaTable:
    return built_in("hour", f"ideas/{kind}", IdeaTable)


def open_ideas(kind: str) -> Pool:
    """Ideas that hold of whatever a request names. Only some kinds have any."""
    return tables("hour", "open_ideas").get(kind, ())


def subject(name: str) -> Subject:
    return built_in("hour", f"ideas/of/{name}", Subject)


def cities() -> tuple[City, ...]:
    return built_in("hour", "cities", _Cities).cities


@cache
def themes() -> dict[str, list[str]]:
    """The words that ask for each, in both languages."""
    listed = tomli.loads(Path(__file__).with_name("themes.toml").read_text(encoding="utf-8"))
    return {theme: terms.split() for theme, terms in listed.items()}
