"""What a squad may still do while a coup is coming (A6). The commands check these, and so does the flow of play."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from engine.alien.effects import acting
from engine.alien.events import ShiftKind
from engine.alien.numbers import RECHARGE
from engine.alien.state import Alien, Board
from engine.core import Refusal, require

SHIFTS: tuple[ShiftKind, ...] = get_args(ShiftKind)


def shift_cost(kind: ShiftKind) -> int:
    return RECHARGE if kind == "new" else RECHARGE // 2


def check_shift(board: Board, name: str, kind: ShiftKind) -> None:
    # The BPM is a reaction if it ends violence or mends an envelope. A mere change of look is none.
    alien = acting(board, name, as_reaction=board.alien(name).envelope != "intact" or board.bpm_calms)
    if kind != "new":
        require(alien.envelope != "shredded", "envelope_beyond_repair")
    if kind == "repair":
        require(alien.envelope == "torn", "nothing_to_repair")
    if kind == "disguise":
        require(alien.envelope == "intact", "repair_first")
    require(alien.charge >= shift_cost(kind), "not_enough_charge")


def check_accept(board: Board, name: str) -> None:
    alien = acting(board, name, as_reaction=True)
    require(alien.benign, "no_benign")
    require(alien.leaves_after is None, "already_leaving")


def check_peaceful(board: Board, alien: Alien) -> None:
    require(not board.violence, "violence_only")
    require(alien.envelope == "intact" or not board.crowd, "torn_in_public")


def may_be_peaceful(board: Board, alien: Alien) -> bool:
    return _passes(partial(check_peaceful, board, alien))


def may_react(board: Board, alien: Alien) -> bool:
    has_grace = any(problem.number in alien.graces for problem in board.problems)
    return (
        _passes(partial(check_accept, board, alien.name))
        or any(_passes(partial(check_shift, board, alien.name, kind)) for kind in SHIFTS)
        or (has_grace and may_be_peaceful(board, alien))
    )


def _passes(check: Callable[[], None]) -> bool:
    try:
        check()
    except Refusal:
        return False
    return True
