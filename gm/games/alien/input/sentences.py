"""Working out what a line that is no command means. Nothing is played before a yes."""

import re
from dataclasses import replace
from functools import partial

from engine.alien.state import Alien
from gm.base.errors import Unreadable
from gm.base.language import _
from gm.base.text import fold, number
from gm.games.alien.human_meneur import plain_words
from gm.games.alien.input import arche_verbs, arguments, orders, questions, second_opinion
from gm.games.alien.input.occasions import POSSIBLE
from gm.games.alien.input.proposals import meant_to_hurt, proposed
from gm.games.alien.input.replies import answered, reply_to
from gm.games.alien.input.routing import Taken, taken_as
from gm.games.alien.input.two_part_lines import in_parts, named_first
from gm.games.alien.meneur.autoplay import let_the_others_play
from gm.games.alien.reader import grammar, patterns
from gm.games.alien.reader.classifier import ROLLS, read
from gm.games.alien.reader.tidying import fluent, to_the_point
from gm.games.alien.talk import conversation
from gm.games.alien.talk.conversation import FreeLine
from gm.games.alien.talk.manhandling import manhandled
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Stage
from gm.games.alien.world import MENEUR, AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Reply, confirmation, do, reply_with, says_yes
from gm.protocol.replies import Order, Say
from gm.session.game import Sentence


def understood(context: AlienContext, said: Said) -> Sentence | None:
    world = context.world
    if not any(map(str.isalpha, said.text)):
        return None
    is_the_meneurs_screen = MENEUR not in context.remote or context.device == MENEUR
    if world.human_meneur and is_the_meneurs_screen and not said.seat and (meneurs := _the_meneurs(context, said.text)):
        return meneurs
    said = replace(said, text=grammar.in_full(to_the_point(fluent(said.text)), world.last_words))
    if patterns.found("misheard", said.text) and world.last_words:
        ask = _("Then I misheard you. Take back your last line, to put it another way?")
        return Sentence("command", do(reply_with, confirmation(ask, do(reply_with, Order("undo")))))
    lead_in = patterns.found("retracts", said.text) or patterns.found("what_if", said.text)
    if lead_in and not patterns.found("what_if_i_refuse", said.text):
        said = _without(lead_in, said)
    if not (world.state.requests or world.handed_back):  # then “okay” is an answer
        said = replace(said, text=grammar.without_lead_in(said.text))
    if about_the_game := _about_the_game(context, said):
        return about_the_game
    seat = said.seat or named_first(world, said.text) or world.next_to_act(context.speaker)
    name = seat or ""
    alien = next((alien for alien in world.state.active if alien.name == name), None)
    stage = Stage(world, context.picker(), name)
    said = replace(said, text=orders.with_its_hearer(stage, said.text))
    whole = taken_as(stage, alien, said.text)
    if patterns.found("asks_to_repeat", said.text) and not patterns.found("first_person", said.text):
        speaker = Mentions(stage, said.text).person()
        heard = whole.heard if whole.is_free else "look"
        return Sentence(heard, do(reply_with, Order("repeat", speaker.name if speaker else "")), seat)
    if world.handed_back and _is_a_statement(stage, whole):
        return Sentence("answer", do(conversation.note_down, name, said.text), seat)
    if alien and says_yes(said.text) and _was_offered_a_roll(stage, alien):
        return Sentence("peaceful", do(tried, Said(world.last_words, seat)), seat)
    if said.sure and alien and stage.in_mission:
        return Sentence("peaceful", do(tried, said) if whole.is_free else do(reply_to, name, [whole], said.text), seat)
    if whole.act == "unclear" and " " not in said.text:
        return None
    parts = in_parts(stage, alien, whole)
    as_read = _as_read(context, stage, alien, whole, parts)
    if not second_opinion.is_wanted(context, stage, parts):
        return as_read and replace(as_read, seat=seat)
    as_read = replace(as_read or Sentence("unclear", do(_unreadable)), seat=seat)
    return replace(as_read, reconsidered=partial(second_opinion.asked, context, stage, whole, parts, as_read))


