"""The dealt game, put together."""

from dataclasses import replace

from engine.core import Refusal
from engine.hour.state import MAX_SEATS, State
from engine.hour.timeline import LAST
from gm.content.withdrawn import Withdrawn
from gm.games.hour import alerts, time_verbs, vocabulary
from gm.games.hour.menace import asking, choosing, faits
from gm.games.hour.menace.premise import Premise, backdrop, ruled_out, without
from gm.games.hour.table.choices import choices
from gm.games.hour.table.input import bot_talk, crise_verbs, questions, sentences, setup_verbs, vignettes
from gm.games.hour.table.input.secret_typing import plays_a_card, secret_from
from gm.games.hour.table.present.display import DISPLAY
from gm.games.hour.table.turns import choose_menace, play, run
from gm.games.hour.table.world import HourContext, HourWorld
from gm.protocol.blocks import Block
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs
from gm.session.game import Flow, Game, Setup, Telling
from gm.story.inspiration import Moment
from gm.story.storyteller import Backdrop

QUICK_FAITS = 4  # a quick start leaves the rest open: nobody would read ten


def _begin(setup: Setup) -> HourWorld:
    world = HourWorld(
        setup.seed,
        setup.avoid,
        premise=setup.prepared.premise if setup.prepared else Premise(),
        state=State(seed=setup.seed),
        bots_wanted=setup.bots,
        named=setup.players,
    )
    try:
        setup_verbs.seated(world, setup.players)
    except Refusal as refusal:
        raise vocabulary.refused(refusal) from None
    return world


def _backdrop(context: HourContext) -> Backdrop:
    world = context.world
    names = tuple(seat.name for seat in world.table.seats)
    return backdrop(world.premise, tuple(map(world.portrait, names)), names)


def _moment(world: HourWorld) -> Moment:
    table, moment = world.table, world.premise.moment
    if table.task:
        return moment(*vignettes.idea_kind(world, table.task))
    if table.timeline.glass and table.timeline.glass.purpose == "enquiry":
        return moment("enquiry", table.seat(world.enquirer).role)
    cards = [card for alert in table.timeline.open_alerts if table.fiches and (card := table.fiches[alert - 1].card)]
    return moment("angle", cards[-1]) if cards else moment("complication")


def _without(world: HourWorld, withdrawn: Withdrawn) -> HourWorld:
    characters = {
        seat: replace(
            character,
            motivation="" if character.motivation in withdrawn else character.motivation,
            looks="" if character.looks in withdrawn else character.looks,
            relations=tuple(bond for bond in character.relations if bond.partition(":")[2] not in withdrawn),
        )
        for seat, character in world.characters.items()
    }
    return replace(without(world, withdrawn), characters=characters)


def _first_alert(context: HourContext) -> list[Block]:
    table = context.world.table
    card = table.fiches[0].card if table.phase == "crise" and table.timeline.stage == "ready" else None
    return alerts.introduce(context.world.premise, 1, card, context.picker()) if card else []


def _secret_from(world: HourWorld, text: str) -> int | None:
    return secret_from(text) if world.state.phase == "crise" or plays_a_card(text) else None


async def _advance(context: HourContext) -> Turn | None:
    world, table = context.world, context.world.table
    if table.phase == "seating":
        if world.named or world.bots_wanted == MAX_SEATS or world.quick:
            return setup_verbs.sit(
                context, world.named or (() if world.bots_wanted == MAX_SEATS else (setup_verbs.DEFAULT_PLAYER,))
            )
        return None
    automatic = (world.quick or not context.world.seats) and table.phase in ("menace", "characters")
    if world.queue and table.menace:
        if automatic and len(world.premise.faits) >= QUICK_FAITS:
            return Turn(replace(world, queue=(), offered=None))
        if automatic:
            return asking.fill_in(context)
        return await asking.suggest(context)
    task = table.task
    if task and (automatic or task.seat in world.bots or (task.kind == "menace" and world.premise.menace)):
        return vignettes.fill_in(context, task)
    if table.phase in ("looks", "crise") and table.timeline.triggered < LAST:
        alerts.prepare_introductions(context.teller, world.premise, context.picker())
    return None


_TIMING = time_verbs.Timing(play, run)
GAME = Game[HourWorld](
    rulebook="hour",
    world_type=HourWorld,
    begin=_begin,
    verbs=Verbs(
        setup_verbs.verbs,
        crise_verbs.verbs,
        time_verbs.verbs.given(_TIMING),
        choosing.verbs.given(choose_menace),
        faits.verbs,
        asking.verbs,
        bot_talk.verbs,
    ),
    flow=Flow(
        choices,
        questions.question,
        _advance,
        vocabulary.refused,
        sentences.understood,
        sentences.interjection,
        secret_from=_secret_from,
    ),
    display=DISPLAY,
    telling=Telling(_backdrop, _moment, ruled_out, _without, _first_alert, kept=faits.kept),
    clock=_TIMING.clock(),
)
