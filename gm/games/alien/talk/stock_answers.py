"""Giving a stock answer, where one fits the line, the person and the moment."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from gm.base.language import labelled, language, quoted
from gm.base.text import capitalised, slots_in, words
from gm.games.alien.content.stock import Cued, StockAnswer, fitting
from gm.games.alien.reader import grammar
from gm.games.alien.reader.classifier import SURE, read
from gm.games.alien.reader.restating import restated
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.speaking import addressee
from gm.games.alien.talk.stage import Figure
from gm.protocol.blocks import Told

Answering = Callable[[Exchange, str], None]
PRECISE = 3  # words of a cue
_PRONOUNS = {"en": ("he", "him"), "fr": ("il", "lui")}


def cued(act: str, text: str, mentions: Mentions) -> list[Cued]:
    """Cues say “he” for anyone, so a name is tried as that too."""
    text = _to_be_answered(text)
    wordings = [text]
    for who in mentions.figures[:1]:
        wordings += [re.sub(re.escape(who.name), word, text, flags=re.IGNORECASE) for word in _PRONOUNS[language()]]
    found = [one for wording in dict.fromkeys(wordings) for one in fitting(act, wording)]
    asks = grammar.is_question(text)
    return sorted((one for one in found if one.answer.asks in (None, asks)), key=lambda one: one.answer.last_resort)


def _to_be_answered(text: str) -> str:
    """In “I don't know. How do I get in?”, the first sentence has a stock answer, and wants none."""
    main = grammar.main_sentence(text)
    rivals = (sentence for sentence in grammar.sentences(text) if 3 * len(sentence) > 2 * len(main))
    return grammar.without_lead_in(main if main.endswith("?") else " ".join(rivals))


def accounted_for(act: str, text: str, mentions: Mentions) -> int:
    """How many of the line's words a stock answer was written for, if that is most of those that matter."""
    precise = (one.by for one in cued(act, text, mentions) if not one.answer.last_resort)
    said = [word for word in max(precise, key=len, default=[]) if word not in "^$"]
    telling = grammar.gist(restated(text) or text).split()  # less “I’m going to try and”
    known = set(grammar.gist(" ".join(said)).split())
    is_most = 2 * sum(word in known for word in telling) > len(telling) or len(said) == len(words(text))
    return len(said) if is_most else 0


def answer_from_stock(talk: Exchange, act: str, topic: str, own_answers: Mapping[str, Answering]) -> bool:
    """`own_answers` gives, for each act, the place's own answer on a topic."""
    if act == "squad" or talk.world.state.violence:
        return False
    mentions = talk.mentions
    if act == "look" and any(prop.kind == "card" for prop in mentions.props):
        return False  # the card says what it is for
    who = addressee(talk, topic) if act == "speak" else mentions.person(or_dead=True) or mentions.likeliest()
    may_react = who and (who.is_listening or (act == "deed" and who.key in talk.world.bots))
    if not may_react and (who or act == "speak"):
        return False
    for answer, cue in cued(act, talk.text, mentions):
        is_about_someone = any("human" in slots_in(line.text) for line in answer.lines)
        if talk.stage.shock and (is_about_someone or act == "speak"):
            continue  # they are written for people who have seen nothing
        if (is_about_someone and not who) or (answer.of and (not who or who.state != answer.of)):
            continue
        gives_way = (answer.last_resort and _is_plainly_on(talk, act, topic)) or (
            not answer.insists and _names_something_else(talk, cue, who)
        )
        if answer.lines and gives_way and is_written(talk, topic, own_answers[act]):
            return False
        if answer.lines:
            _say(talk, act, answer, who if is_about_someone or act == "speak" else None)
        if answer.topic:
            other_act, _dot, its_topic = answer.topic.rpartition(".")
            own_answers[other_act or act](talk, its_topic)
        return bool(talk.parts)
    return False


def _is_plainly_on(talk: Exchange, act: str, topic: str) -> bool:
    """Otherwise the written answer on that topic is more of a guess than a last resort is."""
    is_general = act == "deed" or topic in ("other", "ask", "tell")
    return is_general or bool(talk.mentions.props) or read(talk.text).topics(act).get(topic, 1) >= SURE


def _names_something_else(talk: Exchange, cue: list[str], who: Figure | None) -> bool:
    """“A step back” is no platform."""
    rest = Mentions(talk.stage, " ".join(word for word in words(talk.text) if word not in cue or len(word) < 4))
    return any(prop.kind != "card" for prop in rest.props) or any(figure != who for figure in rest.figures)


def is_written(talk: Exchange, topic: str, own_answer: Answering) -> bool:
    rehearsal = Exchange(talk.scene.copy(), talk.alien, talk.text)
    own_answer(rehearsal, topic)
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
    elif who and who.is_listening:
        talk.meet(who, labelled(talk.alien, quoted(talk.text)))
