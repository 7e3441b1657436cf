"""The one list of what a seat may do now. It depends on that seat's view alone.

A nation or a role is free text, so the caller offers some. The table's own commands (the Menace, the convener,
starting, pausing, time) are listed for no seat.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import get_args

from engine.core import Command, allowed
from engine.hour.cards import Face, face
from engine.hour.enquiries import Enquire
from engine.hour.menaces import MENACES, Expertise
from engine.hour.setup import (
    ChooseExpertises,
    ChooseMenace,
    ChooseNation,
    ChooseRole,
    FirstLook,
    StartClock,
    TellVignette,
)
from engine.hour.state import State
from engine.hour.timeline import ALERTS, Pause
from engine.hour.votes import BreakTie, CallVote, CastBallot, Elapse, Pick

Move = Command[State]
_FACES: tuple[Face, ...] = get_args(Face)
_PICKS: tuple[Pick, ...] = get_args(Pick)


def legal(state: State, name: str | None, nations: Sequence[str] = (), roles: Sequence[str] = ()) -> list[Move]:
    if name is None:
        table: list[Move] = [
            *map(ChooseMenace, MENACES),
            TellVignette(None),
            StartClock(),
            Elapse(0),
            Pause(),
            Pause(False),
        ]
        return allowed(state, table)
    return allowed(state, _in_crise(state, name) if state.phase == "crise" else _around_it(state, name, nations, roles))


def _around_it(state: State, name: str, nations: Sequence[str], roles: Sequence[str]) -> Iterator[Move]:
    yield from (ChooseNation(name, nation) for nation in nations)
    yield from (ChooseRole(name, role) for role in roles)
    yield from (ChooseExpertises(name, *pair) for pair in permutations(get_args(Expertise), 2))
    relating = state.agenda and state.agenda[0].kind == "relation"
    yield from (TellVignette(name, other) for other in ([seat.name for seat in state.seats] if relating else [None]))
    yield from (FirstLook(name, alert) for alert in ALERTS)


def _in_crise(state: State, name: str) -> Iterator[Move]:
    """The conditions here only spare work: each command's own check has the last word."""
    hour, seat = state.timeline, state.seat(name)
    held = [card for card in _FACES if card in map(face, seat.hand)]
    yield from (CastBallot(name, pick) for pick in (*_PICKS, None) if state.vote)
    yield from (BreakTie(name, other.name) for other in state.seats if state.spoils)
    for alert in hour.open_alerts if not hour.glass or hour.glass.purpose == "call" else ():
        for deep, secondary in product((False, True), repeat=2):
            yield from (Enquire(name, alert, deep, card, secondary) for card in held)
        yield from (CallVote(name, alert, pick) for pick in _PICKS if hour.is_votable(alert))
