"""Prep as a talk with a model, which answers in its own words and changes the dossier as it is asked."""

from dataclasses import replace
from functools import partial

from engine.core import Record
from gm.base.datafiles import Data
from gm.base.errors import Illegal
from gm.base.language import _, labelled
from gm.base.text import words
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace import asking, faits
from gm.games.hour.prep import rewriting
from gm.games.hour.prep.printed import OF_A_CARD, printed
from gm.games.hour.prep.world import PrepContext, PrepWorld
from gm.games.hour.reader.classifier import CERTAIN, act_of
from gm.games.hour.reader.picking import by_its_place
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief
from gm.protocol.questions import Do, Reply
from gm.protocol.replies import Turn

MAX_NEW_FAITS = 3
LONGEST_REPLY = 7  # sentences


class Rejoinder(Data):
    """Flat, since not every server takes a nested schema."""

    is_an_answer: bool
    reply: str
    suggestions: list[str]
    faits: list[str]
    slots: list[str]
    texts: list[str]


class _Accepted(Record):
    turn: Turn | None  # None if the line was the answer to the open question


def has_a_co_writer(context: PrepContext) -> bool:
    return context.teller.reads_lines_well and bool(context.world.premise.menace)


def is_plain(context: PrepContext, text: str) -> bool:
    """At a question: a pick, a few words, or what can only be an answer. No model is waited for."""
    is_a_pick = text[:1].isdigit() or by_its_place(text, len(context.world.offered or ())) is not None
    is_story = act_of(text, CERTAIN) == "story" and not vocabulary.PHRASES.found("steers", text)
    return "?" not in text and (is_a_pick or is_story or len(words(text)) < 3)


async def talked_over(context: PrepContext, said: Said, otherwise: Do) -> Reply:
    """`otherwise` is what the line gets with no model."""
    world = context.world
    facts = {
        "words": said.text,
        "ask": asking.ask_text(world.premise, world.queue[0]) if world.queue else "",
        "offered": [suggestion.text for suggestion in world.offered or ()],
        "dossier": {slot: text for slot, text in printed(world.premise, context.picker()).items() if text},
        "at_hand": world.card_at_hand,
    }
    accepted = await context.teller.decide(
        Brief("hour_talk", facts), Rejoinder, partial(_accepted, context, said), None
    )
    if accepted is None:
        return otherwise.run(context)
    if accepted.turn is None:
        return asking.keep_as_typed(context, said.text)
    return accepted.turn


def _accepted(context: PrepContext, said: Said, rejoinder: Rejoinder) -> _Accepted | None:
    if rejoinder.is_an_answer and context.world.queue:
        return _Accepted(None)
    reply = context.teller.vetted(rejoinder.reply, sentences=LONGEST_REPLY)
    try:
        world, changes = _changed(context, rejoinder)
    except Illegal as error:
        raise ValueError("the dossier has no room for it") from error
    if rejoinder.suggestions and world.queue:
        world = replace(world, offered=asking.vetted(replace(context, world=world), rejoinder.suggestions))
    undo = [Block(_("“undo” takes that back."), "hint")] if changes else []
    blocks = [Block(labelled(_("The host"), said.text), "deed"), Block(reply, "prose"), *changes, *undo]
    return _Accepted(Turn(world, blocks, shows_board=bool(world.queue)))


def _changed(context: PrepContext, rejoinder: Rejoinder) -> tuple[PrepWorld, list[Block]]:
    premise, picker, blocks = context.world.premise, context.picker(), []
    known = printed(premise, picker)
    for slot, raw in zip(rejoinder.slots, rejoinder.texts, strict=True):
        text = context.teller.vetted(raw, sentences=LONGEST_REPLY)
        if slot not in known or not picker.allows_words(text):
            raise ValueError("no such line, or a subject that is ruled out")
        premise = rewriting.with_line(premise, picker, slot, text)
        card, _slash, part = slot.partition("/")
        of_card = f"{texts.alert_card(card).name} · " if part in OF_A_CARD else ""
        blocks.append(Block(of_card + labelled(rewriting.label(slot), text), "rule"))
    for raw in rejoinder.faits[:MAX_NEW_FAITS]:
        if picker.allows_words(text := context.teller.vetted(raw, sentences=2)):
            premise, established = faits.establish(premise, premise.new_fait(text))
            blocks += established
    return replace(context.world, premise=premise), blocks
