"""A dealt game's events in words. Public ones are worded from the table's view, private ones for their seat alone."""

from collections.abc import Sequence
from typing import cast

from engine.core import Event
from engine.hour import events, timeline
from engine.hour.cards import JOKERS, face
from engine.hour.state import OBJECTION_SECONDS, QUORUMS
from engine.hour.view import Own
from gm.base.language import N_, _, labelled, listing, ngettext
from gm.content.pools import Picker
from gm.games.hour import alerts, outcomes, timeline_words, vocabulary
from gm.games.hour.content import texts
from gm.games.hour.idea_requests import finding
from gm.games.hour.menace import choosing, faits
from gm.games.hour.table.playing import Argued
from gm.games.hour.table.world import HourWorld
from gm.protocol.blocks import Block, Kind, Told, together
from gm.protocol.replies import Secret

_FAILURES = {
    "quorum": N_("Fewer than {quorum} voted, so the wrong method is applied."),
    "tie": N_("A tie: no decision, and that is a failure."),
    "method": N_("The wrong method: {method}."),
}


def _spoken(seat: str, told: Told, kind: Kind = "speech") -> list[Block]:
    """Only prose goes in the chronicle unprompted."""
    return [Block(labelled(seat, told.text), kind, told.spare and labelled(seat, told.spare))] if told.text else []


def _on_record(block: Block) -> list[Block]:
    return [block, Block(block.text, "record")]


def cards_count(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count).format(n=count)


def public_blocks(world: HourWorld, event: Event, picker: Picker) -> list[Block]:
    table = world.table
    match event:
        case events.AlertRevealed():
            time = vocabulary.clock_time(timeline.TRIGGERED_AT[event.alert])
            return [
                Block(
                    f"{time} · {vocabulary.alert_name(event.alert, event.card).upper()}",
                    "alert",
                    bell=event.alert > 1,
                    values=event.as_data(),
                ),
                Block(_("{seat} describes it.").format(seat=event.holder), "rule"),
                *alerts.introduce(world.premise, event.alert, event.card, picker, world.resolved),
            ]
        case events.Enquiry():
            return _enquiry(world, event, picker)
        case Argued():
            card = table.fiches[event.alert - 1].card or ""
            method = vocabulary.METHOD_OF.get(event.colour or "")
            if method is None:
                return _spoken(event.seat, picker.draw("argue_unsure", texts.table("argue_unsure")))
            stand = (
                _("{seat} insists on {method} for {alert}.")
                if event.firm
                else _("{seat} leans towards {method} for {alert}.")
            )
            named = f"{vocabulary.method_name(card, method)} ({_(vocabulary.METHODS[method][0])})"
            line = Block(stand.format(seat=event.seat, method=named, alert=vocabulary.alert_name(event.alert)), "rule")
            if event.seat not in world.bots:
                return [line]
            pool = "bot_changed_mind" if event.changed else f"argue_{method}"
            return [
                line,
                *_spoken(
                    event.seat,
                    picker.draw(pool, texts.table(pool), method=vocabulary.method_name(card, method)),
                    "prose",
                ),
            ]
        case events.VoteCalled():
            call = _("{seat} calls a Vote on {alert}. For {n} s, anyone can call it off by starting an Enquête.")
            line = Block(
                call.format(seat=event.seat, alert=vocabulary.alert_name(event.alert), n=OBJECTION_SECONDS),
                "alarm",
                bell=True,
            )
            return [
                line,
                *(
                    _spoken(event.seat, picker.draw("call_vote", texts.table("call_vote")))
                    if event.seat in world.bots
                    else []
                ),
            ]
        case events.VoteCancelled():
            return [
                Block(
                    _("The Vote on {alert} is off, and its cards go back.").format(
                        alert=vocabulary.alert_name(event.alert)
                    ),
                    "rule",
                )
            ]
        case events.BallotOpened():
            card = table.fiches[event.alert - 1].card or ""
            opened = _("Ballots on {alert}: red for {aggressive}, black for {wary}.")
            methods = {method: vocabulary.method_name(card, method) for method in vocabulary.METHODS}
            return [Block(opened.format(alert=vocabulary.alert_name(event.alert), **methods), "alarm", bell=True)]
        case timeline.GlassTurned(purpose="overtime"):
            return [Block(_("The ballot stays open a little longer, for those who share the keyboard."), "hint")]
        case events.Voted():
            return [
                Block(
                    (_("{seat} abstains.") if event.abstained else _("{seat} has voted.")).format(seat=event.seat),
                    "rule",
                )
            ]
        case events.Tally():
            return _tally(world, event, picker)
        case events.AlertLapsed():
            lapsed = _("{alert} was never voted on: a failure.").format(alert=vocabulary.alert_name(event.alert))
            return _on_record(Block(lapsed, "rule"))
        case events.CardShared():
            return [Block(_("{seat} gets a card back.").format(seat=event.seat), "rule")]
        case timeline.CriseEnded():
            return outcomes.ending(world.premise, event, table.fiches[0].card, world.scale, picker)
    return _around_the_crise(world, event) or timeline_words.timeline_blocks(
        cast(timeline.Public, event), table.timeline
    )


