"""The Crise at a table with a real deck: the timeline, and whatever the table chooses to tell it."""

from typing import Literal

from engine.chance import shuffled, stream
from engine.core import Command, Draft, require
from engine.hour import timeline
from engine.hour.menaces import ALERT_CARDS, alert_pool
from engine.hour.timeline import ALERTS, LAST, Public, Timed

Method = Literal["aggressive", "wary"]


class CardNamed(Public):
    alert: int
    card: str


class ResultRecorded(Public):
    alert: int
    success: bool
    method: Method | None


class ClockState(Timed):
    seed: int = 0
    menace: str = ""
    draws: bool = False  # the program draws each Alerte's card as it is triggered
    cards: tuple[str | None, ...] = (None,) * len(ALERTS)

    def cards_left(self) -> tuple[str, ...]:
        return tuple(
            card for card in (alert_pool(self.menace) if self.menace else ALERT_CARDS) if card not in self.cards
        )


def _name_card(draft: Draft[ClockState], alert: int, card: str) -> None:
    cards = draft.state.cards
    draft.set(cards=(*cards[: alert - 1], card, *cards[alert:]))
    draft.emit(CardNamed(alert, card))


def _draw_missing(draft: Draft[ClockState]) -> None:
    for alert in draft.state.timeline.open_alerts:
        if draft.state.draws and draft.state.cards[alert - 1] is None:
            _name_card(draft, alert, shuffled(stream(draft.state.seed, "card", alert), draft.state.cards_left())[0])


class SetMenace(Command[ClockState]):
    menace: str

    def check(self, state: ClockState) -> None:
        require(all(card is None or card in alert_pool(self.menace) for card in state.cards), "cards_of_another_menace")

    def perform(self, draft: Draft[ClockState]) -> None:
        draft.set(menace=self.menace)


class LetDraw(Command[ClockState]):
    def check(self, state: ClockState) -> None:
        require(state.menace, "menace_unknown")
        require(not state.draws, "already_drawing")

    def perform(self, draft: Draft[ClockState]) -> None:
        draft.set(draws=True)
        _draw_missing(draft)


class NameCard(Command[ClockState]):
    """The table turned up its own card, so the program stops drawing."""

    alert: int
    card: str

    def check(self, state: ClockState) -> None:
        timeline.require_open(state.timeline, self.alert)
        require(self.card in (*state.cards_left(), state.cards[self.alert - 1]), "card_not_in_pool")

    def perform(self, draft: Draft[ClockState]) -> None:
        draft.set(draws=False)
        _name_card(draft, self.alert, self.card)


class Start(Command[ClockState]):
    def check(self, state: ClockState) -> None:
        require(state.timeline.stage == "ready", "already_started")

    def perform(self, draft: Draft[ClockState]) -> None:
        timeline.start(draft)


class TurnGlass(Command[ClockState]):
    def check(self, state: ClockState) -> None:
        if state.timeline.stage != "final" or state.timeline.paused:
            timeline.require_running(state.timeline)
        timeline.require_idle(state.timeline)

    def perform(self, draft: Draft[ClockState]) -> None:
        timeline.turn_glass(draft, "table")


class StopGlass(Command[ClockState]):
    """For an hourglass turned by mistake."""

    def check(self, state: ClockState) -> None:
        require(state.timeline.glass and state.timeline.glass.purpose == "table", "no_glass_of_yours")

    def perform(self, draft: Draft[ClockState]) -> None:
        timeline.edit(draft, glass=None)
        draft.emit(timeline.GlassEnded("table"))
        timeline.trigger_due_alert(draft)
        _draw_missing(draft)


class RecordResult(Command[ClockState]):
    """A Vote's result. One of I to III may be recorded late, or corrected."""

    alert: int
    success: bool
    method: Method | None = None

    def check(self, state: ClockState) -> None:
        require(self.alert in ALERTS, "no_such_alert")
        if state.timeline.results[self.alert - 1] is None or self.alert == LAST:
            timeline.require_votable(state.timeline, self.alert)

    def perform(self, draft: Draft[ClockState]) -> None:
        before = draft.state.timeline
        draft.emit(ResultRecorded(self.alert, self.success, self.method))
        timeline.resolve(draft, self.alert, self.success)
        if draft.state.timeline.stage == "running" and not before.glass and self.alert in before.open_alerts:
            timeline.turn_glass(draft, "consequences")


class Elapse(Command[ClockState]):
    seconds: float

    def check(self, state: ClockState) -> None:
        timeline.require_ticking(state.timeline)

    def perform(self, draft: Draft[ClockState]) -> None:
        end = draft.state.timeline.now + self.seconds
        while (hour := draft.state.timeline).is_ticking and hour.now < round(end, 3):
            timeline.elapse(draft, min(end, hour.next_moment()) - hour.now)
            _draw_missing(draft)
