"""What a human meneur may change at any moment of a mission, for free (M8)."""

from engine.alien import events
from engine.alien.effects import Change, lay_problem, move_alert, move_crowd, move_discretion, remove_problem, set_dice
from engine.alien.flow import settle
from engine.alien.numbers import MAX_CROWD, MAX_GIFT, MAX_PROBLEM_DICE, MAX_PROBLEMS
from engine.alien.state import Board, Request, State, Trouble
from engine.core import Command, require


class Intervention(Command[State]):
    def check(self, state: Board) -> None:
        require(state.phase == "mission", "not_in_mission")
        self._check(state)

    def perform(self, draft: Change) -> None:
        draft.emit(events.Intervened())
        self._perform(draft)

    def _check(self, board: Board) -> None:
        raise NotImplementedError

    def _perform(self, draft: Change) -> None:
        raise NotImplementedError


class SetCrowd(Intervention):
    crowd: int

    def _check(self, board: Board) -> None:
        require(0 <= self.crowd <= MAX_CROWD, "crowd_range", limit=MAX_CROWD)

    def _perform(self, draft: Change) -> None:
        move_crowd(draft, self.crowd - draft.state.crowd)


class GiveDice(Intervention):
    """Discretion dice to an alien, or with none, alert dice to the meneur. A negative number takes them."""

    alien: str | None
    dice: int

    def _check(self, board: Board) -> None:
        require(0 < abs(self.dice) <= MAX_GIFT, "gift_range", limit=MAX_GIFT)
        if self.alien is None:
            require(board.alert + self.dice >= 0, "not_enough_alert", held=board.alert)
        else:
            alien = board.alien(self.alien)
            require(alien.status == "active", "alien_is_gone", name=self.alien)
            require(alien.discretion + self.dice >= 0, "not_enough_discretion", held=alien.discretion)

    def _perform(self, draft: Change) -> None:
        if self.alien is None:
            move_alert(draft, self.dice, "meneur")
        else:
            move_discretion(draft, self.alien, self.dice)


class AddProblem(Intervention):
    trouble: Trouble

    def _check(self, board: Board) -> None:
        require(len(board.problems) < MAX_PROBLEMS, "table_full", limit=MAX_PROBLEMS)
        require(1 <= self.trouble.dice <= MAX_PROBLEM_DICE, "problem_dice", limit=MAX_PROBLEM_DICE)

    def _perform(self, draft: Change) -> None:
        lay_problem(draft, self.trouble)


class SetProblemDice(Intervention):
    target: int
    dice: int

    def _check(self, board: Board) -> None:
        board.problem(self.target)
        require(1 <= self.dice <= MAX_PROBLEM_DICE, "problem_dice", limit=MAX_PROBLEM_DICE)

    def _perform(self, draft: Change) -> None:
        set_dice(draft, draft.state.problem(self.target), self.dice)


class RemoveProblem(Intervention):
    target: int

    def _check(self, board: Board) -> None:
        board.problem(self.target)

    def _perform(self, draft: Change) -> None:
        problem = draft.state.problem(self.target)
        remove_problem(draft, problem, human_gone=True)
        draft.emit(events.ProblemVanished(problem.key))
        if not draft.state.awaiting or not draft.state.problems:  # a coup that is due stays due
            settle(draft)


class AddRequest(Intervention):
    """From anyone: someone who is no problem gets a number of their own. It replaces their last."""

    key: str

    def _check(self, board: Board) -> None:
        require(self.key, "no_request")

    def _perform(self, draft: Change) -> None:
        state = draft.state
        numbers = {request.key: request.number for request in state.requests} | {
            p.key: p.number for p in state.problems
        }
        request = Request(numbers.get(self.key, state.dealt + 1), self.key)
        others = (other for other in state.requests if other != request)
        draft.set(requests=(*others, request), dealt=max(state.dealt, request.number))
        draft.emit(events.RequestMade(self.key))


class DropRequest(Intervention):
    key: str

    def _check(self, board: Board) -> None:
        require(any(request.key == self.key for request in board.requests), "no_request")

    def _perform(self, draft: Change) -> None:
        draft.set(requests=tuple(request for request in draft.state.requests if request.key != self.key))
        draft.emit(events.RequestDropped(self.key))
