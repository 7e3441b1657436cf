"""Both Enquêtes (H6–H11)."""

from engine.core import Command, require
from engine.hour import events, timeline
from engine.hour.cards import Face
from engine.hour.effects import Change, discard, edit_fiche, edit_seat, mixed, require_card, take_card
from engine.hour.menaces import ALERT_CARDS
from engine.hour.state import State
from engine.hour.votes import cancel_vote


class Enquire(Command[State]):
    seat: str
    alert: int
    deep: bool
    card: Face
    secondary: bool = False

    def is_expert(self, state: State) -> bool:
        return self.secondary or state.seat(self.seat).primary == ALERT_CARDS[state.fiches[self.alert - 1].card][1]

    def could_be_expert(self, state: State) -> bool:
        """By spending the secondary Expertise, which is then offered (H11)."""
        seat, wanted = state.seat(self.seat), ALERT_CARDS[state.fiches[self.alert - 1].card][1]
        return not self.is_expert(state) and seat.secondary == wanted and not seat.secondary_spent

    def check_in_public(self, state: State) -> None:
        """Every condition but holding the card."""
        seat, hour = state.seat(self.seat), state.timeline
        timeline.require_running(hour)
        if not (hour.glass and hour.glass.purpose == "call"):  # starting an Enquête calls a Vote off (H14)
            timeline.require_idle(hour)
        timeline.require_open(hour, self.alert)
        fiche = state.fiches[self.alert - 1]
        require(fiche.decoys, "no_decoys", alert=self.alert)
        require(seat.hand, "empty_hand")
        if self.secondary:
            require(not seat.secondary_spent, "secondary_spent")
            require(seat.secondary == ALERT_CARDS[fiche.card][1], "secondary_does_not_match")

    def check(self, state: State) -> None:
        self.check_in_public(state)
        require_card(state.seat(self.seat), self.card)

    def perform(self, draft: Change) -> None:
        cancel_vote(draft)
        expert, seat = self.is_expert(draft.state), draft.state.seat(self.seat)
        fiche = draft.state.fiches[self.alert - 1]
        card, pile = take_card(draft, self.seat, self.card), mixed(draft, fiche.decoys)
        edit_seat(draft, self.seat, secondary_spent=seat.secondary_spent or self.secondary)
        seen = () if self.deep else pile[: 1 + expert]
        revealed = pile[0] if self.deep and expert else None
        draft.emit(events.Enquiry(self.seat, self.alert, self.deep, expert, self.secondary, len(seen), revealed))
        if self.deep:
            discard(draft, card)
            aside = {"revealed": (*fiche.revealed, pile[0])} if expert else {"removed": (*fiche.removed, pile[0])}
            edit_fiche(draft, self.alert, decoys=pile[1:], **aside)
        else:
            discard(draft, seat.early)
            edit_seat(draft, self.seat, early=card)
            draft.emit(events.Looked(self.seat, self.alert, seen))
        timeline.turn_glass(draft, "enquiry")
