"""Playing the clock's commands, and wording what they lead to."""

from dataclasses import replace
from typing import Any, cast

from engine.core import Command, Event, apply
from engine.hour import clock, timeline
from engine.hour.timeline import ALERTS
from gm.base.language import N_, _, labelled
from gm.content.pools import Picker
from gm.games.hour import alerts, outcomes, timeline_words, vocabulary
from gm.games.hour.clock.world import ClockContext, ClockWorld
from gm.games.hour.menace import choosing, faits
from gm.games.hour.menace.premise import Premise
from gm.protocol.blocks import Block
from gm.protocol.replies import Turn

RESULTS = {
    True: (N_("success"), "success", "won", "succès", "réussite", "réussie", "gagnée"),
    False: (N_("failure"), "failure", "lost", "failed", "échec", "ratée", "perdue"),
}


def choose_menace(context: ClockContext, menace: str) -> Turn:
    state, _events = apply(context.world.state, clock.SetMenace(menace))
    world = context.world
    if world.premise.menace not in ("", menace):
        world = replace(world, premise=Premise())
    world = replace(choosing.with_menace(world, menace), state=state, queue=())
    return Turn(world, [*choosing.menace_blocks(world.premise), *faits.fait_blocks(world.premise)])


def play(context: ClockContext, command: Command[Any]) -> Turn:
    state, happened = apply(context.world.state, command)
    picker = context.picker()
    blocks = [line for event in happened for line in _blocks(replace(context.world, state=state), event, picker)]
    world = replace(context.world, state=state, cursors=picker.cursors)
    # Undo would give time back. Once the clock has stopped it can't, so a wrong last result can be taken back.
    stopped = state.timeline.stage == "ready" or (
        isinstance(command, clock.RecordResult) and not state.timeline.is_ticking
    )
    return Turn(world, blocks, happened, final=not stopped)


def run(context: ClockContext, seconds: float, until_something: bool) -> Turn:
    hour = context.world.timeline
    return play(context, clock.Elapse(hour.next_moment() - hour.now if until_something else seconds))


def _blocks(world: ClockWorld, event: Event, picker: Picker) -> list[Block]:
    premise, state = world.premise, world.state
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
            return [
                heading,
                Block(heading.text, "record"),
                *alerts.introduce(premise, event.alert, event.card, picker, world.resolved),
            ]
        case clock.ResultRecorded():
            card = state.cards[event.alert - 1]
            told = (
                outcomes.consequences(premise, card, event.method, event.success, picker)
                if card and (event.method or not event.success)
                else []
            )
            result = labelled(vocabulary.alert_name(event.alert), _(RESULTS[event.success][0]))
            teller = [Block(_("Its Trigger player tells the consequences. To start from:"), "hint")] if told else []
            return [Block(result, "alarm"), Block(result, "record"), *teller, *told]
        case timeline.CriseEnded():
            closing = _("Each player now tells a closing Vignette, and any Traitor unmasks.")
            unknown = [vocabulary.NUMERALS[alert] for alert in ALERTS if state.timeline.results[alert - 1] is None]
            note = _("Counted as failed, since no result was recorded: {alerts}.").format(alerts=", ".join(unknown))
            return [
                *outcomes.ending(premise, event, state.cards[0], "", picker),
                *([Block(note, "hint")] if unknown else []),
                Block(closing, "rule"),
            ]
        case timeline.GlassEnded(purpose="table"):
            return [Block(_("The hourglass has run out."), "hint", bell=True)]
    return timeline_words.timeline_blocks(cast(timeline.Public, event), state.timeline)
