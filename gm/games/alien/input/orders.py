"""“Krii, distract Chantal”: a bot is asked for a move, which is read back like the player's own."""

import re
from dataclasses import replace

from engine.alien.state import Alien
from gm.base.language import _, labelled, language
from gm.games.alien.bots.tactics import temper
from gm.games.alien.input import minds
from gm.games.alien.input.proposals import proposed
from gm.games.alien.input.routing import Taken, taken_as
from gm.games.alien.reader import grammar, patterns
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Stage
from gm.games.alien.world import AlienContext
from gm.protocol.blocks import Block
from gm.protocol.questions import Question, Reply

_MOVES = ("peaceful", "violent", "flee", "sensorezo", "shapeshift", "repair", "drain", "use")
_OWN_PART = re.compile(r",? (?:while|and|so|pendant que|et|moi,?|comme ça) (?:I|j[e'’]).*|, (?:I|moi|j[e'’]).*")
_ATTACHED = re.compile(r"(\w+)-(toi|lui|les|le|la)\b")


def with_its_hearer(stage: Stage, text: str) -> str:
    """“You take Chantal” is for the one squadmate that there is."""
    comrades, mentions = [who for who in stage.figures if who.state == "comrade"], Mentions(stage, text)
    is_for_them = patterns.found("delegates", text) and any(who.number for who in mentions.figures)
    return f"{comrades[0].name}, {text}" if len(comrades) == 1 and is_for_them and not mentions.called else text


def order_in(context: AlienContext, stage: Stage, text: str) -> tuple[Alien, Taken] | None:
    """The bot that the line calls to, and the move as that bot would say it."""
    called = Mentions(stage, text).called
    if not (stage.in_mission and called and called.state == "comrade" and called.key in context.world.bots):
        return None
    asked = re.sub(rf"^.*?\b{re.escape(called.name)}\W+|\W+{re.escape(called.name)}\W*$", "", text, flags=re.IGNORECASE)
    lead_in = patterns.found("opens_an_order", asked)
    bot, own_stage = context.world.state.alien(called.key), Stage(context.world, context.picker(), called.key)
    if bot.questions and patterns.found("what_did_you_learn", asked):
        return bot, replace(taken_as(own_stage, bot, _("What do they want?")), act="ask_mind")
    if any(patterns.found(way, asked) for way in ("first_person", "on_a_condition")) or (
        grammar.is_question(asked) and not lead_in
    ):
        return None
    asked = _OWN_PART.sub("", patterns.after(lead_in, asked) if lead_in else asked).strip(" ?!.")
    line = taken_as(own_stage, bot, _in_the_first_person(asked))
    if patterns.found("finds_out", asked):
        return bot, replace(line, act="ask_mind" if bot.questions else "sensorezo")
    is_for_a_problem = line.act in ("deed", "speak") and (
        patterns.found("goes_and_does", text) or any(who.number for who in Mentions(own_stage, asked).figures)
    )
    if is_for_a_problem and not context.world.state.violence and not patterns.found("forbids", asked):
        return bot, replace(line, act="peaceful")
    if line.act not in _MOVES and patterns.found("deals_with", asked):
        is_violent = context.world.state.violence or temper(context.world.seed, bot.name) == "violent"
        return bot, replace(line, act="violent" if is_violent else "peaceful")
    return (bot, line) if line.act in _MOVES and not patterns.found("forbids", asked) else None


def _in_the_first_person(order: str) -> str:
    if language() == "en":
        return f"I {order}"
    order = _ATTACHED.sub(lambda verb: f"{'me' if verb[2] == 'toi' else verb[2]} {verb[1]}", order, count=1)
    return f"je vais {order}" if re.match(r"(?:\w{1,3} )?\w+(?:er|ir|aire|dre)\b", order) else f"je {order}"


def carried_out(context: AlienContext, bot: Alien, line: Taken) -> Reply:
    if line.act == "ask_mind":
        return minds.read_mind(context, bot, line.text)
    reply = proposed(context, bot.name, line, None)
    if not isinstance(reply, Question):
        return reply
    scene = Scene(context)
    scene.picker.cursors["squadmates/agrees"] = context.world.state.rolls + len(line.text)  # a question saves nothing
    agreed = Block(labelled(bot.name, scene.narrator.draw("squadmates", "agrees").text))
    return replace(reply, blocks=[agreed, *reply.blocks])
