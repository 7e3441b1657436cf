"""A human meneur's plain words: changes to the table (M8), truths, requests for ideas, and narration."""

import re
from collections.abc import Callable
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
from gm.base.text import capitalised, lookup, number
from gm.games.alien.content.texts import TRUTHS, ProblemText, table
from gm.games.alien.input.meneur_phrases import amount, matched
from gm.games.alien.reader import grammar
from gm.games.alien.story import cast
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk import truths
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Figure, Stage
from gm.games.alien.world import AlienContext
from gm.protocol.blocks import Block
from gm.protocol.replies import Say, Turn

Handler = Callable[[AlienContext, re.Match[str]], Turn | Say | None]


def acted_on(context: AlienContext, text: str) -> Turn | Say | None:
    """None if the line is none of the meneur's moves."""
    in_mission = context.world.state.phase == "mission"
    for form, handler in _HANDLERS.items():
        if (
            (in_mission or form in _ON_THE_ARCHE)
            and (match := matched(form, text))
            and (reply := handler(context, match))
        ):
            return reply
    return None


def is_narration(context: AlienContext, text: str) -> bool:
    """It tells of someone or something other than an alien, to nobody in the scene."""
    mentions = Mentions(_stage(context), text)
    is_of_a_human = any(text.startswith(who.name + " ") for who in mentions.figures if who.state != "comrade")
    return bool(is_of_a_human or matched("narration", text)) and not (mentions.called or grammar.is_question(text))


def narrated(context: AlienContext, text: str) -> Turn:
    scene = Scene(context)
    scene.blocks.append(Block(_sentence(text), "prose"))
    return replace(scene.turn(), aside=True)


def _sentence(text: str) -> str:
    return capitalised(text) + ("." if text[-1].isalnum() else "")


def _stage(context: AlienContext) -> Stage:
    return Stage(context.world, context.picker(), "")


def _someone(context: AlienContext, words: str) -> Figure | None:
    stage = _stage(context)
    numbered = next((who for who in stage.in_the_way if who.number == number(words.split()[-1])), None)
    who = numbered or Mentions(stage, words).person()
    return who if who and who.is_listening else None


def _alien(context: AlienContext, words: str) -> str | None:
    return next(iter(lookup(words, {alien.name: (alien.name,) for alien in context.world.state.active})), None)


def _played(scene: Scene, move: Move, telling: str = "", as_a_coup: PlayCoup | None = None) -> Turn:
    """If a coup is due and this is one that the meneur can pay for, it is that coup."""
    paid = allowed(scene.world.state, [as_a_coup]) if as_a_coup else []
    scene.play(paid[0] if paid else move, telling=telling)
    return scene.turn()


def _crowd(context: AlienContext, match: re.Match[str]) -> Turn:
    base = context.world.state.crowd if match["sign"] else 0
    return _played(Scene(context), SetCrowd(base + amount(match)))


def _alert(context: AlienContext, match: re.Match[str]) -> Turn:
    change = amount(match) - (0 if match["sign"] else context.world.state.alert)
    return _played(Scene(context), GiveDice(None, change))


def _dice(context: AlienContext, match: re.Match[str]) -> Turn | None:
    """To an alien, or to a problem."""
    if alien := _alien(context, match["who"]):
        return _played(Scene(context), GiveDice(alien, amount(match)))
    if (who := _someone(context, match["who"])) and who.number:
        dice = context.world.state.problem(who.number).dice + amount(match)
        return _played(Scene(context), SetProblemDice(who.number, dice))
    return None


def _problem_dice(context: AlienContext, match: re.Match[str]) -> Turn | None:
    who = _someone(context, match["who"])
    return _played(Scene(context), SetProblemDice(who.number, amount(match))) if who and who.number else None


def _newcomer(scene: Scene, words: str, dice: int, arrives: str | None = None) -> str:
    """“Célestin, the verger” has a name and a role; “a sniffer dog” a role alone. Returns their key."""
    named = matched("named", words)
    role = named["role"] or named["name"] if named else words
    title = capitalised(bare["noun"] if (bare := matched("with_an_article", role)) else role).strip(" ,")
    if not 0 < len(title) <= 60:
        raise Illegal(_("Write a problem as its dice, then its title: “2 Nosy neighbour”."))
    world, gender = scene.world, "f" if matched("feminine", role) else "m"
    fields = {"id": "new", "title": title, "dice": dice, "gender": gender, "human": named and named["name"]}
    text = ProblemText.model_validate(fields | {"arrives": arrives, "aliases": title.split()[:1]})
    scene.story.set(invented={**world.invented, world.new_key: text}, inventions=world.inventions + 1)
    return world.new_key


