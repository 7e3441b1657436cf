"""Alienoïd, put together."""

from dataclasses import replace
from importlib import import_module
from typing import cast

from engine.alien.numbers import Difficulty
from engine.alien.state import State
from engine.core import Refusal
from gm.base.errors import Illegal
from gm.base.text import clean
from gm.content.withdrawn import Withdrawn
from gm.games.alien.content.texts import CAMPAIGN, less_withdrawn, read_mission
from gm.games.alien.human_meneur import plan
from gm.games.alien.human_meneur import verbs as meneur_verbs
from gm.games.alien.input import arche_verbs, mission_verbs, questions
from gm.games.alien.input.choices import choices
from gm.games.alien.meneur import autoplay, coups, missions
from gm.games.alien.present import vocabulary
from gm.games.alien.present.display import DISPLAY
from gm.games.alien.story import briefs
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.actions import Said
from gm.protocol.verbs import Verbs
from gm.session.game import Flow, Game, Sentence, Setup, Telling
from gm.story.inspiration import Moment


def _begin(setup: Setup) -> AlienWorld:
    world = AlienWorld(
        seed=setup.seed,
        avoid=setup.avoid,
        state=State(seed=setup.seed, difficulty=cast(Difficulty, setup.difficulty)),
        human_meneur=setup.meneur == "human",
        bots_wanted=setup.bots,
        next_mission=read_mission(setup.mission) if setup.mission else None,
        pitch=setup.pitch,
        # Three on, so that a second campaign shares none of the first's opening missions.
        first_mission=setup.games_before * 3 % len(CAMPAIGN),
    )
    try:
        seated = arche_verbs.recruit(world, setup.players or ("Zorg",))
    except Refusal as refusal:
        raise _explain(refusal) from None
    return seated if setup.players else world


def _explain(refusal: Refusal) -> Illegal:
    return Illegal(vocabulary.refusal_text(refusal))


def _sentence(context: AlienContext, said: Said) -> Sentence | None:
    from gm.games.alien.input.sentences import understood  # start-up needn't wait for the reader

    return understood(context, said)


def _preload() -> None:
    from gm.games.alien.content.stock import fitting
    from gm.games.alien.reader.classifier import read

    import_module("gm.games.alien.input.sentences")
    read("hello")
    for act in ("look", "speak", "deed", "squad", "aside", "rules"):
        fitting(act, "")


def _joining(world: AlienWorld) -> str:
    return "join" if world.state.phase == "arche" else ""


def _moment(world: AlienWorld) -> Moment:
    if world.state.phase != "mission":
        return Moment("sentiment")
    kind = "complication" if world.script.owns(world.step_text.place) else "problem"
    return Moment(kind, world.step_text.place, spent=tuple(world.cast))


def _ruled_out(context: AlienContext) -> AlienWorld:
    return missions.rerouted(context.world, context.picker())


def _without(world: AlienWorld, withdrawn: Withdrawn) -> AlienWorld:
    return replace(
        world,
        facts=tuple(fact for fact in world.facts if fact.text not in withdrawn),
        invented={key: less_withdrawn(text, withdrawn) for key, text in world.invented.items()},
        lore=tuple(lore for lore in world.lore if lore.text not in withdrawn),
        untold=tuple(block for block in world.untold if block.text not in withdrawn),
        things={key: thing for key, thing in world.things.items() if thing.looks not in withdrawn},
        mission=world.mission and less_withdrawn(world.mission, withdrawn),
    )


def _reworded(world: AlienWorld, old: str, new: str) -> AlienWorld:
    return replace(
        world,
        facts=tuple(replace(fact, text=new) if fact.text == old else fact for fact in world.facts),
        lore=tuple(replace(lore, text=new) if lore.text and lore.text in clean(old) else lore for lore in world.lore),
    )


GAME = Game(
    rulebook="alien",
    world_type=AlienWorld,
    begin=_begin,
    verbs=Verbs(mission_verbs.verbs, arche_verbs.verbs, meneur_verbs.verbs, plan.verbs),
    flow=Flow(
        choices,
        questions.standing,
        autoplay.advance,
        _explain,
        _sentence,
        preload=_preload,
        joining=_joining,
        converses=True,
    ),
    display=DISPLAY,
    telling=Telling(briefs.backdrop, _moment, _ruled_out, _without, sequel=coups.coming, reworded=_reworded),
)
