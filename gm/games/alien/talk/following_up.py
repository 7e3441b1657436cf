"""A question about something that the scene has brought up gets the answer that was written for it."""

from collections.abc import Iterator

from gm.base.language import labelled, quoted
from gm.base.text import fill, words
from gm.games.alien.content.follow_ups import FollowUp, follow_ups
from gm.games.alien.content.stock import longest_match
from gm.games.alien.reader import grammar
from gm.games.alien.talk.exchange import Exchange, keep_lore
from gm.games.alien.talk.speaking import addressee
from gm.games.alien.talk.stage import Figure
from gm.games.alien.talk.stock_answers import PRECISE, accounted_for
from gm.games.alien.world import MAX_QUOTE
from gm.story.records import Lore


def followed_up(talk: Exchange, act: str, topic: str, *, loosely: bool = False) -> bool:
    """Each is told once, and again only for the same question. `loosely`, it is enough that it is on that subject."""
    if act not in ("look", "speak") or not talk.stage.in_mission:
        return False
    listener = addressee(talk, topic) if act == "speak" else None
    for mark, answer, owner in _fitting(talk, act, listener, loosely=loosely):
        who = owner or listener
        line = _line(talk, answer, who, is_spoken=act == "speak")
        about, asked = who.role if who else talk.stage.place, grammar.gist(talk.text)
        is_told = talk.recall(about, asked) if mark in talk.world.told else talk.state(line, who)
        if not (line and is_told):
            continue
        if mark not in talk.world.told:
            talk.scene.story.set(told=(*talk.world.told, mark))
            told = fill(line, {"human": who.name if who else ""})
            keep_lore(talk.scene.story, Lore(about, asked, told, talk.text[:MAX_QUOTE]))
        if who and line == answer.says:
            talk.meet(who, labelled(talk.alien, quoted(talk.text)))
        talk.attend_to(who)
        return True
    return False


def _fitting(
    talk: Exchange, act: str, listener: Figure | None, *, loosely: bool
) -> Iterator[tuple[str, FollowUp, Figure | None]]:
    """The longest cue first, and among those, the affairs of whoever is being dealt with."""
    stage, mentions = talk.stage, talk.mentions
    here = {figure.role: figure for figure in stage.listeners}
    meant, found = listener or mentions.person() or mentions.likeliest(), []
    titles = {word for who in mentions.figures if not mentions.is_by_name(who) for word in words(who.title)}
    nouns = grammar.nouns_in(talk.text) - titles
    is_named = meant and (meant == mentions.called or meant in mentions.figures)
    for index, answer in enumerate(follow_ups(stage.place)):
        owner = here.get(f"{stage.place}/{answer.of}")
        is_anothers = owner and owner not in (meant, *mentions.figures) and (is_named or _is_unmet(talk, owner))
        if (answer.of and not owner) or is_anothers or answer.mission not in ("", stage.world.script.id):
            continue
        if length := _shared(nouns, answer) if loosely else len(longest_match(answer.when, talk.text)):
            found.append((-length, owner != meant, index, answer, owner))
    # A word that it happens to share counts for less than a stock answer to the whole line.
    if found and accounted_for(act, talk.text, mentions) >= PRECISE:
        found = [one for one in found if -one[0] > 1]
    for *_rank, index, answer, owner in sorted(found, key=lambda one: one[:3]):
        yield f"{stage.place}#{index}", answer, owner


def _is_unmet(talk: Exchange, who: Figure) -> bool:
    """Someone in the background doesn't answer for the one who was asked."""
    return who.state == "bystander" and who.role not in talk.world.cast and talk.world.focus != who.key


def _shared(nouns: set[str], answer: FollowUp) -> int:
    cues = {word.rstrip("sx") for word in words(" ".join(answer.when).replace("_", " "))}
    return len({noun.rstrip("sx") for noun in nouns} & cues)


def _line(talk: Exchange, answer: FollowUp, who: Figure | None, *, is_spoken: bool) -> str | None:
    """Replies are written for people who have seen nothing. A question put to the meneur may be overheard."""
    may_reply = who and who.is_listening and not (talk.stage.shock or talk.world.state.violence)
    says = answer.says if may_reply else None
    if is_spoken:
        return says if says or not (may_reply and grammar.is_question(talk.text)) else answer.seen
    return answer.seen or (says if grammar.is_question(talk.text) else None)
