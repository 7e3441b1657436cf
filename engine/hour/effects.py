"""Changes and conditions that several rules share."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from engine.chance import shuffled, stream
from engine.core import Draft, require, without
from engine.hour.cards import Face, face
from engine.hour.state import Seat, State

Change = Draft[State]
T = TypeVar("T")


def mixed(draft: Change, items: Iterable[T]) -> tuple[T, ...]:
    draft.set(draws=draft.state.draws + 1)
    return shuffled(stream(draft.state.seed, "draw", draft.state.draws), items)


def edit_seat(draft: Change, name: str, **changes: Any) -> None:
    draft.set(seats=tuple(replace(seat, **changes) if seat.name == name else seat for seat in draft.state.seats))


def edit_fiche(draft: Change, alert: int, **changes: Any) -> None:
    fiches = draft.state.fiches
    draft.set(fiches=(*fiches[: alert - 1], replace(fiches[alert - 1], **changes), *fiches[alert:]))


def discard(draft: Change, *cards: str | None) -> None:
    draft.set(discards=(*draft.state.discards, *filter(None, cards)))


def require_card(seat: Seat, wanted: Face) -> None:
    """Check this last: it is the one refusal that only its seat may hear."""
    require(seat.hand, "empty_hand")
    require(any(face(card) == wanted for card in seat.hand), "no_such_card", face=wanted, secret_of=seat.name)


def take_card(draft: Change, name: str, wanted: Face) -> str:
    hand = draft.state.seat(name).hand
    card = next(card for card in hand if face(card) == wanted)
    edit_seat(draft, name, hand=without(hand, card))
    return card
