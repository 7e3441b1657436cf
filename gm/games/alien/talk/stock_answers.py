"""Giving a stock answer, where one fits the line, the person and the moment."""

from collections.abc import Callable
from dataclasses import replace

from gm.base.language import labelled, quoted
from gm.base.text import capitalised, slots_in
from gm.games.alien.content.stock import StockAnswer, fitting
from gm.games.alien.reader import grammar
from gm.games.alien.reader.restating import restated
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.speaking import addressee
from gm.games.alien.talk.stage import Figure
from gm.protocol.blocks import Told

Answering = Callable[[Exchange, str], None]


def answer_from_stock(talk: Exchange, act: str, topic: str, otherwise: Answering) -> bool:
    """`otherwise` gives the place's own answer on a topic."""
    if act == "squad" or talk.world.state.violence:
        return False
    mentions = talk.mentions
    who = addressee(talk, topic) if act == "speak" else mentions.person(or_dead=True) or mentions.likeliest()
    if (who and not who.is_listening) or (act == "speak" and not who):
        return False
    names_something = any(prop.kind != "card" for prop in mentions.props) or any(f != who for f in mentions.figures)
    for answer in fitting(act, talk.text):
        is_about_someone = any("human" in slots_in(line.text) for line in answer.lines)
        if (is_about_someone and not who) or (answer.of and (not who or who.state != answer.of)):
            continue
        if answer.lines and (answer.last_resort or names_something) and _is_written(talk, topic, otherwise):
            return False
        if answer.lines:
            _say(talk, act, answer, who if is_about_someone or act == "speak" else None)
        if answer.topic:
            otherwise(talk, answer.topic)
        return bool(talk.parts)
    return False


def _is_written(talk: Exchange, topic: str, otherwise: Answering) -> bool:
    rehearsal = Exchange(talk.scene.copy(), talk.alien, talk.text)
    otherwise(rehearsal, topic)
    return bool(rehearsal.truths)


def _say(talk: Exchange, act: str, answer: StockAnswer, who: Figure | None) -> None:
    slots = {"human": who.name if who else "", "alien": talk.alien}
    told = talk.scene.picker.draw(f"stock/{act}/{answer.id}", answer.lines, **slots)
    told = replace(told, text=capitalised(told.text))
    if act == "deed":
        talk.parts += [Told(restated(talk.text)), told]
    elif answer.varies or (act == "speak" and not grammar.is_question(talk.text)):
        talk.parts.append(told)
    else:
        talk.settle(who.role if who else talk.stage.place, answer.id, told)
    if who and act == "look":
        talk.attend_to(who)
    elif who:
        talk.meet(who, labelled(talk.alien, quoted(talk.text)))
