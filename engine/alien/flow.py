"""What follows an action: steps end, missions end, the squad may react, the meneur gets a coup."""

from dataclasses import replace

from engine.alien import events
from engine.alien.effects import Change, lay_problem, lose_alien, set_violence
from engine.alien.inquisition import open_inquisition
from engine.alien.numbers import LARGE_SQUAD, MAX_CROWD, OPENING_PROBLEMS
from engine.alien.reactions import may_react
from engine.alien.state import Board, CoupCause, Decision, Outcome, Phase


def start_step(draft: Change, number: int) -> None:
    state = draft.state
    step = state.plan[number - 1]
    set_violence(draft, False)
    phase: Phase = "mission"
    draft.set(
        phase=phase,
        step=number,
        crowd=min(MAX_CROWD, step.crowd + state.notorious),
        dealt=0,
        requests=(),
        listened=False,
        vanished=False,
        coup_cause=None,
        awaiting=None,
        aliens=tuple(replace(alien, questions=0, graces=()) for alien in state.aliens),
    )
    draft.emit(events.StepStarted(number, draft.state.crowd))
    for trouble in step.troubles[: OPENING_PROBLEMS + (len(state.active) >= LARGE_SQUAD) + state.notorious]:
        lay_problem(draft, trouble)


def majority(board: Board) -> int:
    return len(board.active) // 2 + 1


def settle(draft: Change, coup: CoupCause | None = None) -> None:
    """Run after every action in a mission. A coup already owed is never doubled (A6)."""
    on_table = {problem.number for problem in draft.state.problems}
    for alien in draft.state.active:
        if alien.leaves_after is not None and alien.leaves_after not in on_table:
            lose_alien(draft, alien.name, "resistance")
    state = draft.state
    if not state.problems:
        draft.emit(events.StepDone(state.step))
    if not state.problems and state.step == len(state.plan):
        end_mission(draft, "success")
    elif not state.active:
        end_mission(draft, "wiped_out")
    elif len(state.quitters) >= majority(state):
        end_mission(draft, "abandoned")
    elif not state.problems:
        start_step(draft, state.step + 1)
    elif cause := state.coup_cause or coup:
        _await_coup(draft, cause)


def _await_coup(draft: Change, cause: CoupCause) -> None:

    draft.set(coup_cause=cause, awaiting=Decision("reaction"))
    if not any(may_react(draft.state, alien) for alien in draft.state.active):
        draft.set(awaiting=Decision("coup"))


def end_mission(draft: Change, outcome: Outcome) -> None:
    for alien in draft.state.active:
        if alien.leaves_after is not None:
            lose_alien(draft, alien.name, "resistance")
    draft.set(
        phase="debrief",
        outcome=outcome,
        crowd=0,
        violence=False,
        problems=(),
        requests=(),
        bodies=(),
        quitters=(),
        coup_cause=None,
    )
    draft.emit(events.MissionEnded(outcome))
    open_inquisition(draft)
