"""A human meneur's plain words: changes to the table (M8), truths, requests for ideas, and narration."""

import re
from dataclasses import replace

from engine.alien.coups import PlayCoup
from engine.alien.interventions import (
    AddProblem,
    AddRequest,
    DropRequest,
    GiveDice,
    RemoveProblem,
    SetCrowd,
    SetProblemDice,
)
from engine.alien.legal import Move
from engine.alien.state import Trouble
from engine.core import allowed
from gm.base.errors import Illegal
from gm.base.language import _, labelled
from gm.base.text import capitalised, fold, is_named_in, words
from gm.games.alien.content.texts import TRUTHS, ProblemText, table
from gm.games.alien.human_meneur.cues import asking, changed, figure_in, newcomer, says, without_dice
from gm.games.alien.reader import grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.story import cast
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk import truths
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Figure, Stage
from gm.games.alien.world import AlienContext
from gm.protocol.blocks import Block
from gm.protocol.questions import says_yes
from gm.protocol.replies import Say, Turn

Reply = Turn | Say | None


def acted_on(context: AlienContext, text: str) -> Reply:
    """None if the line is none of the meneur's moves."""
    if says("idea", text):
        return _complication(context)
    verb = "".join(words(text)[1:2])
    turns_a_dial = (says("up", verb) or says("down", verb)) and (says("alert", text) or says("crowd", text))
    is_a_players = found("first_person", text) and not (says("adds", text) or says("removes", text) or turns_a_dial)
    if context.world.state.phase != "mission" or is_a_players:
        return None
    handlers = (_truths_shown,) if "?" in text or says("truths", text) else _CHANGES
    return next(filter(None, (handler(context, text) for handler in handlers)), None)


def is_narration(context: AlienContext, text: str) -> bool:
    """Any other statement is, unless it is plainly a player's: “I…”, “Ana opens…”, or words for someone here."""
    mentions, first = Mentions(_stage(context), text), fold(text).partition(" ")[0]
    is_a_players = found("first_person", text) or first in map(fold, context.world.people) or text[0] in '«“"'
    is_talk = mentions.called or grammar.is_question(text) or says_yes(text) or " " not in text
    return not (is_a_players or is_talk)


def narrated(context: AlienContext, text: str) -> Turn:
    scene = Scene(context)
    scene.blocks.append(Block(_sentence(text), "prose"))
    if any(says(cue, text) for cue in ("dice", "alert", "wound", "next_step")):
        scene.blocks.append(Block(_("Told, but the table is unchanged. “meneur” shows what you can change."), "hint"))
    return replace(scene.turn(), aside=True)


def _sentence(text: str) -> str:
    return capitalised(text) + ("." if text[-1].isalnum() else "")


def _stage(context: AlienContext) -> Stage:
    return Stage(context.world, context.picker(), "")


def _someone(context: AlienContext, text: str) -> Figure | None:
    stage = _stage(context)
    numbered = re.search(r"\b(?:problem|probleme|remove|retire) (\d)\b", fold(text))
    who = next((who for who in stage.in_the_way if numbered and who.number == int(numbered[1])), None)
    who = who or Mentions(stage, text).person()
    return who if who and who.is_listening else None


def _alien(context: AlienContext, text: str) -> str | None:
    return next((alien.name for alien in context.world.state.active if is_named_in(alien.name, text)), None)


def _played(scene: Scene, move: Move, telling: str = "", as_a_coup: PlayCoup | None = None) -> Turn:
    """If a coup is due and this is one that the meneur can pay for, it is that coup."""
    paid = allowed(scene.world.state, [as_a_coup]) if as_a_coup else []
    scene.play(paid[0] if paid else move, telling=telling)
    return scene.turn()


def _counter(context: AlienContext, text: str) -> Reply:
    state = context.world.state
    if says("alert", text) and (alert := changed(state.alert, text)) is not None:
        return _played(Scene(context), GiveDice(None, alert - state.alert))
    if says("crowd", text) and not says("dice", text) and (crowd := changed(state.crowd, text)) is not None:
        return _played(Scene(context), SetCrowd(crowd))
    return None


def _dice(context: AlienContext, text: str) -> Reply:
    """An alien's, or a problem's."""
    state, who = context.world.state, _someone(context, text)
    is_short = re.fullmatch(r"[^\d+−-]+ [-+−] ?\d+", text)
    if (name := _alien(context, text)) and (is_short or says("dice", text)):
        held = state.alien(name).discretion
        return None if (dice := changed(held, text)) is None else _played(Scene(context), GiveDice(name, dice - held))
    if who and who.number and (is_short or says("dice", text) or says("harder_or_easier", text)):
        dice = changed(state.problem(who.number).dice, text)
        return None if dice is None else _played(Scene(context), SetProblemDice(who.number, dice))
    return None


