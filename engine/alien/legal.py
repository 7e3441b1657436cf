"""The one list of what is legal now. It reads the board alone, so it gives nothing away.

Enlist and Launch carry a name and a Plan that only the caller can supply; they are open on the Arche.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.cards import CARDS
from engine.alien.coups import PlayCoup
from engine.alien.inquisition import Denounce, Divide, FaceViper
from engine.alien.kiou import Equip, ReturnCard, Use
from engine.alien.numbers import GEAR_LIMIT, MAX_PROBLEM_DICE
from engine.alien.reactions import SHIFTS
from engine.alien.rewards import Choose, options
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen, Question
from engine.alien.squad import Abandon, Pass
from engine.alien.state import Alien, Board, State, Trouble
from engine.core import Command, allowed

Move = Command[State]


def legal(board: Board, name: str) -> list[Move]:
    """What one alien may do. An Attempt stands for its whole range of discretion dice: see `stakes`."""
    return allowed(board, _candidates(board, board.alien(name)))  # type: ignore[arg-type]


def stakes(board: Board, attempt: Attempt) -> list[Attempt]:
    return [replace(attempt, dice=dice) for dice in range(board.alien(attempt.actor).discretion + 1)]


def reactions(board: Board, alien: Alien) -> list[Move]:
    return [move for move in legal(board, alien.name) if isinstance(move, Accept | Shift | Attempt)]


def legal_for_meneur(board: Board, reserve: Sequence[Trouble] = ()) -> list[Move]:
    """What the meneur may do, given the problems in `reserve`."""
    return allowed(board, _meneur_candidates(board, reserve))  # type: ignore[arg-type]


def _candidates(board: Board, alien: Alien) -> Iterator[Move]:
    name, decision = alien.name, board.awaiting
    if alien.status != "active":
        return
    if board.phase == "mission":
        yield from _in_mission(board, alien)
    elif hand := board.kiou_hand(name):
        for count in range(GEAR_LIMIT + 2):
            yield from (Equip(name, cards) for cards in combinations(hand.cards, count))
    elif decision and decision.alien == name:
        match decision.kind:
            case "denounce":
                yield from (Denounce(name, target) for target in (None, *(other.name for other in board.active)))
            case "interrogation":
                yield FaceViper(name)
            case _:
                yield from (Choose(name, option, detail) for option, detail in options(alien, decision))
    yield from (ReturnCard(name, card) for card in alien.kept)


def _in_mission(board: Board, alien: Alien) -> Iterator[Move]:
    name = alien.name
    guns = [card for card in alien.gear if CARDS[card].kind == "gun"]
    for target in (*(problem.number for problem in board.problems), None):
        yield Attempt(name, "peaceful", target)
        yield from (Attempt(name, "violent", target, gun=gun) for gun in (*guns, None))
    yield from (Listen(name), Question(name), Deny(name), Drain(name), Pass())
    yield from (Answer(name, request.number, obey) for request in board.requests for obey in (True, False))
    if alien.benign:
        yield from (Accept(name, problem.number) for problem in board.problems)
    yield from (Shift(name, kind) for kind in SHIFTS)
    yield from (Use(name, card) for card in alien.gear if CARDS[card].effect)
    yield from (Tear(name), Tear(name, wholly=True), Abandon(name, name not in board.quitters))


def _meneur_candidates(board: Board, reserve: Sequence[Trouble]) -> Iterator[Move]:
    if board.awaiting and board.awaiting.kind == "divide":
        yield from map(Divide, _divisions(board.alert, len(board.suspects)))
        return
    yield from (PlayCoup("problem", trouble=trouble) for trouble in reserve)
    for problem in board.problems:
        yield from (PlayCoup("worsen", problem.number, dice) for dice in range(1, MAX_PROBLEM_DICE))
        yield from (PlayCoup("request", problem.number), PlayCoup("vanish", problem.number))
    yield from (PlayCoup("crowd"), PlayCoup("suspicion"), PlayCoup("warning"))


def _divisions(dice: int, suspects: int) -> Iterator[tuple[int, ...]]:
    """The even division, then each suspect singled out. There are too many others to list; Divide takes them all."""
    yield tuple(dice // suspects + (seat < dice % suspects) for seat in range(suspects))
    if dice > suspects > 1:
        for chosen in range(suspects):
            yield tuple(dice - suspects + 1 if seat == chosen else 1 for seat in range(suspects))
