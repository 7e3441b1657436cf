"""Votes, from the call to the redistribution, and the final Vote (H14–H17, H19–H21)."""

from dataclasses import replace
from typing import Literal

from engine.core import Command, Refusal, require
from engine.hour import events, timeline
from engine.hour.cards import Colour, Face, face, opposite
from engine.hour.effects import Change, discard, edit_fiche, edit_seat, mixed, require_card, take_card
from engine.hour.setup import open_conclusion, reveal_alert
from engine.hour.state import (
    LONGEST_HOLD,
    OBJECTION_SECONDS,
    OVERTIME_SECONDS,
    QUORUMS,
    Ballot,
    Seat,
    Spoils,
    State,
    Vote,
)
from engine.hour.timeline import LAST

Pick = Literal["red", "black", "joker", "early", "allegiance"]


def _require_pick(seat: Seat, pick: Pick, *, final: bool) -> None:
    if pick == "early":
        require(seat.early, "no_early_vote")
    elif pick == "allegiance":
        require(final, "allegiance_in_final_only")
    else:
        require_card(seat, pick)


def _cast(draft: Change, name: str, pick: Pick | None) -> None:
    """A Vote Anticipé that is replaced stays where it is until the count, in case the Vote is called off."""
    seat, vote = draft.state.seat(name), draft.state.vote
    assert vote
    if pick is None:
        ballot = Ballot(name, None)
    elif pick == "early":
        ballot = Ballot(name, seat.early, "early")
    elif pick == "allegiance":
        ballot = Ballot(name, seat.allegiance, "allegiance")
    else:
        ballot = Ballot(name, take_card(draft, name, pick))
    draft.set(vote=replace(vote, ballots=(*vote.ballots, ballot)))


class CallVote(Command[State]):
    seat: str
    alert: int
    card: Pick

    def check_in_public(self, state: State) -> None:
        timeline.require_running(state.timeline)
        timeline.require_votable(state.timeline, self.alert)
        timeline.require_idle(state.timeline)
        require(state.seat(self.seat).hand or state.seat(self.seat).early, "caller_must_vote")

    def check(self, state: State) -> None:
        self.check_in_public(state)
        _require_pick(state.seat(self.seat), self.card, final=False)

    def perform(self, draft: Change) -> None:
        draft.set(vote=Vote(self.alert, self.seat))
        _cast(draft, self.seat, self.card)
        draft.emit(events.VoteCalled(self.seat, self.alert))
        timeline.turn_glass(draft, "call", OBJECTION_SECONDS)


def cancel_vote(draft: Change) -> None:
    if vote := draft.state.vote:
        for ballot in vote.ballots:
            if ballot.card and ballot.source == "hand":
                edit_seat(draft, ballot.seat, hand=(*draft.state.seat(ballot.seat).hand, ballot.card))
        draft.set(vote=None)
        draft.emit(events.VoteCancelled(vote.alert))


class CastBallot(Command[State]):
    """One ballot each, and it is final. No card abstains."""

    seat: str
    card: Pick | None

    def check_in_public(self, state: State) -> Vote:
        vote, hour = state.vote, state.timeline
        if vote is None:
            raise Refusal("no_vote")
        require(not hour.paused, "paused")
        require(vote.is_open, "ballot_not_open")
        require(not vote.has_answered(state.seat(self.seat).name), "already_voted")
        return vote

    def check(self, state: State) -> None:
        final = self.check_in_public(state).caller is None
        if self.card:
            _require_pick(state.seat(self.seat), self.card, final=final)
        else:
            require(not final, "no_abstention_in_final")
            require(not state.seat(self.seat).early, "early_vote_counts")

    def perform(self, draft: Change) -> None:
        _cast(draft, self.seat, self.card)
        draft.emit(events.Voted(self.seat, self.card is None))
        state = draft.state
        if state.vote and state.vote.caller is None and len(state.vote.ballots) == len(state.seats):
            _count(draft)


def _count(draft: Change) -> None:
    assert draft.state.vote
    alert, final = draft.state.vote.alert, draft.state.vote.caller is None
    cards = _collect(draft, draft.state.vote, final=final)
    fiche = draft.state.fiches[alert - 1]
    right: Colour = "red" if face(fiche.resolution) == "red" else "black"
    faces: list[Face] = [face(card) for card in cards]
    jokers = faces.count("joker")
    lead = faces.count(right) - faces.count(opposite(right)) + (-jokers if final else jokers)
    players = len(draft.state.seats)
    failure: events.Failure | None = (
        "quorum" if len(cards) < QUORUMS[players] else "tie" if lead == 0 else "method" if lead < 0 else None
    )
    method = None if failure == "tie" else opposite(right) if failure else right
    red, black = faces.count("red"), faces.count("black")
    draft.emit(events.Tally(alert, players, red, black, jokers, final, right, not failure, failure, method, fiche.card))
    draft.set(vote=None)
    edit_fiche(draft, alert, voted=True)
    allegiances = {seat.allegiance for seat in draft.state.seats}  # one that was played stays with its owner
    discard(draft, *(card for card in cards if card not in allegiances and (alert == LAST or face(card) != right)))
    if alert == LAST:
        _lapse_others(draft)
        timeline.resolve(draft, alert, not failure)
        open_conclusion(draft)
        return
    timeline.resolve(draft, alert, not failure)
    draft.set(spoils=Spoils(fiche.holder, mixed(draft, (card for card in cards if face(card) == right))))
    _share(draft, by_chance=draft.state.timeline.stage != "running")
    if draft.state.timeline.stage == "running":
        timeline.turn_glass(draft, "consequences")


