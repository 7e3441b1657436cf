"""A dealt game's world: the engine's state, the characters' stories, and what the bots remember."""

from dataclasses import field

from engine.core import Record
from engine.hour.cards import Colour
from engine.hour.state import State
from engine.hour.timeline import Timeline
from engine.hour.view import View, view
from gm.base.language import labelled, quoted
from gm.games.hour import vocabulary
from gm.games.hour.alerts import Resolved
from gm.games.hour.menace.premise import MenaceWorld
from gm.games.hour.menace.setting import USUAL_YEAR
from gm.session.context import Context


class Character(Record):
    name: str = ""
    motivation: str = ""
    looks: str = ""  # if they were prepared
    relations: tuple[str, ...] = ()


class Argument(Record):
    """A stand taken aloud, which bots weigh."""

    seat: str
    alert: int
    colour: Colour
    firm: bool


class HourWorld(MenaceWorld):
    state: State = field(default_factory=State)
    bots: tuple[str, ...] = ()
    bots_wanted: int = 0
    named: tuple[str, ...] = ()  # on the command line, and not seated yet
    enquirer: str = ""  # who made the last Enquête
    quick: bool = False  # the program fills in every turn up to the Crise
    characters: dict[str, Character] = field(default_factory=dict)
    scale: str = ""  # what the hour stands for in the fiction
    arguments: tuple[Argument, ...] = ()
    accused: tuple[str, ...] = ()  # of treason, aloud: bots no longer take their word as firm
    ceded: tuple[str, ...] = ()  # people's seats that bots have taken over
    bot_looks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # people's looks are kept nowhere (H13)

    @property
    def table(self) -> View:
        return view(self.state)

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.state.seats if seat.name not in self.bots)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.people

    @property
    def bot_seats(self) -> tuple[str, ...]:
        return self.bots

    @property
    def timeline(self) -> Timeline:
        return self.state.timeline

    @property
    def is_over(self) -> bool:
        return self.state.phase == "over"

    @property
    def is_irreversible(self) -> bool:
        return self.state.phase == "crise"

    @property
    def may_ask(self) -> bool:
        return self.state.phase in ("menace", "characters")

    @property
    def is_alert_out(self) -> bool:
        return self.state.phase == "crise"

    @property
    def resolved(self) -> list[Resolved]:
        pairs = zip(self.table.fiches, self.timeline.results, strict=False)
        return [Resolved(fiche.card, result) for fiche, result in pairs if fiche.card and result is not None]

    @property
    def year(self) -> int:
        return self.premise.year or USUAL_YEAR

    def character(self, seat: str) -> Character:
        return self.characters.get(seat, Character())

    def portrait(self, seat: str) -> str:
        public = self.table.seat(seat)
        skills = (
            f"{vocabulary.expertise_name(public.primary)} ({vocabulary.expertise_name(public.secondary)})"
            if public.primary
            else ""
        )
        motivation = self.character(seat).motivation
        return " · ".join(filter(None, (self.who(seat), skills, motivation and quoted(motivation))))

    def who(self, seat: str) -> str:
        """A character, as far as they are known."""
        public = self.table.seat(seat)
        known = (self.character(seat).name, vocabulary.role_name(public.role), vocabulary.nation_name(public.nation))
        return labelled(seat, ", ".join(filter(None, known)))


HourContext = Context[HourWorld]


def still_to_vote(context: HourContext) -> list[str]:
    """Those at the keyboard whose ballot is awaited."""
    vote = context.world.table.vote
    return [name for name in context.at_keyboard if vote and name not in vote.answered]
