"""Solving a problem and fleeing: the pool, its exact odds, and the roll in the order of A3."""

from fractions import Fraction

from engine.alien import events
from engine.alien.cards import CARDS, Drawback
from engine.alien.effects import (
    Change,
    acting,
    check_faces,
    edit_alien,
    edit_problem,
    move_alert,
    move_crowd,
    move_discretion,
    move_wounds,
    remove_problem,
    set_dice,
    set_violence,
)
from engine.alien.flow import settle
from engine.alien.numbers import CLAW_KILLS, NOTORIOUS_FLIGHT, QUIET_CROWD
from engine.alien.reactions import check_peaceful
from engine.alien.state import Approach, Board, Body, Problem, State
from engine.chance import at_least, roll_dice, stream
from engine.core import Command, Record, require, without


def winning_faces(approach: Approach, purity: int) -> range:
    return range(purity + 1, 7) if approach == "peaceful" else range(1, purity + 1)


def succeeds(face: int, approach: Approach, purity: int) -> bool:
    return face in winning_faces(approach, purity)


class Pool(Record):
    """Where a roll's dice come from, besides the one that every roll has."""

    discretion: int
    kills: int = 0
    brain: int = 0
    grace: int = 0

    @property
    def size(self) -> int:
        return 1 + self.discretion + self.kills + self.brain + self.grace


class Odds(Record):
    dice: int
    each: Fraction
    needed: int

    def at_least(self, successes: int) -> Fraction:
        return at_least(successes, self.dice, self.each)

    @property
    def resolves(self) -> Fraction:
        return self.at_least(self.needed)