def _collect(draft: Change, vote: Vote, *, final: bool) -> list[str]:
    """The cards that count. Silence plays the Vote Anticipé, or in the final Vote, failing that, the allegiance."""
    cast, cards = {ballot.seat: ballot for ballot in vote.ballots}, []
    for seat in draft.state.seats:
        silent = Ballot(
            seat.name, seat.early or (seat.allegiance if final else None), "early" if seat.early else "allegiance"
        )
        ballot = cast.get(seat.name, silent)
        if ballot.source != "early":
            discard(draft, seat.early)
        edit_seat(draft, seat.name, early=None)
        cards += [ballot.card] if ballot.card else []
    return cards


def _lapse_others(draft: Change) -> None:
    for alert in draft.state.timeline.open_alerts:
        if alert != LAST:
            draft.emit(events.AlertLapsed(alert))
            timeline.resolve(draft, alert, False)


def smallest_hands(state: State) -> tuple[str, ...]:
    least = min(len(seat.hand) for seat in state.seats)
    return tuple(seat.name for seat in state.seats if len(seat.hand) == least)


def _give(draft: Change, name: str) -> None:
    spoils = draft.state.spoils
    assert spoils
    edit_seat(draft, name, hand=(*draft.state.seat(name).hand, spoils.cards[0]))
    draft.set(spoils=replace(spoils, cards=spoils.cards[1:]))
    draft.emit(events.CardShared(name))
    draft.emit(events.Received(name, spoils.cards[0]))


def _share(draft: Change, *, by_chance: bool) -> None:
    """One card at a time to the smallest hand. It stops at a tie only if there aren't cards for all those tied."""
    while (spoils := draft.state.spoils) and spoils.cards:
        tied = smallest_hands(draft.state)
        if len(tied) > len(spoils.cards) and not by_chance:
            return
        _give(draft, mixed(draft, tied)[0])
    draft.set(spoils=None)


class BreakTie(Command[State]):
    seat: str
    to: str

    def check(self, state: State) -> None:
        if state.spoils is None:
            raise Refusal("no_tie")
        require(state.spoils.judge == self.seat, "not_your_turn", name=state.spoils.judge)
        require(self.to in smallest_hands(state), "not_a_smallest_hand")

    def perform(self, draft: Change) -> None:
        _give(draft, self.to)
        _share(draft, by_chance=False)


class Elapse(Command[State]):
    """Time passes. `sharing` is who passes one keyboard around, and may need longer to vote (H15)."""

    seconds: float
    sharing: tuple[str, ...] = ()
    objecting: bool = False  # someone is choosing their Enquête, so the time to object stands still (H14)

    def check(self, state: State) -> None:
        timeline.require_ticking(state.timeline)

    def perform(self, draft: Change) -> None:
        end = round(draft.state.timeline.now + self.seconds, 3)
        glass, vote = draft.state.timeline.glass, draft.state.vote
        if self.objecting and vote and glass and glass.purpose == "call":
            held = min(self.seconds, LONGEST_HOLD - vote.held)
            draft.set(vote=replace(vote, held=vote.held + held))
            timeline.edit(draft, glass=replace(glass, until=round(glass.until + held, 3)))
        while (hour := draft.state.timeline).is_ticking:
            if hour.glass and hour.glass.purpose == "overtime" and not self._is_owed_time(draft.state):
                timeline.edit(draft, glass=None)
                _count(draft)
            elif hour.now < end:
                timeline.elapse(draft, min(end, hour.next_moment()) - hour.now, lambda e: self._follow(draft, e))
                if draft.state.timeline.triggered > hour.triggered:
                    reveal_alert(draft, draft.state.timeline.triggered)
            else:
                return

    def _is_owed_time(self, state: State) -> bool:
        vote = state.vote
        able = (seat for seat in state.seats if seat.name in self.sharing and (seat.hand or (vote and not vote.caller)))
        return len(self.sharing) > 1 and any(vote and not vote.has_answered(seat.name) for seat in able)

    def _follow(self, draft: Change, event: timeline.Public) -> None:
        vote = draft.state.vote
        match event:
            case timeline.GlassEnded("call") if vote:
                draft.set(vote=replace(vote, is_open=True))
                draft.emit(events.BallotOpened(vote.alert, final=False))
                timeline.turn_glass(draft, "ballot")
            case timeline.GlassEnded("ballot") if self._is_owed_time(draft.state):
                timeline.turn_glass(draft, "overtime", OVERTIME_SECONDS * len(self.sharing))
            case timeline.GlassEnded("ballot" | "overtime"):
                _count(draft)
            case timeline.GlassEnded("consequences"):
                _share(draft, by_chance=True)
            case timeline.HourStruck():
                _share(draft, by_chance=True)
                if vote and vote.alert != LAST and vote.is_open:
                    _count(draft)
                cancel_vote(draft)
                _lapse_others(draft)
                draft.set(vote=Vote(LAST, None, is_open=True))
                draft.emit(events.BallotOpened(LAST, final=True))
                timeline.turn_glass(draft, "ballot")
