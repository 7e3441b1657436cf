"""A way in for pages: the table's, or the phones'. A site serves one."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from typing import Any, Literal

from pydantic import Field

from gm.base.datafiles import Data
from gm.frontends.web.room import Room
from gm.session.reading import MAX_LINE

CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that reads like another


class Tap(Data):
    """All that a page can send."""

    id: str = Field(min_length=1, max_length=64)  # sent again after a Wi-Fi drop, it acts once
    does: Literal["tap", "type", "whisper", "mask", "seen", "sit", "join", "leave", "start", "resume", "language"]
    line: str = Field("", max_length=2 * MAX_LINE)
    seat: str = ""
    answers: str | None = None
    form: dict[str, str] = Field(default_factory=dict)


def new_code(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(length))


class Door(ABC):
    is_for_phones: bool

    def __init__(self, code: str) -> None:
        self.code = code
        self.room: Room | None = None
        self.is_closed = False
        self.next_change = asyncio.Event()

    def changed(self) -> None:
        self.next_change.set()
        self.next_change = asyncio.Event()

    def close(self) -> None:
        self.is_closed = True
        self.changed()

    @abstractmethod
    def viewer(self, token: str) -> str | None:
        """Whose view of the game this browser gets; None if it has still to be let in."""

    @abstractmethod
    def threshold(self, token: str) -> str:
        """What it is shown until then, as HTML."""

    @abstractmethod
    async def act(self, token: str, tap: Tap) -> dict[str, Any]: ...
