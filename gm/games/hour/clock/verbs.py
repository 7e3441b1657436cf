"""The clock's commands."""

from dataclasses import replace
from typing import cast

from engine.hour import clock, timeline
from engine.hour.timeline import ALERTS, LAST
from gm.base.errors import Unreadable
from gm.base.language import N_, _, labelled
from gm.base.text import lookup
from gm.games.hour import alerts, timeline_words, vocabulary
from gm.games.hour.clock import guide
from gm.games.hour.clock.turns import RESULTS, choose_menace, play
from gm.games.hour.clock.world import ClockContext
from gm.games.hour.content import texts
from gm.games.hour.menace import choosing, faits
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import one_of
from gm.protocol.questions import Option, Question, Reply, confirm, do
from gm.protocol.replies import Say
from gm.protocol.verbs import Verbs

verbs = Verbs(faits.verbs, guide.verbs)


@verbs.add("start", "démarrer", "", N_("start the hour"))
def start(context: ClockContext, said: Said) -> Reply:
    state = context.world.state
    clock.Start().check(state)
    if not state.menace or state.draws or state.cards[0]:
        return play(context, clock.Start())
    drawn = play(context, clock.LetDraw())
    started = play(replace(context, world=drawn.world), clock.Start())
    return replace(started, blocks=[*drawn.blocks, *started.blocks], events=[*drawn.events, *started.events])


@verbs.add("glass hourglass", "sablier", "", N_("turn the hourglass"))
def glass(context: ClockContext, said: Said) -> Reply:
    return play(context, clock.TurnGlass())


@verbs.add("stop", "arrêter", "", N_("stop an hourglass turned by mistake"), anytime=True)
def stop(context: ClockContext, said: Said) -> Reply:
    return play(context, clock.StopGlass())


@verbs.add("menace", "menace", N_("[NAME|CODE]"), N_("say which Menace you face"), anytime=True)
def menace(context: ClockContext, said: Said) -> Reply:
    if context.world.premise.faits and not said.sure:
        warning = _("Another Menace would drop this one’s Faits. Change it all the same?")
        return confirm(context, warning, do(menace, replace(said, sure=True)))
    if said.text:
        return choosing.named(context, said, choose_menace)
    return Question([Block(_("Which Menace?"), "ask")], choosing.menace_question(context, choose_menace).options)


@verbs.add("draw", "tirer", "", N_("let the program draw the Alerte cards"))
def draw(context: ClockContext, said: Said) -> Reply:
    return play(context, clock.LetDraw())


@verbs.add("card", "carte", N_("[ALERTE] [NAME]"), N_("say which Alerte card you turned up"), anytime=True)
def card(context: ClockContext, said: Said) -> Reply:
    state = context.world.state
    first, _space, rest = said.text.partition(" ")
    alert, name = vocabulary.read_alert(first), rest
    if alert is None:
        alert, name = context.world.timeline.triggered, said.text
    timeline.require_open(context.world.timeline, alert)
    cards = [*state.cards_left(), *filter(None, [state.cards[alert - 1]])]
    names = {other: (texts.alert_card(other).name, other) for other in cards}
    if name:
        return play(context, clock.NameCard(alert, one_of(name, names, _("The cards left are: {known}."))))
    options = [Option(known[0], do(play, clock.NameCard(alert, other)), known) for other, known in names.items()]
    if state.menace and not state.draws:
        options.append(Option(_("Draw them for us"), do(play, clock.LetDraw())))
    return Question([Block(_("Which card is {alert}?").format(alert=vocabulary.alert_name(alert)), "ask")], options)


def _record(context: ClockContext, alert: int, success: bool, method: str | None, sure: bool) -> Reply:
    act = do(play, clock.RecordResult(alert, success, cast(clock.Method | None, method)))
    return confirm(context, warning_for(context, alert), act, sure=sure)


def warning_for(context: ClockContext, alert: int) -> str:
    if alert == LAST and context.world.timeline.stage == "running":
        return _(vocabulary.ENDS_THE_CRISE)
    return ""


@verbs.add("result", "résultat", N_("[ALERTE] [success|failure] [METHOD]"), N_("record a Vote’s result"))
def result(context: ClockContext, said: Said) -> Reply:
    parts = [part for part in said.text.split() if not lookup(part, {True: ("alert", "alerte")})]
    numbers = [alert for part in parts if (alert := vocabulary.read_alert(part))]
    outcomes = [found[0] for part in parts if len(found := lookup(part, RESULTS)) == 1]
    methods = [named[0] for part in parts if len(named := lookup(part, vocabulary.METHODS)) == 1]
    counts = (len(numbers), len(outcomes), len(methods))
    if len(parts) != sum(counts) or max(counts) > 1:
        raise Unreadable(_("Write it like this: “result 2 success wary”."))
    if not numbers:
        votable = [alert for alert in ALERTS if context.world.timeline.now >= timeline.VOTABLE_AT[alert]]
        if not votable:
            timeline.require_votable(context.world.timeline, 1)
        if len(votable) > 1:
            options = [
                Option(
                    vocabulary.alert_name(n, context.world.state.cards[n - 1]),
                    do(result, replace(said, text=f"{n} {said.text}")),
                    (),
                    n,
                )
                for n in votable
            ]
            return Question([Block(_("Which Alerte?"), "ask")], options)
        numbers = votable
    alert = numbers[0]
    clock.RecordResult(alert, True).check(context.world.state)

    if outcomes:
        return _record(context, alert, outcomes[0], methods[0] if methods else None, said.sure)
    options = [
        Option(labelled(_(names[0]), _(RESULTS[success][0])), do(_record, alert, success, method, said.sure))
        for method, names in vocabulary.METHODS.items()
        for success in RESULTS
    ]
    options.append(
        Option(labelled(_("A tie, or too few votes"), _("failure")), do(_record, alert, False, None, said.sure))
    )
    return Question(
        [
            Block(
                _("{alert}: which method won the Vote, and was it right?").format(alert=vocabulary.alert_name(alert)),
                "ask",
            )
        ],
        options,
    )


@verbs.add("board status", "plateau", "", N_("where things stand"), anytime=True)
def board(context: ClockContext, said: Said) -> Say:
    """The time, and the latest open Alerte to read again."""
    cards = [
        (alert, card) for alert in context.world.timeline.open_alerts if (card := context.world.state.cards[alert - 1])
    ]
    blocks = [Block(timeline_words.timeline_status(context.world.timeline), "board")]
    for alert, card in cards[-1:]:
        told = alerts.introduce(context.world.premise, alert, card, context.picker(), context.world.resolved)
        blocks += [
            Block(vocabulary.alert_name(alert, card), "ask"),
            *(Block(line.text, "idea" if line.kind == "prose" else "plain", line.spare) for line in told),
        ]
    return Say(blocks)
