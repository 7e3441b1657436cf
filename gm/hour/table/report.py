"""A dealt game's events in words. Public ones are worded from the table's view, private ones for their seat alone."""

from collections.abc import Sequence
from typing import cast

from engine.core import Event
from engine.hour import events, timeline
from engine.hour.cards import JOKERS, face
from engine.hour.state import OBJECTION_SECONDS, QUORUMS
from engine.hour.view import Own
from gm.hour import choosing, content, story, terms
from gm.hour.table.playing import Argued
from gm.hour.table.world import HourWorld
from gm.i18n import N_, _, labelled, listing, ngettext
from gm.play.lines import Line, prose
from gm.play.replies import Secret
from gm.pools import Picker, Told

_FAILURES = {
    "quorum": N_("Fewer than {quorum} voted, so the wrong method is applied."),
    "tie": N_("A tie: no decision, and that is a failure."),
    "method": N_("The wrong method: {method}."),
}


def _spoken(seat: str, told: Told) -> list[Line]:
    return prose(Told(told.text and labelled(seat, told.text), told.spare and labelled(seat, told.spare)))


def cards_count(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count).format(n=count)


def public_lines(world: HourWorld, event: Event, picker: Picker) -> list[Line]:
    table = world.table
    match event:
        case events.AlertRevealed():
            time = terms.clock_time(timeline.TRIGGERED_AT[event.alert])
            return [
                Line(f"{time} · {terms.alert_name(event.alert, event.card).upper()}", "title", bell=event.alert > 1),
                Line(_("{seat} describes it.").format(seat=event.holder), "rule"),
                *story.introduce(world.premise, event.alert, event.card, picker),
            ]
        case events.Enquiry():
            return _enquiry(world, event, picker)
        case Argued():
            card = table.fiches[event.alert - 1].card or ""
            method = terms.METHOD_OF.get(event.colour or "")
            if method is None:
                return _spoken(event.seat, picker.draw("argue_unsure", content.table("argue_unsure")))
            stand = (
                _("{seat} insists on {method} for {alert}.")
                if event.firm
                else _("{seat} leans towards {method} for {alert}.")
            )
            named = f"{terms.method_name(card, method)} ({_(terms.METHODS[method][0])})"
            line = Line(stand.format(seat=event.seat, method=named, alert=terms.alert_name(event.alert)), "rule")
            if event.seat not in world.bots:
                return [line]
            pool = f"argue_{method}"
            return [
                line,
                *_spoken(event.seat, picker.draw(pool, content.table(pool), method=terms.method_name(card, method))),
            ]
        case events.VoteCalled():
            call = _("{seat} calls a Vote on {alert}. For {n} s, anyone can call it off by starting an Enquête.")
            line = Line(
                call.format(seat=event.seat, alert=terms.alert_name(event.alert), n=OBJECTION_SECONDS),
                "alarm",
                bell=True,
            )
            return [
                line,
                *(
                    _spoken(event.seat, picker.draw("call_vote", content.table("call_vote")))
                    if event.seat in world.bots
                    else []
                ),
            ]
        case events.VoteCancelled():
            return [
                Line(
                    _("The Vote on {alert} is off, and its cards go back.").format(alert=terms.alert_name(event.alert)),
                    "rule",
                )
            ]
        case events.BallotOpened():
            card = table.fiches[event.alert - 1].card or ""
            opened = _("Ballots on {alert}: red for {aggressive}, black for {wary}.")
            methods = {method: terms.method_name(card, method) for method in terms.METHODS}
            return [Line(opened.format(alert=terms.alert_name(event.alert), **methods), "alarm", bell=True)]
        case timeline.GlassTurned(purpose="overtime"):
            return [Line(_("The ballot stays open a little longer, for those who share the keyboard."), "hint")]
        case events.Voted():
            return [
                Line(
                    (_("{seat} abstains.") if event.abstained else _("{seat} has voted.")).format(seat=event.seat),
                    "rule",
                )
            ]
        case events.Tally():
            return _tally(world, event, picker)
        case events.AlertLapsed():
            return [
                Line(_("{alert} was never voted on: a failure.").format(alert=terms.alert_name(event.alert)), "rule")
            ]
        case events.CardShared():
            return [Line(_("{seat} gets a card back.").format(seat=event.seat), "rule")]
        case timeline.CriseEnded():
            return story.ending(event, picker)
    return _around_the_crise(world, event) or story.timeline_lines(cast(timeline.Public, event), table.timeline)


