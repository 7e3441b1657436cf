"""What can happen in a dealt game, besides the timeline's own events (H12)."""

from typing import Literal

from engine.core import Event
from engine.hour.cards import Colour
from engine.hour.menaces import Expertise
from engine.hour.state import TaskKind
from engine.hour.timeline import Public

Failure = Literal["quorum", "tie", "method"]


class Private(Event):
    """Known to `seat` alone."""

    seat: str


class Looked(Private):
    alert: int
    cards: tuple[str, ...]


class Dealt(Private):
    allegiance: str
    hand: tuple[str, ...]


class Received(Private):
    card: str


class DecidingDraw(Public):
    rounds: tuple[tuple[tuple[str, str], ...], ...]
    decider: str


class MenaceChosen(Public):
    menace: str


class FichesDealt(Public):
    holders: tuple[str, ...]


class NationChosen(Public):
    seat: str
    nation: str


class RoleChosen(Public):
    seat: str
    role: str


class ExpertisesChosen(Public):
    seat: str
    primary: Expertise
    secondary: Expertise


class VignetteTold(Public):
    kind: TaskKind
    seat: str | None
    other: str | None


class CriseOpened(Public):
    pass


class FirstLookTaken(Public):
    seat: str
    alert: int


class HandsDealt(Public):
    sizes: tuple[int, ...]


class AlertRevealed(Public):
    alert: int
    card: str
    holder: str
    expertise: Expertise


class Enquiry(Public):
    seat: str
    alert: int
    deep: bool
    expert: bool
    secondary: bool
    seen: int  # how many Leurres the player looked at
    revealed: str | None


class VoteCalled(Public):
    seat: str
    alert: int


class VoteCancelled(Public):
    alert: int


class BallotOpened(Public):
    alert: int
    final: bool


class Voted(Public):
    seat: str
    abstained: bool


class Tally(Public):
    alert: int
    players: int
    red: int
    black: int
    jokers: int
    final: bool
    resolution: Colour
    success: bool
    failure: Failure | None
    method: Colour | None  # what was applied; nothing, after a tie
    card: str  # the Alerte's


class AlertLapsed(Public):
    alert: int


class CardShared(Public):
    seat: str


class TraitorUnmasked(Public):
    seat: str


class GameOver(Public):
    pass
