"""All that a front end needs to draw a clock for the whole room."""

from typing import Literal

from engine.core import Record


class Hourglass(Record):
    label: str
    seconds: int
    share_left: float


class ClockFace(Record):
    time: str
    stage: Literal["ready", "running", "paused", "over"]
    is_late: bool
    hourglass: Hourglass | None
    status: str  # in the hourglass's place, when none is running
    alerts: tuple[str, ...]  # the state of each
    cards: tuple[str, ...]  # the open Alertes whose cards are known
