"""What can happen. Every event of this game is public."""

from typing import Literal

from engine.alien.state import Approach, Outcome, Status
from engine.core import Event

AlertCause = Literal["ones", "crowd", "loud", "refusal", "suspicion", "bpm", "gear", "coup", "vanish", "meneur"]
CoupKind = Literal["problem", "worsen", "vanish", "crowd", "request", "suspicion", "warning"]
ShiftKind = Literal["new", "repair", "disguise"]
Option = Literal[
    "nothing", "purity_up", "purity_down", "doubt_up", "doubt_down", "add_benign", "erase_benign", "erase_grave", "keep"
]


class Enlisted(Event):
    alien: str
    profile: str


class Discharged(Event):
    alien: str


class MissionStarted(Event):
    mission: int
    alert: int
    notorious: bool


class Equipped(Event):
    alien: str
    cards: tuple[str, ...]


class CardReturned(Event):
    alien: str
    card: str


class GearUsed(Event):
    alien: str
    card: str


class StepStarted(Event):
    step: int
    crowd: int


class ProblemAppeared(Event):
    number: int
    key: str
    dice: int


class Roll(Event):
    alien: str
    approach: Approach
    purity: int
    faces: tuple[int, ...]
    successes: int
    target: str | None  # the problem's key; None when fleeing
    spent: int
    gun: str | None
    resolved: bool


class ProblemChanged(Event):
    key: str
    before: int
    dice: int


class ProblemSolved(Event):
    key: str
    alien: str
    approach: Approach
    killed: bool
    stunned: bool = False


class ProblemVanished(Event):
    key: str


class AlertChanged(Event):
    change: int
    alert: int
    cause: AlertCause


class CrowdChanged(Event):
    change: int
    crowd: int


class DiscretionChanged(Event):
    alien: str
    change: int
    discretion: int


class SentimentCaught(Event):
    alien: str
    doubt: int
    discretion: int


class SentimentDenied(Event):
    alien: str
    doubt: int


class SentimentAccepted(Event):
    alien: str
    nature: str
    key: str
    leaving: bool


class ViolenceChanged(Event):
    violence: bool


class WoundsChanged(Event):
    alien: str
    change: int
    wounds: int
    boxes: int


class AlienLost(Event):
    alien: str
    status: Status


class Sensorezo(Event):
    alien: str
    questions: int


class QuestionAsked(Event):
    alien: str
    left: int


class RequestMade(Event):
    key: str


class RequestAnswered(Event):
    alien: str
    key: str
    obeyed: bool


class Obliged(RequestAnswered):
    """The human had asked in passing, and not by a coup."""


class Shifted(Event):
    alien: str
    kind: ShiftKind
    charge: int


class Torn(Event):
    alien: str
    wholly: bool


class Drained(Event):
    alien: str
    key: str
    charge: int


class Coup(Event):
    kind: CoupKind


class WordSpread(Event):
    """Witnesses who were scared away have put Earth on its guard (M1)."""


class Intervened(Event):
    """What follows is a human meneur's doing (M8)."""


class RequestDropped(Event):
    key: str


class StepDone(Event):
    step: int


class AbandonWished(Event):
    alien: str
    wish: bool
    wishes: int
    needed: int


class MissionEnded(Event):
    outcome: Outcome


class Inquisition(Event):
    alert: int
    totals: tuple[tuple[str, int], ...]
    suspects: tuple[str, ...]


class Denounced(Event):
    alien: str
    target: str | None


class DiceDivided(Event):
    shares: tuple[tuple[str, int], ...]


class Verdict(Event):
    alien: str
    doubt: int
    faces: tuple[int, ...]
    eliminated: bool


class OptionTaken(Event):
    alien: str
    option: Option
    detail: str | None


class BackOnArche(Event):
    mission: int
