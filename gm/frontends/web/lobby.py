"""The phones' door: who holds which seat."""

import secrets
from hashlib import sha256
from typing import Any

from gm.base.errors import Illegal
from gm.base.language import _, labelled
from gm.frontends.web import pages
from gm.frontends.web.door import Door, Tap, new_code
from gm.frontends.web.room import Room
from gm.protocol.actions import Action
from gm.protocol.blocks import Block
from gm.protocol.names import split_names

CODE_LENGTH = 10
GUEST = ":"  # no player's name starts so


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Lobby(Door):
    is_for_phones = True
    room: Room

    def __init__(self, room: Room) -> None:
        kept = room.sitting.save.note("phones") or {}
        super().__init__(kept.get("code") or new_code(CODE_LENGTH))
        self.room, self._sitting = room, room.sitting
        self.port: int | None = kept.get("port")
        self.address = ""
        self._holders: dict[str, str] = kept.get("seats", {})  # each seat's token, hashed
        self._freed: dict[str, str] = {}  # by hashed token, the seat that the host took back
        self._sitting.seats.remote, self._sitting.seats.host = frozenset(self._holders), self
        room.listeners.append(self.changed)
        room.invites_to = self._open_address

    def open(self, address: str, port: int) -> None:
        self.address, self.port = address, port
        self._keep(self._holders)

    def invitation(self) -> list[Block]:
        held = ", ".join(sorted(map(self._name, self._holders)))
        ask = _("On the same Wi-Fi, open this and take your seat:")
        return [
            Block(self.address, "link"),
            Block(_("On the same Wi-Fi, open this:") if self._sitting.world.takes_guests else ask, "ask"),
            Block(self.address),
            Block(held and labelled(_("On phones"), held), "hint"),
        ]

    def release(self, seat: str) -> None:
        if seat not in self._holders:
            raise Illegal(_("{name} isn’t on a phone.").format(name=self._name(seat)))
        self._freed[self._holders[seat]] = self._name(seat)
        self._vacate(seat)

    def viewer(self, token: str) -> str | None:
        digest = _digest(token)
        if self._sitting.world.takes_guests:
            return GUEST + digest[:12]
        return next((seat for seat, held in self._holders.items() if secrets.compare_digest(held, digest)), None)

    def threshold(self, token: str) -> str:
        return pages.html(
            "join.html",
            seats=[(seat, self._name(seat), seat in self._holders) for seat in self._places()],
            freed=self._freed.get(_digest(token)),
            can_join=bool(self._joining()),
        )

    async def act(self, token: str, tap: Tap) -> dict[str, Any]:
        seat = self.viewer(token)
        if tap.does == "sit":
            self._sit(tap.seat, token)
        elif tap.does == "join" and seat is None:
            await self._join(tap.form.get("name", ""), token)
        elif seat is None:
            raise Illegal(_("Take a seat first."))
        elif tap.does == "leave" and seat in self._holders:
            self._vacate(seat)
        elif tap.does == "seen":
            self.room.looks.pop(seat, None)
            self.changed()
        elif tap.does in ("tap", "type"):
            self._sitting.seats.remote |= {seat}  # a guest takes no seat first
            action = Action(tap.line, seat, "device", tap.answers)
            return {"notice": await self.room.from_a_device(seat, action, is_typed=tap.does == "type")}
        return {}

    def _open_address(self) -> str:
        is_full = self._places() and set(self._places()) <= set(self._holders) and not self._joining()
        return "" if is_full else self.address

    def _places(self) -> list[str]:
        return [*self._sitting.world.seats, *self._sitting.world.roles]

    def _name(self, seat: str) -> str:
        roles: dict[str, str] = self._sitting.world.roles
        return roles.get(seat, seat)

    def _joining(self) -> str:
        joining = self._sitting.game.flow.joining
        return joining(self._sitting.world) if joining else ""

    def _sit(self, seat: str, token: str) -> None:
        """The whole table is told, since whoever takes a seat sees its secrets."""
        if self.viewer(token) == seat:
            return
        if self.viewer(token) or seat in self._holders or seat not in self._places():
            raise Illegal(_("That seat isn’t free. The host can type “free NAME”."))
        self._freed.pop(_digest(token), None)
        notice = _("{name} now plays from a phone.").format(name=self._name(seat))
        self._hand_over({**self._holders, seat: _digest(token)}, notice)

    async def _join(self, typed: str, token: str) -> None:
        if not self._joining() or len(split_names(typed)) != 1:
            raise Illegal(_("Type one name.") if self._joining() else _("The game is under way."))
        before, newcomer = self._places(), GUEST + _digest(token)[:12]
        self._sitting.seats.remote |= {newcomer}
        outcome = await self.room.play(
            newcomer, Action(f"/{self._joining()} {typed}", newcomer, "device"), is_typed=False
        )
        self._sitting.seats.remote -= {newcomer}
        if outcome.error:
            raise outcome.error
        self._sit(next((seat for seat in self._places() if seat not in before), ""), token)

    def _vacate(self, seat: str) -> None:
        self._sitting.seats.drop(seat)
        self.room.looks.pop(seat, None)
        self.room.feed.forget(seat)
        notice = _("{name}’s seat is free: for the keyboard, or another phone.").format(name=self._name(seat))
        self._hand_over({other: held for other, held in self._holders.items() if other != seat}, notice)

    def _hand_over(self, holders: dict[str, str], notice: str) -> None:
        self._keep(holders)
        self._holders, self._sitting.seats.remote = holders, frozenset(holders)
        self.room.show([Block(notice, "alarm")])

    def _keep(self, holders: dict[str, str]) -> None:
        self._sitting.save.keep_note("phones", {"code": self.code, "port": self.port, "seats": holders})
