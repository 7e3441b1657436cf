"""The clock for a table with a real deck, put together."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from engine.core import Command, Event, allowed
from engine.hour import clock
from engine.hour.clock import ClockState
from engine.hour.menaces import ALERT_CARDS
from engine.hour.timeline import ALERTS, GLASS, LAST, VOTABLE_AT
from gm.base.language import _
from gm.games.hour import alerts, table_talk, time_verbs, timeline_words, vocabulary
from gm.games.hour.clock import guide
from gm.games.hour.clock.turns import RESULTS, choose_menace, play, run
from gm.games.hour.clock.verbs import board, card, verbs, warning_for
from gm.games.hour.clock.world import ClockContext, ClockWorld
from gm.games.hour.content import texts
from gm.games.hour.menace import asking, choosing, faits
from gm.games.hour.menace.premise import Premise, backdrop, ruled_out, without
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.clock_face import ClockFace, Hourglass
from gm.protocol.page import Page
from gm.protocol.questions import Option, Question, do
from gm.protocol.verbs import Verbs
from gm.session.game import Choice, Display, Flow, Game, Sentence, Setup, Telling
from gm.story.inspiration import Moment


def _begin(setup: Setup) -> ClockWorld:
    chosen = choosing.name_or_idea(setup.menace) if setup.menace and not setup.prepared else ""
    if not isinstance(chosen, str):
        return ClockWorld(setup.seed, setup.avoid, sketch=chosen, state=ClockState(seed=setup.seed))
    premise = setup.prepared.premise if setup.prepared else Premise(chosen)
    return ClockWorld(
        setup.seed, setup.avoid, premise=premise, state=ClockState(seed=setup.seed, menace=premise.menace)
    )


def _view(context: ClockContext, seat: str | None) -> dict[str, Any]:
    state = context.world.state
    return asking.premise_view(context.world) | {
        "timeline": asdict(state.timeline),
        "cards": state.cards,
        "draws": state.draws,
    }


def _choices(context: ClockContext, seat: str | None) -> list[Choice]:
    line, state = context.verbs.line, context.world.state
    simple: dict[Command[ClockState], str] = {
        clock.Start(): "start",
        clock.LetDraw(): "draw",
        clock.TurnGlass(): "glass",
    }
    found = [Choice(line(simple[command])) for command in allowed(state, simple)] + time_verbs.choices(context)
    for alert in (alert for alert in ALERTS if context.world.timeline.is_votable(alert) and not context.world.is_over):
        sure = "!" if warning_for(context, alert) else ""
        found += [
            Choice(line("result", alert, _(names[0]), _(method[0]).lower()) + sure)
            for names in RESULTS.values()
            for method in vocabulary.METHODS.values()
        ]
    return found


def _summary(world: ClockWorld) -> str:
    return " · ".join(
        filter(
            None, (_("Clock"), world.premise.menace and world.premise.name, vocabulary.clock_time(world.timeline.now))
        )
    )


def _moment(world: ClockWorld) -> Moment:
    hour, moment = world.timeline, world.premise.moment
    cards = [card for alert in hour.open_alerts if (card := world.state.cards[alert - 1])]
    if hour.stage == "over":
        return moment("victory" if hour.results[LAST - 1] else "defeat")
    if hour.stage == "ready" and world.guide_step:
        return moment(texts.guide().steps[world.guide_step - 1].idea)
    if hour.glass and hour.glass.purpose == "table":
        return moment("enquiry")
    return moment("angle", cards[-1]) if cards else moment("complication")


def _greeting(context: ClockContext, resumed: bool) -> list[Block]:
    premise = context.world.premise
    if resumed:
        return list(board(context, Said("")).blocks)
    hint = Block(_("New to the game? “guide” (g) takes you through the Menace, the characters and the deal."), "hint")
    return [*(choosing.menace_blocks(premise) if premise.menace else []), hint]


def _question(context: ClockContext) -> Question | None:
    state = context.world.state
    if context.world.sketch or context.world.answers is not None:
        return choosing.menace_question(context, choose_menace)
    if context.world.timeline.stage != "ready":
        return None
    if context.world.guide_step:
        return guide.question(context)
    if state.menace and not state.draws and not state.cards[0]:
        options = [
            Option(_("Draw them for us"), do(play, clock.LetDraw())),
            Option(_("We have dealt our own"), do(card, Said("1"))),
        ]
        return Question([Block(_("The Alerte cards?"), "ask")], options, options[0].act)
    ready = _("Describe Alerte I and its ultimatum, and agree what the hour stands for. Enter starts the clock.")
    return Question([Block(ready, "ask")], default=do(play, clock.Start()), confirms=True, enter=_("Start the clock"))


def _interjection(context: ClockContext, said: Said) -> Sentence | None:
    now = _("You hold the cards, and I keep the time. Before the clock starts, “guide” takes you through every step.")
    return table_talk.interjection(context, now, said)


def _first_alert(context: ClockContext) -> list[Block]:
    card = context.world.state.cards[0] if context.world.timeline.stage == "ready" else None
    return alerts.introduce(context.world.premise, 1, card, context.picker()) if card else []


async def _advance(context: ClockContext) -> None:
    if context.world.timeline.stage != "ready" and context.world.timeline.triggered < LAST:
        alerts.prepare_introductions(context.teller, context.world.premise, context.picker())


def _status(context: ClockContext) -> str:
    return timeline_words.timeline_status(context.world.timeline)


def _board(context: ClockContext, after: Sequence[Event]) -> list[Block]:
    return [] if context.live or context.world.timeline.stage == "ready" else [Block(_status(context), "board")]


def _face(world: ClockWorld) -> ClockFace:
    hour, glass = world.timeline, None
    if hour.glass and not hour.paused:
        glass = Hourglass(_(vocabulary.PURPOSES[hour.glass.purpose]), hour.glass_seconds, hour.glass_seconds / GLASS)
    cards = [(alert, card) for alert in hour.open_alerts if (card := world.state.cards[alert - 1])]
    return ClockFace(
        time=vocabulary.clock_time(hour.now),
        stage="paused" if hour.paused else "running" if hour.stage == "final" else hour.stage,
        is_late=hour.now >= VOTABLE_AT[LAST],
        hourglass=glass,
        status=timeline_words.glass_and_deadline(hour),
        alerts=tuple(f"{vocabulary.NUMERALS[alert]} · {timeline_words.alert_state(hour, alert)}" for alert in ALERTS),
        cards=tuple(_card_name(alert, card) for alert, card in cards if hour.stage != "ready"),
    )


def _page(context: ClockContext) -> Page:
    from gm.games.hour import wall  # jinja2 would slow every start

    world = context.world
    fiches = wall.fiches(world.timeline, world.state.cards)
    lines = {name: context.verbs.line(name) for name in ("glass", "stop", "result", "card", "pause", "guide", "menace")}
    has_a_glass = bool(world.timeline.glass)
    can_stop = bool(allowed(world.state, [clock.StopGlass()]))
    premise = world.premise if world.premise.menace else None
    values = {"fiches": fiches, "lines": lines, "has_a_glass": has_a_glass, "can_stop": can_stop, "premise": premise}
    return wall.page_of("clock.html", world.timeline, live=context.live, held=False, **values)


def _card_name(alert: int, card: str) -> str:
    expertise = vocabulary.expertise_name(ALERT_CARDS[card][1])
    return f"{vocabulary.NUMERALS[alert]} {texts.alert_card(card).name} ({expertise})"


_TIMING = time_verbs.Timing(play, run)
GAME = Game[ClockWorld](
    rulebook="hour",
    world_type=ClockWorld,
    begin=_begin,
    verbs=Verbs(time_verbs.verbs.given(_TIMING), verbs),
    flow=Flow(_choices, _question, _advance, vocabulary.refused, table_talk.anything, _interjection),
    display=Display(
        _view,
        _summary,
        _greeting,
        board=_board,
        status=_status,
        clock_face=_face,
        page=_page,
        title=faits.title,
        preface=faits.preface,
        chronicles_rules=False,
    ),
    telling=Telling(
        lambda context: backdrop(context.world.premise), _moment, ruled_out, without, _first_alert, kept=faits.kept
    ),
    clock=_TIMING.clock(),
)
