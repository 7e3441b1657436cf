"""The meneur's coups (M3). The dice on problem cards are alert dice: what is spent here, VIPER won't roll."""

from engine.alien import events
from engine.alien.effects import (
    Change,
    awaited,
    edit_problem,
    lay_problem,
    move_alert,
    move_crowd,
    remove_problem,
    set_dice,
)
from engine.alien.flow import settle
from engine.alien.numbers import MAX_CROWD, MAX_PROBLEM_DICE, MAX_PROBLEMS
from engine.alien.state import Board, Request, State, Trouble
from engine.core import Command, require


class PlayCoup(Command[State]):
    kind: events.CoupKind
    target: int = 0  # the problem that worsens, vanishes or asks
    dice: int = 0  # added to the problem that worsens
    trouble: Trouble | None = None  # the new problem

    @property
    def cost(self) -> int:
        return {"problem": self.trouble.dice if self.trouble else 0, "worsen": self.dice, "crowd": 1}.get(self.kind, 0)

    def check(self, state: Board) -> None:
        awaited(state, "coup")
        match self.kind:
            case "problem":
                require(len(state.problems) < MAX_PROBLEMS, "table_full", limit=MAX_PROBLEMS)
                require(1 <= self.cost <= MAX_PROBLEM_DICE, "problem_dice", limit=MAX_PROBLEM_DICE)
            case "worsen":
                room = MAX_PROBLEM_DICE - state.problem(self.target).dice
                require(1 <= self.dice <= room, "problem_dice", limit=MAX_PROBLEM_DICE)
            case "vanish":
                state.problem(self.target)
                require(not state.vanished and len(state.problems) > 1, "cannot_vanish")
            case "crowd":
                require(state.crowd < MAX_CROWD, "crowd_full", limit=MAX_CROWD)
            case "request":
                require(not state.violence, "request_in_violence")
                require(not state.problem(self.target).has_asked, "already_asked")
            case "suspicion":
                require(state.coup_cause != "miss", "no_grounds_for_suspicion")
        require(self.cost <= state.alert, "not_enough_alert", held=state.alert)

    def perform(self, draft: Change) -> None:
        draft.set(coup_cause=None, awaiting=None)
        draft.emit(events.Coup(self.kind))
        move_alert(draft, -self.cost, "coup")
        match self.kind:
            case "problem" if self.trouble:
                lay_problem(draft, self.trouble)
            case "worsen":
                problem = draft.state.problem(self.target)
                set_dice(draft, problem, problem.dice + self.dice)
            case "vanish":
                problem = draft.state.problem(self.target)
                remove_problem(draft, problem, human_gone=True)
                draft.set(vanished=True)
                draft.emit(events.ProblemVanished(problem.key))
                move_alert(draft, problem.dice + 1, "vanish")
            case "crowd":
                move_crowd(draft, 1)
            case "request":
                problem = draft.state.problem(self.target)
                edit_problem(draft, self.target, has_asked=True)
                draft.set(requests=(*draft.state.requests, Request(problem.number, problem.key)))
                draft.emit(events.RequestMade(problem.key))
            case "suspicion":
                move_alert(draft, 1, "suspicion")
        settle(draft)
