"""Speaking to anyone who is there, and their reply."""

import re

from gm.base.language import _, labelled, quoted
from gm.base.text import fill
from gm.games.alien.content.scenery import brain
from gm.games.alien.reader import grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.story.memory import add_fact
from gm.games.alien.talk import belongings, passages
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.remarks import reply_in_tone
from gm.games.alien.talk.squad_talk import to_the_squad
from gm.games.alien.talk.stage import Figure, Prop
from gm.protocol.blocks import Block, Told

_OF_THEMSELVES = ("hello", "name", "job", "family", "self", "place")
_OF_A_FIGURE = {"price": "price", "at_what_time": "hour", "what_time": "hour", "how_many": "how_many"}


def speak(talk: Exchange, topic: str, who: Figure | None = None) -> None:
    who = who or addressee(talk, topic)
    if who is None:
        talk.say("speak_nobody")
    elif who.state == "comrade":
        to_the_squad(talk, "ask" if grammar.is_question(talk.text) else "banter", who)
    elif who.state == "brain":
        _to_a_brain(talk, who, topic)
    elif not who.is_listening:
        talk.lifeless("speak", who)
    else:
        talk.meet(who, labelled(talk.alien, quoted(talk.text)))
        _reply(talk, who, topic)


def addressee(talk: Exchange, topic: str) -> Figure | None:
    mentions = talk.mentions
    if mentions.called:
        return mentions.called
    named = [figure for figure in mentions.figures if figure.state != "gone"]
    # “I ask Chantal…” names its listener. “What do you think of Gérard?” doesn't.
    is_reported = found("first_person", talk.text) and not mentions.says_you
    if named and (len(named) > 1 or named[0].state == "brain" or (is_reported and not found("asks_them", talk.text))):
        return named[0]
    is_about_them = topic == "others" or found("asks_them", talk.text) or (named and mentions.is_spoken_of(named[0]))
    if named and named[0].is_listening and not is_about_them:
        return named[0]
    others = [figure for figure in talk.stage.listeners if figure not in named]
    quotation = re.search(r'[“«"](.+)[”»"]', talk.text)
    if quotation and (called := Mentions(talk.stage, quotation[1]).called):
        return called
    # “Has someone been here?” is not put to a passer-by.
    return mentions.likeliest(() if found("first_person", talk.text) else [mentions.gender], among=others or None)


def _asks(talk: Exchange, topic: str) -> bool:
    return topic == "ask" or grammar.is_question(talk.text) or bool(found("asks_indirectly", talk.text))


def _reply(talk: Exchange, who: Figure, topic: str) -> None:
    other = next((figure for figure in talk.mentions.figures if figure != who and figure.title), None)
    if other and talk.mentions.says_you and topic != "others" and not talk.mentions.is_by_name(other):
        other = None  # “have you been waiting long?” isn't about the man in the queue
    prop, asks = next(iter(talk.mentions.props), None), _asks(talk, topic)
    if talk.world.state.violence:
        talk.say("speak_brawl", who)
    elif _is_too_shaken(talk, who, topic, other):
        return
    elif (other and (asks or topic in ("others", "goal") or other.state == "dead")) or (
        other := _alluded_to(talk, who, topic)
    ):
        _about_someone(talk, who, other)
    elif found("knows_me", talk.text):
        has_met = talk.world.cast[who.role].from_before or who.state == "won_over"
        talk.state(talk.general("speak_yes" if has_met else "speak_no", who).text)
    elif asks and _is_in_a_passage(talk, who, topic):
        return
    elif asks and (kind := grammar.question_kind(talk.text)) in _OF_A_FIGURE and topic != "job":
        talk.settle(who.role, grammar.gist(talk.text), talk.general(f"speak_{_OF_A_FIGURE[kind]}", who))
    elif prop and prop.kind == "goal" and (asks or topic in ("goal", "tell", "request")):
        _of_the_goal(talk, who)
    elif topic == "request" and found("asks_for_a_thing", talk.text) and belongings.lend(talk, who):
        return
    elif prop and prop.looks and prop.holder != talk.alien and _is_asked_for(talk, topic):
        _pointing_at(talk, who, prop)
    elif topic in _OF_THEMSELVES:
        _of_themselves(talk, who, topic)
    elif topic == "goal":
        talk.settle(who.role, grammar.gist(talk.text), talk.general("speak_goal", who))
    elif topic in ("ask", "others") or (asks and topic in ("tell", "agree", "disagree")):
        _any_question(talk, who)
    elif topic == "tell":
        talk.parts.append(reply_in_tone(talk, "human", who))
        talk.filler.append(talk.parts[-1])
    elif topic == "request" and who.state == "in_the_way" and found("opens_it", talk.text):
        if not speaks_up(talk, who):
            talk.say("out_of_reach", who)
    else:
        talk.say(f"speak_{topic}", who)


def _is_in_a_passage(talk: Exchange, who: Figure, topic: str) -> bool:
    is_unwritten = topic not in _OF_THEMSELVES and not talk.mentions.props
    return passages.about_a_name(talk) or (is_unwritten and passages.that_they_say(talk, who))


def _is_too_shaken(talk: Exchange, who: Figure, topic: str, other: Figure | None) -> bool:
    """For small talk. A plain question is still answered, after a sign of it."""
    if (other and other.state == "dead") or (topic in ("sorry", "comfort") and _alluded_to(talk, who, topic)):
        return False
    is_factual = topic in ("name", "job", "family", "goal", "others") or other or talk.mentions.props
    return talk.shaken("aside" if is_factual else "replies", who) and not is_factual


