"""Who holds which seat, and what a phone's tap does. It knows nothing of HTTP."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from gm.base.errors import Illegal
from gm.base.language import _, labelled
from gm.protocol.actions import Action
from gm.protocol.blocks import Block
from gm.protocol.replies import GLANCE_SECONDS
from gm.session.session import Outcome, Session

CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that reads like another
CODE_LENGTH = 10
REQUESTS_REMEMBERED = 200


def _digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Lobby:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.sitting = session.sitting
        kept = session.sitting.save.note("phones") or {}
        self.code: str = kept.get("code") or "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))
        self.port: int | None = kept.get("port")
        self.address = ""
        self.news: deque[str] = deque(maxlen=4)
        self.closed = False
        self._holders: dict[str, str] = kept.get("seats", {})  # each seat's token, hashed
        self._requests: dict[tuple[str, str], tuple[float, asyncio.Future[Outcome]]] = {}
        self._change = asyncio.Event()
        self.sitting.seats.remote, self.sitting.seats.host = frozenset(self._holders), self
        session.watchers.append(self.changed)

    def open(self, host: str, port: int) -> None:
        self.port, self.address = port, f"http://{f'[{host}]' if ':' in host else host}:{port}/{self.code}"
        self._keep()

    def close(self) -> None:
        self.closed = True
        self.changed(())

    def invitation(self) -> list[Block]:
        held = [Block(labelled(_("On phones"), ", ".join(sorted(self._holders))), "hint")] if self._holders else []
        return [
            Block(self.address, "link"),
            Block(_("On the same Wi-Fi, open this and take your seat:"), "ask"),
            Block(self.address),
            *held,
        ]

    def changed(self, blocks: Sequence[Block]) -> None:
        self.news.extend(line.text for line in blocks if line.family in ("title", "alarm", "rule"))
        self._change.set()
        self._change = asyncio.Event()

    def next_change(self) -> asyncio.Event:
        return self._change

    def seat_of(self, token: str) -> str | None:
        digest = _digest(token)
        return next((seat for seat, held in self._holders.items() if secrets.compare_digest(held, digest)), None)

    def free_seats(self) -> list[str]:
        return [seat for seat in self.sitting.world.seats if seat not in self._holders]

    def claim(self, seat: str, token: str) -> None:
        """The whole table is told, since whoever takes a seat sees its hand."""
        if self.seat_of(token) == seat:
            return
        if self.seat_of(token) or seat not in self.free_seats():
            raise Illegal(_("That seat isn’t free. The host can type “free NAME”."))
        self._hand_over({**self._holders, seat: _digest(token)}, _("{name} now plays from a phone.").format(name=seat))

    def release(self, seat: str) -> None:
        if seat not in self._holders:
            raise Illegal(_("{name} isn’t on a phone.").format(name=seat))
        others = {other: held for other, held in self._holders.items() if other != seat}
        self._hand_over(others, _("{name}’s seat is free: for the keyboard, or another phone.").format(name=seat))

    async def act(self, seat: str, request: str, line: str) -> tuple[str | None, list[Block]]:
        """A refusal, or what the seat alone is told. A request that is sent again acts once."""
        if (seat, request) not in self._requests:
            started = asyncio.ensure_future(self.session.submit(Action(line, seat, "device")))
            self._requests[seat, request] = time.monotonic(), started
            if len(self._requests) > REQUESTS_REMEMBERED:
                del self._requests[next(iter(self._requests))]
        since, work = self._requests[seat, request]
        repeated = work.done()
        outcome = await asyncio.shield(work)
        # A retry may stand in for an answer lost on the way, but can't call a look up again later (H13).
        stale = repeated and time.monotonic() - since > GLANCE_SECONDS
        own = [block for secret in outcome.secrets.get(seat, []) for block in secret.blocks if not stale]
        self._tell_keyboard(outcome)
        return str(outcome.error) if outcome.error else None, own

    def _tell_keyboard(self, outcome: Outcome) -> None:
        """The last first look deals every hand, and the keyboard isn't there to show its players theirs."""
        waiting = [
            name for name, own in outcome.secrets.items() if name not in self._holders and any(s.blocks for s in own)
        ]
        for name in waiting:
            del outcome.secrets[name]
            self.session.output.show([Block(_("“{name}: hand” shows you your cards.").format(name=name), "hint")])

    def _hand_over(self, holders: dict[str, str], notice: str) -> None:
        self._keep(holders)
        self._holders, self.sitting.seats.remote = holders, frozenset(holders)
        self.session.output.show([Block(notice, "alarm")])
        self.changed(())

    def _keep(self, holders: dict[str, str] | None = None) -> None:
        kept: dict[str, Any] = {
            "code": self.code,
            "port": self.port,
            "seats": self._holders if holders is None else holders,
        }
        self.sitting.save.keep_note("phones", kept)
