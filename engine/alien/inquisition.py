"""VIPER: who is questioned, who may denounce, and the verdict (A15–A17, M4)."""

from fractions import Fraction

from engine.alien import events
from engine.alien.effects import Change, awaited, check_faces, lose_alien
from engine.alien.rewards import next_decision, rewards_due
from engine.alien.state import Alien, Board, Decision, State
from engine.chance import at_least, roll_dice, stream
from engine.core import Command, require


def suspicion(alien: Alien) -> int:
    return alien.doubt + alien.discretion


def elimination_odds(doubt: int, dice: int) -> Fraction:
    return at_least(1, dice, Fraction(max(0, doubt - 1), 6))


def most_suspect(board: Board) -> tuple[str, ...]:
    worst = max((suspicion(alien), -alien.purity) for alien in board.active)
    return tuple(alien.name for alien in board.active if (suspicion(alien), -alien.purity) == worst)


def open_inquisition(draft: Change) -> None:
    living = draft.state.active
    if not living:
        next_decision(draft)
        return
    suspects = most_suspect(draft.state)
    draft.emit(events.Inquisition(draft.state.alert, tuple((a.name, suspicion(a)) for a in living), suspects))
    best = min((suspicion(alien), alien.doubt) for alien in living)
    cleanest = [alien.name for alien in living if (suspicion(alien), alien.doubt) == best]
    may_denounce = len(cleanest) == 1 and cleanest[0] not in suspects and len(living) > len(suspects) + 1
    draft.set(suspects=suspects, awaiting=Decision("denounce", cleanest[0]) if may_denounce else Decision("divide"))


class Denounce(Command[State]):
    actor: str
    target: str | None

    def check(self, state: Board) -> None:
        awaited(state, "denounce", by=self.actor)
        if self.target is not None:
            require(state.alien(self.target).status == "active", "alien_is_gone", name=self.target)
            require(self.target != self.actor and self.target not in state.suspects, "cannot_denounce")

    def perform(self, draft: Change) -> None:
        if self.target is not None:
            draft.set(suspects=(*draft.state.suspects, self.target), denouncer=self.actor)
        draft.set(awaiting=Decision("divide"))
        draft.emit(events.Denounced(self.actor, self.target))


class Divide(Command[State]):
    """The meneur's alert dice, one share for each suspect, in their order."""

    shares: tuple[int, ...]

    def check(self, state: Board) -> None:
        awaited(state, "divide")
        served = sum(share > 0 for share in self.shares)
        require(
            len(self.shares) == len(state.suspects)
            and min(self.shares) >= 0
            and sum(self.shares) == state.alert
            and served == min(state.alert, len(state.suspects)),
            "unfair_division",
            held=state.alert,
            count=len(state.suspects),
        )

    def perform(self, draft: Change) -> None:
        shares = tuple(zip(draft.state.suspects, self.shares, strict=True))
        interrogations = tuple(Decision("interrogation", name, dice=dice) for name, dice in shares)
        draft.set(alert=0, agenda=interrogations + rewards_due(draft.state))
        draft.emit(events.DiceDivided(shares))
        next_decision(draft)


class FaceViper(Command[State]):
    actor: str
    faces: tuple[int, ...] | None = None

    def check(self, state: Board) -> None:
        check_faces(self.faces, awaited(state, "interrogation", by=self.actor).dice)

    def perform(self, draft: Change) -> None:
        state = draft.state
        dice, doubt = awaited(state, "interrogation", by=self.actor).dice, state.alien(self.actor).doubt
        faces = self.faces or roll_dice(stream(state.seed, "viper", state.mission, self.actor), dice)
        eliminated = any(face < doubt for face in faces)
        draft.emit(events.Verdict(self.actor, doubt, faces, eliminated))
        if eliminated:
            lose_alien(draft, self.actor, "eliminated")
        next_decision(draft)
