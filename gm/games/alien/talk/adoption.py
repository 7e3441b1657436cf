"""Keeping what a model made up in answer to a free line. Each addition is checked, and none changes a number."""

from contextlib import suppress
from dataclasses import replace

from engine.alien.sentiments import Oblige
from engine.core import allowed
from gm.base.language import _
from gm.base.text import clean, fold, words
from gm.games.alien.meneur.inventions import short_label
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk import belongings, newcomers
from gm.games.alien.talk.exchange import Exchange, keep_lore, made_up_key
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import as_prop
from gm.games.alien.world import AlienContext
from gm.protocol.blocks import Block, Retelling
from gm.protocol.replies import Turn
from gm.story.records import Lore, Thing

MAX_NOTES = 4


def adopt(context: AlienContext, told: Retelling, *, alien: str, lore: Lore | None) -> Turn:
    scene = Scene(context)
    scene.story.set(handed_back=None)
    if lore:
        keep_lore(scene.story, replace(lore, text=clean(told.text)))
    for name, value in told.notes[:MAX_NOTES]:
        talk = Exchange(scene, alien, value.rstrip("."))
        with suppress(ValueError):
            if name == "PERSON":
                _add_person(talk, told.text)
            elif name == "THING":
                _add_thing(talk, told.text)
            elif name == "ASKS":
                _offer_the_die(talk)
        scene.blocks += talk.notes
    return replace(scene.turn(), aside=True)


def _add_person(talk: Exchange, passage: str) -> None:
    name, role, gender = (part.strip() for part in talk.text.split("|"))
    known = {fold(figure.name) for figure in talk.stage.figures} | {fold(talk.alien)}
    if short_label(name) not in passage or fold(name) in known:
        raise ValueError("nobody new")
    newcomers.add(talk, name, short_label(role), gender[:1])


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


def _offer_the_die(talk: Exchange) -> None:
    who = next((figure for figure in talk.mentions.figures if figure.number), None)
    if who and who.number and allowed(talk.world.state, [Oblige(talk.alien, who.number)]):
        offer = _("Do as {human} says, and you earn a discretion die.")
        talk.notes.append(Block(offer.format(human=who.name), "hint"))
