"""Drawing game text from pools: no repeat until a pool is spent, nothing that the table has ruled out."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ConfigDict, RootModel, field_validator, model_validator

from engine.chance import shuffled, stream
from engine.core import Record
from gm.datafiles import Data, Text, built_in
from gm.i18n import _
from gm.text import fill, words


@cache
def subjects() -> dict[str, frozenset[str]]:
    table = tomllib.loads((Path(__file__).parent / "subjects.toml").read_text(encoding="utf-8"))
    return {tag: frozenset(names.split()) for tag, names in table.items()}


class Tagged(Data):
    tags: tuple[str, ...] = ()

    @field_validator("tags")
    @classmethod
    def _known(cls, tags: tuple[str, ...]) -> tuple[str, ...]:
        if not set(tags) <= subjects().keys():
            raise ValueError(_("expected tags among {tags}").format(tags=", ".join(subjects())))
        return tags

    @property
    def wording(self) -> str:
        """The text searched for subjects that have no tag."""
        return ""


class Entry(Tagged):
    """One line of a pool. In a file it is a string, or a table when it has tags."""

    text: Text

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data

    @property
    def wording(self) -> str:
        return self.text


Pool = tuple[Entry, ...]
E = TypeVar("E", bound=Tagged)


class _Tables(RootModel[dict[str, Pool]]):
    model_config = ConfigDict(defer_build=True)


def tables(game: str, file: str = "tables") -> dict[str, Pool]:
    return built_in(game, file, _Tables).root


class Told(Record):
    """A passage, and another that could stand in its place."""

    text: str
    spare: str = ""


def together(parts: Iterable[Told]) -> Told:
    kept = list(parts)
    return Told(" ".join(p.text for p in kept if p.text), " ".join(p.spare for p in kept if p.spare))


@lru_cache(maxsize=512)
def _order(seed: int, pool: str, size: int) -> tuple[int, ...]:
    return shuffled(stream(seed, "prose", pool), range(size))


def _stems(text: str) -> set[str]:
    return {word.rstrip("sx") for word in words(text) if len(word) > 3}


class Picker:
    """Each pool is read round and round in one seeded order, so a count per pool is all there is to save."""

    def __init__(
        self, seed: int, cursors: Mapping[str, int], avoid: Sequence[str] = (), withdrawn: Sequence[str] = ()
    ) -> None:
        self.seed = seed
        self.cursors = dict(cursors)
        self._withdrawn = withdrawn
        named = {word for subject in avoid for word in words(subject)}
        self._tags = {tag for tag, names in subjects().items() if names & named} if avoid else set()
        self._phrases = [stems for subject in avoid if (stems := _stems(subject))]

    def allows(self, entry: Tagged) -> bool:
        if self._tags.intersection(entry.tags):
            return False
        return self.allows_words(entry.wording)

    def allows_words(self, template: str) -> bool:
        if self._phrases and any(phrase <= _stems(template) for phrase in self._phrases):
            return False
        if not self._withdrawn:
            return True
        fragment = max(re.split(r"\{\w+\}", template), key=len)
        return len(fragment) < 12 or not any(fragment in passage for passage in self._withdrawn)

    def pick(self, pool: str, entries: Sequence[E]) -> E | None:
        order = _order(self.seed, pool, len(entries))
        for _attempt in order:
            cursor = self.cursors.get(pool, 0)
            self.cursors[pool] = cursor + 1
            if self.allows(entry := entries[order[cursor % len(order)]]):
                return entry
        return None

    def draw(self, pool: str, entries: Sequence[Entry], **slots: str) -> Told:
        entry = self.pick(pool, entries)
        if entry is None:
            return Told("")
        # The spare comes from the far side of the round, so that it is neither just read nor next.
        order, far = _order(self.seed, pool, len(entries)), self.cursors[pool] + len(entries) // 2
        others = (entries[order[(far + step) % len(order)]] for step in range(len(order)))
        spare = next((other.text for other in others if other is not entry and self.allows(other)), "")
        return Told(fill(entry.text, slots), fill(spare, slots))