def _around_the_crise(world: HourWorld, event: Event) -> list[Block]:
    match event:
        case events.DecidingDraw():
            draw = ", ".join(f"{name} {vocabulary.card_rank(card)}" for name, card in event.rounds[-1])
            decided = _("The draw: {draw}. If you can’t agree on the Menace, {seat} decides.")
            return [Block(_("THE MENACE"), "title"), Block(decided.format(draw=draw, seat=event.decider), "rule")]
        case events.MenaceChosen():
            return [*choosing.menace_blocks(world.premise), *faits.fait_blocks(world.premise)]
        case events.FichesDealt():
            holders = ", ".join(f"{vocabulary.NUMERALS[alert]} {name}" for alert, name in enumerate(event.holders, 1))
            dealt = _("Fiches: {holders}. Each gets an Alerte card, and doesn’t look at it.").format(holders=holders)
            return [Block(dealt, "rule"), Block(_("THE CHARACTERS"), "title")]
        case events.ExpertisesChosen() if not world.quick:
            skills = _("{primary} (secondary: {secondary})").format(
                primary=vocabulary.expertise_name(event.primary), secondary=vocabulary.expertise_name(event.secondary)
            )
            return [Block(f"{world.who(event.seat)} · {skills}", "rule")]
        case events.CriseOpened():
            explained = _(
                "Under each Fiche lies its Resolution: red calls for the Aggressive method, black for the Wary one. "
                "You can’t see it, only its three Decoys, and two of those three show the wrong colour. "
                "You may argue for a method, but never tell or note a colour seen."
            )
            characters = [
                Block(world.portrait(seat.name), "prose", world.who(seat.name))
                for seat in world.table.seats
                if world.quick
            ]
            return [*characters, Block(_("THE CRISE"), "title"), Block(explained)]
        case events.FirstLookTaken():
            return [
                Block(
                    _("{seat} looks at a Decoy of Fiche {n}.").format(
                        seat=event.seat, n=vocabulary.NUMERALS[event.alert]
                    ),
                    "rule",
                )
            ]
        case events.HandsDealt():
            return [
                Block(_("Allegiances and hands are dealt. Whoever drew a joker as allegiance is a Traitor."), "rule")
            ]
        case events.TraitorUnmasked():
            return _on_record(Block(_("{seat} was a TRAITOR.").format(seat=event.seat), "alarm"))
        case events.GameOver():
            traitors = [seat.name for seat in world.table.seats if seat.traitor]
            verdict = labelled(_("Traitors"), listing(traitors)) if traitors else _("There was no Traitor.")
            return [
                Block(_("THE END"), "title"),
                Block(verdict, "rule"),
                Block(_("“gm export” writes the chronicle."), "hint"),
            ]
    return []


def _enquiry(world: HourWorld, event: events.Enquiry, picker: Picker) -> list[Block]:
    values = {"seat": event.seat, "alert": vocabulary.alert_name(event.alert)}
    if not event.deep:
        text = ngettext(
            "{seat}: Light Enquête on {alert}, {n} Decoy seen.",
            "{seat}: Light Enquête on {alert}, {n} Decoys seen.",
            event.seen,
        ).format(n=event.seen, **values)
        text += " " + _("The card laid is an Early Vote for the next Vote, on whichever Alerte.")
    elif event.revealed:
        text = _("{seat}: Deep Enquête on {alert}. A Decoy is turned up: {card}.").format(
            card=vocabulary.card_name(event.revealed), **values
        )
    else:
        text = _("{seat}: Deep Enquête on {alert}, without the Expertise. A Decoy is removed, unseen.").format(**values)
    spent = (
        [Block(_("{seat}’s secondary Expertise is spent.").format(seat=event.seat), "rule")] if event.secondary else []
    )
    card = world.table.fiches[event.alert - 1].card or ""
    record = _("{who} looks into it: {alert}.").format(
        who=world.character(event.seat).name or event.seat, alert=texts.alert_card(card).name
    )
    blocks = [Block(text, "rule"), *spent, Block(record, "record")]
    if event.seat in world.bots:
        return blocks
    role = texts.role(world.table.seat(event.seat).role)
    how = picker.draw(f"enquiries/{role.id}", role.enquiries) if role else Told("")
    told = together([how, finding(world.premise, role.id if role else "", picker)])
    invitation = _(
        "{seat}, the minute is yours: tell how you go about it and what turns up, but no colour. For instance:"
    )
    return [*blocks, Block(invitation.format(seat=event.seat), "hint"), Block(told.text, "idea", told.spare)]


