"""Talk with the squad, and asides. A bot answers; people answer for themselves."""

import re

from gm.base.language import _, labelled
from gm.base.text import slots_in, words
from gm.games.alien.bots.tactics import temper
from gm.games.alien.content.stock import StockAnswer, fitting
from gm.games.alien.content.texts import card_text
from gm.games.alien.present import board_blocks
from gm.games.alien.reader import grammar
from gm.games.alien.reader.echoing import echo_of_a_plan
from gm.games.alien.reader.patterns import found
from gm.games.alien.talk import belongings
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.remarks import opened_with, reply_in_tone
from gm.games.alien.talk.stage import Figure
from gm.protocol.blocks import Block, Told


def in_stock(kind: str, text: str) -> list[StockAnswer]:
    """`kind` is “squad”, “aside” or “rules”: what is said at the table, rather than in the scene."""
    asks = grammar.is_question(text)
    main = grammar.without_lead_in(grammar.main_sentence(text))
    cued = fitting(kind, main) or fitting(kind, grammar.without_lead_in(text))
    return [one.answer for one in cued if one.answer.asks in (None, asks)]


def to_the_squad(talk: Exchange, topic: str, who: Figure | None = None) -> None:
    comrades = [figure for figure in talk.stage.figures if figure.state == "comrade"]
    named = [who] if who else [figure for figure in talk.mentions.figures if figure in comrades]
    bots = [figure for figure in named or comrades if figure.key in talk.world.bots]
    bot = talk.fate("squad").choice(bots) if bots else None
    if topic == "aside" and (aside := _from_stock(talk, "aside", talk.text)):
        talk.parts.append(aside)
    elif bot and (reply := _from_stock(talk, "squad", _without_the_call(talk.text, bot))):
        talk.listener = bot
        talk.parts.append(Told(labelled(bot.name, opened_with(talk, echo_of_a_plan(talk.text), reply).text)))
    elif topic == "aside":
        is_a_question = grammar.is_question(talk.text)
        talk.parts.append(talk.general("table_talk") if is_a_question else reply_in_tone(talk, "aside"))
    elif bot:
        talk.listener = bot
        _to_a_bot(talk, bot, topic, is_named=bool(named))
    else:
        talk.say("squad_heard" if comrades else "squad_alone")


def _without_the_call(text: str, bot: Figure) -> str:
    name = re.escape(bot.name)
    return re.sub(rf"^\W*(?:\w+\W+)?{name} ?[,:!] *|, *{name}(?=\W*$)", "", text, flags=re.IGNORECASE)


def _from_stock(talk: Exchange, kind: str, text: str) -> Told | None:
    target = talk.mentions.likeliest(among=talk.stage.in_the_way)
    is_calm = not (talk.world.state.violence or talk.stage.shock)
    for answer in in_stock(kind, text):
        needs_someone = any("human" in slots_in(line.text) for line in answer.lines)
        if (target or not needs_someone) and (is_calm or not answer.calm):
            slots = {"human": target.name if target else "", "alien": talk.alien}
            return talk.scene.picker.draw(f"stock/{kind}/{answer.id}", answer.lines, **slots)
    return None


def _to_a_bot(talk: Exchange, bot: Figure, topic: str, *, is_named: bool) -> None:
    is_an_order = is_named and talk.stage.in_mission and bool(topic == "plan" or found("asks_a_favour", talk.text))
    is_a_question = grammar.is_question(talk.text) and not found("asks_advice", talk.text)
    is_closed = grammar.question_kind(talk.text) == "closed"
    lost = {alien.name for alien in talk.world.state.aliens if alien.status != "active"}
    if is_a_question and any(prop.kind == "goal" for prop in talk.mentions.props):
        talk.state(_progress(talk) if is_closed else talk.world.script.briefing)
    elif mourned := lost.intersection(figure.key for figure in talk.mentions.figures):
        talk.say("squad_mourns", bot, other=min(mourned))
    elif cards := [card for card in talk.world.state.alien(bot.key).gear if is_a_question and _names(talk.text, card)]:
        talk.state(board_blocks.card_line(cards[0]) + ".")
    elif is_a_question and found("of_gear", talk.text):
        talk.state(belongings.of_a_comrade(talk, bot))
    elif is_a_question and found("either_or", talk.text):
        talk.settle(bot.key, grammar.gist(talk.text), talk.general("squad_either", bot))
    elif is_a_question and is_closed and not is_an_order:
        talk.oracle(bot.key, "squad", bot, surely=any(prop.holder == bot.key for prop in talk.mentions.props))
    else:
        wants_advice = topic == "ask" and not is_an_order and (not is_a_question or found("what_to_do", talk.text))
        _in_general(talk, bot, topic, is_an_order=is_an_order, wants_advice=bool(wants_advice))


def _names(text: str, card: str) -> bool:
    return any(len(word) > 4 and word in words(text) for word in words(card_text(card).name))


def _in_general(talk: Exchange, bot: Figure, topic: str, *, is_an_order: bool, wants_advice: bool) -> None:
    target = talk.mentions.likeliest(among=talk.stage.in_the_way)
    if is_an_order:
        own_moves = _("Ask {alien} for a move, as in “{alien}, distract {human}”; “pass” lets it choose.")
        talk.notes.append(Block(own_moves.format(alien=bot.name, human=target.name if target else ""), "hint"))
    if wants_advice and target:
        is_violent = talk.world.state.violence or temper(talk.world.seed, bot.name) == "violent"
        reply = talk.general(f"squad_advises_{'violent' if is_violent else 'peaceful'}", target)
    elif not (grammar.is_question(talk.text) or (topic == "plan" and found("is_a_plan", talk.text))):
        reply = reply_in_tone(talk, "comrade")
    else:
        reply = opened_with(talk, echo_of_a_plan(talk.text), talk.general(f"squad_{topic}"))
    talk.parts.append(Told(labelled(bot.name, reply.text)))


def _progress(talk: Exchange) -> str:
    steps = talk.world.script.steps[: talk.world.state.step]
    done = [labelled(_("Done"), step.goal) + "." for step in steps[:-1]]
    return " ".join([*done, labelled(_("Still to do"), steps[-1].goal) + "."])
