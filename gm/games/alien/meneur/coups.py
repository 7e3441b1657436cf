"""The meneur's coup. The program always has one. A model tells it, and one that tells at length may choose another."""

from dataclasses import replace
from functools import partial
from random import Random

from engine.alien.coups import PlayCoup
from engine.alien.inquisition import most_suspect
from engine.alien.numbers import MAX_PROBLEM_DICE
from engine.alien.state import Trouble
from engine.chance import stream
from engine.core import Record
from gm.base.text import capitalised, fold, words
from gm.games.alien.content.texts import TRUTHS, ProblemText
from gm.games.alien.meneur import judgement, missions
from gm.games.alien.meneur.inventions import keep_hidden, short_label
from gm.games.alien.story import briefs, cast
from gm.games.alien.story.cast import dead_humans
from gm.games.alien.story.turns import Scene, play
from gm.games.alien.world import RETURNING, AlienContext, AlienWorld
from gm.protocol.blocks import Brief
from gm.protocol.replies import Turn

MAX_FAVOUR = 140  # characters


class Invention(Record):
    coup: PlayCoup
    telling: str = ""
    problem: ProblemText | None = None
    favour: str = ""


def chance(world: AlienWorld, who: str) -> Random:
    state = world.state
    return stream(world.seed, who, state.mission, state.rolls, state.alert, len(world.coups))


def built_in_coup(context: AlienContext) -> PlayCoup:
    world = context.world
    reserve = missions.reserve(world, context.picker())
    return judgement.choose_coup(world.board, reserve, world.coups, chance(world, "meneur"))


async def played(context: AlienContext) -> Turn:
    invention = Invention(built_in_coup(context))
    if brief := coming(context):
        invention = await context.teller.note(brief, partial(_accepted, context), invention)
    return play_coup(context, invention)


def coming(context: AlienContext) -> Brief | None:
    """The model's job, if a coup is due. A bot's miss gets none, so a round costs one person's calls."""
    world, board = context.world, context.world.board
    is_due = board.awaiting and board.awaiting.kind == "coup" and not world.human_meneur
    if not is_due or not context.teller.has_model or world.last_actor in world.bots:
        return None
    suspect = board.alien(most_suspect(board)[0])
    facts = {
        "scene": briefs.scene(world),
        "step": board.step,
        "alert": board.alert,
        "suspect": {"name": suspect.name, "doubt": suspect.doubt},
        "tempted": [alien.name for alien in board.active if alien.discretion == alien.purity],
        "played": list(world.coups),
        "options": [_described(context, coup) for coup in _options(context)],
    }
    return Brief("alien_coup", facts)


def _options(context: AlienContext) -> list[PlayCoup]:
    world, built_in = context.world, built_in_coup(context)
    if not context.teller.tells_at_length:
        return [built_in]
    blanks = [Trouble(world.new_key, dice, "authority") for dice in range(1, MAX_PROBLEM_DICE + 1)]
    reunion = [built_in.trouble] if built_in.trouble and built_in.trouble.key.startswith(RETURNING) else []
    # Models are fond of sending someone away, which makes nothing of the players' plans for them.
    pursued = [problem.number for problem in world.board.problems if problem.key == world.pursued]
    coups = judgement.coups(world.board, [*blanks, *reunion])
    return [coup for coup in coups if coup.kind != "vanish" or (coup == built_in and coup.target not in pursued)]


def _is_blank(world: AlienWorld, coup: PlayCoup) -> bool:
    return coup.trouble is not None and coup.trouble.key == world.new_key


def _described(context: AlienContext, coup: PlayCoup) -> dict[str, object]:
    world, key = context.world, ""
    if coup.target:
        key = world.state.problem(coup.target).key
    elif coup.trouble and not _is_blank(world, coup):
        world, key = play(context, coup).world, coup.trouble.key  # which may give the role to someone new
    return {
        "kind": coup.kind,
        "cost": coup.cost,
        "who": briefs.person(world, key) if key else "",
        "name": world.human(key) if key else "",
        "returns": key.startswith(RETURNING),
        "favour": world.line(key, "favour") if coup.kind == "request" and not key.startswith(RETURNING) else "",
    }


def _accepted(context: AlienContext, notes: dict[str, str]) -> Invention:
    options = _options(context)
    coup = options[0] if len(options) == 1 else dict(enumerate(options, 1))[int(words(notes["COUP"])[0])]
    untrue = ("dies",) if coup.kind == "vanish" else briefs.UNTRUE["miss"]
    telling = context.teller.vetted(notes["NEXT"], sentences=4 if len(options) > 1 else 2, untrue=untrue)
    if _is_blank(context.world, coup):
        return _with_a_newcomer(context, coup, telling, notes)
    if coup.trouble and fold(str(_described(context, coup)["name"])) not in fold(telling):
        raise ValueError("it doesn't bring the newcomer on")
    favour = short_label(notes["FAVOUR"], MAX_FAVOUR) if coup.kind == "request" and notes.get("FAVOUR") else ""
    return Invention(coup, telling, favour=favour)


def _with_a_newcomer(context: AlienContext, coup: PlayCoup, telling: str, notes: dict[str, str]) -> Invention:
    assert coup.trouble
    world = context.world
    human, title, gender, domain = map(short_label, notes["PERSON"].split("|"))
    known = [*dead_humans(world), *map(world.human, world.seen), *(alien.name for alien in world.state.aliens)]
    if fold(human) in map(fold, known):
        raise ValueError("that name is taken")
    truths = {name: context.teller.vetted(notes[name.upper()], sentences=2) for name in TRUTHS}
    keep_hidden(f"{telling} {title}", truths.values(), human)
    fields = {"id": "new", "title": capitalised(title), "dice": coup.cost, "human": human, "gender": fold(gender)[:1]}
    problem = ProblemText.model_validate(fields | truths | {"domain": fold(domain)})
    return Invention(replace(coup, trouble=replace(coup.trouble, domain=problem.domain)), telling, problem)


def play_coup(context: AlienContext, invention: Invention) -> Turn:
    world, coup = context.world, invention.coup
    scene = Scene(context)
    if invention.problem:
        cast.invent(scene.story, invention.problem)
    if invention.favour:
        key = world.state.problem(coup.target).key
        cast.rewrite(scene.story, key, favour=invention.favour, request=invention.telling, obeyed=None, refused=None)
    scene.play(coup, telling=invention.telling)
    return scene.turn()
