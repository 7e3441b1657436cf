"""The dealt game as a page. The table's is built from the table's view alone, and a phone's from its seat's."""

from collections.abc import Sequence
from typing import Any

from engine.core import Refusal
from engine.hour.cards import face
from engine.hour.enquiries import Enquire
from engine.hour.legal import Move, legal
from engine.hour.setup import FirstLook
from engine.hour.view import View, view
from engine.hour.votes import CallVote, CastBallot
from gm.base.documents import render
from gm.base.language import _, labelled, listing
from gm.games.hour import alerts, vocabulary, wall
from gm.games.hour.content import texts
from gm.games.hour.table.choices import typed
from gm.games.hour.table.present import board_blocks, event_blocks
from gm.games.hour.table.turns import ENQUIRING
from gm.games.hour.table.world import HourContext
from gm.protocol.blocks import Block
from gm.protocol.page import Page


def page(context: HourContext) -> Page:
    world, table = context.world, view(context.world.state, context.device)
    fiches = wall.fiches(table.timeline, [fiche.card for fiche in table.fiches])
    for shown, fiche in zip(fiches, table.fiches, strict=True):
        right = vocabulary.METHOD_OF.get(fiche.resolution or "") if fiche.card else None
        shown["right"] = vocabulary.method_name(fiche.card or "", right) if right else ""
        shown["decoys"] = board_blocks.decoys_text(table, shown["number"]) if shown["is_open"] and fiche.card else ""
    traitors = [seat.name for seat in table.seats if seat.traitor]
    values = {
        "has_begun": table.phase in ("crise", "conclusion", "over"),
        "premise": world.premise if table.menace else None,
        "fiches": fiches,
        "vote": _vote(table),
        "traitors": labelled(_("Traitors"), listing(traitors))
        if traitors
        else _("There was no Traitor.") * world.is_over,
    }
    values |= _of_a_seat(context, table, fiches) if table.own else {"seats": _seats(context, table)}
    template = "phone.html" if table.own else "table.html"
    return wall.page_of(template, table.timeline, live=context.live, held=ENQUIRING in context.topics, **values)


def _vote(table: View) -> dict[str, Any] | None:
    if not (vote := table.vote):
        return None
    if table.timeline.paused:
        now = _("The clock is paused. “resume” starts it again.")
    elif vote.is_open:
        waiting = [seat.name for seat in table.seats if seat.name not in vote.answered]
        now = labelled(_("Still to vote"), listing(waiting)) if waiting else _("All the ballots are in.")
    else:
        now = _("A Vote is called. Start an Enquête now to call it off.")
    name = vocabulary.alert_name(vote.alert, table.fiches[vote.alert - 1].card)
    return {"name": name, "now": now, "is_final": vote.caller is None}


def _seats(context: HourContext, table: View) -> list[dict[str, Any]]:
    world = context.world
    return [
        {
            "name": seat.name,
            "who": world.who(seat.name).partition(":")[2].strip(),
            "skills": board_blocks.skills(seat),
            "cards": seat.cards,
            "has_early_vote": seat.has_early_vote,
            "is_traitor": seat.traitor,
            "motivation": world.character(seat.name).motivation,
            "speaks": bool(table.task and table.task.seat == seat.name),
        }
        for seat in table.seats
    ]


def _of_a_seat(context: HourContext, table: View, fiches: list[dict[str, Any]]) -> dict[str, Any]:
    own = table.own
    assert own
    moves, hour = legal(context.world.state, own.name), table.timeline
    for shown, fiche in zip(fiches, table.fiches, strict=True):
        if shown["is_open"] and fiche.card:
            is_being_described = hour.stage == "ready" or (hour.glass and hour.glass.purpose == "alert")
            shown["yours_to_read"] = (
                fiche.holder == own.name and is_being_described and shown["number"] == hour.triggered
            )
            shown["is_expert"] = fiche.expertise == table.seat(own.name).primary
            shown["introduction"] = _introduction(context, shown["number"], fiche.card)
            shown["enquiries"], shown["why_not"] = _enquiries(context, own.name, shown["number"], shown["is_expert"])
    calls = dict.fromkeys(move.alert for move in moves if isinstance(move, CallVote))
    return {
        "seat": own.name,
        "skills": board_blocks.skills(table.seat(own.name)),
        "character": context.world.character(own.name),
        "looks": [(vocabulary.NUMERALS[m.alert], typed(context, m)) for m in moves if isinstance(m, FirstLook)],
        "has_voted": bool(table.vote and own.name in table.vote.answered),
        "ballots": [_ballot(context, table, move) for move in moves if isinstance(move, CastBallot)],
        "calls": [(vocabulary.NUMERALS[alert], context.verbs.line("call", alert)) for alert in calls],
        "hand": list(map(event_blocks.card_values, own.hand)),
        "early": event_blocks.card_values(own.early) if own.early else None,
        "allegiance": event_blocks.allegiance_text(own.allegiance) if own.allegiance else "",
        "aid": texts.guide().aid,
    }


def _introduction(context: HourContext, alert: int, card: str) -> list[str]:
    blocks = alerts.introduce(context.world.premise, alert, card, context.picker(), context.world.resolved)
    told = [line.text for line in blocks if line.kind == "prose"]
    return [(context.teller.prepared(card) if alert > 1 else "") or told[0], *told[1:]]


def _enquiries(context: HourContext, seat: str, alert: int, is_expert: bool) -> tuple[list[dict[str, str]], str]:
    """Each with what it gives; or else why there is none."""
    try:
        Enquire(seat, alert, False, "red").check_in_public(context.world.state)
    except Refusal as refusal:
        is_busy = refusal.rule == "glass_running"
        return [], _("No Enquête or Vote until the hourglass is free.") if is_busy else str(vocabulary.refused(refusal))
    light = _("see two Decoys") if is_expert else _("see one Decoy")
    deep = _("turn a Decoy up for all") if is_expert else _("remove a Decoy, unseen")
    return [
        {"line": context.verbs.line("light", alert), "name": _("Light Enquête"), "gives": light},
        {"line": context.verbs.line("deep", alert), "name": _("Deep Enquête"), "gives": deep},
    ], ""


def _ballot(context: HourContext, table: View, move: Move) -> dict[str, str]:
    assert table.own and table.vote
    pick = getattr(move, "card", None)
    colour = face(table.own.early) if pick == "early" and table.own.early else pick
    card = table.fiches[table.vote.alert - 1].card or ""
    method = vocabulary.method_name(card, vocabulary.METHOD_OF[colour]) if colour in vocabulary.METHOD_OF else ""
    # The allegiance card stays face down even here: a neighbour could be looking.
    label = _("allegiance card") if pick == "allegiance" else board_blocks.pick_label(table.own, pick)
    # A ballot names its Alerte, so that a late tap can't land in the next Vote.
    line = typed(context, move) + (f" {table.vote.alert}" if pick else "")
    return {"line": line, "label": label, "face": colour or "none", "method": method}


def look(blocks: Sequence[Block]) -> str:
    return "".join(render(wall.TEMPLATES / "look.html", looks=[block.values for block in blocks]))
