"""Drawing game text from pools: no repeat until a pool is spent, nothing that the table has ruled out."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from pydantic import ConfigDict, RootModel, field_validator, model_validator

from engine.chance import shuffled, stream
from gm.base.datafiles import Data, Text
from gm.base.language import _
from gm.base.text import fill
from gm.content import subjects
from gm.content.files import built_in
from gm.content.withdrawn import Withdrawn
from gm.protocol.blocks import Told


class Tagged(Data):
    tags: tuple[str, ...] = ()

    @field_validator("tags")
    @classmethod
    def _known(cls, tags: tuple[str, ...]) -> tuple[str, ...]:
        if not set(tags) <= subjects.tags().keys():
            raise ValueError(_("expected tags among {tags}").format(tags=", ".join(subjects.tags())))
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


@lru_cache(maxsize=512)
def _order(seed: int, pool: str, size: int) -> tuple[int, ...]:
    return shuffled(stream(seed, "prose", pool), range(size))


class Picker:
    """Each pool is read round and round in one seeded order, so a count per pool is all there is to save."""

    def __init__(
        self,
        seed: int,
        cursors: Mapping[str, int],
        avoid: Sequence[str] = (),
        withdrawn: Withdrawn | None = None,
        suits: Callable[[str], bool] = bool,
    ) -> None:
        """`suits` says whether a written entry makes sense in this game's time and place."""
        self.suits = suits
        self.seed = seed
        self.cursors = dict(cursors)
        self._avoid = subjects.split(avoid)
        self._withdrawn = withdrawn or Withdrawn()
        self._tags = subjects.tags_named(self._avoid)

    def without(self, passage: str) -> "Picker":
        """This picker as it would be, were `passage` withdrawn."""
        return Picker(self.seed, self.cursors, self._avoid, self._withdrawn.plus([passage]), self.suits)

    def allows(self, entry: Tagged) -> bool:
        if self._tags.intersection(entry.tags) or self.rules_out(entry.wording):
            return False
        return not isinstance(entry, Entry) or (entry.text not in self._withdrawn and self.suits(entry.wording))

    def allows_words(self, template: str) -> bool:
        return not self.rules_out(template) and template not in self._withdrawn

    def rules_out(self, text: str) -> bool:
        return any(subjects.comes_up(subject, text) for subject in self._avoid)

    def pick(self, pool: str, entries: Sequence[E]) -> E | None:
        order = _order(self.seed, pool, len(entries))
        for _attempt in order:
            cursor = self.cursors.get(pool, 0)
            self.cursors[pool] = cursor + 1
            if self.allows(entry := entries[order[cursor % len(order)]]):
                return entry
        return None

    def peek(self, pool: str, entries: Sequence[Entry], turn: int, /, **slots: str) -> Told:
        """The same entry whenever that turn is asked for, and no count is kept."""
        return Picker(self.seed, {pool: turn}, self._avoid, self._withdrawn, self.suits).draw(pool, entries, **slots)

    def draw(self, pool: str, entries: Sequence[Entry], **slots: str) -> Told:
        entry = self.pick(pool, entries)
        if entry is None:
            return Told("")
        # The spare comes from the far side of the round, so that it is neither just read nor next.
        order, far = _order(self.seed, pool, len(entries)), self.cursors[pool] + len(entries) // 2
        others = (entries[order[(far + step) % len(order)]] for step in range(len(order)))
        spare = next((other.text for other in others if other is not entry and self.allows(other)), "")
        return Told(fill(entry.text, slots), fill(spare, slots))
