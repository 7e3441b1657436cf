"""Commands for a person who runs the game: coups, problems and VIPER's dice."""

import re

from engine.alien.coups import PlayCoup
from engine.alien.effects import awaited
from engine.alien.inquisition import Divide
from engine.alien.interventions import AddProblem
from engine.alien.state import Trouble
from gm.base.errors import Illegal, Unreadable
from gm.base.language import N_, _
from gm.base.text import capitalised, number
from gm.games.alien.human_meneur.plan import written_problem
from gm.games.alien.meneur import judgement, missions
from gm.games.alien.meneur.coups import Invention, built_in_coup, play_coup
from gm.games.alien.present.move_labels import label
from gm.games.alien.story import cast
from gm.games.alien.story.turns import Scene, play
from gm.games.alien.world import MENEUR, AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Option, Question, Reply, do, hear
from gm.protocol.replies import Say
from gm.protocol.verbs import Verbs

verbs = Verbs()


def _require_meneur(context: AlienContext) -> None:
    if not context.world.human_meneur:
        raise Illegal(_("I am the meneur here. “gm alien --meneur human” gives you the screen."))
    if context.device != MENEUR and (context.device or MENEUR in context.remote):
        raise Illegal(_("Only the meneur can do that."))


def _is_running_a_mission(context: AlienContext) -> bool:
    return context.world.human_meneur and context.world.state.phase == "mission"


def open_coups(context: AlienContext) -> list[PlayCoup]:
    return judgement.coups(context.world.board, missions.reserve(context.world, context.picker()))


@verbs.add("coup", "coup", N_("NUMBER [YOUR WORDS]"), N_("as meneur, play a listed coup"))
def coup(context: AlienContext, said: Said) -> Reply:
    first, _space, telling = said.text.partition(" ")
    if (index := number(first)) is None:
        raise Unreadable(_("Give the number of a coup, then your own words if you like."))
    _require_meneur(context)
    awaited(context.world.board, "coup")
    coups = open_coups(context)
    if not 1 <= index <= len(coups):
        raise Unreadable(_("Give the number of a coup, then your own words if you like."))
    return play_coup(context, Invention(coups[index - 1], telling))


def coup_question(context: AlienContext) -> Question:
    """Every legal coup on a line, and the words for three of them: all would not fit a screen."""
    coups, advised = open_coups(context), built_in_coup(context)
    options = [Option(capitalised(label(context.world, move)), do(play, move)) for move in coups]
    one_of_each = {move.kind: move for move in reversed(coups) if move.kind != advised.kind}
    blocks = [Block(_("Meneur, your coup?"), "ask")]
    for sample in (advised, *list(reversed(one_of_each.values()))[:2]):
        told = " ".join(line.text for line in play(context, sample).blocks if line.kind == "prose")
        blocks.append(Block(f"[{coups.index(sample) + 1}] {told}"))
    blocks.append(
        Block(_("A number, with your own words after it if you like; or “problem 2 Nosy neighbour”."), "hint")
    )

    return Question(blocks, options, options[coups.index(advised)].act, hear(_coup_in_own_words))


def _coup_in_own_words(context: AlienContext, said: Said) -> Reply | None:
    if number(said.text.partition(" ")[0]):
        return coup(context, said)
    if not said.seat and (reply := _acted_on(context, said.text)):
        return reply
    if said.seat or len(said.text.split()) < 3 or said.text.endswith("?"):
        return None
    told = [
        Option(capitalised(label(context.world, move)), do(play_coup, Invention(move, said.text)))
        for move in open_coups(context)
    ]
    ask = Block(_("Which coup is that? A number from the list; Enter: a warning sign."), "ask")
    return Question([ask], told, told[-1].act, listed=False)


@verbs.add(
    "problem",
    "problème",
    N_("DICE TITLE[: WORDS]"),
    N_("as meneur, play a problem of your own"),
    when=_is_running_a_mission,
)
def problem(context: AlienContext, said: Said) -> Reply:
    written = written_problem(said.text, "new")
    _require_meneur(context)
    world = context.world
    trouble = Trouble(world.new_key, written.dice, written.domain)
    if world.state.awaiting and world.state.awaiting.kind == "coup":
        return play_coup(context, Invention(PlayCoup("problem", trouble=trouble), problem=written))
    scene = Scene(context)
    cast.invent(scene.story, written)
    scene.play(AddProblem(trouble))
    return scene.turn()


def _acted_on(context: AlienContext, text: str) -> Reply | None:
    from gm.games.alien.human_meneur.plain_words import acted_on  # start-up needn't wait for the reader

    return acted_on(context, text)


@verbs.add(
    "meneur gm",
    "meneur mj",
    N_("[WORDS]"),
    N_("as meneur, change the table or narrate, at any moment"),
    when=_is_running_a_mission,
)
def meneur(context: AlienContext, said: Said) -> Reply:
    from gm.games.alien.human_meneur.plain_words import narrated

    if not context.world.human_meneur:
        raise Unreadable(_("I am the meneur here. “gm alien --meneur human” gives you the screen."))
    _require_meneur(context)
    if not said.text:
        examples = _(
            "Say it in plain words: “crowd 2”, “give 1 die to Ana”, “Célestin, the verger, arrives, 2 dice”, "
            "“Célestin asks Ana to ring the bell”, “Célestin wants a ladder”, “Célestin leaves”, “truths”, "
            "“give me a complication”. Start with “meneur:” if it could pass for a player’s line."
        )
        return Say([Block(examples, "hint")])
    return _acted_on(context, said.text) or narrated(context, said.text)


@verbs.add("divide", "répartir", N_("DICE…"), N_("as meneur, divide VIPER’s dice among the suspects"))
def divide(context: AlienContext, said: Said) -> Reply:
    _require_meneur(context)
    return play(context, Divide(tuple(int(share) for share in re.findall(r"-?[0-9]{1,6}", said.text))))
