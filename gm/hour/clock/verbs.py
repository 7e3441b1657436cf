"""The clock's commands."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, cast

from engine.hour import clock, timeline
from engine.hour.timeline import ALERTS, LAST
from gm.errors import Unreadable
from gm.hour import choosing, content, faits, story, terms, time_verbs
from gm.i18n import N_, _, labelled
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, Say, confirm, one_of
from gm.play.verbs import Verbs
from gm.text import lookup

if TYPE_CHECKING:
    from gm.hour.clock.game import ClockGame


RESULTS = {
    True: (N_("success"), "success", "won", "succès", "réussite", "réussie", "gagnée"),
    False: (N_("failure"), "failure", "lost", "failed", "échec", "ratée", "perdue"),
}


verbs = Verbs(time_verbs.verbs, faits.verbs)


@verbs.add("start", "démarrer", "", N_("start the hour"))
def start(game: "ClockGame", said: Said) -> Reply:
    state = game.world.state
    clock.Start().check(state)
    if not state.menace or state.draws or state.cards[0]:
        return game.play(clock.Start())
    drawn = game.play(clock.LetDraw())
    started = type(game)(drawn.world, game.teller).play(clock.Start())
    return replace(started, lines=[*drawn.lines, *started.lines], events=[*drawn.events, *started.events])


@verbs.add("glass hourglass", "sablier", "", N_("turn the hourglass"))
def glass(game: "ClockGame", said: Said) -> Reply:
    return game.play(clock.TurnGlass())


@verbs.add("stop", "arrêter", "", N_("stop an hourglass turned by mistake"), anytime=True)
def stop(game: "ClockGame", said: Said) -> Reply:
    return game.play(clock.StopGlass())


@verbs.add("menace", "menace", N_("[NAME|CODE]"), N_("say which Menace you face"), anytime=True)
def menace(game: "ClockGame", said: Said) -> Reply:
    if game.world.premise.faits and not said.sure:
        warning = _("Another Menace would drop this one’s Faits. Change it all the same?")
        return confirm(warning, partial(menace, game, replace(said, sure=True)))
    if said.text:
        return choosing.menace_verb(game, said)
    return Menu([Line(_("Which Menace?"), "ask")], choosing.menace_question(game).options)


@verbs.add("draw", "tirer", "", N_("let the program draw the Alerte cards"))
def draw(game: "ClockGame", said: Said) -> Reply:
    return game.play(clock.LetDraw())


@verbs.add("card", "carte", N_("[ALERTE] [NAME]"), N_("say which Alerte card you turned up"), anytime=True)
def card(game: "ClockGame", said: Said) -> Reply:
    state = game.world.state
    first, _space, rest = said.text.partition(" ")
    alert, name = terms.read_alert(first), rest
    if alert is None:
        alert, name = game.timeline.triggered, said.text
    timeline.require_open(game.timeline, alert)
    cards = [*state.cards_left(), *filter(None, [state.cards[alert - 1]])]
    names = {other: (content.alert_card(other).name, other) for other in cards}
    if name:
        return game.play(clock.NameCard(alert, one_of(name, names, _("The cards left are: {known}."))))
    options = [
        Option(known[0], partial(game.play, clock.NameCard(alert, other)), known) for other, known in names.items()
    ]
    if state.menace and not state.draws:
        options.append(Option(_("Draw them for us"), partial(game.play, clock.LetDraw())))
    return Menu([Line(_("Which card is {alert}?").format(alert=terms.alert_name(alert)), "ask")], options)


def warning_for(game: "ClockGame", alert: int) -> str:
    if alert == LAST and game.timeline.stage == "running":
        return _(terms.ENDS_THE_CRISE)
    return ""


@verbs.add("result", "résultat", N_("[ALERTE] [success|failure] [METHOD]"), N_("record a Vote’s result"))
def result(game: "ClockGame", said: Said) -> Reply:
    parts = [part for part in said.text.split() if not lookup(part, {True: ("alert", "alerte")})]
    alerts = [alert for part in parts if (alert := terms.read_alert(part))]
    outcomes = [found[0] for part in parts if len(found := lookup(part, RESULTS)) == 1]
    methods = [named[0] for part in parts if len(named := lookup(part, terms.METHODS)) == 1]
    counts = (len(alerts), len(outcomes), len(methods))
    if len(parts) != sum(counts) or max(counts) > 1:
        raise Unreadable(_("Write it like this: “result 2 success wary”."))
    if not alerts:
        votable = [alert for alert in ALERTS if game.timeline.now >= timeline.VOTABLE_AT[alert]]
        if not votable:
            timeline.require_votable(game.timeline, 1)
        if len(votable) > 1:
            options = [
                Option(
                    terms.alert_name(n, game.world.state.cards[n - 1]),
                    partial(result, game, replace(said, text=f"{n} {said.text}")),
                    (),
                    n,
                )
                for n in votable
            ]
            return Menu([Line(_("Which Alerte?"), "ask")], options)
        alerts = votable
    alert = alerts[0]
    clock.RecordResult(alert, True).check(game.world.state)

    def record(success: bool, method: str | None) -> Reply:
        act = partial(game.play, clock.RecordResult(alert, success, cast(clock.Method | None, method)))
        return confirm(warning_for(game, alert), act, sure=said.sure)

    if outcomes:
        return record(outcomes[0], methods[0] if methods else None)
    options = [
        Option(labelled(_(names[0]), _(RESULTS[success][0])), partial(record, success, method))
        for method, names in terms.METHODS.items()
        for success in RESULTS
    ]
    options.append(Option(labelled(_("A tie, or too few votes"), _("failure")), partial(record, False, None)))
    return Menu(
        [Line(_("{alert}: which method won the Vote, and was it right?").format(alert=terms.alert_name(alert)), "ask")],
        options,
    )


@verbs.add("board status", "plateau", "", N_("where things stand"), anytime=True)
def board(game: "ClockGame", said: Said) -> Say:
    """The time, and the latest open Alerte to read again."""
    cards = [(alert, card) for alert in game.timeline.open_alerts if (card := game.world.state.cards[alert - 1])]
    lines = [Line(game.status(), "board")]
    for alert, card in cards[-1:]:
        told = story.introduce(game.world.premise, alert, card, game.picker())
        lines += [
            Line(terms.alert_name(alert, card), "ask"),
            *(Line(line.text, "idea" if line.style == "prose" else "plain", line.spare) for line in told),
        ]
    return Say(lines)
