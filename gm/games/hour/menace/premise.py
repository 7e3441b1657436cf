"""What is established about a Menace, and which answers agree with it."""

import re
from dataclasses import field, replace
from typing import TypeVar

from engine.core import Record
from gm.base.language import _, labelled
from gm.base.text import fold, words
from gm.content.withdrawn import Withdrawn
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.content.texts import Fits
from gm.session.context import Context, World
from gm.story.storyteller import Backdrop

PERIOD_AXIS = "era"
_IN_THE_SIXTIES = re.compile(r"\b(?:196\d|(?:mai|may|en|in) .?6\d|sixties)\b(?! ?(?:b\.?c|av))")


class Fait(Record):
    text: str
    question: str = ""  # empty if it answers none
    fits: Fits = field(default_factory=dict)


class Briefing(Record):
    """An Alerte as its Déclencheur gets it: what happens, and each method made concrete."""

    text: str
    aggressive: str
    wary: str


class Premise(Record):
    menace: str = ""
    era: str = ""  # empty for the imagined 1960s
    tone: str = ""
    faits: tuple[Fait, ...] = ()
    extras: dict[str, str] = field(default_factory=dict)  # convener, venue, telex
    cast: tuple[str, ...] = ()
    seeds: tuple[str, ...] = ()
    briefings: dict[str, Briefing] = field(default_factory=dict)  # by card, once settled in prep
    ultimatums: dict[str, str] = field(default_factory=dict)  # likewise
    variants: dict[str, int] = field(default_factory=dict)  # by card: which built-in introduction

    def fait(self, question: str) -> Fait | None:
        return next((fait for fait in self.faits if fait.question == question), None)

    def label(self, fait: Fait) -> str:
        question = texts.menace(self.menace).question(fait.question) if fait.question else None
        return question.label if question else ""

    def worded(self, fait: Fait) -> str:
        return labelled(self.label(fait), fait.text) if self.label(fait) else fait.text

    def with_fait(self, fait: Fait) -> "Premise":
        """Briefings quote Faits, so when one is replaced they are written anew."""
        earlier = self.fait(fait.question) if fait.question else None
        faits = tuple(fait if other is earlier else other for other in self.faits) if earlier else (*self.faits, fait)
        return replace(self, faits=faits, briefings={} if earlier else self.briefings)

    def without(self, fait: Fait | None) -> "Premise":
        return replace(self, faits=tuple(other for other in self.faits if other is not fait), briefings={})

    def without_withdrawn(self, withdrawn: Withdrawn) -> "Premise":
        """A Fait goes only if it was withdrawn with its label: an introduction that quotes it doesn't take it along."""
        return replace(
            self,
            faits=tuple(fait for fait in self.faits if not (fait.question and self.worded(fait) in withdrawn)),
            extras={name: text for name, text in self.extras.items() if text not in withdrawn},
            cast=tuple(text for text in self.cast if text not in withdrawn),
            seeds=tuple(text for text in self.seeds if text not in withdrawn),
            briefings={card: kept for card, kept in self.briefings.items() if kept.text not in withdrawn},
            ultimatums={card: text for card, text in self.ultimatums.items() if text not in withdrawn},
        )

    def allows(self, question: str, fits: Fits) -> bool:
        """Whether an answer can stand beside the other Faits, in this era."""
        if PERIOD_AXIS in fits and self.era and not _IN_THE_SIXTIES.search(fold(self.era)):
            return False
        others = [fait.fits for fait in self.faits if fait.question != question]
        return all(set(values).intersection(*(o[axis] for o in others if axis in o)) for axis, values in fits.items())

    def clashes(self, fait: Fait) -> list[Fait]:
        return [
            other
            for other in self.faits
            if other.question != fait.question
            and any(
                other.fits[axis] and values and not set(values) & set(other.fits[axis])
                for axis, values in fait.fits.items()
                if axis in other.fits
            )
        ]

    def inferred(self, question: str, text: str) -> Fits:
        """What someone's own answer commits the Menace to, going by its words.

        If the question decides an axis and the words don't say which way, only answers that ignore it stay on offer.
        """
        menace, said = texts.menace(self.menace), f" {' '.join(words(text))} "
        asked = menace.question(question)
        fits: Fits = {}
        for axis, values in menace.keywords.items():
            if asked and not any(axis in answer.fits for answer in asked.answers):
                continue
            found = tuple(
                value for value, known in values.items() if any(f" {' '.join(words(w))} " in said for w in known)
            )
            if len(found) == 1 or (asked and all(axis in answer.fits for answer in asked.answers)):
                fits[axis] = found if len(found) == 1 else ()
        return fits


class Suggestion(Record):
    text: str
    fits: Fits = field(default_factory=dict)


class MenaceWorld(World):
    """The part of a world that prep, the clock and the dealt game share."""

    premise: Premise = field(default_factory=Premise)
    answers: tuple[bool, ...] | None = None  # to the four questions, while they are being asked
    queue: tuple[str, ...] = ()  # the questions still to be put
    offered: tuple[Suggestion, ...] | None = None  # for the first of them; None until they are drawn

    @property
    def may_ask(self) -> bool:
        """Whether there is time for the Menace's questions."""
        return True


MenaceContext = Context[MenaceWorld]
M = TypeVar("M", bound=MenaceWorld)


def ruled_out(context: Context[M]) -> M:
    return replace(context.world, offered=None)


def without(world: M, withdrawn: Withdrawn) -> M:
    is_offered = any(suggestion.text in withdrawn for suggestion in world.offered or ())
    return replace(
        world, premise=world.premise.without_withdrawn(withdrawn), offered=None if is_offered else world.offered
    )


def era_name(premise: Premise) -> str:
    return premise.era or _("an imagined 1960s")


def tone_name(premise: Premise) -> str:
    return premise.tone or _("straight-faced dread")


def backdrop(premise: Premise, cast: tuple[str, ...] = (), players: tuple[str, ...] = ()) -> Backdrop:
    setting: dict[str, object] = {"cast": cast}
    if premise.menace:
        setting |= {
            "menace": vocabulary.menace_name(premise.menace),
            "pitch": texts.menace(premise.menace).pitch,
            "truths": vocabulary.truths(premise.menace),
            "era": era_name(premise),
            "tone": tone_name(premise),
        }
    extras = [labelled(name, premise.extras[name]) for name in ("convener", "venue") if name in premise.extras]
    return Backdrop("hour", setting, facts=[*map(premise.worded, premise.faits), *extras], players=players)
