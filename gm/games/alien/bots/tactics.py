"""Players played by the program, in the simulator and as squadmates. They see the board and the legal list."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from random import Random
from typing import Literal, TypeVar

from engine.alien.bpm import Drain, Shift, Tear
from engine.alien.cards import CARDS
from engine.alien.effects import sentiments_from
from engine.alien.inquisition import Denounce
from engine.alien.kiou import Equip, Use
from engine.alien.legal import Move, legal
from engine.alien.numbers import GRAVE_LIMIT, QUIET_CROWD, STEPS
from engine.alien.rewards import Choose
from engine.alien.rolls import Attempt
from engine.alien.sentiments import Accept, Answer, Deny, Listen
from engine.alien.squad import Abandon
from engine.alien.state import Alien, Board
from engine.chance import stream

Style = Literal["peaceful", "violent", "mixed", "curious", "sniper"]
M = TypeVar("M", bound=Move)

BUILT_TO_KILL = 4  # purity
_GADGETS = {"heal": 1.6, "hush": 1.5, "disperse": 1.4, "reroll": 1.3, "calm": 1.2, "shed": 0.6, "recharge": 0.5}


def temper(seed: int, name: str) -> Style:
    styles: tuple[Style, ...] = ("mixed", "mixed", "mixed", "peaceful", "peaceful", "violent")
    return stream(seed, "temper", name).choice(styles)


def choose(board: Board, name: str, style: Style, chance: Random, grudges: Collection[str] = ()) -> Move | None:
    """The bot's next move. None only when it has nothing to say to a chance to react."""
    return _Bot(board, board.alien(name), style, chance, grudges).choose()


