"""A prep's world."""

from gm.games.hour.menace.premise import MenaceWorld
from gm.session.context import Context


class PrepWorld(MenaceWorld):
    read: int = 0  # Alertes read one at a time

    @property
    def is_over(self) -> bool:
        return bool(self.premise.menace) and not self.queue


PrepContext = Context[PrepWorld]