def _is_asked_for(talk: Exchange, topic: str) -> bool:
    """“Where is the photo booth?” is answered by pointing. “Do you take cards?” is not."""
    is_open = grammar.question_kind(talk.text) != "closed" and not talk.mentions.says_you
    return bool(found("asks_to_be_shown", talk.text)) and (topic in ("goal", "place") or (topic == "ask" and is_open))


def _alluded_to(talk: Exchange, who: Figure, topic: str) -> Figure | None:
    """“Your colleague”, or the one whose death an apology is for."""
    if topic in ("sorry", "comfort"):
        return next((figure for figure in talk.stage.figures if figure.state == "dead"), None)
    is_alluding = (talk.mentions.points_at_someone and not talk.mentions.says_you) or found("of_colleagues", talk.text)
    if topic == "others" and is_alluding:
        met = [figure for figure in talk.stage.listeners if figure != who and figure.role in talk.world.cast]
        return talk.mentions.likeliest(among=met)
    return None


def _of_themselves(talk: Exchange, who: Figure, topic: str) -> None:
    # At home, they speak of their own workplace and of standing in the way.
    fits = who.portrait and not (topic in ("hello", "place") and (who.key != who.role or who.state == "won_over"))
    mark = f"{who.role}#{topic}"
    if topic == "hello" and (not fits or mark in talk.world.told):
        talk.say("speak_hello", who)
    elif not (fits and talk.state(getattr(who.portrait, topic), who)):
        talk.settle(who.role, f"says {topic}", talk.general(f"speak_{topic}", who))
    elif mark in talk.world.told:
        talk.parts.insert(-1, talk.general("speak_again", who))
    else:
        talk.scene.story.set(told=(*talk.world.told, mark))


def _confiding(talk: Exchange, who: Figure) -> None:
    if not talk.parts:  # someone who is shaken has had a lead-in
        talk.say("speak_confides", who)


def _of_the_goal(talk: Exchange, who: Figure) -> None:
    _confiding(talk, who)
    talk.state(talk.stage.goal.hint if talk.stage.goal else None)


def _pointing_at(talk: Exchange, who: Figure, prop: Prop) -> None:
    talk.attend_to(prop)
    talk.say("speak_points", who, thing=prop.name)
    talk.state(prop.feature.inside if prop.feature and found("inside", talk.text) else prop.looks)


def _about_someone(talk: Exchange, who: Figure, other: Figure) -> None:
    if other.state == "dead":
        talk.state(talk.general("speak_mourning", who, other=other.name).text)
    elif not other.portrait or not talk.scene.picker.allows_words(other.portrait.gossip):
        talk.say("speak_others", who, other=other.name)
    else:
        _confiding(talk, who)
        talk.state(other.portrait.gossip, other)
        talk.attend_to(other)  # the next “him” is whoever the advice was about
        want = talk.world.line(other.key, "want") if other.has_truths else ""
        if want and not talk.world.knows(other.key, "want") and talk.scene.picker.allows_words(want):
            talk.scene.story.set(told=(*talk.world.told, f"{other.key}#want"))
            add_fact(talk.scene.story, want, lasting=False)
            talk.notes.append(Block(labelled(_("Learnt"), want), "hint"))


def _any_question(talk: Exchange, who: Figure) -> None:
    kind = grammar.question_kind(talk.text)
    if kind == "closed" and found("either_or", talk.text):
        talk.settle(who.role, grammar.gist(talk.text), talk.general("speak_either", who))
    elif kind == "closed":
        talk.oracle(who.role, "speak", who)
    elif kind == "where":
        talk.settle(who.role, grammar.gist(talk.text), talk.general("speak_goal", who))
    elif found("asks_after", talk.text):
        _of_themselves(talk, who, "self")
    elif kind == "who":
        talk.settle(who.role, grammar.gist(talk.text), talk.general("speak_who", who, other=talk.a_name()))
    else:
        talk.hand_back(who.role, "speak_open", who)


def speaks_up(talk: Exchange, who: Figure) -> bool:
    """With one of their own lines, while they have any left."""
    own: tuple[str, ...] = ()
    if who.state == "in_the_way" and who.key == who.role:
        own = talk.world.text(who.key).says
    elif who.portrait:
        own = who.portrait.friendly
    for index, line in enumerate(own):
        mark = f"{who.role}#{who.state}{index}"
        if mark not in talk.world.told and talk.scene.picker.allows_words(line):
            talk.scene.story.set(told=(*talk.world.told, mark))
            talk.parts.append(Told(fill(line, {"human": who.name})))
            return True
    return False


def _to_a_brain(talk: Exchange, who: Figure, topic: str) -> None:
    jar, talk.listener = brain(who.key), who
    named = [figure for figure in talk.mentions.figures if figure.state == "in_the_way"]
    wants_advice = named or topic in ("others", "ask", "request") or found("asks_advice", talk.text)
    if wants_advice and (target := next(iter(named), None) or talk.mentions.likeliest(among=talk.stage.in_the_way)):
        advice = talk.scene.picker.draw(f"{who.key}/advises", jar.advises, human=target.name)
        talk.parts.append(Told(labelled(who.name, advice.text)))
    else:
        talk.parts.append(talk.scene.picker.draw(f"{who.key}/says", jar.says))
