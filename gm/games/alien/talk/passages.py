"""A follow-up on something that was only mentioned in passing is answered by the passage that mentions it."""

from collections.abc import Iterator
from functools import lru_cache

from gm.base.text import echoes, words
from gm.games.alien.reader import grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.talk.exchange import Exchange
from gm.games.alien.talk.stage import Figure

MAX_PASSAGES = 4  # a word found in more is too common to be what was asked about
_SAID = ("job", "family", "self", "place")
_SEEN = ("carries", "looks", "doing")
_OF_A_FEATURE = ("looks", "inside", "state", "reads")
Passage = tuple[str, Figure | None]


@lru_cache(maxsize=2048)
def _stems(text: str) -> frozenset[str]:
    return frozenset(word.rstrip("sx")[:7] for word in words(text) if len(word) > 3)


def _asked_about(talk: Exchange) -> frozenset[str]:
    """Its nouns and proper names, less those of the people and things that it is known to name."""
    nouns = [name.partition(" ")[2] or name[2:] for name in grammar.things_named(talk.text)]
    named = (name for figure in talk.mentions.figures for name in (figure.name, figure.title, *figure.aliases))
    return _stems(" ".join([*grammar.proper_names(talk.text), *nouns])) - _stems(" ".join(named))


def _said_by(talk: Exchange, who: Figure) -> Iterator[Passage]:
    if who.portrait:
        yield from ((getattr(who.portrait, topic), who) for topic in _SAID)
    if who.state == "in_the_way" and who.key == who.role:
        yield from ((line, who) for line in talk.world.text(who.key).says)


def _in_sight(talk: Exchange, first: Figure | None) -> Iterator[Passage]:
    stage = talk.stage
    for who in sorted(stage.listeners, key=lambda figure: figure != first):
        if who.portrait:
            yield from ((getattr(who.portrait, aspect), who) for aspect in _SEEN)
        if who.state == "in_the_way" and who.key == who.role:
            yield talk.world.line(who.key, "arrives"), who
    yield from ((text, None) for text in stage.scenery.senses.values())
    features = (prop.feature for prop in stage.props if prop.feature)
    yield from ((getattr(feature, aspect) or "", None) for feature in features for aspect in _OF_A_FEATURE)
    for who in stage.listeners:
        yield from _said_by(talk, who)


def _tell_the_best(talk: Exchange, passages: Iterator[Passage]) -> bool:
    if not (asked := _asked_about(talk)):
        return False
    matches = [(shared, passage) for passage in passages if (shared := asked & _stems(passage[0]))]
    rare = {stem for stem in asked if sum(stem in shared for shared, _passage in matches) <= MAX_PASSAGES}
    telling = [(len(shared & rare), passage) for shared, passage in matches if shared & rare]
    return bool(telling) and talk.state(*max(telling, key=lambda match: match[0])[1])


def from_what_is_seen(talk: Exchange, about: Figure | None = None) -> bool:
    """No reason can be seen."""
    return not found("why", talk.text) and _tell_the_best(talk, _in_sight(talk, about))


def from_what_they_say(talk: Exchange, who: Figure) -> bool:
    """Among so few lines, any telling word is a fair lead."""
    if _tell_the_best(talk, _said_by(talk, who)):
        return True
    question = talk.text.replace(who.name, "")
    leads = [passage for passage in _said_by(talk, who) if echoes(question, passage[0])]
    return bool(leads) and grammar.question_kind(talk.text) != "closed" and talk.state(*leads[0])
