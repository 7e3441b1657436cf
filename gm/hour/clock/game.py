"""The clock for a table with a real deck, as a Game."""

from dataclasses import asdict, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from engine.core import Command, Event, Refusal, allowed, apply
from engine.hour import clock, timeline
from engine.hour.clock import ClockState
from engine.hour.timeline import ALERTS, LAST, Timeline
from gm.errors import Illegal, Unreadable
from gm.hour import asking, content, story, terms, time_verbs
from gm.hour.premise import MenaceWorld, Premise, backdrop
from gm.i18n import N_, _, labelled
from gm.play.game import Choice, Setup
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Reply, Said, Say, Turn, confirm, one_of
from gm.play.storyteller import Backdrop
from gm.play.verbs import Verbs
from gm.pools import Picker
from gm.text import lookup

if TYPE_CHECKING:
    from gm.inspiration import Moment
    from gm.repl.console import Console

RESULTS = {
    True: (N_("success"), "success", "won", "succès", "réussite", "réussie", "gagnée"),
    False: (N_("failure"), "failure", "lost", "failed", "échec", "ratée", "perdue"),
}
verbs = Verbs(time_verbs.verbs, asking.fait_verbs)


class ClockWorld(MenaceWorld):
    state: ClockState = field(default_factory=ClockState)


class ClockGame(time_verbs.TimedGame[ClockWorld]):
    kind = "clock"
    verbs = verbs
    world_type = ClockWorld

    @classmethod
    def begin(cls, setup: Setup) -> ClockWorld:
        premise, avoid = Premise(terms.read_menace(setup.menace) if setup.menace else ""), setup.avoid
        if setup.prep:
            from gm.hour.prep.game import prepared

            premise, ruled_out = prepared(setup.prep)
            avoid += ruled_out
        return ClockWorld(setup.seed, avoid, premise=premise, state=ClockState(seed=setup.seed, menace=premise.menace))

    @property
    def timeline(self) -> Timeline:
        return self.world.state.timeline

    @property
    def over(self) -> bool:
        return self.timeline.stage == "over"

    def choose_menace(self, menace: str) -> Turn:
        state, _events = apply(self.world.state, clock.SetMenace(menace))
        premise = self.world.premise if menace == self.world.premise.menace else Premise(menace)
        world = replace(self.world, state=state, premise=premise)
        return Turn(world, asking.menace_lines(premise), final=self.timeline.stage != "ready")

    def answered(self, world: ClockWorld, lines: list[Line]) -> Turn:
        return Turn(world, lines, final=self.timeline.stage != "ready")

    def play(self, command: Command[Any]) -> Turn:
        state, happened = apply(self.world.state, command)
        picker = self.picker()
        lines = [line for event in happened for line in self._lines(event, state, picker)]
        world = replace(self.world, state=state, cursors=picker.cursors)
        # Undo would give time back. Once the clock has stopped it can't, so a wrong last result can be taken back.
        stopped = state.timeline.stage == "ready" or (
            isinstance(command, clock.RecordResult) and not state.timeline.is_ticking
        )
        return Turn(world, lines, happened, final=not stopped)

    def run(self, seconds: float, *, until_something: bool = False) -> Turn:
        return self.play(clock.Elapse(self.timeline.next_moment() - self.timeline.now if until_something else seconds))

    def _lines(self, event: Event, state: ClockState, picker: Picker) -> list[Line]:
        match event:
            case timeline.AlertTriggered():
                title = Line(
                    f"{terms.clock_time(timeline.TRIGGERED_AT[event.alert])} · {terms.alert_name(event.alert).upper()}",
                    "title",
                    bell=True,
                )
                call = _("Whoever holds Fiche {n} turns up their card, and has one minute to describe it.")
                return [title, *([] if state.draws else [Line(call.format(n=terms.NUMERALS[event.alert]), "rule")])]
            case clock.CardNamed():
                heading = Line(terms.alert_name(event.alert, event.card), "alarm")
                return [heading, *story.introduce(self.world.premise, event.alert, event.card, picker)]
            case clock.ResultRecorded():
                card = state.cards[event.alert - 1]
                told = (
                    story.consequences(self.world.premise, card, event.method, event.success, picker)
                    if card and (event.method or not event.success)
                    else []
                )
                return [Line(labelled(terms.alert_name(event.alert), _(RESULTS[event.success][0])), "alarm"), *told]
            case timeline.CriseEnded():
                closing = _("Each player now tells a closing Vignette, and any Traitor unmasks.")
                unknown = [terms.NUMERALS[alert] for alert in ALERTS if state.timeline.results[alert - 1] is None]
                note = _("Counted as failed, since no result was recorded: {alerts}.").format(alerts=", ".join(unknown))
                return [*story.ending(event, picker), *[Line(note, "hint")] * bool(unknown), Line(closing, "rule")]
            case timeline.GlassEnded(purpose="table"):
                return [Line(_("The hourglass has run out."), "hint", bell=True)]
        return story.timeline_lines(cast(timeline.Public, event), state.timeline)

    def view(self, seat: str | None) -> dict[str, Any]:
        state = self.world.state
        return asking.premise_view(self.world) | {
            "timeline": asdict(state.timeline),
            "cards": state.cards,
            "draws": state.draws,
        }

    def choices(self, seat: str | None) -> list[Choice]:
        line, state = self.verbs.line, self.world.state
        simple: dict[Command[ClockState], str] = {
            clock.Start(): "start",
            clock.LetDraw(): "draw",
            clock.TurnGlass(): "glass",
        }
        found = [Choice(line(simple[command])) for command in allowed(state, simple)] + self.time_choices()
        for alert in (alert for alert in ALERTS if self.timeline.is_votable(alert) and not self.over):
            sure = "!" if _warning(self, alert) else ""
            found += [
                Choice(line("result", alert, _(names[0]), _(method[0]).lower()) + sure)
                for names in RESULTS.values()
                for method in terms.METHODS.values()
            ]
        return found

    def summary(self) -> str:
        menace = self.world.premise.menace
        return " · ".join(
            filter(None, (_("Clock"), menace and terms.menace_name(menace), terms.clock_time(self.timeline.now)))
        )

    def status(self) -> str:
        return story.timeline_status(self.timeline)

    def backdrop(self) -> Backdrop:
        return backdrop(self.world.premise)

    def moment(self) -> "Moment":
        from gm.inspiration import Moment

        hour, menace = self.timeline, self.world.premise.menace
        cards = [card for alert in hour.open_alerts if (card := self.world.state.cards[alert - 1])]
        if hour.stage == "over":
            return Moment("victory" if hour.results[LAST - 1] else "defeat", menace=menace)
        if hour.glass and hour.glass.purpose == "table":
            return Moment("enquiry", menace=menace)
        return Moment("angle", cards[-1], menace) if cards else Moment("complication", menace=menace)

    def explain(self, refusal: Refusal, seat: str | None) -> Illegal:
        return terms.refused(refusal)

    def greeting(self, *, resumed: bool) -> list[Line]:
        premise = self.world.premise
        if resumed:
            return list(board(self, Said("")).lines)
        return asking.menace_lines(premise) if premise.menace else []

    def board(self) -> list[Line]:
        return [] if self.live or self.timeline.stage == "ready" else [Line(self.status(), "board")]

    def question(self) -> Menu | None:
        state = self.world.state
        if self.timeline.stage != "ready":
            return None
        if state.menace and not state.draws and not state.cards[0]:
            options = [
                Option(_("Draw them for us"), partial(self.play, clock.LetDraw())),
                Option(_("We have dealt our own"), partial(card, self, Said("1"))),
            ]
            return Menu([Line(_("The Alerte cards?"), "ask")], options, options[0].act)
        ready = _("Describe Alerte I and its ultimatum, and agree what the hour stands for. Enter starts the clock.")
        return Menu([Line(ready, "ask")], default=partial(self.play, clock.Start()), confirms=True)

    def console(self, usual: "Console") -> "Console":
        if not usual.can_redraw:
            return usual
        from gm.hour.clock.screen import ClockScreen

        return ClockScreen()

    async def advance(self) -> None:
        if self.timeline.stage != "ready" and self.timeline.triggered < LAST:
            story.prepare_introductions(self.teller, self.world.premise, self.picker())