def _around_the_crise(world: HourWorld, event: Event) -> list[Line]:
    match event:
        case events.DecidingDraw():
            draw = ", ".join(f"{name} {terms.card_rank(card)}" for name, card in event.rounds[-1])
            decided = _("The draw: {draw}. If you can’t agree on the Menace, {seat} decides.")
            return [Line(_("THE MENACE"), "title"), Line(decided.format(draw=draw, seat=event.decider), "rule")]
        case events.MenaceChosen():
            return choosing.menace_lines(world.premise)
        case events.FichesDealt():
            holders = ", ".join(f"{terms.NUMERALS[alert]} {name}" for alert, name in enumerate(event.holders, 1))
            dealt = _("Fiches: {holders}. Each gets an Alerte card, and doesn’t look at it.").format(holders=holders)
            return [Line(dealt, "rule"), Line(_("THE CHARACTERS"), "title")]
        case events.ExpertisesChosen() if not world.quick:
            skills = _("{primary} (secondary: {secondary})").format(
                primary=terms.expertise_name(event.primary), secondary=terms.expertise_name(event.secondary)
            )
            return [Line(f"{world.who(event.seat)} · {skills}", "rule")]
        case events.CriseOpened():
            explained = _(
                "Under each Fiche lies its Resolution: red calls for the Aggressive method, black for the Wary one. "
                "Of its three Decoys, two are of the other colour. "
                "You may argue for a method, but never tell or note a colour seen."
            )
            characters = [
                Line(world.portrait(seat.name), "prose", world.who(seat.name))
                for seat in world.table.seats
                if world.quick
            ]
            return [*characters, Line(_("THE CRISE"), "title"), Line(explained)]
        case events.FirstLookTaken():
            return [
                Line(
                    _("{seat} looks at a Decoy of Fiche {n}.").format(seat=event.seat, n=terms.NUMERALS[event.alert]),
                    "rule",
                )
            ]
        case events.HandsDealt():
            return [
                Line(_("Allegiances and hands are dealt. Whoever drew a joker as allegiance is a Traitor."), "rule")
            ]
        case events.TraitorUnmasked():
            return [Line(_("{seat} was a TRAITOR.").format(seat=event.seat), "alarm")]
        case events.GameOver():
            traitors = [seat.name for seat in world.table.seats if seat.traitor]
            verdict = labelled(_("Traitors"), listing(traitors)) if traitors else _("There was no Traitor.")
            return [
                Line(_("THE END"), "title"),
                Line(verdict, "rule"),
                Line(_("“gm export” writes the chronicle."), "hint"),
            ]
    return []


def _enquiry(world: HourWorld, event: events.Enquiry, picker: Picker) -> list[Line]:
    values = {"seat": event.seat, "alert": terms.alert_name(event.alert)}
    if not event.deep:
        text = ngettext(
            "{seat}: Light Enquête on {alert}, {n} Decoy seen.",
            "{seat}: Light Enquête on {alert}, {n} Decoys seen.",
            event.seen,
        ).format(n=event.seen, **values)
        text += " " + _("The card laid is an Early Vote for the next Vote, on whichever Alerte.")
    elif event.revealed:
        text = _("{seat}: Deep Enquête on {alert}. A Decoy is turned up: {card}.").format(
            card=terms.card_name(event.revealed), **values
        )
    else:
        text = _("{seat}: Deep Enquête on {alert}, without the Expertise. A Decoy is removed, unseen.").format(**values)
    spent = [Line(_("{seat}’s secondary Expertise is spent.").format(seat=event.seat), "rule")] * event.secondary
    role = content.role(world.table.seat(event.seat).role)
    told = picker.draw(f"enquiries/{role.id}", role.enquiries) if role and event.seat not in world.bots else Told("")
    return [Line(text, "rule"), *spent, *[Line(told.text, "idea", told.spare)] * bool(told.text)]


def _tally(world: HourWorld, tally: events.Tally, picker: Picker) -> list[Line]:
    method = terms.METHOD_OF.get(tally.method or "")
    name = terms.method_name(tally.card, method) if method else ""
    count = _("Red {red}, black {black}, jokers {jokers}. The Resolution was {colour}.").format(
        red=tally.red, black=tally.black, jokers=tally.jokers, colour=_(terms.PICKS[tally.resolution][0])
    )
    verdict = _(_FAILURES[tally.failure]) if tally.failure else _("The right method: {method}.")
    return [
        Line(
            labelled(terms.alert_name(tally.alert, tally.card), _("SUCCESS") if tally.success else _("FAILURE")),
            "title",
            bell=True,
        ),
        Line(f"{count} {verdict.format(method=name, quorum=QUORUMS[tally.players])}", "rule"),
        *story.consequences(world.premise, tally.card, method, tally.success, picker),
    ]


def hand_text(hand: Sequence[str]) -> str:
    counts = {colour: sum(face(card) == colour for card in hand) for colour in ("red", "black", "joker")}
    return ", ".join(f"{_(terms.PICKS[colour][0])} ×{count}" for colour, count in counts.items() if count) or _("empty")


def allegiance_text(card: str) -> str:
    if card in JOKERS:
        return _("A joker: you are a TRAITOR. Steer the table towards the wrong methods, and don’t get caught.")
    return _("Loyal. Your allegiance card is {colour}; it can be your ballot in the final Vote.").format(
        colour=_(terms.PICKS[face(card)][0])
    )


def own_lines(own: Own) -> list[Line]:
    early = [Line(labelled(_("Early Vote"), _(terms.PICKS[face(own.early)][0])))] if own.early else []
    return [Line(labelled(_("Your hand"), hand_text(own.hand)), "ask"), *early]


def look_lines(look: events.Looked) -> list[Line]:
    heading = ngettext("Fiche {n}, one Decoy", "Fiche {n}, two Decoys", len(look.cards)).format(
        n=terms.NUMERALS[look.alert]
    )
    return [
        Line(labelled(heading, listing(map(terms.card_name, look.cards))), "alarm"),
        Line(_("Remember what you saw: it won’t be shown again. Never tell a colour."), "hint"),
    ]


def secret(happened: Sequence[Event]) -> Secret:
    lines: list[Line] = []
    for event in happened:
        match event:
            case events.Looked():
                lines += look_lines(event)
            case events.Dealt():
                lines += [
                    Line(allegiance_text(event.allegiance), "ask"),
                    Line(labelled(_("Your hand"), hand_text(event.hand))),
                ]
    return Secret(lines, happened, fleeting=any(isinstance(event, events.Looked) for event in happened))
