"""The bioprocesseur mimétique and the human envelope (A11)."""

from engine.alien import events
from engine.alien.effects import Change, acting, edit_alien, move_alert, set_violence
from engine.alien.flow import settle
from engine.alien.numbers import BPM_ALERT_RELIEF, MAX_CHARGE, RECHARGE
from engine.alien.reactions import check_shift, shift_cost
from engine.alien.state import Board, State
from engine.core import Command, require, without


def recharge(draft: Change, name: str) -> int:
    return edit_alien(draft, name, charge=min(MAX_CHARGE, draft.state.alien(name).charge + RECHARGE)).charge


class Shift(Command[State]):
    actor: str
    kind: events.ShiftKind

    def check(self, state: Board) -> None:
        check_shift(state, self.actor, self.kind)

    def perform(self, draft: Change) -> None:
        charge = draft.state.alien(self.actor).charge - shift_cost(self.kind)
        edit_alien(draft, self.actor, charge=charge, envelope="intact")
        draft.emit(events.Shifted(self.actor, self.kind, charge))
        if draft.state.bpm_calms:
            set_violence(draft, False)
            move_alert(draft, -BPM_ALERT_RELIEF, "bpm")
        settle(draft)


class Tear(Command[State]):
    actor: str
    wholly: bool = False

    def check(self, state: Board) -> None:
        envelope = acting(state, self.actor).envelope
        require(envelope == "intact" or (envelope == "torn" and self.wholly), "already_torn")

    def perform(self, draft: Change) -> None:
        edit_alien(draft, self.actor, envelope="shredded" if self.wholly else "torn")
        draft.emit(events.Torn(self.actor, self.wholly))


class Drain(Command[State]):
    actor: str

    def check(self, state: Board) -> None:
        alien = acting(state, self.actor)
        require(any(body.killer == self.actor for body in state.bodies), "no_body")
        require(alien.charge < MAX_CHARGE, "bpm_full")

    def perform(self, draft: Change) -> None:
        body = next(body for body in reversed(draft.state.bodies) if body.killer == self.actor)
        draft.set(bodies=without(draft.state.bodies, body))
        draft.emit(events.Drained(self.actor, body.key, recharge(draft, self.actor)))
