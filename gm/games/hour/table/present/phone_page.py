"""What a phone shows. It is built from one seat's view and legal moves, and from nothing else."""

from typing import Any

from engine.hour.cards import face
from engine.hour.enquiries import Enquire
from engine.hour.legal import Move, legal
from engine.hour.setup import FirstLook
from engine.hour.timeline import ALERTS, HOUR
from engine.hour.view import View, view
from engine.hour.votes import BreakTie, CallVote, CastBallot
from gm.base.language import _
from gm.games.hour import alerts, timeline_words, vocabulary
from gm.games.hour.table.choices import typed
from gm.games.hour.table.input.cards import warning
from gm.games.hour.table.present import board_blocks, event_blocks
from gm.games.hour.table.world import HourContext


def _button(context: HourContext, table: View, move: Move, alert: int | None = None) -> dict[str, str]:
    assert table.own
    pick = getattr(move, "card", None)
    held = {"early": table.own.early}.get(pick or "")
    colour = face(held) if held else pick
    card = table.fiches[alert - 1].card if alert else None
    method = (
        vocabulary.method_name(card, vocabulary.METHOD_OF[colour]) if card and colour in vocabulary.METHOD_OF else ""
    )
    # The allegiance card stays face down even here: a neighbour could be looking.
    label = _("allegiance card") if pick == "allegiance" else board_blocks.pick_label(table.own, pick)
    # A ballot names its Alerte, so that a late tap can't land in the next Vote.
    line = typed(context, move) + (f" {alert}" if isinstance(move, CastBallot) and pick else "")
    return {"line": line, "label": label, "face": colour or "none", "method": method}


def _actions(context: HourContext, table: View, moves: list[Move], alert: int) -> list[dict[str, Any]]:
    """One tap opens a group, and a second picks the card."""
    groups: dict[str, dict[str, Any]] = {}
    for move in moves:
        if isinstance(move, Enquire) and move.alert == alert:
            name = _("Deep Enquête") if move.deep else _("Light Enquête")
            name += f" + {_('secondary')}" if move.secondary else ""
            ask = _("Which card do you discard?") if move.deep else _("Which card do you lay as your Early Vote?")
            button = _button(context, table, move)
        elif isinstance(move, CallVote) and move.alert == alert:
            name, ask, button = _("Call the Vote"), _("Your ballot?"), _button(context, table, move, alert)
        else:
            continue
        group = {"name": name, "ask": ask, "warning": warning(context.world, move), "buttons": []}
        groups.setdefault(name, group)["buttons"].append(button)
    return list(groups.values())


def _alert(context: HourContext, table: View, moves: list[Move], alert: int) -> dict[str, Any]:
    assert table.own
    fiche = table.fiches[alert - 1]
    blocks = alerts.introduce(context.world.premise, alert, fiche.card or "", context.picker())
    told = [line.text for line in blocks if line.kind == "prose"]
    told[0] = (context.teller.prepared(fiche.card or "") if alert > 1 else "") or told[0]
    is_being_described = table.timeline.stage == "ready" or (
        table.timeline.glass and table.timeline.glass.purpose == "alert"
    )
    return {
        "number": alert,
        "name": vocabulary.alert_name(alert, fiche.card),
        "state": timeline_words.alert_state(table.timeline, alert),
        "votable": table.timeline.is_votable(alert),
        "expertise": vocabulary.expertise_name(fiche.expertise),
        "is_expert": fiche.expertise == table.seat(table.own.name).primary,
        "decoys": board_blocks.decoys_text(table, alert),
        "introduction": told,
        "yours_to_read": fiche.holder == table.own.name and is_being_described and alert == table.timeline.triggered,
        "actions": _actions(context, table, moves, alert),
    }


def seat_page(context: HourContext, seat: str) -> dict[str, Any]:
    world = context.world
    table, moves = view(world.state, seat), legal(world.state, seat)
    own = table.own
    assert own
    voting = table.vote.alert if table.vote else None
    open_alerts = table.timeline.open_alerts if table.phase == "crise" else ()
    return {
        "seat": seat,
        "skills": board_blocks.skills(table.seat(seat)),
        "phase": table.phase,
        "deadline": timeline_words.next_deadline(table.timeline),
        "results": [(vocabulary.NUMERALS[alert], table.timeline.results[alert - 1]) for alert in ALERTS],
        "your_turn": bool(table.task and table.task.seat == seat),
        "looks": [(vocabulary.NUMERALS[m.alert], typed(context, m)) for m in moves if isinstance(m, FirstLook)],
        "vote": vocabulary.alert_name(voting, table.fiches[voting - 1].card) if voting else "",
        "final": table.timeline.stage == "final",
        "has_voted": bool(table.vote and seat in table.vote.answered),
        "ballots": [_button(context, table, move, voting) for move in moves if isinstance(move, CastBallot)],
        "ties": [(move.to, typed(context, move)) for move in moves if isinstance(move, BreakTie)],
        "alerts": [_alert(context, table, moves, alert) for alert in reversed(open_alerts)],
        "hand": list(map(event_blocks.card_values, own.hand)),
        "early": event_blocks.card_values(own.early) if own.early else None,
        "allegiance": event_blocks.allegiance_text(own.allegiance) if own.allegiance else "",
        "clock": _clock(context),
    }


def _clock(context: HourContext) -> dict[str, Any]:
    hour = context.world.timeline
    glass = (
        {"left": hour.glass.until - hour.now, "label": _(vocabulary.PURPOSES[hour.glass.purpose])}
        if hour.glass
        else None
    )
    return {
        "now": min(hour.now, HOUR),
        "end": HOUR,
        "ticking": hour.is_ticking and context.live,
        "glass": glass,
        "idle": _("PAUSED") if hour.paused else _("hourglass free") if hour.stage == "running" else "",
        "paused": hour.paused,
    }
