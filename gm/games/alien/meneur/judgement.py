"""The built-in meneur's judgement. It sees the board, like everyone else."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.alien.coups import PlayCoup
from engine.alien.effects import sentiments_from
from engine.alien.events import CoupKind
from engine.alien.inquisition import Divide, elimination_odds, most_suspect
from engine.alien.legal import legal_for_meneur
from engine.alien.numbers import QUIET_CROWD, STEPS
from engine.alien.state import Board, Trouble
from gm.games.alien.world import RETURNING

_TASTE: dict[CoupKind, float] = {
    "problem": 4,
    "worsen": 3,
    "request": 3,
    "crowd": 1.5,
    "suspicion": 4,
    "vanish": 0.5,
    "warning": 0.6,
}
# Each paid coup in a step makes the next less likely, so that scenes end. Hard missions let up more slowly.
_LETTING_UP = {"easy": 0.5, "normal": 0.7, "hard": 0.8}
_SAVED_FOR_VIPER = {"easy": 0, "normal": 2, "hard": 4}


def coups(board: Board, reserve: Sequence[Trouble]) -> list[PlayCoup]:
    return [move for move in legal_for_meneur(board, reserve) if isinstance(move, PlayCoup)]


def choose_coup(board: Board, reserve: Sequence[Trouble], history: Sequence[CoupKind], chance: Random) -> PlayCoup:
    """`history` is this step's coups so far."""
    open_coups = coups(board, reserve)
    alike = Counter(coup.kind for coup in open_coups)
    savings = _savings(board)
    weights = [_appeal(board, coup, history, savings) / alike[coup.kind] for coup in open_coups]
    return chance.choices(open_coups, weights)[0]


def _savings(board: Board) -> float:
    """Dice worth keeping for VIPER: none while nobody can be eliminated, more as the end nears."""
    doubt = max(board.alien(name).doubt for name in most_suspect(board))
    return _SAVED_FOR_VIPER[board.difficulty] * board.step / STEPS if doubt > 1 else 0


def _appeal(board: Board, coup: PlayCoup, history: Sequence[CoupKind], savings: float) -> float:
    appeal = _TASTE[coup.kind]
    if coup.kind in history[-1:]:
        appeal *= 0.15
    if coup.cost:
        pressed = sum(kind in ("problem", "worsen") for kind in history)
        appeal *= _LETTING_UP[board.difficulty] ** (pressed / len(board.aliens))
        left = board.alert - coup.cost
        appeal *= 0.15 if left < savings else 3 if left > savings + 2 else 1
    match coup.kind:
        case "request" if any(sentiments_from(alien, 1) for alien in board.active):
            appeal *= 2.5  # one more kindness, and somebody feels something
        case "crowd":
            is_hunted = board.notorious and board.crowd <= QUIET_CROWD  # so no more quiet killings
            appeal *= 25 if is_hunted else 2.5 if board.violence or board.crowd == 0 else 1
        case "vanish":
            appeal *= 3 if board.alert <= savings else 0.5
        case "problem" if coup.trouble and coup.trouble.key.startswith(RETURNING):
            appeal *= 4
    return appeal


def divisions(board: Board) -> list[Divide]:
    return list(dict.fromkeys(move for move in legal_for_meneur(board) if isinstance(move, Divide)))


def choose_division(board: Board) -> Divide:
    """Evenly, unless that wastes dice on someone whom no die can touch."""
    doubts = [board.alien(name).doubt for name in board.suspects]
    if min(doubts) > 1 or board.difficulty == "easy":
        return divisions(board)[0]
    return max(divisions(board), key=lambda division: sum(map(elimination_odds, doubts, division.shares)))