def _arrival(context: AlienContext, match: re.Match[str]) -> Turn | None:
    if _alien(context, match["who"]):
        return None
    scene, dice = Scene(context), amount(match)
    telling = _sentence(match["story"].strip(" ,"))
    trouble = Trouble(_newcomer(scene, match["who"], min(max(dice, 1), 3), telling), dice, "authority")
    return _played(scene, AddProblem(trouble), as_a_coup=PlayCoup("problem", trouble=trouble))


def _departure(context: AlienContext, match: re.Match[str]) -> Turn | None:
    who = _someone(context, match["who"])
    if who is None or not who.number:
        return None
    telling = _sentence(match.string) if match.start("who") == 0 else ""
    return _played(Scene(context), RemoveProblem(who.number), telling)


def _request(context: AlienContext, match: re.Match[str]) -> Turn | None:
    if _alien(context, match["who"]):
        return None
    scene, who = Scene(context), _someone(context, match["who"])
    if who and who.has_truths:
        key = who.key
    else:
        key = _newcomer(scene, f"{who.name}, {who.title}" if who else match["who"], 1)
        cast.bring_on(scene.story, scene.picker, key)
        cast.edit(scene.story, key, state="bystander")
    asking = {"favour": match["favour"], "request": _sentence(match.string), "obeyed": None, "refused": None}
    world = scene.world
    scene.story.set(
        invented={**world.invented, key: world.text(key).model_copy(update=asking)},
        told=tuple(mark for mark in world.told if mark != f"{key}#request"),
    )
    return _played(scene, AddRequest(key), as_a_coup=PlayCoup("request", who.number) if who and who.number else None)


def _no_request(context: AlienContext, match: re.Match[str]) -> Turn:
    who, requests = Mentions(_stage(context), match.string).person(), context.world.state.requests
    return _played(Scene(context), DropRequest(who.key if who else requests[-1].key if requests else ""))


def _truth_given(context: AlienContext, match: re.Match[str]) -> Turn | None:
    """It stays out of the story until the squad learns it."""
    who = _someone(context, match["who"])
    if who is None or not who.has_truths or "?" in match.string:
        return None
    scene, topic = Scene(context), next(topic for topic in TRUTHS if match[topic])
    truths.keep(scene.story, who.key, topic, _sentence(f"{who.name} {match.string[match.end('who') :].strip()}"))
    scene.blocks.append(Block(_("Noted, behind the screen."), "hint"))
    return replace(scene.turn(), aside=True)


def _truths_shown(context: AlienContext, match: re.Match[str]) -> Say | None:
    stage, topic = _stage(context), grammar.mind_topic(match.string)
    who = _someone(context, match["who"]) if match["who"] else None
    if match["who"] and not who:
        return None
    blocks = []
    for person in [who] if who else stage.in_the_way:
        for asked in [topic] if topic in TRUTHS and "?" in match.string else TRUTHS:
            known = truths.written(context.world, person, asked)
            idea = labelled(_("An idea"), truths.made_up(stage, context.picker(), person, asked))
            blocks.append(Block(known or idea, "hint"))
    return Say(blocks)


def _complication(context: AlienContext, match: re.Match[str]) -> Turn:
    scene = Scene(context)
    idea = scene.picker.draw("complications", table("complications"))
    scene.blocks.append(Block(idea.text, "idea", idea.spare))
    return replace(scene.turn(), aside=True, is_move=False)


_ON_THE_ARCHE = ("complication", "crowd", "alert", "dice", "arrival")  # all but the first are refused there
_HANDLERS: dict[str, Handler] = {
    "crowd": _crowd,
    "alert": _alert,
    "dice": _dice,
    "problem_dice": _problem_dice,
    "no_request": _no_request,
    "request": _request,
    "arrival": _arrival,
    "departure": _departure,
    "truths_shown": _truths_shown,
    "truth_given": _truth_given,
    "complication": _complication,
}
