"""The table's door: the game that is open or, before it, the page that starts or continues one."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

from engine.core import Record
from gm.base.errors import Illegal
from gm.base.language import _, set_language
from gm.frontends.web import pages
from gm.frontends.web.door import Door, Tap, new_code
from gm.frontends.web.feed import TABLE
from gm.frontends.web.room import Room
from gm.protocol.actions import Action
from gm.session.reading import public_part

CODE_LENGTH = 24


class Wish(Record):
    """A game to start, or with no kind, the save to continue."""

    kind: str
    form: Mapping[str, str]


class Hall(Door):
    is_for_phones = False

    def __init__(self, shelf: Callable[[], Mapping[str, Any]] | None) -> None:
        """`shelf` lists the kinds of game and the saves, if pages may choose among them."""
        super().__init__(new_code(CODE_LENGTH))
        self.address = ""
        self.wishes: asyncio.Queue[Wish] = asyncio.Queue()
        self._shelf = shelf
        self._opened: asyncio.Future[str] | None = None

    def enter(self, room: Room | None, refusal: str = "") -> None:
        self.room = room
        if room:
            room.listeners.append(self.changed)
        if self._opened and not self._opened.done():
            self._opened.set_result(refusal)
        self.changed()

    def viewer(self, token: str) -> str | None:
        return TABLE if self.room else None

    def threshold(self, token: str) -> str:
        return pages.html("hall.html", **self._shelf()) if self._shelf else ""

    async def act(self, token: str, tap: Tap) -> dict[str, Any]:
        if self.room is None:
            return await self._choose(tap)
        sitting = self.room.sitting
        if tap.does == "mask":
            return {"shown": public_part(sitting, tap.line)}
        if tap.does == "whisper" and tap.seat in sitting.context.at_keyboard:
            action = Action(tap.line, tap.seat, "private")
        elif tap.does in ("tap", "type"):
            action = Action(tap.line, answers=tap.answers)
        else:
            raise Illegal(_("A game is open already."))
        room = self.room
        moments = await room.from_the_table(action, is_typed=tap.does == "type")
        return {
            "moments": [pages.moment(room, seat, secret, is_announced=seat != tap.seat) for seat, secret in moments]
        }

    async def _choose(self, tap: Tap) -> dict[str, Any]:
        if tap.does == "language":
            set_language("fr" if tap.line == "fr" else "en")
            self.changed()
        elif tap.does in ("start", "resume") and self._shelf and (self._opened is None or self._opened.done()):
            self._opened = asyncio.get_running_loop().create_future()
            self.wishes.put_nowait(Wish(tap.form.get("kind", "") if tap.does == "start" else "", tap.form))
            return {"notice": await self._opened}
        return {}
