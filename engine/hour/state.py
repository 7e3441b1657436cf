"""A dealt game at one instant. Nothing here is fit to show: see view.py."""

from typing import Literal

from engine.core import Record, Refusal
from engine.hour.menaces import Expertise
from engine.hour.timeline import Timed

MIN_SEATS, MAX_SEATS = 3, 6
HAND_SIZES = {3: 8, 4: 6, 5: 5, 6: 4}  # at five, the player with no Fiche gets one more
QUORUMS = {3: 2, 4: 2, 5: 3, 6: 3}
OBJECTION_SECONDS = 10  # house
LONGEST_HOLD = 60  # house: of the time to object, while someone chooses their Enquête
OVERTIME_SECONDS = 15  # house, for each person who shares the keyboard

Phase = Literal["seating", "menace", "characters", "looks", "crise", "conclusion", "over"]
TaskKind = Literal[
    "menace", "glimpse", "nation", "role", "expertise", "identity", "relation", "discovery", "motivation", "convener",
    "summons", "closing", "loose_ends",
]  # fmt: skip
Source = Literal["hand", "early", "allegiance"]


class Task(Record):
    """A turn to speak. With no seat it is the whole table's."""

    kind: TaskKind
    seat: str | None = None


class Seat(Record):
    name: str
    nation: str = ""
    role: str = ""
    primary: Expertise | None = None
    secondary: Expertise | None = None
    secondary_spent: bool = False
    has_looked: bool = False
    unmasked: bool = False
    allegiance: str | None = None
    hand: tuple[str, ...] = ()
    early: str | None = None  # the Vote Anticipé


class Fiche(Record):
    holder: str
    card: str
    resolution: str = ""
    decoys: tuple[str, ...] = ()
    revealed: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    voted: bool = False


class Ballot(Record):
    seat: str
    card: str | None  # None abstains
    source: Source = "hand"


class Vote(Record):
    alert: int
    caller: str | None  # None for the final Vote
    ballots: tuple[Ballot, ...] = ()
    is_open: bool = False  # the time for objections is over
    held: float = 0  # seconds for which that time has stood still

    def has_answered(self, seat: str) -> bool:
        return any(ballot.seat == seat for ballot in self.ballots)


class Spoils(Record):
    """Ballots waiting to be shared out, while the Déclencheur breaks a tie."""

    judge: str
    cards: tuple[str, ...]


class State(Timed):
    seed: int = 0
    draws: int = 0  # how many times chance has been used since the deal
    phase: Phase = "seating"
    seats: tuple[Seat, ...] = ()
    decider: str = ""
    menace: str = ""
    agenda: tuple[Task, ...] = ()
    fiches: tuple[Fiche, ...] = ()
    stock: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    vote: Vote | None = None
    spoils: Spoils | None = None
    volunteers: tuple[str, ...] = ()  # for a Fiche

    def seat(self, name: str) -> Seat:
        for seat in self.seats:
            if seat.name == name:
                return seat
        raise Refusal("no_such_seat", name=name)

    def round_from(self, name: str) -> tuple[str, ...]:
        """Every seat, starting with `name` and going left."""
        names = [seat.name for seat in self.seats]
        return (*names[names.index(name) :], *names[: names.index(name)])
