"""Keeping what a model made up in answer to a free line. Each addition is checked, and none changes a number."""

from contextlib import suppress
from dataclasses import replace

from engine.alien.rolls import Attempt
from engine.alien.state import Approach
from engine.core import Refusal
from gm.base.text import fold, words
from gm.games.alien.content.texts import ProblemText
from gm.games.alien.input import read_back
from gm.games.alien.meneur.inventions import short_label
from gm.games.alien.story import cast
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk import belongings
from gm.games.alien.talk.exchange import Exchange, keep_lore, made_up_key
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import as_prop
from gm.games.alien.world import AlienContext
from gm.protocol.blocks import Retelling
from gm.protocol.questions import Question
from gm.protocol.replies import Turn
from gm.story.records import Lore, Person, Thing

MAX_NOTES = 4


def adopt(
    context: AlienContext, told: Retelling, *, alien: str, words: str, lore: Lore | None, is_sure: bool
) -> tuple[Turn, Question | None]:
    scene = Scene(context)
    scene.story.set(handed_back=None)
    if lore:
        keep_lore(scene.story, replace(lore, text=told.text))
    heard = ""
    for name, value in told.notes[:MAX_NOTES]:
        talk = Exchange(scene, alien, value.rstrip("."))
        with suppress(ValueError):
            if name == "PERSON":
                _add_person(talk, told.text)
            elif name == "THING":
                _add_thing(talk, told.text)
            elif name == "HEARD":
                heard = value
        scene.blocks += talk.notes
    turn = replace(scene.turn(), aside=True)
    if heard and is_sure:
        context.teller.grade(agreed=_kind(heard) == "free")
    if not context.teller.reads_lines_well:
        return turn, None
    return turn, _move_proposed(replace(context, world=turn.world), Exchange(scene, alien, heard), words)


def _kind(heard: str) -> str:
    return "".join(words(heard)[:1])


def _add_person(talk: Exchange, passage: str) -> None:
    name, role, gender = (part.strip() for part in talk.text.split("|"))
    world = talk.world
    known = {fold(figure.name) for figure in talk.stage.figures} | {fold(talk.alien)}
    if short_label(name) not in passage or fold(name) in known:
        raise ValueError("nobody new")
    text = ProblemText.model_validate(
        {"id": "new", "title": short_label(role), "dice": 1, "human": name, "gender": gender[:1]}
        | {"aliases": [word for word in words(role) if len(word) > 3]}
    )
    key = cast.invent(talk.scene.story, text)
    talk.scene.story.set(cast={**world.cast, key: Person(name, "bystander", talk.stage.place, world.state.mission)})


def _add_thing(talk: Exchange, passage: str) -> None:
    name = short_label(talk.text)
    telling = [word for word in words(name) if len(word) > 2 and word not in ("the", "les", "une", "des")]
    carried = talk.world.carried_by(talk.alien)
    if not set(telling) & set(words(passage)) or len(carried) >= belongings.MAX_CARRIED or not talk.alien:
        raise ValueError("not in the passage, or no room for it")
    known = Mentions(talk.stage, name).props
    if any(prop.kind in ("goal", "card") or prop.key in carried for prop in known):
        raise ValueError("that is won by a roll, or held already")
    made_up = as_prop(made_up_key(name, talk.stage.place), Thing(name, tuple(telling[:3])))
    belongings.carry(
        talk, next((prop for prop in Mentions(talk.stage, telling[0]).props if prop in known and prop.thing), made_up)
    )


def _move_proposed(context: AlienContext, talk: Exchange, deed: str) -> Question | None:
    """A model may settle a doubt. Only the player's yes plays the move."""
    target = talk.mentions.likeliest(among=[f for f in talk.mentions.figures if f.number] or talk.stage.in_the_way)
    if _kind(talk.text) not in ("peaceful", "violent") or target is None:
        return None
    approach: Approach = "violent" if _kind(talk.text) == "violent" else "peaceful"
    try:
        return read_back.propose(context, Attempt(talk.alien, approach, target.number), deed)
    except Refusal:
        return None
