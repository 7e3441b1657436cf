"""A campaign at one instant."""

from typing import Literal

from engine.alien.cards import Domain
from engine.alien.numbers import QUIET_CROWD, STARTING_CHARGE, WOUND_BOXES, Difficulty
from engine.core import Record, Refusal

Approach = Literal["peaceful", "violent"]
Envelope = Literal["intact", "torn", "shredded"]
Status = Literal["active", "dead", "eliminated", "resistance"]
Phase = Literal["arche", "kiou", "mission", "debrief"]
Outcome = Literal["success", "abandoned", "wiped_out"]
CoupCause = Literal["miss", "denial", "sensorezo"]
DecisionKind = Literal["kiou", "reaction", "coup", "denounce", "divide", "interrogation", "reward", "price", "bonus"]


class Alien(Record):
    name: str
    profile: str
    purity: int
    doubt: int
    status: Status = "active"
    benign: int = 0
    grave: tuple[str, ...] = ()
    boxes: int = WOUND_BOXES
    wounds: int = 0
    discretion: int = 0
    charge: int = STARTING_CHARGE
    envelope: Envelope = "intact"
    gear: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()  # the part of `gear` that outlasts the mission
    questions: int = 0
    graces: tuple[int, ...] = ()  # problems for which an accepted sentiment adds dice, once each
    leaves_after: int | None = None  # the problem that a sixth ♠ was accepted for
    lucky: bool = False


class Trouble(Record):
    """A problem card before it reaches the table. `key` is the caller's handle on its text."""

    key: str
    dice: int
    domain: Domain
    mortal: bool = True


class Problem(Record):
    number: int  # unique within the step
    key: str
    dice: int
    domain: Domain
    mortal: bool
    has_asked: bool = False
    is_levered: bool = False  # M6 has served once


class Step(Record):
    crowd: int
    troubles: tuple[Trouble, ...]


class Request(Record):
    number: int  # of the problem whose human is asking
    key: str


class Body(Record):
    killer: str
    key: str


class Decision(Record):
    """Something the game waits for. With no `alien` it is the meneur's, or the whole squad's for a reaction."""

    kind: DecisionKind
    alien: str | None = None
    cards: tuple[str, ...] = ()
    dice: int = 0


class Board(Record):
    """Everything on the table, for all to see."""

    difficulty: Difficulty = "normal"
    phase: Phase = "arche"
    mission: int = 0
    notorious: bool = False  # Earth is on its guard: someone set out with pureté 5, or scattered a calm crowd (M1)
    aliens: tuple[Alien, ...] = ()
    step: int = 0
    crowd: int = 0
    alert: int = 0
    violence: bool = False
    problems: tuple[Problem, ...] = ()
    requests: tuple[Request, ...] = ()
    bodies: tuple[Body, ...] = ()
    listened: bool = False  # the squad's free sensorezo of this step is spent
    vanished: bool = False  # so is the meneur's vanishing coup
    quitters: tuple[str, ...] = ()
    coup_cause: CoupCause | None = None
    awaiting: Decision | None = None
    outcome: Outcome | None = None
    suspects: tuple[str, ...] = ()
    denouncer: str | None = None
    queue: tuple[Decision, ...] = ()  # at Kiou, hands dealt to those behind the awaited alien, who needn't wait

    @property
    def active(self) -> tuple[Alien, ...]:
        return tuple(alien for alien in self.aliens if alien.status == "active")

    def kiou_hand(self, name: str) -> Decision | None:
        hands = (*filter(None, [self.awaiting]), *self.queue)
        return next((hand for hand in hands if (hand.kind, hand.alien) == ("kiou", name)), None)

    @property
    def blows(self) -> int:
        """The wounds that a violent roll costs while violence is on."""
        return min(self.crowd, max((problem.dice for problem in self.problems), default=0))

    @property
    def bpm_calms(self) -> bool:
        """Whether using the BPM would end violence."""
        return self.violence and self.crowd <= QUIET_CROWD

    def alien(self, name: str) -> Alien:
        for alien in self.aliens:
            if alien.name == name:
                return alien
        raise Refusal("no_such_alien", name=name)

    def problem(self, number: int) -> Problem:
        for problem in self.problems:
            if problem.number == number:
                return problem
        raise Refusal("no_such_problem", number=number)


class State(Board):
    """The board, and what lies behind the meneur's screen."""

    seed: int = 0
    rolls: int = 0
    plan: tuple[Step, ...] = ()
    dealt: int = 0  # problem cards laid in this step
    deck: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    agenda: tuple[Decision, ...] = ()  # what will be awaited next
