"""The Crise's hour and its one hourglass (H18, H19, H21–H23). It knows no cards: any table can run on it."""

from collections.abc import Callable
from dataclasses import field, replace
from typing import Any, Literal, TypeVar

from engine.core import Command, Draft, Event, Record, require

HOUR = 3600
GLASS = 60
ALERTS = (1, 2, 3, 4)
LAST = 4
TRIGGERED_AT = {1: 0, 2: 20 * 60, 3: 35 * 60, 4: 45 * 60}
VOTABLE_AT = {1: 30 * 60, 2: 40 * 60, 3: 50 * 60, 4: 55 * 60}  # the third is a house rule

Stage = Literal["ready", "running", "final", "over"]
Purpose = Literal["table", "alert", "enquiry", "call", "ballot", "overtime", "consequences"]


class Public(Event):
    """An event that the whole table may know of. Any other is secret."""


class ClockStarted(Public):
    pass


class AlertTriggered(Public):
    alert: int


class AlertVotable(Public):
    alert: int


class GlassTurned(Public):
    purpose: Purpose


class GlassEnded(Public):
    purpose: Purpose


class HourStruck(Public):
    pass


class Paused(Public):
    paused: bool


class CriseEnded(Public):
    victory: bool
    successes: int


class Glass(Record):
    purpose: Purpose
    until: float


class Timeline(Record):
    stage: Stage = "ready"
    now: float = 0  # it runs on past the hour, to time the final Vote
    paused: bool = False
    glass: Glass | None = None
    triggered: int = 1
    results: tuple[bool | None, ...] = (None,) * len(ALERTS)

    @property
    def is_ticking(self) -> bool:
        return not self.paused and (self.stage == "running" or (self.stage == "final" and self.glass is not None))

    @property
    def glass_seconds(self) -> int:
        return int(self.glass.until - self.now + 0.999) if self.glass else 0

    @property
    def open_alerts(self) -> tuple[int, ...]:
        return tuple(alert for alert in ALERTS[: self.triggered] if self.results[alert - 1] is None)

    @property
    def due_alert(self) -> int | None:
        """The Alerte whose time has come, and that is waiting for the hourglass."""
        following = self.triggered + 1
        return following if following in TRIGGERED_AT and self.now >= TRIGGERED_AT[following] else None

    @property
    def successes(self) -> int:
        return self.results.count(True)

    def is_votable(self, alert: int) -> bool:
        return alert in self.open_alerts and self.now >= VOTABLE_AT[alert]

    def next_deadline(self) -> tuple[int, Literal["trigger", "vote", "hour"], int]:
        """When the next printed time is, what it is, and for which Alerte."""
        deadlines: list[tuple[int, Literal["trigger", "vote", "hour"], int]] = [(HOUR, "hour", LAST)]
        deadlines += [(TRIGGERED_AT[alert], "trigger", alert) for alert in ALERTS]
        deadlines += [(VOTABLE_AT[alert], "vote", alert) for alert in ALERTS]
        return min((deadline for deadline in deadlines if deadline[0] > self.now), default=deadlines[0])

    def next_moment(self) -> float:
        """When something will next happen by itself."""
        printed = [self.next_deadline()[0]] if self.stage == "running" else []
        return min([*printed, *([self.glass.until] if self.glass else [])], default=self.now)


class Timed(Record):
    timeline: Timeline = field(default_factory=Timeline)


T = TypeVar("T", bound=Timed)


def edit(draft: Draft[T], **changes: Any) -> None:
    draft.set(timeline=replace(draft.state.timeline, **changes))


def require_running(timeline: Timeline) -> None:
    require(timeline.stage != "ready", "clock_not_started")
    require(timeline.stage == "running", "hour_is_over")
    require(not timeline.paused, "paused")


def require_ticking(timeline: Timeline) -> None:
    require(not timeline.paused, "paused")
    if not timeline.is_ticking:
        require_running(timeline)


def require_idle(timeline: Timeline) -> None:
    require(not timeline.glass, "glass_running", seconds=timeline.glass_seconds)


def require_open(timeline: Timeline, alert: int) -> None:
    require(alert in ALERTS, "no_such_alert")
    require(alert <= timeline.triggered, "alert_not_triggered", alert=alert, time=TRIGGERED_AT[alert])
    require(alert in timeline.open_alerts, "alert_resolved", alert=alert)


def require_votable(timeline: Timeline, alert: int) -> None:
    require_open(timeline, alert)
    require(timeline.is_votable(alert), "too_early_to_vote", alert=alert, time=VOTABLE_AT[alert])


def start(draft: Draft[T]) -> None:
    edit(draft, stage="running")
    draft.emit(ClockStarted())


def turn_glass(draft: Draft[T], purpose: Purpose, seconds: float = GLASS) -> None:
    edit(draft, glass=Glass(purpose, round(draft.state.timeline.now + seconds, 3)))
    draft.emit(GlassTurned(purpose))


def trigger_due_alert(draft: Draft[T]) -> None:
    """It goes before any player, and takes the hourglass. Printed times never shift (H18)."""
    timeline = draft.state.timeline
    if timeline.stage == "running" and timeline.glass is None and timeline.due_alert:
        edit(draft, triggered=timeline.due_alert)
        draft.emit(AlertTriggered(timeline.due_alert))
        turn_glass(draft, "alert")


def resolve(draft: Draft[T], alert: int, success: bool) -> None:
    """Resolving IV ends the Crise at once. It alone decides victory; the others give its degree (H21, H22)."""
    results = draft.state.timeline.results
    edit(draft, results=(*results[: alert - 1], success, *results[alert:]))
    timeline = draft.state.timeline
    if (victory := timeline.results[LAST - 1]) is not None:
        edit(draft, stage="over", glass=None, paused=False)
        draft.emit(CriseEnded(victory, timeline.successes))


def elapse(draft: Draft[T], seconds: float, on_event: Callable[[Public], None] = lambda event: None) -> None:
    """Let time pass, moment by moment. `on_event` may carry an action on to its next hourglass."""
    end = round(draft.state.timeline.now + seconds, 3)
    while (timeline := draft.state.timeline).is_ticking and timeline.now < end:
        now = min(end, timeline.next_moment())
        edit(draft, now=now)
        happened: list[Public] = []
        if timeline.stage == "running":
            happened += [AlertVotable(alert) for alert in timeline.open_alerts if VOTABLE_AT[alert] == now]
        if timeline.stage == "running" and now >= HOUR:
            edit(draft, stage="final", glass=None)  # any hourglass stops (H19)
            happened.append(HourStruck())
        elif timeline.glass and now >= timeline.glass.until:
            edit(draft, glass=None)
            happened.append(GlassEnded(timeline.glass.purpose))
        for event in happened:
            draft.emit(event)
            on_event(event)
        trigger_due_alert(draft)


class Pause(Command[Any]):
    """A house rule: as printed, nothing stops the clock (H23)."""

    paused: bool = True

    def check(self, state: Timed) -> None:
        require(state.timeline.stage != "ready", "clock_not_started")
        require(state.timeline.stage != "over", "hour_is_over")
        require(state.timeline.paused != self.paused, "paused" if self.paused else "not_paused")

    def perform(self, draft: Draft[Any]) -> None:
        edit(draft, paused=self.paused)
        draft.emit(Paused(self.paused))