class _Bot:
    def __init__(self, board: Board, alien: Alien, style: Style, chance: Random, grudges: Collection[str]) -> None:
        self.board, self.alien, self.chance, self.grudges = board, alien, chance, grudges
        # A sniper is a violent bot with one trick: it flees until the Crowd is quiet, then shoots.
        self.thins_the_crowd = style == "sniper"
        self.style = "violent" if style == "sniper" else style
        self.moves = legal(board, alien.name)

    def open(self, kind: type[M], test: Callable[[M], object] = lambda move: True) -> list[M]:
        return [move for move in self.moves if isinstance(move, kind) and test(move)]

    def choose(self) -> Move | None:
        match self.board.awaiting.kind if self.board.awaiting else None:
            case None:
                return next(self._turn())
            case "reaction":
                return next(self._reactions(), None)
            case "kiou":
                return max(self.open(Equip), key=lambda move: self._kit_value(self.alien.gear + move.cards))
            case "denounce":
                return self._denunciation()
            case "interrogation":
                return self.moves[0]
            case _:
                return max(self.open(Choose), key=self._option_value)

    def _kit_value(self, gear: tuple[str, ...]) -> float:
        cards = [CARDS[card] for card in gear]
        gun = max((card.kills - 0.9 * bool(card.drawback) for card in cards), default=0)
        domains = len({card.domain for card in cards if card.domain})
        gun_worth, brain_worth = {"peaceful": (0, 2), "violent": (3, 0)}.get(self.style, (1.8, 1.45))
        gadgets = sum(_GADGETS[card.effect] for card in cards if card.effect)
        return gun * gun_worth + domains * brain_worth + gadgets + len(cards) / 100

    def _denunciation(self) -> Move:
        victims = self.open(Denounce, lambda move: move.target)
        hated = [move for move in victims if move.target in self.grudges]
        gains = self.alien.doubt > 1 or self.alien.benign or self.alien.grave
        if hated or self.chance.random() < (0.6 if gains else 0.2):
            return self.chance.choice(hated or victims)
        return Denounce(self.alien.name, None)

    def _option_value(self, move: Choose) -> float:
        # A person's purity is their own choice: Enter never moves it if it can help it.
        wanted = {"peaceful": 1, "violent": 5, "curious": self.alien.purity}.get(self.style, 3)
        values = {
            "doubt_down": 5,
            "purity_up": 4 if self.alien.purity < wanted else -1,
            "purity_down": 4 if self.alien.purity > wanted else -1,
            "erase_grave": 3,
            "keep": 1 + self._kit_value((move.detail,)) / 10 if move.option == "keep" and move.detail else 0,
            "doubt_up": -5,
        }
        return values.get(move.option, 0)

    def _reactions(self) -> Iterator[Move]:
        if self.style == "violent":
            return
        yield from map(self._staked, self.open(Attempt, lambda move: move.has_grace(self.board)))
        if self.board.bpm_calms:
            yield from self.open(Shift)[-1:]
        # A grave sentiment can't be denied, so its point of doubt is there to stay.
        spare = self.alien.benign > self.alien.doubt - 1 or (self.alien.doubt < 3 and self.chance.random() < 0.3)
        if len(self.alien.grave) < GRAVE_LIMIT - 1 or self.board.violence:
            worthwhile = self.board.violence or (spare and self.board.crowd > 1 and self.chance.random() < 0.4)
            hardest = sorted(self.open(Accept), key=lambda move: -self.board.problem(move.target).dice)
            yield from hardest[:worthwhile]

    def _turn(self) -> Iterator[Move]:
        """Moves in order of preference; the last is always a roll."""
        board, alien = self.board, self.alien
        yield from self.open(Drain)
        yield from self.open(Use, self._worth_using)
        yield from self._reactions()
        if alien.envelope != "intact" and self.style != "violent":
            yield from self.open(Shift)[-1:]
        # With VIPER near, a point of doubt is worth any discretion and a coup.
        if not board.violence and (
            alien.doubt > 1 if board.step == STEPS else alien.doubt > 2 and alien.discretion <= 1
        ):
            yield from self.open(Deny)
        tempted = self.style == "curious" and alien.doubt < 2 + (board.step < STEPS)
        if (
            tempted
            or not sentiments_from(alien, 1)
            or (self.style != "violent" and alien.doubt < 2 and board.step < STEPS)
        ):
            yield from self.open(Answer, lambda move: move.obey)
        elif self.chance.random() < 0.1:
            yield from self.open(Answer, lambda move: not move.obey)
        if not board.listened:
            daring = self.style != "violent" and alien.doubt + board.step < 3 and self.chance.random() < 0.5
            yield from self.open(Listen, lambda move: tempted or daring or not sentiments_from(alien, move.gain(board)))
        if self.style == "violent" and not any(CARDS[card].kills for card in alien.gear):
            yield from self.open(Tear, lambda move: not move.wholly)
        blows, free_boxes = board.blows if board.violence else 0, alien.boxes - alien.wounds
        shaken = self.style != "violent" or len(board.active) < len(board.aliens)
        if blows and blows >= free_boxes and shaken and (board.step < STEPS or len(board.problems) > 1):
            yield from self.open(Abandon, lambda move: move.wish)
        is_too_public = self.thins_the_crowd and board.crowd > QUIET_CROWD
        if is_too_public or blows > free_boxes or (blows > 1 and len(board.problems) > 1):
            flights = self.open(Attempt, lambda move: move.target is None)
            yield self._best(flights)
        yield self._best(self.open(Attempt, lambda move: move.target is not None))

    def _best(self, attempts: list[Attempt]) -> Attempt:
        return max(map(self._staked, attempts), key=self._promise)

    def _worth_using(self, move: Use) -> bool:
        board, alien = self.board, self.alien
        return {
            "heal": alien.wounds >= 2,
            "hush": board.alert >= 3 and board.step > 1,
            "disperse": board.crowd >= 2 and (board.violence or self.style == "violent"),
            "reroll": any(problem.dice > 1 for problem in board.problems),
            "calm": self.style != "violent",
            "shed": alien.discretion >= alien.purity and board.step > 2,
            "recharge": alien.charge == 0,
        }[CARDS[move.card].effect or ""]

    def _staked(self, attempt: Attempt) -> Attempt:
        """With the discretion dice worth spending: enough for a good chance, and any that would overflow."""
        odds = attempt.odds(self.board)
        wanted = round((odds.needed + 0.5) / float(odds.each)) - odds.dice
        overflow = self.alien.discretion + 1 - self.alien.purity if attempt.approach == "peaceful" else 0
        return replace(attempt, dice=max(0, min(self.alien.discretion, max(wanted, overflow))))

    def _promise(self, attempt: Attempt) -> float:
        odds = attempt.odds(self.board)
        resolves = float(odds.resolves)
        value = resolves + min(odds.needed, odds.dice * float(odds.each)) / 4
        if attempt.approach == "peaceful":
            return value - 10 * (self.style == "violent")
        drawback = CARDS[attempt.gun].drawback if attempt.gun else None
        value -= 0.3 * bool(drawback) + 5 * (drawback == "recoil" and self.alien.wounds >= self.alien.boxes - 1)
        if self.style == "violent" or self.board.violence:
            return value
        # Nobody is nudged into a killing unless that is what they are built for.
        is_gentle = self.style == "peaceful" or (self.style == "curious" and self.alien.purity < BUILT_TO_KILL)
        return value - (10 if is_gentle else 0.35 * self.board.crowd + (1 - resolves))