def _bring_in(scene: Scene, words: str, arrives: str | None = None) -> str:
    """Returns their key."""
    who = newcomer(words)
    if not 0 < len(who.title) <= 60:
        raise Illegal(_("Write a problem as its dice, then its title: “2 Nosy neighbour”."))
    fields = {"id": "new", "dice": 1, "title": who.title, "human": who.name, "gender": who.gender, "arrives": arrives}
    text = ProblemText.model_validate(fields | {"aliases": [word for word in who.title.split() if len(word) > 2]})
    return cast.invent(scene.story, text)


def _arrival(context: AlienContext, text: str) -> Reply:
    story, dice = without_dice(text), figure_in(text)
    is_a_change = not says("adds", text) and (says("up", text) or says("down", text)) and not says("comes", text)
    if dice is None or not says("dice", text) or is_a_change:
        return None
    comes = says("comes", story)
    subject = story[: comes.start()] if comes else story
    named = Mentions(_stage(context), subject).figures
    is_known = any(who.number or who.state == "comrade" for who in named) and not re.match(
        r"(?i)(?:an?|une?) ", subject
    )
    if is_known or not subject.strip() or says("dice", subject):
        return None
    scene = Scene(context)
    trouble = Trouble(_bring_in(scene, subject, _sentence(story) if comes else None), dice, "authority")
    return _played(scene, AddProblem(trouble), as_a_coup=PlayCoup("problem", trouble=trouble))


def _departure(context: AlienContext, text: str) -> Reply:
    goes = says("goes", text)
    who = _someone(context, text[: goes.start()] if goes else text)
    if who is None or not who.number or not (goes or says("removes", text)):
        return None
    return _played(Scene(context), RemoveProblem(who.number), _sentence(text) if goes else "")


def _request(context: AlienContext, text: str) -> Reply:
    state = context.world.state
    if says("no_longer_asks", text) or (says("request", text) and says("drops", text) and not asking(text)):
        named = {who.key for who in Mentions(_stage(context), text).figures}
        keys = [request.key for request in state.requests if request.key in named or not named]
        return _played(Scene(context), DropRequest(keys[-1] if keys else ""))
    if not (asked := asking(text)) or _alien(context, asked[0]):
        return None
    scene, who = Scene(context), _someone(context, asked[0])
    if who and who.has_truths:
        key = who.key
    else:
        key = _bring_in(scene, f"{who.name}, {who.title}" if who else asked[0])
        cast.bring_on(scene.story, scene.picker, key)
        cast.edit(scene.story, key, state="bystander")
    cast.rewrite(scene.story, key, favour=asked[1], request=_sentence(text), obeyed=None, refused=None)
    scene.story.set(told=tuple(mark for mark in scene.world.told if mark != f"{key}#request"))
    return _played(scene, AddRequest(key), as_a_coup=PlayCoup("request", who.number) if who and who.number else None)


def _truth_given(context: AlienContext, text: str) -> Reply:
    """It stays out of the story until the squad learns it."""
    topic, verb = next(((topic, verb) for topic in TRUTHS if (verb := says(topic, text))), ("", None))
    subject = text[: verb.start()] if verb else ""
    if topic == "secret" and len(words(subject)) < 2 and not _someone(context, subject or "-"):  # “Secretly, Gérard…”
        subject = " ".join(words(text)[len(words(subject)) + 1 :][:2])
    if not 0 < len(words(subject)) < 5 or says("dice", text) or asking(text) or not (who := _someone(context, subject)):
        return None
    if not who.has_truths:
        raise Illegal(_("{human} is only passing by. Make a problem of them first.").format(human=who.name))
    scene = Scene(context)
    cast.rewrite(scene.story, who.key, **{topic: _sentence(text)})
    scene.blocks.append(Block(_("Noted, behind the screen."), "hint"))
    return replace(scene.turn(), aside=True)


def _truths_shown(context: AlienContext, text: str) -> Reply:
    stage, who = _stage(context), _someone(context, text)
    topics = TRUTHS if says("truths", text) else [topic for topic in TRUTHS if says(topic, text)]
    blocks = []
    for person in [who] if who else stage.in_the_way if says("truths", text) else []:
        for topic in topics:
            idea = labelled(_("An idea"), truths.made_up(stage, context.picker(), person, topic))
            blocks.append(Block(truths.written(context.world, person, topic) or idea, "hint"))
    return Say(blocks) if blocks else None


def _complication(context: AlienContext) -> Turn:
    scene = Scene(context)
    idea = scene.picker.draw("complications", table("complications"))
    scene.blocks.append(Block(idea.text, "idea", idea.spare))
    return replace(scene.turn(), aside=True, is_move=False)


# A truth comes first, whatever words it has: taken for anything else, it would be read out.
_CHANGES = (_truth_given, _request, _arrival, _counter, _dice, _departure)
