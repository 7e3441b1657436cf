"""Playing the clock's commands, and wording what they lead to."""

from dataclasses import replace
from typing import Any, cast

from engine.core import Command, Event, apply
from engine.hour import clock, timeline
from engine.hour.clock import ClockState
from engine.hour.timeline import ALERTS
from gm.base.language import N_, _, labelled
from gm.content.pools import Picker
from gm.games.hour import alerts, vocabulary
from gm.games.hour.clock.world import ClockContext
from gm.games.hour.menace import choosing
from gm.games.hour.menace.premise import Premise
from gm.protocol.blocks import Block
from gm.protocol.replies import Turn

RESULTS = {
    True: (N_("success"), "success", "won", "succès", "réussite", "réussie", "gagnée"),
    False: (N_("failure"), "failure", "lost", "failed", "échec", "ratée", "perdue"),
}


def choose_menace(context: ClockContext, menace: str) -> Turn:
    state, _events = apply(context.world.state, clock.SetMenace(menace))
    premise = context.world.premise if menace == context.world.premise.menace else Premise(menace)
    return Turn(replace(context.world, state=state, premise=premise), choosing.menace_blocks(premise))


def play(context: ClockContext, command: Command[Any]) -> Turn:
    state, happened = apply(context.world.state, command)
    picker = context.picker()
    blocks = [line for event in happened for line in _blocks(context.world.premise, event, state, picker)]
    world = replace(context.world, state=state, cursors=picker.cursors)
    # Undo would give time back. Once the clock has stopped it can't, so a wrong last result can be taken back.
    stopped = state.timeline.stage == "ready" or (
        isinstance(command, clock.RecordResult) and not state.timeline.is_ticking
    )
    return Turn(world, blocks, happened, final=not stopped)


def run(context: ClockContext, seconds: float, until_something: bool) -> Turn:
    hour = context.world.timeline
    return play(context, clock.Elapse(hour.next_moment() - hour.now if until_something else seconds))


def _blocks(premise: Premise, event: Event, state: ClockState, picker: Picker) -> list[Block]:
    match event:
        case timeline.AlertTriggered():
            time = vocabulary.clock_time(timeline.TRIGGERED_AT[event.alert])
            title = Block(
                f"{time} · {vocabulary.alert_name(event.alert).upper()}",
                "alert",
                bell=True,
                values=event.as_data(),
            )
            call = _("Whoever holds Fiche {n} turns up their card, and has one minute to describe it.")
            return [title, *([] if state.draws else [Block(call.format(n=vocabulary.NUMERALS[event.alert]), "rule")])]
        case clock.CardNamed():
            heading = Block(vocabulary.alert_name(event.alert, event.card), "alarm")
            return [heading, *alerts.introduce(premise, event.alert, event.card, picker)]
        case clock.ResultRecorded():
            card = state.cards[event.alert - 1]
            told = (
                alerts.consequences(premise, card, event.method, event.success, picker)
                if card and (event.method or not event.success)
                else []
            )
            return [Block(labelled(vocabulary.alert_name(event.alert), _(RESULTS[event.success][0])), "alarm"), *told]
        case timeline.CriseEnded():
            closing = _("Each player now tells a closing Vignette, and any Traitor unmasks.")
            unknown = [vocabulary.NUMERALS[alert] for alert in ALERTS if state.timeline.results[alert - 1] is None]
            note = _("Counted as failed, since no result was recorded: {alerts}.").format(alerts=", ".join(unknown))
            return [*alerts.ending(event, picker), *([Block(note, "hint")] if unknown else []), Block(closing, "rule")]
        case timeline.GlassEnded(purpose="table"):
            return [Block(_("The hourglass has run out."), "hint", bell=True)]
    return alerts.timeline_blocks(cast(timeline.Public, event), state.timeline)
