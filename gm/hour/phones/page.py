"""What a phone shows. It is built from one seat's view and legal moves, and from nothing else."""

from typing import Any

from engine.hour.cards import JOKERS, face
from engine.hour.enquiries import Enquire
from engine.hour.events import Looked
from engine.hour.legal import Move, legal
from engine.hour.setup import FirstLook
from engine.hour.timeline import ALERTS, HOUR
from engine.hour.view import View, view
from engine.hour.votes import BreakTie, CallVote, CastBallot
from gm.documents import render
from gm.hour import story, terms
from gm.hour.phones.lobby import Lobby
from gm.hour.table import report, screens
from gm.hour.table.choices import typed
from gm.hour.table.crise_verbs import warning
from gm.i18n import _


def _card(card: str) -> dict[str, str]:
    rank = "" if card in JOKERS else terms.card_rank(card)[:1].upper() if card[0].isalpha() else card[:-1]
    return {"face": face(card), "rank": rank, "suit": terms.card_symbol(card), "name": _(terms.PICKS[face(card)][0])}


def look_html(looks: list[Looked]) -> str:
    shown = [{"fiche": terms.NUMERALS[look.alert], "cards": list(map(_card, look.cards))} for look in looks]
    return "".join(render("phone_look.html", looks=shown)) if looks else ""


def _button(lobby: Lobby, table: View, move: Move, alert: int | None = None) -> dict[str, str]:
    assert table.own
    pick = getattr(move, "card", None)
    held = {"early": table.own.early}.get(pick or "")
    colour = face(held) if held else pick
    card = table.fiches[alert - 1].card if alert else None
    method = terms.method_name(card, terms.METHOD_OF[colour]) if card and colour in terms.METHOD_OF else ""
    # The allegiance card stays face down even here: a neighbour could be looking.
    label = _("allegiance card") if pick == "allegiance" else screens.pick_label(table.own, pick)
    # A ballot names its Alerte, so that a late tap can't land in the next Vote.
    line = typed(lobby.game, move) + (f" {alert}" if isinstance(move, CastBallot) and pick else "")
    return {"line": line, "label": label, "face": colour or "none", "method": method}


def _actions(lobby: Lobby, table: View, moves: list[Move], alert: int) -> list[dict[str, Any]]:
    """One tap opens a group, and a second picks the card."""
    groups: dict[str, dict[str, Any]] = {}
    for move in moves:
        if isinstance(move, Enquire) and move.alert == alert:
            name = _("Deep Enquête") if move.deep else _("Light Enquête")
            name += f" + {_('secondary')}" if move.secondary else ""
            ask = _("Which card do you discard?") if move.deep else _("Which card do you lay as your Early Vote?")
            button = _button(lobby, table, move)
        elif isinstance(move, CallVote) and move.alert == alert:
            name, ask, button = _("Call the Vote"), _("Your ballot?"), _button(lobby, table, move, alert)
        else:
            continue
        group = {"name": name, "ask": ask, "warning": warning(lobby.game.world, move), "buttons": []}
        groups.setdefault(name, group)["buttons"].append(button)
    return list(groups.values())


def _alert(lobby: Lobby, table: View, moves: list[Move], alert: int) -> dict[str, Any]:
    assert table.own
    game, fiche = lobby.game, table.fiches[alert - 1]
    lines = story.introduce(game.world.premise, alert, fiche.card or "", game.picker())
    told = [line.text for line in lines if line.style == "prose"]
    told[0] = (game.teller.prepared(fiche.card or "") if alert > 1 else "") or told[0]
    is_being_described = table.timeline.stage == "ready" or (
        table.timeline.glass and table.timeline.glass.purpose == "alert"
    )
    return {
        "number": alert,
        "name": terms.alert_name(alert, fiche.card),
        "state": story.alert_state(table.timeline, alert),
        "votable": table.timeline.is_votable(alert),
        "expertise": terms.expertise_name(fiche.expertise),
        "is_expert": fiche.expertise == table.seat(table.own.name).primary,
        "decoys": screens.decoys_text(table, alert),
        "introduction": told,
        "yours_to_read": fiche.holder == table.own.name and is_being_described and alert == table.timeline.triggered,
        "actions": _actions(lobby, table, moves, alert),
    }


def _seat_page(lobby: Lobby, seat: str) -> str:
    world = lobby.game.world
    table, moves = view(world.state, seat), legal(world.state, seat)
    own = table.own
    assert own
    voting = table.vote.alert if table.vote else None
    open_alerts = table.timeline.open_alerts if table.phase == "crise" else ()
    return "".join(
        render(
            "phone_seat.html",
            seat=seat,
            skills=screens.seat_row(table.seat(seat)).partition(" · ")[0],
            phase=table.phase,
            deadline=story.next_deadline(table.timeline),
            results=[(terms.NUMERALS[alert], table.timeline.results[alert - 1]) for alert in ALERTS],
            your_turn=bool(table.task and table.task.seat == seat),
            looks=[(terms.NUMERALS[m.alert], typed(lobby.game, m)) for m in moves if isinstance(m, FirstLook)],
            vote=terms.alert_name(voting, table.fiches[voting - 1].card) if voting else "",
            final=table.timeline.stage == "final",
            has_voted=bool(table.vote and seat in table.vote.answered),
            ballots=[_button(lobby, table, move, voting) for move in moves if isinstance(move, CastBallot)],
            ties=[(move.to, typed(lobby.game, move)) for move in moves if isinstance(move, BreakTie)],
            alerts=[_alert(lobby, table, moves, alert) for alert in reversed(open_alerts)],
            hand=list(map(_card, own.hand)),
            early=_card(own.early) if own.early else None,
            allegiance=report.allegiance_text(own.allegiance) if own.allegiance else "",
            news=list(reversed(lobby.news)),
        )
    )


def update(lobby: Lobby, seat: str | None) -> dict[str, Any]:
    """With no seat, it is the list of free ones. The page only counts the clock on between updates."""
    if seat is None:
        return {
            "html": "".join(render("phone_join.html", seats=lobby.free_seats(), seated=bool(lobby.game.seats))),
            "clock": None,
        }
    hour = lobby.game.timeline
    glass = (
        {"left": hour.glass.until - hour.now, "label": _(terms.PURPOSES[hour.glass.purpose])} if hour.glass else None
    )
    clock = {
        "now": min(hour.now, HOUR),
        "end": HOUR,
        "ticking": hour.is_ticking and lobby.game.live,
        "glass": glass,
        "idle": _("PAUSED") if hour.paused else _("hourglass free") if hour.stage == "running" else "",
        "paused": hour.paused,
    }
    return {"html": _seat_page(lobby, seat), "clock": clock}