class Attempt(Command[State]):
    """A roll against problem number `target`, or to flee if there is none."""

    actor: str
    approach: Approach
    target: int | None
    dice: int = 0
    gun: str | None = None
    faces: tuple[int, ...] | None = None
    leverage: bool = False  # it uses a want, a fear or a secret that the squad has learnt (M6)
    stuns: bool = False  # a violent roll that is declared non-lethal (A21)

    def has_grace(self, board: Board) -> bool:
        return self.approach == "peaceful" and self.target in board.alien(self.actor).graces

    def has_leverage(self, board: Board) -> bool:
        """Once for each problem, and never for its last die."""
        if not self.leverage or self.target is None:
            return False
        problem = board.problem(self.target)
        return problem.dice > 1 and not problem.is_levered

    def pool(self, board: Board) -> Pool:
        alien = board.alien(self.actor)
        if self.approach == "violent":
            claws = CLAW_KILLS if alien.envelope != "intact" else 0
            return Pool(self.dice, kills=CARDS[self.gun].kills if self.gun else claws)
        if self.target is None:
            return Pool(self.dice)
        domain = board.problem(self.target).domain
        advised = any(CARDS[card].domain == domain for card in alien.gear)
        return Pool(self.dice, brain=int(advised), grace=board.crowd if self.has_grace(board) else 0)

    def odds(self, board: Board) -> Odds:
        alien = board.alien(self.actor)
        failing = 6 - len(winning_faces(self.approach, alien.purity))
        each = Fraction(36 - failing**2, 36) if alien.lucky else Fraction(6 - failing, 6)
        needed = 1 if self.target is None else board.problem(self.target).dice
        return Odds(self.pool(board).size, each, needed - 1 if self.has_leverage(board) else needed)

    @property
    def drawback(self) -> Drawback | None:
        return CARDS[self.gun].drawback if self.gun else None

    def is_too_public(self, board: Board) -> bool:
        """Whether a violent roll sets off violence even if it succeeds. A flight may thin the Crowd first."""
        return board.crowd > QUIET_CROWD

    def wounds(self, board: Board) -> int:
        """What a violent roll costs, if it leaves violence on and the table as it is."""
        return board.blows + self._recoil

    @property
    def _recoil(self) -> int:
        return 1 if self.drawback == "recoil" else 0

    def check(self, state: Board) -> None:
        alien = acting(state, self.actor, as_reaction=self.has_grace(state))
        if self.target is None:
            require(state.crowd, "nobody_to_flee")
        else:
            state.problem(self.target)
        if self.approach == "peaceful":
            check_peaceful(state, alien)
            require(not self.gun, "peaceful_gun")
        elif self.gun:
            require(self.gun in alien.gear, "card_not_held", card=self.gun)
            require(CARDS[self.gun].kind == "gun", "not_a_gun", card=self.gun)
        require(0 <= self.dice <= alien.discretion, "not_enough_discretion", held=alien.discretion)
        if self.faces is not None:
            check_faces(self.faces, self.pool(state).size)

    def perform(self, draft: Change) -> None:
        if self.target is not None and self.has_leverage(draft.state):
            levered = draft.state.problem(self.target)
            set_dice(draft, levered, levered.dice - 1)
            edit_problem(draft, self.target, is_levered=True)
        state = draft.state
        alien = state.alien(self.actor)
        faces = self.faces or self._faces(state)
        successes = sum(succeeds(face, self.approach, alien.purity) for face in faces)
        problem = None if self.target is None else state.problem(self.target)
        resolved = successes >= (problem.dice if problem else 1)

        graces = without(alien.graces, problem.number) if problem and self.has_grace(state) else alien.graces
        edit_alien(draft, self.actor, discretion=alien.discretion - self.dice, lucky=False, graces=graces)
        draft.set(rolls=state.rolls + 1)
        key = problem.key if problem else None
        draft.emit(
            events.Roll(self.actor, self.approach, alien.purity, faces, successes, key, self.dice, self.gun, resolved)
        )
        move_alert(draft, faces.count(1), "ones")
        if problem is None:
            move_crowd(draft, -min(successes, NOTORIOUS_FLIGHT) if state.notorious else -successes)
            if successes and self.approach == "violent" and not state.violence and not state.notorious:
                draft.set(notorious=True)
                draft.emit(events.WordSpread())
        elif resolved:
            self._solve(draft, problem)
        elif successes:
            set_dice(draft, problem, problem.dice - successes)
        if self.approach == "peaceful":
            move_discretion(draft, self.actor, successes)
        else:
            self._pay_for_violence(draft, resolved)
        settle(draft, None if resolved else "miss")

    def _faces(self, state: State) -> tuple[int, ...]:
        alien, size = state.alien(self.actor), self.pool(state).size
        labels = (state.rolls, self.actor, self.approach)
        faces = roll_dice(stream(state.seed, "roll", *labels), size)
        if not alien.lucky:
            return faces
        second = roll_dice(stream(state.seed, "reroll", *labels), size)
        return tuple(a if succeeds(a, self.approach, alien.purity) else b for a, b in zip(faces, second, strict=True))

    def _solve(self, draft: Change, problem: Problem) -> None:
        is_felled = self.approach == "violent" and problem.mortal
        killed = is_felled and not self.stuns
        remove_problem(draft, problem, human_gone=is_felled)
        # Bodies stay behind with their step, except the one that ends it: there was no time to drain it.
        bodies = draft.state.bodies if draft.state.problems else ()
        draft.set(bodies=(*bodies, Body(self.actor, problem.key)) if killed else bodies)
        draft.emit(events.ProblemSolved(problem.key, self.actor, self.approach, killed, is_felled and self.stuns))

    def _pay_for_violence(self, draft: Change, resolved: bool) -> None:
        if not resolved or self.is_too_public(draft.state):
            set_violence(draft, True)
        move_alert(draft, draft.state.crowd, "crowd")
        blows = draft.state.blows if draft.state.violence else 0
        move_wounds(draft, self.actor, blows + self._recoil)
        if self.drawback == "loud":
            move_alert(draft, 1, "loud")
        elif self.drawback == "showy":
            move_crowd(draft, 1)
