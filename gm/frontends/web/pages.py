"""What a phone is sent: the game's page for its seat, as HTML."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gm.base.documents import render
from gm.frontends.web.lobby import Lobby
from gm.protocol.blocks import Block


def html(template: str, **values: object) -> str:
    return "".join(render(Path(__file__).parent / "templates" / template, **values))


def update(lobby: Lobby, seat: str | None) -> dict[str, Any]:
    """With no seat, it is the list of free ones. The page only counts the clock on between updates."""
    sitting, seat_page = lobby.sitting, lobby.sitting.game.display.seat_page
    if seat is None or seat_page is None:
        return {
            "html": html("phone_join.html", seats=lobby.free_seats(), seated=bool(sitting.world.seats)),
            "clock": None,
        }
    page = seat_page(sitting.context, seat)
    return {"html": html("phone_seat.html", **page, news=list(reversed(lobby.news))), "clock": page["clock"]}


def reply(error: str | None, blocks: Sequence[Block]) -> dict[str, Any]:
    """The answer to a tap. The hand is on the page already, so after a look nothing else is worth a word."""
    looks = [block.values for block in blocks if block.kind == "look"]
    if looks:
        return {"error": error, "look": html("phone_look.html", looks=looks), "text": ""}
    return {"error": error, "look": "", "text": "\n".join(block.text for block in blocks)}
