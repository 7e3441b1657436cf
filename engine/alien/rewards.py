"""The options at the end of a mission, in the order of A14, and the return to the Arche."""

from typing import Any

from engine.alien import events
from engine.alien.effects import Change, awaited, edit_alien
from engine.alien.numbers import MAX_SCORE
from engine.alien.state import Alien, Board, Decision, State
from engine.core import Command, require, without

_OPTIONS: dict[str, tuple[events.Option, ...]] = {
    "reward": ("doubt_down", "erase_benign", "erase_grave"),
    "price": ("add_benign", "purity_down"),
    "bonus": ("nothing", "doubt_down", "doubt_up", "purity_up", "purity_down", "erase_benign", "add_benign", "keep"),
}


def rewards_due(board: Board) -> tuple[Decision, ...]:
    return (
        *([Decision("reward", board.denouncer)] if board.denouncer else []),
        *(Decision("price", name) for name in board.suspects),
        *(Decision("bonus", alien.name) for alien in board.active if board.outcome == "success"),
    )


def options(alien: Alien, decision: Decision) -> list[tuple[events.Option, str | None]]:
    """Each option open to `alien`, with the ♠ or the card that it names. A score at its bound can't move (A18)."""
    possible = {
        "purity_up": alien.purity < MAX_SCORE,
        "purity_down": alien.purity > 1,
        "doubt_up": alien.doubt < MAX_SCORE,
        "doubt_down": alien.doubt > 1,
        "erase_benign": alien.benign > 0,
    }
    details: dict[str, tuple[str | None, ...]] = {
        "erase_grave": tuple(dict.fromkeys(alien.grave)),
        "keep": tuple(card for card in alien.gear if card not in alien.kept),
    }
    return [
        (option, detail)
        for option in _OPTIONS[decision.kind]
        if possible.get(option, True)
        for detail in details.get(option, (None,))
    ]


def next_decision(draft: Change) -> None:
    while draft.state.agenda:
        decision = draft.state.agenda[0]
        draft.set(agenda=draft.state.agenda[1:])
        alien = draft.state.alien(decision.alien or "")
        if alien.status == "active" and (decision.kind == "interrogation" or options(alien, decision)):
            draft.set(awaiting=decision)
            return
    rested = tuple(
        Alien(a.name, a.profile, a.purity, a.doubt, a.status, a.benign, a.grave, a.boxes, gear=a.kept, kept=a.kept)
        for a in draft.state.aliens
    )
    draft.set(phase="arche", awaiting=None, alert=0, aliens=rested, plan=(), deck=(), discards=())
    draft.emit(events.BackOnArche(draft.state.mission))


class Choose(Command[State]):
    actor: str
    option: events.Option
    detail: str | None = None

    def check(self, state: Board) -> None:
        decision = awaited(state, "reward", "price", "bonus", by=self.actor)
        require((self.option, self.detail) in options(state.alien(self.actor), decision), "option_not_open")

    def perform(self, draft: Change) -> None:
        edit_alien(draft, self.actor, **self._changes(draft.state.alien(self.actor)))
        draft.emit(events.OptionTaken(self.actor, self.option, self.detail))
        next_decision(draft)

    def _changes(self, alien: Alien) -> dict[str, Any]:
        match self.option:
            case "purity_up" | "purity_down":
                return {"purity": alien.purity + (1 if self.option == "purity_up" else -1)}
            case "doubt_up" | "doubt_down":
                return {"doubt": alien.doubt + (1 if self.option == "doubt_up" else -1)}
            case "add_benign" | "erase_benign":
                return {"benign": alien.benign + (1 if self.option == "add_benign" else -1)}
            case "erase_grave":
                return {"grave": without(alien.grave, self.detail), "purity": min(MAX_SCORE, alien.purity + 1)}
            case "keep":
                return {"kept": (*alien.kept, self.detail)}
            case "nothing":
                return {}
