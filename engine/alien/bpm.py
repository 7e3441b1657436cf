"""The bioprocesseur mimétique and the human envelope (A11)."""

from engine.alien import events
from engine.alien.effects import Change, acting, edit_alien, move_alert, set_violence
from engine.alien.flow import settle, shift_matters
from engine.alien.numbers import BPM_ALERT_RELIEF, MAX_CHARGE, RECHARGE
from engine.alien.state import Board, State
from engine.core import Command, require, without


def recharge(draft: Change, name: str) -> int:
    return edit_alien(draft, name, charge=min(MAX_CHARGE, draft.state.alien(name).charge + RECHARGE)).charge


class Shift(Command[State]):
    actor: str
    kind: events.ShiftKind

    @property
    def cost(self) -> int:
        return RECHARGE if self.kind == "new" else RECHARGE // 2

    def check(self, state: Board) -> None:
        alien = acting(state, self.actor, as_reaction=shift_matters(state, state.alien(self.actor)))
        if self.kind != "new":
            require(alien.envelope != "shredded", "envelope_beyond_repair")
        if self.kind == "repair":
            require(alien.envelope == "torn", "nothing_to_repair")
        if self.kind == "disguise":
            require(alien.envelope == "intact", "repair_first")
        require(alien.charge >= self.cost, "not_enough_charge")

    def perform(self, draft: Change) -> None:
        charge = draft.state.alien(self.actor).charge - self.cost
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
