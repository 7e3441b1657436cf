"""People who come into a scene because a player speaks to them, or a model brings them on."""

import re

from gm.base.language import language
from gm.base.text import capitalised, fold, words
from gm.games.alien.content.texts import ProblemText
from gm.games.alien.reader import grammar
from gm.games.alien.reader.word_lists import lexicons
from gm.games.alien.story import cast
from gm.games.alien.story.turns import Scene
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Stage
from gm.story.records import Person

_SPOKEN_TO = {
    "en": r"\b(?:ask|tell|greet|thank|hail|(?:say|shout|yell|whisper|call|talk|speak)\w* (?:out )?(?:to|at))"
    r" ((?:the|an?) .+)",
    "fr": r"\b(?:demande|dis|crie|parle|chuchote|explique)r? (?:à |(?=au ))((?:la |l['’]|une? |au ).+)",
}
_WHAT_IS_SAID = re.compile(
    r" (?:d(?:e |['’])(?:(?:ne|me|nous|se|pas) |[ms]['’])*\w+(?:er|ir|aire|dre|ttre)"
    r"|wh(?:ere|at|en|y|o|ich|ether)|how|if|hello|où|si|s(?=['’])|quand|comment|pourquoi|combien|bonjour)\b.*"
)


def stranger_addressed(stage: Stage, text: str) -> str | None:
    """“The accordionist”, of “I ask the accordionist for a waltz”, if nobody here goes by that."""
    match = re.search(_SPOKEN_TO[language()], text, re.IGNORECASE) if stage.in_mission else None
    phrase = _WHAT_IS_SAID.sub("", re.sub(r"^au ", "le ", match[1])) if match else ""
    name = next(iter(grammar.things_named(phrase)), None)
    if not name or words(name)[1] != words(phrase)[1] or "nobody" in lexicons()["deeds"].names(words(name)[1]):
        return None
    known = Mentions(stage, " ".join(words(name)[:2]))
    is_a_thing = any(not prop.feature or words(name)[1] in words(prop.name) for prop in known.props)  # unlike a butcher
    return None if is_a_thing or known.person() or Mentions(stage, name).person() else name


def found_by_a_player(scene: Scene, alien: str, text: str) -> str:
    """Whoever speaks to a plausible person has found them. Returns the line that says so, if anyone is new."""
    talk = Exchange(scene, alien, text)
    role = stranger_addressed(talk.stage, text) if scene.world.state.crowd else None
    if role is None or any("outlandish" in lexicons()["deeds"].names(word) for word in words(role)):
        return ""
    by_article = {"le": "m", "la": "f"}.get(role.partition(" ")[0])
    gender = by_article or Mentions(talk.stage, role).gender or talk.fate("gender").choice("mf")
    taken = {fold(figure.name) for figure in talk.stage.figures}
    drawn = (scene.narrator.general(f"names_{gender}").text for _attempt in range(len(taken) + 1))
    name = next(name for name in drawn if fold(name) not in taken)
    add(talk, name, capitalised(re.split("[ ’]", role, maxsplit=1)[1]), gender)
    return capitalised(scene.narrator.talk("newcomer", human=name, other=role).text)


def add(talk: Exchange, name: str, title: str, gender: str) -> None:
    text = ProblemText.model_validate(
        {"id": "new", "title": title, "dice": 1, "human": name, "gender": gender}
        | {"aliases": [word for word in words(title) if len(word) > 3]}
    )
    world, story = talk.world, talk.scene.story
    key = cast.invent(story, text)
    story.set(cast={**world.cast, key: Person(name, "bystander", talk.stage.place, world.state.mission)})
