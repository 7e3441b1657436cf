"""A model that tells at length says what kind of line it is, in the call that answers it. A move still needs a yes."""

import re
from dataclasses import replace

from engine.alien.sentiments import Oblige
from engine.alien.state import Alien
from engine.core import allowed
from gm.base.text import words
from gm.games.alien.input import orders
from gm.games.alien.input.moves_in_words import MoveInWords
from gm.games.alien.input.occasions import BEYOND_DOUBT
from gm.games.alien.input.replies import free_line, reply_to
from gm.games.alien.input.routing import Taken
from gm.games.alien.reader.classifier import FREE
from gm.games.alien.reader.topics import topic_of
from gm.games.alien.talk import conversation
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Stage
from gm.games.alien.world import AlienContext
from gm.protocol.questions import do, reply_with
from gm.protocol.replies import Turn
from gm.session.game import Sentence

_AT_ANY_TIME = ("peaceful", "violent", "flee", "sensorezo", "shapeshift", "tear", "abort")
_THEN = re.compile(r"\bthen\b", re.IGNORECASE)
_ACTS = {"rules": "rules_question", "mind": "ask_mind", "accept": "accept_feeling", "deny": "deny_feeling"}


def is_wanted(context: AlienContext, stage: Stage, parts: list[Taken]) -> bool:
    """Not for a single move that is plain, and plainly aimed: its odds come at once."""
    if not context.teller.reads_lines_well or context.world.human_meneur:
        return False
    first = parts[0]
    is_aimed = first.act not in ("peaceful", "violent") or any(f.number for f in Mentions(stage, first.text).figures)
    return first.is_free or first.act == "unclear" or len(parts) > 1 or not (_is_plain(first) and is_aimed)


async def asked(context: AlienContext, stage: Stage, whole: Taken, parts: list[Taken], as_read: Sentence) -> Sentence:
    """`as_read` is the local reader's, and stands if the model gives nothing that can be played."""
    is_free = all(part.is_free for part in parts)
    free = parts if is_free else [_as_free(whole)]
    kinds = _kinds(stage)
    turn = conversation.answer(context, stage.alien, [*map(free_line, free)], whole=whole.text, kinds=kinds)
    passage = next(block for block in turn.blocks if block.brief)
    assert passage.brief
    note = await context.teller.kind_of(passage.brief, passage.text)
    kind = "several" if _THEN.search(note) else _kind(note)
    if kind and is_free and _is_plain(whole) and not whole.may_be_a_roll:
        context.teller.grade(agreed=kind == "free")
    if kind == "free" or (not kind and is_free and as_read.heard == free[0].heard and _is_a_turn(context, as_read)):
        return replace(as_read, heard=free[0].heard, reply=do(reply_with, turn))
    context.teller.drop_ahead()
    notes = _THEN.split(note)
    if len(notes) != len(parts):  # the local reader hasn't found where it divides, so the main move stands for it
        notes, parts = [next((one for one in notes if _kind(one) not in ("free", "obey")), notes[0])], [whole]
    if _kind(notes[0]) == "free":
        return replace(as_read, reply=do(reply_to, stage.alien, [_as_free(parts[0]), *parts[1:]], whole.text))
    return (_kind(notes[0]) in kinds and _as_a_move(context, stage, parts, notes[0], as_read)) or as_read


def _kind(note: str) -> str:
    return "".join(words(note)[:1])


def _is_plain(line: Taken) -> bool:
    return line.act == line.reading.act and line.reading.confidence >= BEYOND_DOUBT


def _is_a_turn(context: AlienContext, sentence: Sentence) -> bool:
    """Otherwise the local reader has a doubt to put to the player."""
    return isinstance(sentence.reply.run(context), Turn)


def _as_free(line: Taken) -> Taken:
    act = line.act if line.is_free else line.reading.best(FREE)
    return replace(line, act=act, topic=topic_of(line.reading, act))


def _kinds(stage: Stage) -> tuple[str, ...]:
    """Besides “free”. Whether such a move is legal is for the engine to say, when it is read back."""
    state = stage.world.state
    alien = next((alien for alien in state.active if alien.name == stage.alien), None)
    if not (alien and stage.in_mission):
        return ("rules",)
    occasions = {
        "obey": state.requests or any(_may_oblige(stage, problem.number) for problem in state.problems),
        "refuse": state.requests,
        "accept": alien.benign,
        "deny": alien.benign,
        "mind": alien.questions,
        "drain": state.bodies,
        "use": alien.gear,
    }
    return ("rules", *_AT_ANY_TIME, *(kind for kind, occasion in occasions.items() if occasion))


def _may_oblige(stage: Stage, number: int | None) -> bool:
    return bool(number and allowed(stage.world.state, [Oblige(stage.alien, number)]))


def _as_a_move(
    context: AlienContext, stage: Stage, parts: list[Taken], note: str, as_read: Sentence
) -> Sentence | None:
    """`note` is about the first part. The rest is read again when its time comes."""
    kind, named = _kind(note), Mentions(stage, note).figures
    target = next((figure.number for figure in named if figure.number), None)
    line = replace(parts[0], act=_ACTS.get(kind, kind), target=target)
    if kind == "peaceful" and target is None and any(figure.is_listening for figure in named):
        return None  # they aren't in the way
    if kind == "obey" and not _may_oblige(stage, target):
        if not context.world.state.requests:
            return None  # each human pays once
        line = replace(line, target=None)
    bot = next((f.key for f in named if f.state == "comrade" and f.key in context.world.bots), None)
    if kind == "use" and not _names_a_gadget(stage, context.world.state.alien(bot or stage.alien), line):
        return None
    if bot and kind != "rules":
        return replace(as_read, heard="squad", reply=do(orders.carried_out, context.world.state.alien(bot), line))
    return replace(as_read, heard=line.heard, reply=do(reply_to, stage.alien, [line, *parts[1:]], line.text))


def _names_a_gadget(stage: Stage, alien: Alien, line: Taken) -> bool:
    return bool(MoveInWords(stage, alien, line.text).gadget)
