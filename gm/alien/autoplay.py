"""What the program does unprompted: the meneur's moves, the bots' moves, and decisions that are none."""

from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from engine.alien.coups import PlayCoup
from engine.alien.inquisition import Denounce
from engine.alien.legal import Move, legal, reactions
from engine.alien.rewards import Choose
from engine.alien.rolls import Attempt
from engine.alien.squad import Abandon, Pass
from engine.chance import stream
from gm.alien import bots, inventions, meneur, missions, offers, viper
from gm.alien.launch import launch
from gm.alien.turns import Scene, play
from gm.alien.world import AlienWorld
from gm.i18n import labelled
from gm.play.lines import prose
from gm.play.replies import Turn
from gm.pools import Told

if TYPE_CHECKING:
    from gm.alien.game import AlienGame


def _chance(world: AlienWorld, who: str) -> Random:
    state = world.state
    return stream(world.seed, who, state.mission, state.rolls, state.alert, len(world.coups))


def built_in_coup(game: "AlienGame") -> PlayCoup:
    world = game.world
    return meneur.choose_coup(
        world.board, missions.reserve(world, game.picker()), world.coups, _chance(world, "meneur")
    )


def advice(world: AlienWorld, name: str) -> Move | None:
    """A bot's move for `name`. Bots keep one temper for life; a person is tempted to care, which is the game."""
    styles: tuple[bots.Style, ...] = ("mixed", "mixed", "mixed", "peaceful", "peaceful", "violent")
    style = stream(world.seed, "temper", name).choice(styles) if name in world.bots else "curious"
    grudges = [informer for victim, informer in world.grudges if victim == name]
    return bots.choose(world.board, name, style, _chance(world, f"bot/{name}"), grudges)


def play_coup(game: "AlienGame", invention: inventions.Invention) -> Turn:
    world, coup = game.world, invention.coup
    scene = Scene(game)
    if invention.problem and coup.trouble:
        scene.story.set(invented={**world.invented, coup.trouble.key: invention.problem})
    if invention.favour:
        key = world.state.problem(coup.target).key
        asking = {"favour": invention.favour, "request": invention.telling, "obeyed": None, "refused": None}
        scene.story.set(invented={**world.invented, key: world.text(key).model_copy(update=asking)})
    scene.play(coup, telling=invention.telling)
    return scene.turn()


async def advance(game: "AlienGame") -> Turn | None:
    world = game.world
    state, decision = world.state, world.state.awaiting
    if state.phase == "arche":
        ready = not state.mission and world.people and not world.recruits and not world.human_meneur
        return await launch(game) if ready else None
    if decision is None:
        return _bots_turn(game)
    match decision.kind:
        case "coup" if not world.human_meneur:
            coup = built_in_coup(game)
            # A bot's miss gets a built-in coup, so that a round never costs more than one person's calls.
            if world.last_actor in world.bots:
                return play(game, coup)
            return play_coup(game, await inventions.choose_coup(game.teller, world, coup))
        case "divide" if not world.human_meneur or len(meneur.divisions(world.board)) == 1:
            return play(game, await inventions.choose_division(game.teller, world))
        case "reaction":
            for name in world.bots:
                if move := advice(world, name):
                    return _bot_move(game, name, move)
            people_may_react = any(reactions(world.board, state.alien(name)) for name in world.people)
            return None if people_may_react else play(game, Pass())
        case "interrogation" if not world.exchanges:
            return viper.open_questioning(game, decision.alien or "")
        case _ if decision.alien in world.bots and (move := advice(world, decision.alien or "")):
            return _bot_move(game, decision.alien or "", move)
        case "price":
            forced = [move for move in legal(world.board, decision.alien or "") if isinstance(move, Choose)]
            return play(game, forced[0]) if len(forced) == 1 else None
    return None


def _bots_turn(game: "AlienGame") -> Turn | None:
    """A bot rolls after a person does. They give up when all the people do, and play on without them."""
    world = game.world
    living = [alien.name for alien in world.state.active if alien.name in world.bots]
    if world.people and set(world.people) <= set(world.state.quitters):
        return next((play(game, Abandon(name)) for name in living if name not in world.state.quitters), None)
    due = [name for name in world.bots_to_play if name in living] or ([] if world.people else living)
    if not due or not (move := advice(world, due[0])):
        return None
    if isinstance(move, Abandon) and world.people:  # a bot may grumble, but doesn't end a person's mission
        move = advice(replace(world, state=replace(world.state, quitters=(due[0],))), due[0]) or move
    return _bot_move(game, due[0], move, replace(world, bots_to_play=tuple(due[isinstance(move, Attempt) :])))


def _bot_move(game: "AlienGame", name: str, move: Move, world: AlienWorld | None = None) -> Turn:
    scene = Scene(game, world)
    remark = Told("")
    if (
        isinstance(move, Attempt)
        and move.target
        and game.world.state.problem(move.target).mortal
        and game.world.state.rolls % 3 == 0
    ):
        remark = scene.narrator.general(f"bot_{move.approach}", scene.world.state.problem(move.target).key)
    elif isinstance(move, Denounce) and move.target:
        remark = scene.narrator.general("bot_denounces", other=move.target)
    scene.lines += prose(Told(remark.text and labelled(name, remark.text)))
    scene.play(offers.named(scene, move))
    return scene.turn()
