"""What is established about a Menace, and which answers agree with it."""

from dataclasses import field, replace
from typing import TypeVar

from engine.core import Record
from gm.base.language import _, labelled
from gm.base.text import echoes, words
from gm.content.withdrawn import Withdrawn
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.content.texts import Fits
from gm.games.hour.menace import setting
from gm.session.context import Context, World
from gm.story.inspiration import Moment
from gm.story.storyteller import Backdrop

PERIOD_AXIS = "era"
SITE = "where"  # the question, in the Menaces that have it


class Fait(Record):
    text: str
    question: str = ""  # empty if it answers none
    fits: Fits = field(default_factory=dict)
    is_unforeseen: bool = False  # no suggestion word for word, so the game's text wasn't written with it in mind


class Briefing(Record):
    """An Alerte as its Déclencheur gets it: what happens, and each method made concrete."""

    text: str
    aggressive: str
    wary: str


class Asked(Record):
    """A question about the Menace."""

    id: str
    ask: str
    label: str
    answers: tuple[str, ...] = ()  # its own suggestions, if it isn't a built-in one


class Premise(Record):
    menace: str = ""  # for an invented one, the built-in one that has its code
    era: str = ""  # empty for the imagined 1960s
    tone: str = ""
    faits: tuple[Fait, ...] = ()
    extras: dict[str, str] = field(default_factory=dict)  # convener, venue, telex
    cast: tuple[str, ...] = ()
    seeds: tuple[str, ...] = ()
    briefings: dict[str, Briefing] = field(default_factory=dict)  # by card, once settled in prep
    ultimatums: dict[str, str] = field(default_factory=dict)  # likewise
    variants: dict[str, int] = field(default_factory=dict)  # by card: which built-in introduction
    is_own: bool = False
    asked: tuple[Asked, ...] | None = None  # None for the built-in questions as they are
    # Texts that someone wrote or approved, which nothing redraws: "name", "pitch", "riots/wary", and so on.
    wording: dict[str, str] = field(default_factory=dict)
    changed_truths: str = ""  # the letters of those of the four answers that have changed in play (H1)

    @property
    def stock(self) -> texts.Menace:
        return texts.menace(texts.OWN if self.is_own else self.menace)

    @property
    def name(self) -> str:
        return self.wording.get("name") or (self.stock.name if self.is_own else vocabulary.menace_name(self.menace))

    @property
    def pitch(self) -> str:
        """The usual one is for the usual setting, and for a Menace that is as the suggestions have it."""
        site = self.fait(SITE)
        is_usual = self.suits(self.stock.pitch) and not (site and site.is_unforeseen)
        return self.wording.get("pitch") or (self.stock.pitch if is_usual else self.stock.plain_pitch)

    @property
    def truths(self) -> list[str]:
        return vocabulary.truths(self.menace, self.changed_truths)

    @property
    def questions(self) -> tuple[Asked, ...]:
        if self.asked is not None:
            return self.asked
        return tuple(Asked(question.id, question.ask, question.label) for question in self.stock.questions)

    @property
    def open_questions(self) -> list[Asked]:
        return [question for question in self.questions if not self.fait(question.id)]

    def question(self, name: str) -> Asked | None:
        return next((question for question in self.questions if question.id == name), None)

    @property
    def year(self) -> int | None:
        return setting.year_of(self.era)

    def suits(self, text: str) -> bool:
        site = self.fait(SITE)
        return setting.suits(text, self.year, enclosed=bool(site and setting.is_enclosed(site.text[:60])))

    def fait(self, question: str) -> Fait | None:
        return next((fait for fait in self.faits if fait.question == question), None)

    def new_fait(self, text: str, question: str = "") -> Fait:
        asked = self.stock.question(question)
        if suggested := next((answer for answer in asked.answers if answer.text == text), None) if asked else None:
            return Fait(text, question, suggested.fits)
        return Fait(text, question, self.inferred(question, text), is_unforeseen=True)

    def label(self, fait: Fait) -> str:
        question = self.question(fait.question) if fait.question else None
        return question.label if question else _("Site") if fait.question == SITE else ""

    def moment(self, kind: str, about: str = "") -> Moment:
        return Moment(kind, about, self.stock.id if self.menace else "", year=self.year)

    def reworded(self, texts: dict[str, str]) -> "Premise":
        return replace(self, wording=self.wording | texts)

    def worded(self, fait: Fait) -> str:
        return labelled(self.label(fait), fait.text) if self.label(fait) else fait.text

    def with_fait(self, fait: Fait) -> "Premise":
        earlier = self.fait(fait.question) if fait.question else None
        return self.instead_of(earlier, fait) if earlier else replace(self, faits=(*self.faits, fait))

    def without(self, fait: Fait | None) -> "Premise":
        return self.instead_of(fait, None) if fait else self

    def instead_of(self, old: Fait, new: Fait | None) -> "Premise":
        """Briefings that have the old Fait's own words are written anew, and all of them if the site has changed."""
        faits = tuple(filter(None, (new if fait is old else fait for fait in self.faits)))
        still_true = " ".join([self.name, self.pitch, *(fait.text for fait in faits)])
        gone = " ".join(word for word in words(old.text) if not echoes(word, still_true))
        kept = {
            card: told
            for card, told in self.briefings.items()
            if old.question != SITE and not echoes(gone, f"{told.text} {told.aggressive} {told.wary}")
        }
        return replace(self, faits=faits, briefings=kept)

    def without_withdrawn(self, withdrawn: Withdrawn) -> "Premise":
        """A Fait goes only if it was withdrawn with its label: an introduction that quotes it doesn't take it along."""
        return replace(
            self,
            faits=tuple(fait for fait in self.faits if not (fait.question and self.worded(fait) in withdrawn)),
            extras={name: text for name, text in self.extras.items() if text not in withdrawn},
            cast=tuple(text for text in self.cast if text not in withdrawn),
            seeds=tuple(text for text in self.seeds if text not in withdrawn),
            briefings={card: kept for card, kept in self.briefings.items() if kept.text not in withdrawn},
            wording={slot: text for slot, text in self.wording.items() if slot == "name" or text not in withdrawn},
            ultimatums={card: text for card, text in self.ultimatums.items() if text not in withdrawn},
        )

    def allows(self, question: str, fits: Fits) -> bool:
        """Whether an answer can stand beside the other Faits, in this era."""
        if PERIOD_AXIS in fits and (self.year or 0) // 10 != setting.USUAL_YEAR // 10:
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
        menace, said = self.stock, f" {' '.join(words(text))} "
        asked = menace.question(question)
        fits: Fits = {}
        for axis, values in menace.keywords.items():
            if asked and not any(axis in answer.fits for answer in asked.answers):
                continue
            found = tuple(
                value for value, known in values.items() if any(f" {' '.join(words(w))} " in said for w in known)
            )
            if len(found) == 1 or (asked and asked.decides(axis)):
                fits[axis] = found if len(found) == 1 else ()
        return fits