@verbs.add("start", "démarrer", "", N_("start the hour"))
def start(game: ClockGame, said: Said) -> Reply:
    state = game.world.state
    clock.Start().check(state)
    if not state.menace or state.draws or state.cards[0]:
        return game.play(clock.Start())
    drawn = game.play(clock.LetDraw())
    started = ClockGame(drawn.world, game.teller).play(clock.Start())
    return replace(started, lines=[*drawn.lines, *started.lines], events=[*drawn.events, *started.events])


@verbs.add("glass hourglass", "sablier", "", N_("turn the hourglass"))
def glass(game: ClockGame, said: Said) -> Reply:
    return game.play(clock.TurnGlass())


@verbs.add("stop", "arrêter", "", N_("stop an hourglass turned by mistake"), anytime=True)
def stop(game: ClockGame, said: Said) -> Reply:
    return game.play(clock.StopGlass())


@verbs.add("menace", "menace", N_("[NAME|CODE]"), N_("say which Menace you face"), anytime=True)
def menace(game: ClockGame, said: Said) -> Reply:
    if said.text:
        return asking.menace_verb(game, said)
    return Menu([Line(_("Which Menace?"), "ask")], asking.menace_question(game).options)


@verbs.add("draw", "tirer", "", N_("let the program draw the Alerte cards"))
def draw(game: ClockGame, said: Said) -> Reply:
    return game.play(clock.LetDraw())


@verbs.add("card", "carte", N_("[ALERTE] [NAME]"), N_("say which Alerte card you turned up"), anytime=True)
def card(game: ClockGame, said: Said) -> Reply:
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


def _warning(game: ClockGame, alert: int) -> str:
    if alert == LAST and game.timeline.stage == "running":
        return _("Resolving Alerte IV ends the Crise at once, and any open Alerte fails.")
    return ""


@verbs.add("result", "résultat", N_("[ALERTE] [success|failure] [METHOD]"), N_("record a Vote’s result"))
def result(game: ClockGame, said: Said) -> Reply:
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
        return confirm(_warning(game, alert), act, sure=said.sure or not _warning(game, alert))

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
def board(game: ClockGame, said: Said) -> Say:
    """The time, and the latest open Alerte to read again."""
    cards = [(alert, card) for alert in game.timeline.open_alerts if (card := game.world.state.cards[alert - 1])]
    lines = [Line(game.status(), "board")]
    for alert, card in cards[-1:]:
        told = story.introduce(game.world.premise, alert, card, game.picker())
        lines += [Line(terms.alert_name(alert, card), "ask"), *(Line(line.text) for line in told)]
    return Say(lines)
