"""A line that does several things."""

import re
from dataclasses import replace

from engine.alien.state import Alien
from gm.base.text import fold, words
from gm.games.alien.input.routing import Taken, taken_as
from gm.games.alien.reader import grammar, patterns
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Stage
from gm.games.alien.world import AlienWorld


def named_first(world: AlienWorld, text: str) -> str | None:
    """“Krii bribes the guard” names its actor as surely as “Krii:” does."""
    return next((name for name in world.people if fold(text).startswith(fold(name) + " ")), None)


def in_parts(stage: Stage, alien: Alien | None, whole: Taken) -> list[Taken]:
    """What follows a move, or is another alien's, stays in one piece: it is read again when its time comes."""
    halves = _in_two(stage, alien, whole)
    if halves is None:
        return [whole]
    first, second = halves
    if first is None:
        return in_parts(stage, alien, second)
    if not first.is_free or named_first(stage.world, second.text) not in (None, stage.alien):
        return [first, second]
    others = in_parts(stage, alien, second)
    return [first, *(others if others[0].is_free else [second])]


def _in_two(stage: Stage, alien: Alien | None, whole: Taken) -> tuple[Taken | None, Taken] | None:
    """Its halves, if each is plainly something of its own. There is no first if it was only thinking aloud."""
    if not whole.is_free and (patterns.committed(whole.text) or _sneaks(whole)):
        return None  # the dice, or the sneaking, are for all of it
    for before, after in grammar.halves(whole.text)[:4]:
        first, second = taken_as(stage, alien, before), taken_as(stage, alien, _with_its_subject(before, after))
        if named_first(stage.world, after) not in (None, stage.alien):
            return first, replace(second, text=after)
        if _is_thinking_aloud(stage, first) and second.act in ("look", "deed") and second.reading.is_sure:
            return None, second
        if not _goes_on(whole, first, second, after) and _are_two_things(stage, whole, first, second):
            return first, second
    return None


def _is_thinking_aloud(stage: Stage, part: Taken) -> bool:
    """“That's boring. Is the box locked?” says nothing to anyone in the scene."""
    mentions = Mentions(stage, part.text)
    is_addressed = mentions.called or mentions.says_you or re.search(r'[“«"]', part.text)
    is_a_remark = part.act == "squad" or (part.act == "speak" and part.topic in ("tell", "agree", "disagree"))
    is_reported = patterns.found("makes_a_claim", part.text) or not part.text.endswith((".", "!"))
    return is_a_remark and not (is_addressed or is_reported or stage.world.state.requests)


def _sneaks(whole: Taken) -> bool:
    return bool(whole.act == "peaceful" and patterns.found("gets_past", whole.text) and "?" not in whole.text)


def _goes_on(whole: Taken, first: Taken, second: Taken, after: str) -> bool:
    """Whether the second half only carries on from the first, as most do when people talk."""
    is_a_new_sentence = first.text.endswith((".", "!", "?"))
    is_own_deed = second.act != "speak" and patterns.found("first_person", after)
    if whole.act == "speak" and first.act == "speak":
        return not (is_a_new_sentence and is_own_deed) and first.topic not in ("hello", "thanks")
    if patterns.found("asks_someone_to", first.text) and not (
        is_a_new_sentence or patterns.found("has_a_subject", after)
    ):
        return True  # “I ask him to open up and take the picture”
    if is_a_new_sentence:
        return not (is_own_deed or (grammar.is_question(after) and second.act == "look" and len(words(after)) > 3))
    return bool(not whole.is_free and second.act in ("look", "ask_mind") and not grammar.is_question(after))


def _with_its_subject(before: str, after: str) -> str:
    """“I take the stool and sit down”: the second half is “I sit down”."""
    subject = patterns.found("first_person", before)
    is_infinitive = re.match(r"(?:lui|leur) \w+(?:er|ir|re)\b", after)
    if (
        not subject
        or is_infinitive
        or before.endswith((".", "!", "?"))
        or patterns.found("has_a_subject", after)
        or grammar.is_question(after)
    ):
        return after
    return f"{'I' if words(subject[0])[-1] in ('i', 'we') else 'je'} {after}"


def _are_two_things(stage: Stage, whole: Taken, first: Taken, second: Taken) -> bool:
    if any(half.act in ("unclear", "squad", "rules_question") for half in (first, second)):
        return False
    if first.act in ("obey", "refuse"):
        is_more_of_the_reply = second.act == "speak" and not patterns.found("makes_a_claim", second.text)
        is_more_of_the_reply &= not (patterns.found("asks_indirectly", second.text) or grammar.is_question(second.text))
        is_more_of_the_reply |= bool(patterns.found("negation", second.text))
        return second.act not in ("obey", "refuse") and not is_more_of_the_reply
    if not (first.reading.is_sure and second.reading.is_sure):
        return False
    if first.is_free and second.is_free:
        is_one_speech = first.act == second.act == "speak" and first.topic not in ("hello", "thanks", "sorry")
        return (first.act, first.topic) != (second.act, second.topic) and not is_one_speech
    if first.is_free:  # most often it is how the move is made
        if first.topic == "take" and second.act != "flee" and not Mentions(stage, second.text).figures:
            return False  # “je prends un caddie et je le pousse”
        if second.act == "flee" and any(prop.kind == "goal" for prop in Mentions(stage, first.text).props):
            return False
        is_a_question = first.act == "look" and grammar.is_question(first.text)
        return whole.is_free or is_a_question or (first.topic == "take" and second.act == "flee")
    if second.is_free:
        return second.act == "look" or second.topic == "take"
    targets = [[f.number for f in Mentions(stage, half.text).figures if f.number][:1] for half in (first, second)]
    return first.act != second.act or (all(targets) and targets[0] != targets[1])