def _as_read(
    context: AlienContext, stage: Stage, alien: Alien | None, whole: Taken, parts: list[Taken]
) -> Sentence | None:
    if whole.act == "unclear":
        return None
    if whole.act == "squad" and (order := orders.order_in(context, stage, whole.text)):
        return Sentence("squad", do(orders.carried_out, *order))
    heard = next((part.heard for part in parts if not part.is_free), parts[0].heard)
    if parts[0].act == "ask_mind" and not (alien and alien.questions):
        heard = "look"
    reply = do(reply_to, stage.alien, parts, whole.text)
    for part in parts if alien and stage.in_mission else ():
        if part.act in ("deed", "speak", "look", "peaceful") and (who := manhandled(stage, part.text, whole.text)):
            # “I yank his ear” listens to nothing, and says nothing.
            if part.act == "look" or (part.act == "speak" and part.topic == "tell" and len(parts) == 1):
                heard, reply = (
                    "deed",
                    do(reply_to, stage.alien, [Taken("deed", whole.text, whole.reading, "touch")], ""),
                )
            return Sentence(heard, do(reply_with, meant_to_hurt(who, stage.alien, part, reply)))
    return Sentence(heard, reply)


def _unreadable(context: AlienContext) -> Reply:
    raise Unreadable(_("I can’t make that out."))


def _the_meneurs(context: AlienContext, text: str) -> Sentence | None:
    reply = plain_words.acted_on(context, text)
    if reply is None and plain_words.is_narration(context, text):
        reply = plain_words.narrated(context, text)
    return Sentence("command", do(reply_with, reply)) if reply else None


def _without(lead_in: re.Match[str], said: Said) -> Said:
    """A second thought is the line that follows it. “What if I…?” is answered by reading that move back."""
    rest = patterns.after(lead_in, said.text)
    if "?" not in said.text:
        return replace(said, text=rest)
    return replace(said, text=rest.rstrip("? ")) if read(rest.rstrip("? ")).act in (*ROLLS, "obey", "refuse") else said


def _was_offered_a_roll(stage: Stage, alien: Alien) -> bool:
    world = stage.world
    is_free_to = stage.in_mission and not (world.state.requests or world.handed_back)
    return bool(is_free_to and world.last_words and taken_as(stage, alien, world.last_words).may_be_a_roll)


def _about_the_game(context: AlienContext, said: Said) -> Sentence | None:
    state = context.world.state
    if named := [name for name in context.world.seats if fold(name) == fold(said.text)]:
        turn = Say([Block(_("{alien}, it’s you.").format(alien=named[0]), "hint")])
        return Sentence("command", do(reply_with, turn), named[0])
    bare = patterns.without_dice(said.text)
    if patterns.found("wants_a_roll", bare) and context.world.last_words and state.phase == "mission":
        with_its_dice = context.world.last_words + said.text.removeprefix(bare)  # “try, all in”
        return Sentence("peaceful", do(tried, replace(said, text=with_its_dice)))
    if patterns.found("passes", said.text) and state.phase == "mission":
        return Sentence("command", do(let_the_others_play))
    if patterns.found("sheet", said.text) and context.world.people:
        return Sentence("rules", do(arche_verbs.sheet, Said("", said.seat)))
    if patterns.found("suggestion", said.text) and state.phase == "mission" and not state.awaiting:
        return Sentence("rules", do(questions.suggestion, said))
    if patterns.found("board", said.text) or patterns.found("suggestion", said.text):
        return Sentence("rules", do(arche_verbs.board, said))
    return None


def _is_a_statement(stage: Stage, line: Taken) -> bool:
    """Of fact, rather than a new question, a deed, or words for someone in the scene."""
    if grammar.is_question(line.text) or Mentions(stage, line.text).called or line.act in (*ROLLS, "sensorezo"):
        return False
    if says_yes(line.text) and len(line.text.split()) > 1:
        return False
    is_social = line.act == "speak" and line.topic in ("hello", "thanks", "sorry", "bye")
    return not (is_social or patterns.found("first_person", line.text) or patterns.found("examines", line.text))


def spoken(context: AlienContext, said: Said) -> Reply:
    """The `say` command: whatever the words, they are speech."""
    first, _space, rest = said.text.partition(" ")
    text = said.text
    if (chosen := number(first)) and rest:
        text = rest
        context = replace(context, world=replace(context.world, focus=context.world.state.problem(chosen).key))
    line = FreeLine("speak", read(text).topic("speak"), text)
    return answered(context, arguments.actor(context, said).name, [line])


def tried(context: AlienContext, said: Said) -> Reply:
    """The `try` command: the last free line, as a roll."""
    reading = read(said.text)
    # Among odds that are all next to nothing, the best means nothing.
    is_rough = reading.chance("violent", "flee") > max(POSSIBLE, 2 * reading.chance("peaceful"))
    act = reading.best(ROLLS) if is_rough else "peaceful"
    return proposed(context, arguments.actor(context, said).name, Taken(act, said.text, reading), None)
