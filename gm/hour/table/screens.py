"""The table's board and status bar."""

from engine.hour.cards import face
from engine.hour.view import Own, SeatView, View
from gm.hour import story, terms
from gm.hour.table.report import cards_count
from gm.hour.table.world import HourWorld
from gm.i18n import _, labelled, ngettext
from gm.play.lines import Line, styled


def decoys_text(table: View, alert: int) -> str:
    fiche = table.fiches[alert - 1]
    left = ngettext("{n} Decoy", "{n} Decoys", fiche.decoys).format(n=fiche.decoys)
    return " · ".join([left, *(labelled(_("turned up"), terms.card_name(card)) for card in fiche.revealed)])


def alert_row(table: View, alert: int) -> str:
    fiche = table.fiches[alert - 1]
    details = (
        [terms.expertise_name(fiche.expertise), decoys_text(table, alert)]
        if alert in table.timeline.open_alerts and fiche.card
        else []
    )
    return " · ".join([terms.alert_name(alert, fiche.card), story.alert_state(table.timeline, alert), *details])


def seat_row(seat: SeatView) -> str:
    secondary = "" if seat.secondary_spent or not seat.secondary else f" ({terms.expertise_name(seat.secondary)})"
    parts = (
        terms.expertise_name(seat.primary) + secondary,
        seat.has_looked and cards_count(seat.cards),
        seat.has_early_vote and _("Early Vote"),
    )
    return " · ".join(part for part in parts if part)


def whole_board(world: HourWorld) -> list[Line]:
    table = world.table
    alerts = [alert_row(table, alert) for alert in range(1, len(table.fiches) + 1)]
    seats = [" · ".join(filter(None, (world.who(seat.name), seat_row(seat)))) for seat in table.seats]
    return styled(
        "board", [*([story.timeline_status(table.timeline)] if table.phase == "crise" else []), *alerts, *seats]
    )


def open_alerts(table: View) -> str:
    hour = table.timeline
    expertises = {n: terms.expertise_name(table.fiches[n - 1].expertise) for n in hour.open_alerts}
    cells = [f"{terms.NUMERALS[n]} {expertise}, {story.alert_state(hour, n)}" for n, expertise in expertises.items()]
    return " · ".join(cells) or _("no open Alerte")


def ballot_question(table: View, alert: int) -> str:
    card = table.fiches[alert - 1].card or ""
    methods = {method: terms.method_name(card, method) for method in terms.METHODS}
    return _("Your ballot? Red is {aggressive}; black is {wary}.").format(**methods)


def pick_label(own: Own, pick: str | None) -> str:
    if pick is None:
        return _("abstain")
    if pick in ("early", "allegiance"):
        card = own.early if pick == "early" else own.allegiance
        name = _("Early Vote") if pick == "early" else _("allegiance card")
        return f"{name} ({_(terms.PICKS[face(card or '')][0])})"
    return _(terms.PICKS[pick][0])
