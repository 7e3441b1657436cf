"""What a handler gets: the world at this instant, and the few things that it takes to answer a line."""

from dataclasses import field
from typing import Generic, Protocol, TypeVar

from engine.core import Record
from gm.content.pools import Picker
from gm.content.withdrawn import Withdrawn
from gm.protocol.blocks import Block
from gm.protocol.verbs import Verbs
from gm.story.storyteller import Storyteller


class World(Record):
    """All that a snapshot holds: the engine's state and the story's, so that undo restores both."""

    seed: int = 0
    avoid: tuple[str, ...] = ()
    cursors: dict[str, int] = field(default_factory=dict)

    @property
    def seats(self) -> tuple[str, ...]:
        """Those that people play."""
        return ()

    @property
    def bot_seats(self) -> tuple[str, ...]:
        return ()

    @property
    def roles(self) -> dict[str, str]:
        """What a device can hold besides a seat, with its name. Its lines are read as unsigned ones."""
        return {}

    @property
    def takes_guests(self) -> bool:
        """Whether it has no seats at all, so that any device speaks for the table."""
        return False

    @property
    def is_over(self) -> bool:
        return False

    @property
    def is_irreversible(self) -> bool:
        """Whether time has started to count, so that no turn can be undone."""
        return False

    def suits(self, text: str) -> bool:
        """Whether a written entry makes sense in this game's time and place."""
        return True


def sole_reader(world: World) -> str | None:
    """With one player the screen is theirs. Otherwise it is the table's, and may show no seat's secrets."""
    return world.seats[0] if len(world.seats) == 1 else None


W = TypeVar("W", bound=World)
AnyWorld = TypeVar("AnyWorld", bound=World, covariant=True)


class Host(Protocol):
    """A front end through which seats are played from their own devices."""

    def invitation(self) -> list[Block]: ...

    def release(self, seat: str) -> None: ...


class Context(Record, Generic[AnyWorld]):
    world: AnyWorld
    teller: Storyteller
    withdrawn: Withdrawn
    verbs: Verbs  # the game's own
    speaker: str | None  # the seat that a line with no name in front belongs to
    remote: frozenset[str]  # seats played from their own device
    host: Host | None
    live: bool  # real time is passing
    save_name: str  # as typed on a command line
    topics: frozenset[str] = frozenset()  # of the questions that seats have open
    device: str | None = None  # the seat or role whose own device is being answered

    def picker(self) -> Picker:
        return Picker(self.world.seed, self.world.cursors, self.world.avoid, self.withdrawn, self.world.suits)

    @property
    def at_keyboard(self) -> list[str]:
        return [seat for seat in self.world.seats if seat not in self.remote]
