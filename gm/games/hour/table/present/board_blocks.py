"""The table's board and status bar."""

from engine.hour.cards import face
from engine.hour.view import Own, SeatView, View
from gm.base.language import _, labelled, ngettext
from gm.games.hour import timeline_words, vocabulary
from gm.games.hour.table.present.event_blocks import cards_count
from gm.games.hour.table.world import HourWorld
from gm.protocol.blocks import Block, of_kind


def decoys_text(table: View, alert: int) -> str:
    fiche = table.fiches[alert - 1]
    left = ngettext("{n} Decoy", "{n} Decoys", fiche.decoys).format(n=fiche.decoys)
    return " · ".join([left, *(labelled(_("turned up"), vocabulary.card_name(card)) for card in fiche.revealed)])


def alert_row(table: View, alert: int) -> str:
    fiche = table.fiches[alert - 1]
    details = (
        [vocabulary.expertise_name(fiche.expertise), decoys_text(table, alert)]
        if alert in table.timeline.open_alerts and fiche.card
        else []
    )
    return " · ".join(
        [vocabulary.alert_name(alert, fiche.card), timeline_words.alert_state(table.timeline, alert), *details]
    )


def skills(seat: SeatView) -> str:
    secondary = "" if seat.secondary_spent or not seat.secondary else f" ({vocabulary.expertise_name(seat.secondary)})"
    return vocabulary.expertise_name(seat.primary) + secondary


def seat_row(seat: SeatView) -> str:
    parts = (
        skills(seat),
        seat.has_looked and cards_count(seat.cards),
        seat.has_early_vote and _("Early Vote"),
    )
    return " · ".join(part for part in parts if part)


def whole_board(world: HourWorld) -> list[Block]:
    table = world.table
    fiches = [alert_row(table, alert) for alert in range(1, len(table.fiches) + 1)]
    seats = [" · ".join(filter(None, (world.who(seat.name), seat_row(seat)))) for seat in table.seats]
    return of_kind(
        "board",
        [*([timeline_words.timeline_status(table.timeline)] if table.phase == "crise" else []), *fiches, *seats],
    )


def characters(world: HourWorld) -> list[Block]:
    return [
        Block(text)
        for seat in world.table.seats
        for text in (world.portrait(seat.name), *(f"  {bond}" for bond in world.character(seat.name).relations))
    ]


def open_alerts(table: View) -> str:
    hour = table.timeline
    expertises = {n: vocabulary.expertise_name(table.fiches[n - 1].expertise) for n in hour.open_alerts}
    cells = [
        f"{vocabulary.NUMERALS[n]} {expertise}, {timeline_words.alert_state(hour, n)}"
        for n, expertise in expertises.items()
    ]
    return " · ".join(cells) or _("no open Alerte")


def ballot_question(table: View, alert: int) -> str:
    card = table.fiches[alert - 1].card or ""
    methods = {method: vocabulary.method_name(card, method) for method in vocabulary.METHODS}
    return _("Your ballot? Red is {aggressive}; black is {wary}.").format(**methods)


def pick_label(own: Own, pick: str | None) -> str:
    if pick is None:
        return _("abstain")
    if pick in ("early", "allegiance"):
        card = own.early if pick == "early" else own.allegiance
        name = _("Early Vote") if pick == "early" else _("allegiance card")
        return f"{name} ({_(vocabulary.PICKS[face(card or '')][0])})"
    return _(vocabulary.PICKS[pick][0])
