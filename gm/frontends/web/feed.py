"""The recent conversation, as pages show it. It is bounded, so a reload costs the same however long the game."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

from gm.content.withdrawn import Withdrawn
from gm.protocol.blocks import Block, joined

ENTRIES_KEPT = 120
TABLE = ""  # the viewer that is the table's page; any other is a seat, a role or a guest
_UNSHOWN = ("record", "link")


@dataclass
class Entry:
    id: int
    stamp: int  # it rises each time that the entry changes
    block: Block
    only_for: str | None = None
    not_for: str | None = None

    def is_for(self, viewer: str) -> bool:
        return self.only_for in (None, viewer) and self.not_for != viewer


class Feed:
    def __init__(self) -> None:
        self.edition = 0  # it rises when entries are taken out, and pages then start afresh
        self._entries: deque[Entry] = deque(maxlen=ENTRIES_KEPT)
        self._stamps = count(1)
        self._growing: Entry | None = None

    def add(self, blocks: Sequence[Block], *, only_for: str | None = None, typed_by: str | None = None) -> None:
        """Pages draw the board and the open question from the state, and nobody is shown their own line twice."""
        if only_for is None:
            self._growing = None
        for block in blocks:
            if block.text and not block.of_the_state and block.kind not in _UNSHOWN:
                self._append(block, only_for, typed_by if block.kind == "deed" else None)

    def stream(self, words: str) -> None:
        if growing := self._growing:
            growing.block, growing.stamp = Block(joined([growing.block.text, words]), "prose"), next(self._stamps)
        else:
            self._growing = self._append(Block(words, "prose"), None, None)

    def purge(self, withdrawn: Withdrawn) -> None:
        self._keep(lambda entry: entry is not self._growing and entry.block.text not in withdrawn)

    def forget(self, viewer: str) -> None:
        self._keep(lambda entry: entry.only_for != viewer)

    def since(self, stamp: int, viewer: str) -> list[Entry]:
        return [entry for entry in self._entries if entry.stamp > stamp and entry.is_for(viewer)]

    def _append(self, block: Block, only_for: str | None, not_for: str | None) -> Entry:
        stamp = next(self._stamps)
        self._entries.append(Entry(stamp, stamp, block, only_for, not_for))
        return self._entries[-1]

    def _keep(self, is_kept: Callable[[Entry], bool]) -> None:
        self._entries = deque(filter(is_kept, self._entries), maxlen=ENTRIES_KEPT)
        self.edition += 1
