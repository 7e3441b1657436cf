"""Who is in the squad, and its decisions: leaving on a mission, passing, giving up."""

from dataclasses import replace

from engine.alien import events
from engine.alien.effects import Change, acting, awaited
from engine.alien.flow import majority, settle
from engine.alien.kiou import open_kiou
from engine.alien.numbers import (
    LONE_WOUND_BOXES,
    MAX_CROWD,
    MAX_PROBLEM_DICE,
    MAX_SCORE,
    MAX_SQUAD,
    OPENING_PROBLEMS,
    PROFILES,
    STARTING_ALERT,
    STEPS,
    WOUND_BOXES,
)
from engine.alien.state import Alien, Board, Decision, State, Step
from engine.core import Command, require, without


def _seat(draft: Change, aliens: tuple[Alien, ...]) -> None:
    """Wound boxes depend on the size of the squad (M2)."""
    boxes = WOUND_BOXES + (LONE_WOUND_BOXES if len(aliens) == 1 else 0)
    draft.set(aliens=tuple(replace(alien, boxes=boxes + PROFILES[alien.profile].extra_boxes) for alien in aliens))


class Enlist(Command[State]):
    name: str
    profile: str

    def check(self, state: Board) -> None:
        require(state.phase == "arche", "only_on_arche")
        require(self.profile in PROFILES, "no_such_profile")
        require(len(state.active) < MAX_SQUAD, "squad_full", limit=MAX_SQUAD)
        require(all(alien.name != self.name for alien in state.active), "name_taken", name=self.name)

    def perform(self, draft: Change) -> None:
        profile = PROFILES[self.profile]
        recruit = Alien(self.name, self.profile, profile.purity, profile.doubt, benign=profile.benign)
        _seat(draft, (*draft.state.active, recruit))
        draft.emit(events.Enlisted(self.name, self.profile))


class Discharge(Command[State]):
    name: str

    def check(self, state: Board) -> None:
        require(state.phase == "arche", "only_on_arche")
        require(state.alien(self.name).status == "active", "alien_is_gone", name=self.name)

    def perform(self, draft: Change) -> None:
        _seat(draft, without(draft.state.active, draft.state.alien(self.name)))
        draft.emit(events.Discharged(self.name))


class Launch(Command[State]):
    plan: tuple[Step, ...] = ()

    def check(self, state: Board) -> None:
        require(state.phase == "arche", "only_on_arche")
        require(state.active, "empty_squad")
        require(len(self.plan) == STEPS and all(map(_is_sound, self.plan)), "unsound_plan", steps=STEPS)

    def perform(self, draft: Change) -> None:
        _seat(draft, draft.state.active)
        state = draft.state
        alert = STARTING_ALERT[state.difficulty] + len(state.aliens)
        draft.set(
            mission=state.mission + 1, plan=self.plan, step=0, alert=alert, outcome=None, suspects=(), denouncer=None
        )
        draft.set(notorious=any(alien.purity == MAX_SCORE for alien in state.aliens))
        draft.emit(events.MissionStarted(state.mission + 1, alert, draft.state.notorious))
        open_kiou(draft)


class Replan(Command[State]):
    """Take the steps not yet begun from another Plan."""

    plan: tuple[Step, ...]

    def check(self, state: Board) -> None:
        require(state.phase in ("kiou", "mission"), "not_in_mission")
        require(len(self.plan) == STEPS and all(map(_is_sound, self.plan)), "unsound_plan", steps=STEPS)

    def perform(self, draft: Change) -> None:
        begun = draft.state.step
        draft.set(plan=draft.state.plan[:begun] + self.plan[begun:])


def _is_sound(step: Step) -> bool:
    return (
        0 <= step.crowd <= MAX_CROWD
        and len(step.troubles) >= OPENING_PROBLEMS
        and all(1 <= trouble.dice <= MAX_PROBLEM_DICE for trouble in step.troubles)
    )


class Pass(Command[State]):
    """The squad gives up its chance to react before the coup (A6)."""

    def check(self, state: Board) -> None:
        awaited(state, "reaction")

    def perform(self, draft: Change) -> None:
        draft.set(awaiting=Decision("coup"))


class Abandon(Command[State]):
    """State or take back a wish to abandon. A majority ends the mission (A13)."""

    actor: str
    wish: bool = True

    def check(self, state: Board) -> None:
        acting(state, self.actor)
        require((self.actor in state.quitters) != self.wish, "already_wished" if self.wish else "no_wish")

    def perform(self, draft: Change) -> None:
        quitters = draft.state.quitters
        quitters = (*quitters, self.actor) if self.wish else without(quitters, self.actor)
        draft.set(quitters=quitters)
        draft.emit(events.AbandonWished(self.actor, self.wish, len(quitters), majority(draft.state)))
        settle(draft)
