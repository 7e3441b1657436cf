"""The clock's world."""

from dataclasses import field

from engine.hour.clock import ClockState
from engine.hour.timeline import Timeline
from gm.games.hour.alerts import Resolved
from gm.games.hour.menace.premise import MenaceWorld
from gm.session.context import Context


class ClockWorld(MenaceWorld):
    state: ClockState = field(default_factory=ClockState)
    guide_step: int = 0  # from 1, while the table is being guided

    @property
    def timeline(self) -> Timeline:
        return self.state.timeline

    @property
    def may_change_its_menace(self) -> bool:
        return True

    @property
    def is_alert_out(self) -> bool:
        return bool(self.state.cards[0]) or self.timeline.stage != "ready"

    @property
    def resolved(self) -> list[Resolved]:
        pairs = zip(self.state.cards, self.timeline.results, strict=True)
        return [Resolved(card, result) for card, result in pairs if card and result is not None]

    @property
    def takes_guests(self) -> bool:
        return True

    @property
    def is_over(self) -> bool:
        return self.timeline.stage == "over"

    @property
    def is_irreversible(self) -> bool:
        return self.timeline.stage == "running" or self.timeline.is_ticking


ClockContext = Context[ClockWorld]
