"""Answering a free line: with the written scenery, and then, if there is one, by the model."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core import Record
from gm.base.text import capitalised
from gm.games.alien.reader import grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.story import briefs
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk import adoption, newcomers
from gm.games.alien.talk.deeds import deed
from gm.games.alien.talk.exchange import Exchange, keep_lore
from gm.games.alien.talk.following_up import followed_up
from gm.games.alien.talk.looking import look
from gm.games.alien.talk.sheet import sheet_of
from gm.games.alien.talk.speaking import speak
from gm.games.alien.talk.squad_talk import to_the_squad
from gm.games.alien.talk.stage import Figure
from gm.games.alien.talk.stock_answers import answer_from_stock, is_written
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief, Told, prose, together
from gm.protocol.replies import Turn
from gm.story.records import Lore

IDLE_LINES = 8  # before someone in the way presses the squad (M7)
_ANSWERS = {"look": look, "speak": speak, "deed": deed, "squad": to_the_squad}
_JOBS = {"look": "alien_look", "speak": "alien_voice", "deed": "alien_deed", "squad": "alien_squad"}


class FreeLine(Record):
    act: str
    topic: str
    text: str
    is_on_topic: bool = True  # otherwise the written answer may be beside the point, and would mislead a model


def answer(
    context: AlienContext,
    alien: str,
    lines: Sequence[FreeLine],
    hint: str = "",
    whole: str = "",
    kinds: tuple[str, ...] = (),
) -> Turn:
    """`lines` are the parts of `whole`. A model may say that it is one of `kinds` instead, and not answer."""
    scene, words = Scene(context), whole or lines[0].text
    is_aside = lines[0].topic == "aside"
    scene.story.set(handed_back=None)
    if not is_aside:
        on_file = lines[0].act in ("speak", "deed") and scene.world.state.phase == "mission"
        scene.record_words(alien, words, on_file=on_file)
        scene.story.set(last_words=words)
    exchanges = []
    for line in lines:
        arrival = newcomers.found_by_a_player(scene, alien, line.text) if line.act == "speak" else ""
        exchanges.append(Exchange(scene, alien, line.text, is_read_by_a_model=bool(kinds)))
        exchanges[-1].state(arrival)
        if found("may_we_go", line.text) and (in_the_way := exchanges[-1].stage.in_the_way):
            exchanges[-1].state(exchanges[-1].general("out_of_reach", in_the_way[0]).text)
        elif line.act in ("speak", "deed") and exchanges[-1].mentions.calls_to_a_thing:
            exchanges[-1].say("speak_to_a_thing")
        elif followed_up(exchanges[-1], line.act, line.topic) or _loosely_followed_up(exchanges[-1], line):
            continue
        elif not answer_from_stock(exchanges[-1], line.act, line.topic, _ANSWERS):
            _ANSWERS[line.act](exchanges[-1], line.topic)
        if not line.is_on_topic and not exchanges[-1].notes:
            exchanges[-1].truths.clear()
    talk = exchanges[-1]
    told = _in_one(exchanges)
    presser = None if is_aside else _presser(talk)
    brief, pressing = None, talk.general("presses", presser) if presser else Told("")
    if context.teller.has_model and not scene.world.human_meneur:
        brief = _brief(context, exchanges, lines[-1].act, words, presser.name if presser else "", kinds)
        told, pressing = together([told, pressing]), Told("")
    scene.blocks.append(Block(told.text, "speech" if talk.listener else "prose", told.spare, brief))
    # A model that reads the line needs no hint on how to word it.
    notes = (note for exchange in exchanges for note in exchange.notes if not (kinds and note.kind == "hint"))
    scene.blocks += [*notes, *prose(pressing)]
    if not talk.listener or talk.listener.state == "in_the_way":
        scene.blocks.append(Block(hint, "hint"))
    about = talk.listener.role if talk.listener else scene.world.object_focus or talk.stage.place
    lore = talk.to_settle or (Lore(about, grammar.gist(words), "", words) if lines[-1].act != "squad" else None)
    return replace(scene.turn(), aside=True, once_retold=partial(adoption.adopt, alien=alien, lore=lore))


def _loosely_followed_up(talk: Exchange, line: FreeLine) -> bool:
    """An answer on the subject beats one that would fit any question."""
    if not (line.act in ("look", "speak") and grammar.is_question(line.text) and grammar.nouns_in(line.text)):
        return False
    asks_a_figure = grammar.question_kind(line.text) in ("price", "measure", "colour", "how_far", "where")
    is_unanswered = not asks_a_figure and not is_written(talk, line.topic, _ANSWERS[line.act])
    return is_unanswered and followed_up(talk, line.act, line.topic, loosely=True)


def _in_one(exchanges: Sequence[Exchange]) -> Told:
    """Nothing is said twice, and a line of two parts gets no filler for one if the other has a real answer."""
    parts = list({part.text: part for talk in exchanges for part in talk.parts}.values())
    filler = [part for talk in exchanges for part in talk.filler]
    needed = filler[-1:] if all(talk.filler for talk in exchanges) else []
    return together(part for part in parts if part not in filler or part in needed)


def _presser(talk: Exchange) -> Figure | None:
    world, in_the_way = talk.world, talk.stage.in_the_way
    is_time = in_the_way and world.idle_lines + 1 >= IDLE_LINES and not (talk.stage.shock or world.handed_back)
    talk.scene.story.set(idle_lines=0 if is_time else world.idle_lines + 1)
    if not is_time:
        return None
    return next((figure for figure in in_the_way if figure != talk.listener), in_the_way[0])


def _brief(
    context: AlienContext, exchanges: Sequence[Exchange], act: str, words: str, presser: str, kinds: tuple[str, ...]
) -> Brief:
    world, talk = context.world, exchanges[-1]
    who = talk.listener
    facts = {
        "scene": briefs.scene(world) if talk.stage.in_mission else None,
        "alien": talk.alien or "A recruit",
        "who": who.name if who else "",
        "is_named": bool(who and (who == talk.mentions.called or who in talk.mentions.figures)),
        "manner": who.portrait.manner if who and who.portrait else "",
        "words": words,
        "truths": [truth for exchange in exchanges for truth in exchange.truths],
        "presses": presser,
        "kinds": kinds,
    }
    job = _JOBS["deed" if act == "speak" and not who else act]
    untrue = briefs.UNTRUE["none"] if talk.stage.in_the_way and (not who or who.state == "in_the_way") else ("dies",)
    return Brief(job, facts, sheet=sheet_of(world, context.picker()), in_thread=True, untrue=untrue)


def note_down(context: AlienContext, alien: str, text: str) -> Turn:
    """A player answers a question that was handed back, and it becomes true."""
    scene, asked = Scene(context), context.world.handed_back
    assert asked
    keep_lore(scene.story, replace(asked, text=text[:1].upper() + text[1:].rstrip(".") + "."))
    scene.story.set(handed_back=None)
    scene.record_words(alien, text, on_file=False)
    scene.blocks.append(Block(scene.narrator.talk("noted").text, "prose"))
    return replace(scene.turn(), aside=True)


def answered_by_the_meneur(context: AlienContext, said: Said, alien: str, words: str) -> Turn:
    scene, answer = Scene(context), capitalised(said.text)
    talk = Exchange(scene, alien, words)
    who = talk.mentions.called or talk.mentions.person()
    scene.record_words(alien, words, on_file=False)
    keep_lore(scene.story, Lore(who.role if who else talk.stage.place, grammar.gist(words), answer, words))
    scene.story.set(last_words=words)
    scene.blocks.append(Block(answer, "prose"))
    return replace(scene.turn(), aside=True)
