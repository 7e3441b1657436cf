"""A dealt game's world: the engine's state, the characters' stories, and what the bots remember."""

from dataclasses import field

from engine.core import Record
from engine.hour.cards import Colour
from engine.hour.state import State
from engine.hour.view import View, view
from gm.hour import terms
from gm.hour.premise import MenaceWorld
from gm.i18n import labelled, quoted


class Character(Record):
    name: str = ""
    motivation: str = ""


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
    bot_looks: dict[str, tuple[str, ...]] = field(default_factory=dict)  # people's looks are kept nowhere (H13)

    @property
    def table(self) -> View:
        return view(self.state)

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.state.seats if seat.name not in self.bots)

    def character(self, seat: str) -> Character:
        return self.characters.get(seat, Character())

    def portrait(self, seat: str) -> str:
        public = self.table.seat(seat)
        skills = (
            f"{terms.expertise_name(public.primary)} ({terms.expertise_name(public.secondary)})"
            if public.primary
            else ""
        )
        motivation = self.character(seat).motivation
        return " · ".join(filter(None, (self.who(seat), skills, motivation and quoted(motivation))))

    def who(self, seat: str) -> str:
        """A character, as far as they are known."""
        public = self.table.seat(seat)
        known = (self.character(seat).name, terms.role_name(public.role), terms.nation_name(public.nation))
        return labelled(seat, ", ".join(filter(None, known)))