def _tally(world: HourWorld, tally: events.Tally, picker: Picker) -> list[Block]:
    method = vocabulary.METHOD_OF.get(tally.method or "")
    name = vocabulary.method_name(tally.card, method) if method else ""
    count = _("Red {red}, black {black}, jokers {jokers}. The Resolution was {colour}.").format(
        red=tally.red, black=tally.black, jokers=tally.jokers, colour=_(vocabulary.PICKS[tally.resolution][0])
    )
    verdict = _(_FAILURES[tally.failure]) if tally.failure else _("The right method: {method}.")
    return [
        Block(
            labelled(vocabulary.alert_name(tally.alert, tally.card), _("SUCCESS") if tally.success else _("FAILURE")),
            "tally",
            bell=True,
            values=tally.as_data(),
        ),
        Block(f"{count} {verdict.format(method=name, quorum=QUORUMS[tally.players])}", "rule"),
        Block(verdict.format(method=name, quorum=QUORUMS[tally.players]), "record"),
        Block(
            _("{seat} tells the consequences. To start from:").format(seat=world.table.fiches[tally.alert - 1].holder),
            "hint",
        ),
        *outcomes.consequences(world.premise, tally.card, method, tally.success, picker),
    ]


def hand_text(hand: Sequence[str]) -> str:
    counts = {colour: sum(face(card) == colour for card in hand) for colour in ("red", "black", "joker")}
    return ", ".join(f"{_(vocabulary.PICKS[colour][0])} ×{count}" for colour, count in counts.items() if count) or _(
        "empty"
    )


def allegiance_text(card: str) -> str:
    if card in JOKERS:
        return _("A joker: you are a TRAITOR. Steer the table towards the wrong methods, and don’t get caught.")
    return (
        _("Loyal. Your allegiance card is {colour}; it can be your ballot in the final Vote.").format(
            colour=_(vocabulary.PICKS[face(card)][0])
        )
        + " "
        + (_("If you want a cue: be a hawk.") if face(card) == "red" else _("If you want a cue: be the cautious one."))
    )


def own_blocks(own: Own) -> list[Block]:
    early = [Block(labelled(_("Early Vote"), _(vocabulary.PICKS[face(own.early)][0])))] if own.early else []
    return [Block(labelled(_("Your hand"), hand_text(own.hand)), "ask"), *early]


def look_blocks(look: events.Looked) -> list[Block]:
    heading = ngettext("Fiche {n}, one Decoy", "Fiche {n}, two Decoys", len(look.cards)).format(
        n=vocabulary.NUMERALS[look.alert]
    )
    return [
        Block(
            labelled(heading, listing(map(vocabulary.card_name, look.cards))),
            "look",
            values={"fiche": vocabulary.NUMERALS[look.alert], "cards": list(map(card_values, look.cards))},
        ),
        Block(_("Remember what you saw: it won’t be shown again. Never tell a colour."), "hint"),
    ]


def secret(happened: Sequence[Event]) -> Secret:
    blocks: list[Block] = []
    for event in happened:
        match event:
            case events.Looked():
                blocks += look_blocks(event)
            case events.Dealt():
                blocks += [
                    Block(allegiance_text(event.allegiance), "ask"),
                    Block(labelled(_("Your hand"), hand_text(event.hand))),
                    Block(_("Red votes Aggressive and black Wary. Every Enquête and ballot costs a card."), "hint"),
                ]
                joker = _(
                    "A joker in your hand makes you no Traitor. It votes right, except in the final Vote, where it "
                    "counts against."
                )
                blocks += [Block(joker, "hint")] if set(event.hand) & set(JOKERS) else []
    return Secret(blocks, happened, fleeting=any(isinstance(event, events.Looked) for event in happened))


def card_values(card: str) -> dict[str, str]:
    rank = "" if card in JOKERS else vocabulary.card_rank(card)[:1].upper() if card[0].isalpha() else card[:-1]
    return {
        "face": face(card),
        "rank": rank,
        "suit": vocabulary.card_symbol(card),
        "name": _(vocabulary.PICKS[face(card)][0]),
    }
