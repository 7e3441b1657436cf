"""Changes and conditions that several rules share."""

from dataclasses import replace
from typing import Any

from engine.alien import events
from engine.alien.numbers import MAX_CROWD, MAX_SCORE
from engine.alien.state import Alien, Board, Decision, DecisionKind, Problem, State, Status, Trouble
from engine.core import Draft, Refusal, require

Change = Draft[State]


def acting(board: Board, name: str, *, as_reaction: bool = False) -> Alien:
    """The alien called `name`, if it may act in the mission now (A6)."""
    alien = board.alien(name)
    require(board.phase == "mission", "not_in_mission")
    require(alien.status == "active", "alien_is_gone", name=name)
    if board.awaiting and board.awaiting.kind == "reaction":
        require(as_reaction, "only_reactions")
    else:
        require(not board.awaiting, "coup_first")
    return alien


def awaited(board: Board, *kinds: DecisionKind, by: str | None = None) -> Decision:
    decision = board.awaiting
    if decision is None or decision.kind not in kinds:
        raise Refusal("not_awaited")
    require(decision.alien == by, "not_your_decision", name=decision.alien)
    return decision


def check_faces(faces: tuple[int, ...] | None, pool: int) -> None:
    """Dice rolled on a real table."""
    if faces is not None:
        require(len(faces) == pool, "wrong_number_of_faces", pool=pool, given=len(faces))
        require(all(1 <= face <= 6 for face in faces), "not_a_face")


def edit_alien(draft: Change, name: str, **changes: Any) -> Alien:
    edited = replace(draft.state.alien(name), **changes)
    draft.set(aliens=tuple(edited if alien.name == name else alien for alien in draft.state.aliens))
    return edited


def edit_problem(draft: Change, number: int, **changes: Any) -> None:
    draft.set(problems=tuple(replace(p, **changes) if p.number == number else p for p in draft.state.problems))


def set_dice(draft: Change, problem: Problem, dice: int) -> None:
    edit_problem(draft, problem.number, dice=dice)
    draft.emit(events.ProblemChanged(problem.key, problem.dice, dice))


def lay_problem(draft: Change, trouble: Trouble) -> None:
    number = draft.state.dealt + 1
    problem = Problem(number, trouble.key, trouble.dice, trouble.domain, trouble.mortal)
    draft.set(dealt=number, problems=(*draft.state.problems, problem))
    draft.emit(events.ProblemAppeared(number, trouble.key, trouble.dice))


def remove_problem(draft: Change, problem: Problem, *, human_gone: bool) -> None:
    draft.set(problems=tuple(p for p in draft.state.problems if p.number != problem.number))
    if human_gone:
        draft.set(requests=tuple(r for r in draft.state.requests if r.number != problem.number))


def move_alert(draft: Change, change: int, cause: events.AlertCause) -> None:
    change = max(change, -draft.state.alert)
    if change:
        draft.set(alert=draft.state.alert + change)
        draft.emit(events.AlertChanged(change, draft.state.alert, cause))


def move_crowd(draft: Change, change: int) -> None:
    crowd = min(MAX_CROWD, max(0, draft.state.crowd + change))
    if crowd != draft.state.crowd:
        draft.emit(events.CrowdChanged(crowd - draft.state.crowd, crowd))
        draft.set(crowd=crowd)


def set_violence(draft: Change, violence: bool) -> None:
    if draft.state.violence != violence:
        draft.set(violence=violence)
        draft.emit(events.ViolenceChanged(violence))


def sentiments_from(alien: Alien, gain: int) -> int:
    """How many sentiments `gain` more discretion dice would bring. Equality with pureté is safe (A8)."""
    return max(0, alien.discretion + gain - 1) // alien.purity


def move_discretion(draft: Change, name: str, change: int) -> None:
    if not change:
        return
    alien = draft.state.alien(name)
    caught = sentiments_from(alien, change)
    alien = edit_alien(draft, name, discretion=alien.discretion + change)
    draft.emit(events.DiscretionChanged(name, change, alien.discretion))
    for _ in range(caught):
        alien = edit_alien(
            draft,
            name,
            discretion=alien.discretion - alien.purity,
            benign=alien.benign + 1,
            doubt=min(MAX_SCORE, alien.doubt + 1),
        )
        draft.emit(events.SentimentCaught(name, alien.doubt, alien.discretion))


def move_wounds(draft: Change, name: str, change: int) -> None:
    """Death comes on a wound with no free box, not on filling the last (A4)."""
    alien = draft.state.alien(name)
    change = max(change, -alien.wounds)
    if change:
        total = alien.wounds + change
        edit_alien(draft, name, wounds=min(total, alien.boxes))
        draft.emit(events.WoundsChanged(name, change, min(total, alien.boxes), alien.boxes))
        if total > alien.boxes:
            lose_alien(draft, name, "dead")


def lose_alien(draft: Change, name: str, status: Status) -> None:
    edit_alien(draft, name, status=status)
    draft.set(quitters=tuple(quitter for quitter in draft.state.quitters if quitter != name))
    draft.emit(events.AlienLost(name, status))
