"""What the dealt game shows around the turns: its view, greeting, status bar and appendix."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from engine.core import Event
from engine.hour.timeline import ALERTS
from engine.hour.view import view
from gm.base.language import _, labelled
from gm.games.hour import timeline_words, vocabulary
from gm.games.hour.menace import asking, faits
from gm.games.hour.table.present import board_blocks, event_blocks
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.blocks import Block, of_kind
from gm.protocol.page import Page
from gm.session.game import Display


def _view(context: HourContext, seat: str | None) -> dict[str, Any]:
    world = context.world
    characters = {name: asdict(character) for name, character in world.characters.items()}
    story_so_far = {"characters": characters, "bots": world.bots, "scale": world.scale}
    return asking.premise_view(world) | asdict(view(world.state, seat)) | story_so_far


def _summary(world: HourWorld) -> str:
    table = world.table
    time = vocabulary.clock_time(table.timeline.now) if table.timeline.stage != "ready" else ""
    parts = ("Une heure", table.menace and world.premise.name, ", ".join(world.seats), time)
    return " · ".join(filter(None, parts))


def _status(context: HourContext) -> str:
    table = context.world.table
    if table.phase != "crise":
        return _summary(context.world)
    own = (
        view(context.world.state, context.world.seats[0]).own
        if len(context.world.seats) == 1 and not context.remote
        else None
    )
    hand = f"\n{labelled(_('Your hand'), event_blocks.hand_text(own.hand))}" if own else ""
    return f"{timeline_words.timeline_status(table.timeline)}\n{board_blocks.open_alerts(table)}{hand}"


def _greeting(context: HourContext, resumed: bool) -> list[Block]:
    if resumed:
        return [Block(_("Previously…"), "title"), *board_blocks.whole_board(context.world)]
    pitch = _("No game master: you tell the story, and I keep the cards, the clock and the rules.")
    return [Block("UNE HEURE POUR SAUVER LA PLANÈTE", "title"), Block(pitch)]


def _board(context: HourContext, after: Sequence[Event]) -> list[Block]:
    table = context.world.table
    if context.live or table.timeline.stage in ("ready", "over"):
        return []
    return of_kind("board", [timeline_words.timeline_status(table.timeline), board_blocks.open_alerts(table)])


def _preface(world: HourWorld) -> list[Block]:
    cast = [world.portrait(seat.name) for seat in world.table.seats]
    return [*faits.preface(world), Block(_("The cast"), "title"), *of_kind("plain", cast)]


def _appendix(world: HourWorld) -> list[Block]:
    table = world.table
    if not world.is_over:
        return []
    allegiances = [labelled(seat.name, _("Traitor") if seat.traitor else _("loyal")) for seat in table.seats]
    resolutions = [
        labelled(
            vocabulary.alert_name(alert, fiche.card),
            vocabulary.method_name(fiche.card or "", vocabulary.METHOD_OF[fiche.resolution or ""]),
        )
        for alert, fiche in zip(ALERTS, table.fiches, strict=True)
    ]
    return [
        Block(_("The secrets: allegiances, and each right method"), "title"),
        *of_kind("plain", allegiances + resolutions),
    ]


def _page(context: HourContext) -> Page:
    from gm.games.hour.table.present.page import page  # jinja2 would slow every start

    return page(context)


def _look(blocks: Sequence[Block]) -> str:
    from gm.games.hour.table.present.page import look

    return look(blocks)


DISPLAY = Display(
    _view,
    _summary,
    _greeting,
    board=_board,
    status=_status,
    title=faits.title,
    preface=_preface,
    chronicles_rules=False,
    appendix=_appendix,
    page=_page,
    look=_look,
)
