"""What a page is sent: HTML in which everything typed or told is escaped, and only what has changed."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import segno

from gm.base.documents import render
from gm.base.language import _, language
from gm.frontends.web.feed import TABLE, Entry
from gm.frontends.web.room import Room
from gm.protocol.blocks import Block
from gm.protocol.questions import Question
from gm.protocol.replies import GLANCE_SECONDS, Secret

if TYPE_CHECKING:
    from gm.frontends.web.door import Door

TEMPLATES = Path(__file__).parent / "templates"


def html(template: str, **values: object) -> str:
    return "".join(render(TEMPLATES / template, **values))


def shell_name(door: "Door") -> str:
    """A page whose shell is not this one loads itself again."""
    return f"{door.room.sitting.save.kind if door.room else 'hall'} {language()}"


def shell(door: "Door") -> str:
    sitting = door.room.sitting if door.room else None
    return html(
        "shell.html",
        code=door.code,
        name=shell_name(door),
        is_a_phone=door.is_for_phones,
        title=sitting.game.display.summary(sitting.world) if sitting else "gm",
        in_a_game=sitting is not None,
        has_a_clock=bool(sitting and sitting.game.clock),
        has_seats=bool(sitting and not sitting.world.takes_guests),
        glance=GLANCE_SECONDS,
    )


def game_style(room: Room) -> Path | None:
    page = room.sitting.game.display.page
    return page(room.sitting.context).style if page else None


def moment(room: Room, seat: str, secret: Secret, *, is_announced: bool) -> dict[str, Any]:
    """A secret for one of those who share the table's screen."""
    question = room.sitting.seats.question(seat) if secret.asks else None
    return {
        "seat": seat,
        "gate": html("gate.html", seat=seat) if is_announced and len(room.sitting.world.seats) > 1 else "",
        "html": _secret(room, secret.blocks, question),
        "fleeting": secret.fleeting,
        "asks": question is not None,
    }


def _secret(room: Room, blocks: Sequence[Block], question: Question | None = None) -> str:
    drawn, looks = room.sitting.game.display.look, [block for block in blocks if block.kind == "look"]
    return html(
        "moment.html",
        look=drawn(looks) if looks and drawn else "",
        blocks=[block for block in blocks if block not in looks and not (question and block.of_the_state)],
        ask=_ask(question, is_own=True) if question else "",
    )


def _ask(question: Question, *, is_own: bool) -> str:
    is_listed = any(option.act is question.default for option in question.options)
    enter = question.enter or (_("Yes") if question.confirms else _("Go on"))
    return html(
        "ask.html",
        blocks=[block for block in question.blocks if block.text and block.kind != "pick"],
        picks=[block.values for block in question.blocks if block.kind == "pick"],
        options=[(n, option, option.act is question.default) for n, option in question.numbered().items()],
        enter=enter if question.default and not (is_listed or question.draft) else "",
        is_asked=any(block.kind == "ask" for block in question.blocks),
        can_cancel=is_own and not question.takes_no,
    )


@cache
def _invitation(address: str, in_language: str) -> str:
    code = segno.make_qr(address, error="l").svg_inline(omitsize=True, border=3, light="#fff")
    return html("invite.html", code=code, address=address)


def _entry(entry: Entry) -> dict[str, Any]:
    block = entry.block
    return {
        "id": entry.id,
        "html": html("entry.html", block=block),
        "aloud": block.text if block.family in ("prose", "idea") else "",
        "bell": block.bell,
    }


class Updates:
    """Those of one open page."""

    def __init__(self, door: "Door", token: str) -> None:
        self._door, self._token = door, token
        self._sent: dict[str, Any] = {}
        self._feed: tuple[object, ...] = ()  # which one the page has, and for whom
        self._stamp = 0

    def next(self) -> dict[str, Any]:
        # The viewer is looked up each time: a phone whose seat was freed is sent nothing more of it.
        room, viewer = self._door.room, self._door.viewer(self._token)
        state: dict[str, Any] = {"shell": shell_name(self._door), "ask": "", "look": "", "clock": None, "inside": False}
        if room is None or viewer is None:
            state["panel"] = self._door.threshold(self._token)
        else:
            state |= self._of_the_game(room, viewer)
        changes = {key: value for key, value in state.items() if key not in self._sent or self._sent[key] != value}
        self._sent = state
        return changes | self._conversation(room, viewer)

    def _of_the_game(self, room: Room, viewer: str) -> dict[str, Any]:
        sitting, device = room.sitting, None if viewer == TABLE else viewer
        display = sitting.game.display
        page = display.page(sitting.context_for(device)) if display.page else None
        question = sitting.open_question(device, in_public=device is None)
        address = room.invites_to() if device is None else ""
        is_own = question is not None and question is sitting.seats.question(device)
        return {
            "inside": True,
            "panel": (page.html if page else "") + (_invitation(address, language()) if address else ""),
            "clock": asdict(page.clock) if page and page.clock else None,
            "ask": _ask(question, is_own=is_own) if question else "",
            "question": question.id if question else None,
            "draft": question.draft if question else "",
            "look": _secret(room, room.looks[viewer]) if viewer in room.looks else "",
            "speaker": sitting.prompt() if device is None else "",
            "masks": device is None and sitting.game.flow.secret_from is not None and len(sitting.world.seats) > 1,
        }

    def _conversation(self, room: Room | None, viewer: str | None) -> dict[str, Any]:
        feed = (room, room and room.feed.edition, viewer)
        is_afresh, self._feed = feed != self._feed, feed
        entries = room.feed.since(0 if is_afresh else self._stamp, viewer) if room and viewer is not None else []
        self._stamp = max((entry.stamp for entry in entries), default=0 if is_afresh else self._stamp)
        return {"entries": list(map(_entry, entries)), "afresh": is_afresh} if entries or is_afresh else {}
