"""The clock for a table with a real deck, as a Game."""

from dataclasses import asdict, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from engine.core import Command, Event, allowed, apply
from engine.hour import clock, timeline
from engine.hour.clock import ClockState
from engine.hour.timeline import ALERTS, LAST, Timeline
from gm.hour import asking, choosing, story, terms, time_verbs
from gm.hour.clock.verbs import RESULTS, board, card, verbs, warning_for
from gm.hour.premise import MenaceWorld, Premise, backdrop
from gm.i18n import _, labelled
from gm.play.game import Choice, Setup
from gm.play.lines import Line
from gm.play.replies import Menu, Option, Said, Turn
from gm.play.storyteller import Backdrop
from gm.pools import Picker

if TYPE_CHECKING:
    from gm.inspiration import Moment
    from gm.repl.console import Console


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

    @property
    def is_irreversible(self) -> bool:
        return self.timeline.stage == "running" or self.timeline.is_ticking

    def choose_menace(self, menace: str) -> Turn:
        state, _events = apply(self.world.state, clock.SetMenace(menace))
        premise = self.world.premise if menace == self.world.premise.menace else Premise(menace)
        return Turn(replace(self.world, state=state, premise=premise), choosing.menace_lines(premise))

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
            sure = "!" if warning_for(self, alert) else ""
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

    def greeting(self, *, resumed: bool) -> list[Line]:
        premise = self.world.premise
        if resumed:
            return list(board(self, Said("")).lines)
        return choosing.menace_lines(premise) if premise.menace else []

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
