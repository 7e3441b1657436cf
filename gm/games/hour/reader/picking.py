"""An option that is picked in passing: “just a quick one”, « la dernière », “ok, I’ll spend it”."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gm.base.text import words
from gm.games.hour import vocabulary
from gm.games.hour.reader.classifier import act_of
from gm.protocol.actions import Said
from gm.protocol.questions import NO, YES, Option, Question, Reply, Undecided, hear
from gm.session.context import Context

LONGEST = 8  # words, unless it is a yes or a no
STEM = 5
found = vocabulary.PHRASES.found


def yes_or_no(text: str) -> bool | None:
    first = next(iter(words(text)), "")
    if "?" in text:
        return None
    if len(first) > 1 and first != "go" and first in YES | NO:
        return first in YES
    return {"yes": True, "no": False}.get(act_of(text, 0.4))


def _as_good_as_yes_or_no(text: str) -> bool | None:
    if (answer := yes_or_no(text)) is not None or "?" in text:
        return answer
    return False if found("denies", text) else True if found("affirms", text) else None


def by_a_word_of_it(text: str, offered: Sequence[str]) -> int | None:
    """“I like the one with the well”."""
    if not (lead_in := found("the_one_with", text)):
        return None
    said = {word[:STEM] for word in words(text[lead_in.end() :]) if len(word) > 3}
    fitting = [place for place, one in enumerate(offered) if said & {word[:STEM] for word in words(one)}]
    return fitting[0] if len(fitting) == 1 else None


def by_its_place(text: str, count: int) -> int | None:
    places = {"first": 0, "second": 1, "third": 2, "last": count - 1}
    return next((place for name, place in places.items() if 0 <= place < count and found(name, text)), None)


def picked(text: str, question: Question) -> Option | None:
    options, said = question.options, words(text)
    if len(options) == 2 and "yes" in options[0].names:
        return None if (answer := _as_good_as_yes_or_no(text)) is None else options[not answer]
    if len(said) > LONGEST or "?" in text or found("negation", text):
        return None
    if (place := by_its_place(text, len(options))) is not None:
        return options[place]
    stems = [{word[:STEM] for word in words(" ".join(_names(option))) if len(word) > 2} for option in options]
    named = [
        option
        for (number, option), own in zip(question.numbered().items(), stems, strict=True)
        if any(
            word == str(number) or (word[:STEM] in own and sum(word[:STEM] in other for other in stems) == 1)
            for word in said
        )
    ]
    return named[0] if len(named) == 1 else None


def _names(option: Option) -> Sequence[str]:
    return option.names or [option.label]


def loosely(question: Question) -> Question:
    return replace(question, own_words=hear(_in_passing, question))


def undecided(message: str, options: Sequence[Option], topic: str = "") -> Undecided:
    error = Undecided(message, options, topic=topic)
    error.question = loosely(error.question)
    return error


def _in_passing(context: Context[Any], said: Said, question: Question) -> Reply | None:
    is_a_command = said.text.startswith("/") or (context.verbs.starting(said.text) and any(map(str.isdigit, said.text)))
    option = None if is_a_command else picked(said.text, question)
    return option.act.run(context) if option else None
