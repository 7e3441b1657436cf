"""Prep as a talk with a model, which answers in its own words and changes the dossier as it is asked."""

from dataclasses import replace
from functools import partial
from inspect import isawaitable

from engine.hour.menaces import CODES, alert_pool
from gm.base.errors import Rejected
from gm.base.language import _, labelled
from gm.base.text import words
from gm.games.hour import alerts, vocabulary
from gm.games.hour.menace import asking
from gm.games.hour.menace.premise import era_name, tone_name
from gm.games.hour.prep.agreed_changes import Changes, made
from gm.games.hour.prep.printed import longest, printed
from gm.games.hour.prep.world import PrepContext
from gm.games.hour.reader.classifier import CERTAIN, act_of
from gm.games.hour.reader.picking import by_its_place, yes_or_no
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief
from gm.protocol.questions import Do, Reply, do, reply_with
from gm.protocol.replies import Order, Say, Turn

LONGEST_REPLY = 7  # sentences
ORDERS = ("table", "alerts", "extras", "cast", "seeds", "faits", "print", "share")  # the commands that it may run


class Rejoinder(Changes):
    """Flat, since not every server takes a nested schema."""

    is_an_answer: bool
    reply: str
    suggestions: list[str]
    commands: list[str]


def has_a_co_writer(context: PrepContext) -> bool:
    return context.teller.reads_lines_well and bool(context.world.premise.menace)


def is_plain(context: PrepContext, text: str) -> bool:
    """At a question: a pick, a few words, or what can only be an answer. No model is waited for."""
    if text[:1].isdigit():
        return asking.is_a_short_amendment(text) or len(words(text)) == 1
    is_a_pick = by_its_place(text, len(context.world.offered or ())) is not None
    is_story = act_of(text, CERTAIN) == "story" and not vocabulary.PHRASES.found("steers", text)
    return "?" not in text and (is_a_pick or (yes_or_no(text) is None and (is_story or len(words(text)) < 3)))


async def talked_over(context: PrepContext, said: Said, otherwise: Do) -> Reply:
    """`otherwise` is what the line gets if the model fails."""
    brief = Brief("hour_talk", {"words": said.text, **_as_it_stands(context)})
    reply = await context.teller.decide(brief, Rejoinder, partial(_accepted, context, said), otherwise)
    return reply.run(context)


def _as_it_stands(context: PrepContext) -> dict[str, object]:
    world, premise = context.world, context.world.premise
    lines = {"code": CODES[premise.menace], "era": era_name(premise), "tone": tone_name(premise)}
    lines |= printed(premise, context.picker())
    lines |= {f"fait/{n}": premise.worded(fait) for n, fait in enumerate(premise.faits, 1)}
    cards = alert_pool(premise.menace)
    return {
        "ask": asking.ask_text(premise, world.queue[0]) if world.queue else "",
        "offered": [suggestion.text for suggestion in world.offered or ()],
        "dossier": {slot: text for slot, text in lines.items() if text},
        "cards": cards,
        "drafts": [card for card in cards if not alerts.is_settled(premise, card)],
        "at_hand": world.card_at_hand,
        "room": {part: longest(part) for part in ("name", "text", "wary", "ultimatum")},
    }


def _accepted(context: PrepContext, said: Said, rejoinder: Rejoinder) -> Do:
    if "undo" in rejoinder.commands:
        return do(reply_with, Order("undo"))
    is_an_answer = rejoinder.is_an_answer and bool(context.world.queue)
    if is_an_answer and not rejoinder.reply.strip():
        return do(asking.keep_as_typed, said.text)
    reply = context.teller.vetted(rejoinder.reply, sentences=LONGEST_REPLY, is_talk=True)
    if is_an_answer:
        kept = asking.keep_as_typed(context, said.text)
        return do(reply_with, replace(kept, blocks=[Block(reply, "prose"), *kept.blocks]))
    world, changes = made(context, rejoinder)
    if rejoinder.suggestions and world.queue:
        world = replace(world, offered=asking.vetted(replace(context, world=world), rejoinder.suggestions))
    undo = [Block(_("“undo” takes that back."), "hint")] if world.premise != context.world.premise else []
    blocks = [Block(labelled(_("The host"), said.text), "deed"), Block(reply, "prose"), *changes, *undo]
    turn = Turn(world, blocks, shows_board=bool(world.queue), is_move=world != context.world)
    return do(_followed_by_each, turn, rejoinder.commands, said)


async def _followed_by_each(context: PrepContext, turn: Turn, commands: list[str], said: Said) -> Reply:
    for command in dict.fromkeys(commands):
        name, _space, card = command.partition(" ")
        if name in ORDERS:
            argument = card if name == "alerts" and card.isdigit() else ""
            turn = await _followed_by(context, turn, name, Said(argument, remote=said.remote))
    return turn


async def _followed_by(context: PrepContext, turn: Turn, command: str, said: Said) -> Turn:
    """The command runs as if the host had typed it, so one that would write over their words is left to them."""
    verb = context.verbs.get(command)
    assert verb
    try:
        reply = verb.run(replace(context, world=turn.world), said)
        reply = await reply if isawaitable(reply) else reply
    except Rejected as error:
        return replace(turn, blocks=[*turn.blocks, Block(str(error), "hint")])
    if isinstance(reply, Say):
        return replace(turn, blocks=[*turn.blocks, *reply.blocks])
    if not isinstance(reply, Turn):
        hint = _("For that, type “{command}”.").format(command=context.verbs.line(command))
        return replace(turn, blocks=[*turn.blocks, Block(hint, "hint")])
    is_move = turn.is_move or reply.is_move
    return replace(reply, blocks=[*turn.blocks, *reply.blocks], is_move=is_move, aside=not is_move)
