"""What the program does unprompted: the meneur's moves, the bots' moves, and decisions that are none."""

from dataclasses import replace

from engine.alien.effects import sentiments_from
from engine.alien.inquisition import Denounce
from engine.alien.kiou import Use
from engine.alien.legal import Move, legal
from engine.alien.reactions import may_react
from engine.alien.rewards import Choose
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Listen
from engine.alien.squad import Abandon, Pass
from gm.base.language import labelled
from gm.games.alien.bots import tactics
from gm.games.alien.meneur import coups, inventions, judgement, viper
from gm.games.alien.meneur.launch import launch
from gm.games.alien.story.turns import Scene, named, play
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.blocks import Told, prose
from gm.protocol.replies import Turn

ROLLS_TO_AN_ITCH = 3  # how often a bot that is holding back says so


def advice(world: AlienWorld, name: str) -> Move | None:
    """A bot's move for `name`. Bots keep one temper for life; a person is tempted to care, which is the game."""
    style = tactics.temper(world.seed, name) if name in world.bots else "curious"
    grudges = [informer for victim, informer in world.grudges if victim == name]
    board = world.board
    if name in world.bots and world.people:  # a request, and whoever a person is dealing with, are left to people
        taken = {request.number for request in board.requests}
        others = tuple(
            p for p in board.problems if p.number not in taken and (board.violence or p.key != world.pursued)
        )
        board = replace(board, requests=(), problems=others if others and not board.awaiting else board.problems)
        style = "peaceful" if _keeps_the_peace(world) and not board.awaiting else style
    alien = board.alien(name)
    if name not in world.bots and alien.doubt > 1 and sentiments_from(alien, Listen(name).gain(board)):
        board = replace(board, listened=True)  # VIPER can already kill them: don't advise catching more
    return tactics.choose(board, name, style, coups.chance(world, f"bot/{name}"), grudges)


def _keeps_the_peace(world: AlienWorld) -> bool:
    """Bots follow the people's lead: the first blow of a mission isn't theirs, unless they are left to it."""
    has_struck = world.state.violence or any(deed.kind in ("killed", "stunned") for deed in world.deeds)
    return bool(world.people and world.state.phase == "mission" and not (has_struck or world.bots_may_finish))


async def advance(context: AlienContext) -> Turn | None:
    world = context.world
    state, decision = world.state, world.state.awaiting
    if world.invitation:
        return None
    if state.phase == "arche":
        ready = not state.mission and world.people and not world.recruits and not world.human_meneur
        return await launch(context) if ready else None
    if decision is None:
        return _bots_turn(context)
    match decision.kind:
        case "coup" if not world.human_meneur:
            return await coups.played(context)
        case "divide" if not world.human_meneur or len(judgement.divisions(world.board)) == 1:
            return play(context, await inventions.choose_division(context.teller, world))
        case "reaction":
            for name in world.bots:
                if move := advice(world, name):
                    return _bot_move(context, name, move)
            people_may_react = any(may_react(world.board, state.alien(name)) for name in world.people)
            return None if people_may_react else play(context, Pass())
        case "interrogation" if not world.exchanges:
            return viper.open_questioning(context, decision.alien or "")
        case _ if decision.alien in world.bots and (move := advice(world, decision.alien or "")):
            return _bot_move(context, decision.alien or "", move)
        case "price":
            forced = [move for move in legal(world.board, decision.alien or "") if isinstance(move, Choose)]
            return play(context, forced[0]) if len(forced) == 1 else None
    return None


def let_the_others_play(context: AlienContext) -> Turn:
    """The bots, if there are any and no coup is coming; otherwise the meneur."""
    world = context.world
    has_bots = any(alien.name in world.bots for alien in world.state.active)
    if world.state.phase == "mission" and not world.state.awaiting and has_bots:
        return Turn(replace(world, bots_to_play=world.bots, bots_may_finish=True))
    return play(context, Pass())


def _bots_turn(context: AlienContext) -> Turn | None:
    """A bot rolls after a person does. They give up when all the people do, and play on without them."""
    world = context.world
    living = [alien.name for alien in world.state.active if alien.name in world.bots]
    if world.people and set(world.people) <= set(world.state.quitters):
        return next((play(context, Abandon(name)) for name in living if name not in world.state.quitters), None)
    due = [name for name in world.bots_to_play if name in living] or ([] if world.people else living)
    if due and _keeps_the_peace(world) and _would_rather_strike(world, due[0]):
        return _holds_back(context, due[0], tuple(due[1:]))
    if not due or not (move := advice(world, due[0])):
        return None
    if isinstance(move, Abandon) and world.people:  # a bot may grumble, but doesn't end a person's mission
        move = advice(replace(world, state=replace(world.state, quitters=(due[0],))), due[0]) or move
    if world.people and not world.bots_may_finish and _could_steal_the_scene(world, move):
        return None
    still_due = due[1:] if isinstance(move, Attempt) else due  # only a roll ends a bot's turn
    return _bot_move(context, due[0], move, replace(world, bots_to_play=tuple(still_due)))


def _would_rather_strike(world: AlienWorld, name: str) -> bool:
    style = tactics.temper(world.seed, name)
    return style == "violent" or (style == "mixed" and world.state.alien(name).purity >= tactics.BUILT_TO_KILL)


def _holds_back(context: AlienContext, name: str, still_due: tuple[str, ...]) -> Turn:
    scene = Scene(context, replace(context.world, bots_to_play=still_due))
    if context.world.bot_turns % ROLLS_TO_AN_ITCH == 1:
        scene.blocks += prose(scene.narrator.draw("squadmates", "holds_back", alien=name))
    return scene.turn()


def _could_steal_the_scene(world: AlienWorld, move: Move) -> bool:
    """The last problem, and the one that people are on, are theirs to solve. In a brawl they need the help."""
    board = world.board
    if board.violence:
        return False
    if isinstance(move, Listen | Use):  # it would be getting ready for a roll that it won't make
        return len(board.problems) == 1
    if not isinstance(move, Attempt) or not move.target:
        return False
    is_theirs = len(board.problems) == 1 or board.problem(move.target).key == world.pursued
    return is_theirs and move.odds(board).resolves > 0


def _bot_move(context: AlienContext, name: str, move: Move, world: AlienWorld | None = None) -> Turn:
    scene = Scene(context, world)
    remark = Told("")
    if (
        isinstance(move, Attempt)
        and move.target
        and context.world.state.problem(move.target).mortal
        and context.world.state.rolls % 5 == 0
    ):
        remark = scene.narrator.general(f"bot_{move.approach}", scene.world.state.problem(move.target).key)
    elif isinstance(move, Denounce) and move.target:
        remark = scene.narrator.general("bot_denounces", other=move.target)
    scene.blocks += prose(Told(remark.text and labelled(name, remark.text)))
    scene.play(named(scene, move))
    return scene.turn()
