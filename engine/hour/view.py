"""The one filter: what the table, or one seat, may know of a state and its events (H12, H13).

Nothing is public unless it is copied here. A look at a Leurre is an event and never part of a view,
so it can't be called up again.
"""

from collections.abc import Iterable

from engine.core import Event, Record
from engine.hour.cards import JOKERS, face
from engine.hour.events import Private
from engine.hour.menaces import ALERT_CARDS, Expertise
from engine.hour.state import Fiche, Phase, Seat, State, Task
from engine.hour.timeline import Public, Timeline
from engine.hour.votes import smallest_hands


class SeatView(Record):
    name: str
    nation: str
    role: str
    primary: Expertise | None
    secondary: Expertise | None
    secondary_spent: bool
    has_looked: bool
    cards: int
    has_early_vote: bool
    traitor: bool | None  # known once unmasked


class FicheView(Record):
    holder: str
    card: str | None
    expertise: Expertise | None
    decoys: int
    revealed: tuple[str, ...]
    resolution: str | None


class VoteView(Record):
    alert: int
    caller: str | None
    answered: tuple[str, ...]
    is_open: bool  # the time for objections is over


class TieView(Record):
    judge: str
    between: tuple[str, ...]
    cards: int


class Own(Record):
    name: str
    hand: tuple[str, ...]
    allegiance: str | None
    early: str | None


class View(Record):
    phase: Phase
    timeline: Timeline
    seats: tuple[SeatView, ...]
    decider: str
    menace: str
    task: Task | None
    fiches: tuple[FicheView, ...]
    vote: VoteView | None
    tie: TieView | None
    own: Own | None

    def seat(self, name: str) -> SeatView:
        return next(seat for seat in self.seats if seat.name == name)


def _seat(seat: Seat) -> SeatView:
    return SeatView(
        seat.name,
        seat.nation,
        seat.role,
        seat.primary,
        seat.secondary,
        seat.secondary_spent,
        seat.has_looked,
        cards=len(seat.hand),
        has_early_vote=seat.early is not None,
        traitor=seat.allegiance in JOKERS if seat.unmasked else None,
    )


def _fiche(state: State, alert: int, fiche: Fiche) -> FicheView:
    is_revealed = state.phase in ("crise", "conclusion", "over") and alert <= state.timeline.triggered
    return FicheView(
        fiche.holder,
        card=fiche.card if is_revealed else None,
        expertise=ALERT_CARDS[fiche.card][1] if is_revealed else None,
        decoys=len(fiche.decoys),
        revealed=fiche.revealed,
        resolution=face(fiche.resolution) if fiche.voted or state.phase == "over" else None,
    )


def view(state: State, name: str | None = None) -> View:
    own, vote, spoils = state.seat(name) if name else None, state.vote, state.spoils
    return View(
        state.phase,
        state.timeline,
        tuple(map(_seat, state.seats)),
        state.decider,
        state.menace,
        task=state.agenda[0] if state.agenda else None,
        fiches=tuple(_fiche(state, alert, fiche) for alert, fiche in enumerate(state.fiches, 1)),
        vote=VoteView(vote.alert, vote.caller, tuple(ballot.seat for ballot in vote.ballots), vote.is_open)
        if vote
        else None,
        tie=TieView(spoils.judge, smallest_hands(state), len(spoils.cards)) if spoils else None,
        own=Own(own.name, tuple(sorted(own.hand, key=face)), own.allegiance, own.early) if own else None,
    )


def public(happened: Iterable[Event]) -> list[Event]:
    return [event for event in happened if isinstance(event, Public)]


def private(happened: Iterable[Event], name: str) -> list[Event]:
    return [event for event in happened if isinstance(event, Private) and event.seat == name]
