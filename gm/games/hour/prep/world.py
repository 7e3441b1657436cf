"""A prep's world."""

from gm.games.hour.menace.premise import MenaceWorld
from gm.session.context import Context


class PrepWorld(MenaceWorld):
    read: int = 0  # Alertes read one at a time
    last_card: str = ""  # the latest that was read by itself
    drawn_by_then: int = 0

    @property
    def takes_guests(self) -> bool:
        return True

    @property
    def is_over(self) -> bool:
        return bool(self.premise.menace) and not self.queue

    @property
    def card_at_hand(self) -> str:
        """What “darker” is about, until an idea or a suggestion has been drawn since."""
        return self.last_card if sum(self.cursors.values()) == self.drawn_by_then else ""


PrepContext = Context[PrepWorld]
