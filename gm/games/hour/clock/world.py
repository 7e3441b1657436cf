"""The clock's world."""

from dataclasses import field

from engine.hour.clock import ClockState
from engine.hour.timeline import Timeline
from gm.games.hour.menace.premise import MenaceWorld
from gm.session.context import Context


class ClockWorld(MenaceWorld):
    state: ClockState = field(default_factory=ClockState)

    @property
    def timeline(self) -> Timeline:
        return self.state.timeline

    @property
    def is_over(self) -> bool:
        return self.timeline.stage == "over"

    @property
    def is_irreversible(self) -> bool:
        return self.timeline.stage == "running" or self.timeline.is_ticking


ClockContext = Context[ClockWorld]
