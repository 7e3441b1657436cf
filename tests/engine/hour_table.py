"""Une heure positions for rule tests. Time passes only when a test says so."""

from dataclasses import replace

import pytest

from engine.core import Refusal, apply
from engine.hour.cards import VALUE_DECK
from engine.hour.legal import legal
from engine.hour.setup import ChooseMenace, FirstLook, Sit, StartClock
from engine.hour.state import State
from engine.hour.votes import CallVote, CastBallot, Elapse

NAMES = tuple("ABCDEF")
HAND = ("2H", "3H", "4S", "5S")


class Position:
    """Seats are A, B, C…; all have Investigation, then Population. By default the clock has just started."""

    def __init__(self, size=4, seed=0, until="running"):
        self.state, self.log = State(seed=seed), []
        self.do(Sit(NAMES[:size]))
        if until == "menace":
            return
        self.do(ChooseMenace("CD"))
        while self.state.agenda and self.state.phase != until:
            seat = self.state.agenda[0].seat
            self.do(legal(self.state, seat, [str(seat)], ["delegate"])[0])
        if until in ("characters", "looks"):
            return
        self.do(*(FirstLook(name, 1) for name in NAMES[:size]))
        if until == "running":
            self.do(StartClock())

    def do(self, *commands):
        self.events = []
        for command in commands:
            self.state, events = apply(self.state, command)
            self.events += events
        self.log += self.events
        return self

    def wait(self, seconds, sharing=()):
        return self.do(Elapse(seconds, sharing))

    def until(self, minutes):
        return self.wait(minutes * 60 - self.state.timeline.now)

    def seat(self, name="A", **changes):
        self.state = replace(
            self.state, seats=tuple(replace(s, **changes) if s.name == name else s for s in self.state.seats)
        )
        return self

    def fiche(self, alert=1, **changes):
        fiches = tuple(replace(f, **changes) if n == alert else f for n, f in enumerate(self.state.fiches, 1))
        self.state = replace(self.state, fiches=fiches)
        return self

    def rigged(self):
        """Every Résolution is red, every allegiance black, and every hand two red and two black."""
        for index, seat in enumerate(self.state.seats):
            self.seat(seat.name, hand=HAND, allegiance=f"{index + 2}C")
        for alert, rank in enumerate("JQKA", 1):
            self.fiche(
                alert, resolution=f"{rank}H", decoys=(f"{rank}D", f"{rank}S", f"{rank}C"), card="specimen", holder="A"
            )
        return self

    def vote(self, *picks, alert=1):
        """A calls, the others follow in order, and the hourglass runs out."""
        self.do(CallVote("A", alert, picks[0])).wait(10)
        self.do(*(CastBallot(name, pick) for name, pick in zip(NAMES[1:], picks[1:], strict=False)))
        return self.wait(60)

    def refusal(self, command):
        with pytest.raises(Refusal) as caught:
            apply(self.state, command)
        return caught.value.rule

    def event(self, kind):
        return next(event for event in self.events if event.type == kind)

    @property
    def happened(self):
        return [event.type for event in self.events]

    @property
    def hands(self):
        return [len(seat.hand) for seat in self.state.seats]

    @property
    def glass(self):
        return self.state.timeline.glass and self.state.timeline.glass.purpose


def check_cards(state):
    """Every card of the deck is in exactly one place."""
    if state.phase not in ("looks", "crise", "conclusion", "over"):
        return
    ballots = [ballot.card for ballot in state.vote.ballots if ballot.source == "hand"] if state.vote else []
    held = [card for seat in state.seats for card in (*seat.hand, seat.early, seat.allegiance)]
    found = [*state.stock, *state.discards, *held, *ballots, *(state.spoils.cards if state.spoils else ())]
    assert sorted(filter(None, found)) == sorted(VALUE_DECK)
    for rank, fiche in zip("JQKA", state.fiches, strict=True):
        assert sorted((fiche.resolution, *fiche.decoys, *fiche.revealed, *fiche.removed)) == [rank + s for s in "CDHS"]
