"""The tables that serve a free request for an idea: its kinds, its themes and its cities."""

import tomllib
from functools import cache
from pathlib import Path

from gm.base.datafiles import Data, Text
from gm.content.files import built_in
from gm.games.hour.content.texts import Idea

KINDS = (
    "witness", "place", "clue", "complication", "headline", "rumour", "speech", "secret", "reaction", "object",
    "document", "atmosphere", "dream", "codename",
)  # fmt: skip


class IdeaTable(Data):
    asks: tuple[Text, ...]  # the words that ask for this kind
    entries: tuple[Idea, ...]
    twists: tuple[Idea, ...]  # each adds one theme, and can follow any entry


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


def cities() -> tuple[City, ...]:
    return built_in("hour", "cities", _Cities).cities


@cache
def themes() -> dict[str, list[str]]:
    """The words that ask for each, in both languages."""
    listed = tomllib.loads(Path(__file__).with_name("themes.toml").read_text(encoding="utf-8"))
    return {theme: terms.split() for theme, terms in listed.items()}
