"""Delegates played by the program. One knows its seat's view, its own looks, and what has been said aloud."""

from collections.abc import Sequence
from math import log
from random import Random
from typing import Literal

from engine.hour.cards import FICHE_RANKS, JOKERS, Colour, Face, face, opposite
from engine.hour.enquiries import Enquire
from engine.hour.legal import Move
from engine.hour.setup import FirstLook
from engine.hour.timeline import ALERTS, HOUR, LAST, TRIGGERED_AT, VOTABLE_AT
from engine.hour.view import View
from engine.hour.votes import BreakTie, CallVote, CastBallot
from gm.games.hour.table.world import Argument

Style = Literal["careful", "random"]
CERTAIN = 10.0
# What a voice is worth, in log odds. Never certainty: it could be a Traître's.
_FIRM_VOICE, _LEANING_VOICE = 1.4, 0.45
_PATIENCE = 45  # seconds that bots leave people, once a Vote can be called


def chance_of_black(decoys: Sequence[str]) -> float:
    """Given distinct Leurres of one Fiche: the Résolution is one of its four cards not seen."""
    faces = [face(card) for card in set(decoys)]
    return (2 - faces.count("black")) / (4 - len(faces))


class Bot:
    def __init__(
        self,
        view: View,
        moves: Sequence[Move],
        looks: Sequence[str],
        arguments: Sequence[Argument],
        chance: Random,
        style: Style = "careful",
    ) -> None:
        assert view.own
        self.view, self.own, self.moves, self.looks = view, view.own, moves, looks
        self.arguments, self.chance, self.style = arguments, chance, style
        self.is_traitor = view.own.allegiance in JOKERS

    def evidence(self, alert: int) -> float:
        """Log odds of a black Résolution, from what this seat has seen."""
        own = [card for card in self.looks if card[0] == FICHE_RANKS[alert]]
        black = chance_of_black([*own, *self.view.fiches[alert - 1].revealed])
        return CERTAIN * (2 * black - 1) if black in (0, 1) else log(black / (1 - black))

    def _heard(self, alert: int) -> float:
        voices = {said.seat: said for said in self.arguments if said.alert == alert and said.seat != self.own.name}
        return sum(
            (_FIRM_VOICE if v.firm else _LEANING_VOICE) * (1 if v.colour == "black" else -1) for v in voices.values()
        )

    def belief(self, alert: int) -> float:
        return self.evidence(alert) + self._heard(alert)

    def professed(self, alert: int) -> Colour | None:
        """What it says that it thinks, all things considered. A Traître seems as open to argument as anyone."""
        seeming = self.evidence(alert) * (-1 if self.is_traitor else 1) + self._heard(alert)
        return "black" if seeming > 0 else "red" if seeming < 0 else None

    def wanted(self, alert: int) -> Colour:
        """The colour that this seat wants to win."""
        believed: Colour = "black" if (self.belief(alert) or self.chance.random() - 0.5) > 0 else "red"
        return opposite(believed) if self.is_traitor else believed

    def stand(self, alert: int) -> Argument | None:
        """What to tell the table. A Traître says the opposite of what they have learnt."""
        evidence = self.evidence(alert)
        if not evidence or self.style == "random":
            return None
        colour: Colour = "black" if (evidence > 0) != self.is_traitor else "red"
        return Argument(self.own.name, alert, colour, abs(evidence) >= CERTAIN)

    def answer(self) -> Move | None:
        """A move that the game is waiting for: a first look, a ballot, a tie."""
        if looks := [move for move in self.moves if isinstance(move, FirstLook)]:
            return looks[-1] if self.chance.random() < 0.6 else self.chance.choice(looks[: len(ALERTS) - 1])
        if ties := [move for move in self.moves if isinstance(move, BreakTie)]:
            return next((move for move in ties if move.to == self.own.name), ties[0])
        ballots = {move.card: move for move in self.moves if isinstance(move, CastBallot)}
        if not ballots or self.view.vote is None:
            return None
        if self.style == "random":
            return self.chance.choice(list(ballots.values()))
        alert, final = self.view.vote.alert, self.view.vote.caller is None
        return next(
            (ballots[pick] for pick in self._picks(alert, final) if pick in ballots), next(iter(ballots.values()))
        )

    def _picks(self, alert: int, final: bool) -> list[str | None]:
        """Ballots from best to worst."""
        wanted, own = self.wanted(alert), self.own
        fitting = [
            pick
            for pick, card in (("early", own.early), ("allegiance", own.allegiance))
            if card and face(card) == wanted
        ]
        if final:
            sabotage = ["allegiance"] if self.is_traitor else []
            harmless = [
                pick
                for pick, card in (("early", own.early), ("allegiance", own.allegiance))
                if card and card not in JOKERS
            ]
            return [*sabotage, *fitting, wanted, opposite(wanted), *harmless]
        jokers = [] if self.is_traitor else ["early", "joker"] if own.early in JOKERS else ["joker"]
        if alert != LAST and not own.early and (self._count(wanted) < 2 or len(own.hand) <= 2):
            return [None]  # the last card of each colour is for Alerte IV, which alone decides
        return [*fitting, wanted, *jokers, None, "early"]

    def initiative(self, *, may_end_game: bool) -> Move | None:
        """An Enquête or a Vote, while the hourglass is free."""
        if self.style == "random":
            calls = [move for move in self.moves if isinstance(move, CallVote) and move.alert != LAST]
            return self.chance.choice(calls) if calls else None
        return self._enquiry() or self._call(may_end_game)

    def _count(self, colour: Face) -> int:
        return sum(face(card) == colour for card in self.own.hand)

    def _enquiry(self) -> Move | None:
        hour, seat = self.view.timeline, self.view.seat(self.own.name)
        for alert in reversed(hour.open_alerts):
            fiche = self.view.fiches[alert - 1]
            expert = seat.primary == fiche.expertise
            secondary = not expert and not seat.secondary_spent and seat.secondary == fiche.expertise and alert == LAST
            spare = len(self.own.hand) - (2 if alert == LAST else 3 if expert else 4)
            # Cards are rationed: the early Alertes get an Enquête now and then, the last gets all that can be spared.
            eager = alert == LAST or (
                hour.now > TRIGGERED_AT[alert] + 90 and self.chance.random() < (0.2 if expert else 0.05)
            )
            busy = alert != LAST and (self.own.early or abs(self.evidence(alert)) > 0.5 + expert)
            if spare <= 0 or not eager or busy or abs(self.belief(alert)) > 2.5:
                continue
            # A Traître digs without the Expertise, which only destroys a Leurre.
            deep = (
                not expert and not secondary and self.chance.random() < 0.4
                if self.is_traitor
                else (expert or secondary) and alert == LAST
            )
            colours: tuple[Face, ...] = ("red", "black")
            move = Enquire(self.own.name, alert, deep, max(colours, key=self._count), secondary and not self.is_traitor)
            if move in self.moves:
                return move
        return None

    def _call(self, may_end_game: bool) -> Move | None:
        hour = self.view.timeline
        for alert in hour.open_alerts:
            if alert == LAST:
                sure = abs(self.belief(alert)) > 2.5 and not self.is_traitor
                ripe = may_end_game and sure and hour.open_alerts == (LAST,) and hour.now < HOUR - 75
            else:
                ripe = hour.now > VOTABLE_AT[alert] + _PATIENCE and not self.is_traitor
            calls = {move.card: move for move in self.moves if isinstance(move, CallVote) and move.alert == alert}
            picks = [pick for pick in self._picks(alert, final=False)[:3] if pick in calls]
            if ripe and picks:
                return calls[picks[0]]
        return None