class Suggestion(Record):
    text: str
    fits: Fits = field(default_factory=dict)


class Sketch(Record):
    """Someone's own idea for a Menace, as it was understood."""

    text: str
    menace: str = ""  # empty if it is none of the six
    name: str = ""
    site: str = ""
    era: str = ""
    faits: tuple[str, ...] = ()
    is_named: bool = False  # they gave it `name`, which is otherwise only what they called it in passing


class MenaceWorld(World):
    """The part of a world that prep, the clock and the dealt game share."""

    premise: Premise = field(default_factory=Premise)
    answers: tuple[bool, ...] | None = None  # to the four questions, while they are being asked
    queue: tuple[str, ...] = ()  # the questions still to be put
    offered: tuple[Suggestion, ...] | None = None  # for the first of them; None until they are drawn
    steer: str = ""  # how the next ones should differ
    sketch: Sketch | None = None  # while it is being read back

    def suits(self, text: str) -> bool:
        return self.premise.suits(text)

    @property
    def may_change_its_menace(self) -> bool:
        return False

    @property
    def is_alert_out(self) -> bool:
        return False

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
            "menace": premise.name,
            "pitch": premise.pitch,
            "truths": premise.truths,
            "era": era_name(premise),
            "tone": tone_name(premise),
        }
    extras = [labelled(name, premise.extras[name]) for name in ("convener", "venue") if name in premise.extras]
    return Backdrop("hour", setting, facts=[*map(premise.worded, premise.faits), *extras], players=players)
