"""The one filter. Players have no secrets from each other; the seed, the deck and the Plan's cards stay here."""

from dataclasses import fields

from engine.alien.state import Board, State

_PUBLIC = tuple(field.name for field in fields(Board))


def view(state: State) -> Board:
    return Board(**{name: getattr(state, name) for name in _PUBLIC})
