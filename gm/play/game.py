"""What a game must provide to be played in any front end."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from engine.core import Record, Refusal
from gm.errors import Illegal
from gm.play.lines import Line
from gm.play.replies import Menu, Reply, Said, Turn
from gm.play.storyteller import Backdrop, Storyteller
from gm.play.verbs import Verbs
from gm.pools import Picker
from gm.withdrawn import Withdrawn

if TYPE_CHECKING:
    from gm.inspiration import Moment
    from gm.options import Options
    from gm.play.session import Session
    from gm.repl.console import Console


class World(Record):
    """All that a snapshot holds: the engine's state and the story's, so that undo restores both."""

    seed: int = 0
    avoid: tuple[str, ...] = ()
    cursors: dict[str, int] = field(default_factory=dict)


class Setup(Record):
    """How a new game was asked for."""

    seed: int = 0
    avoid: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    bots: int = 0
    difficulty: str = "normal"
    meneur: str = "program"
    mission: Path | None = None
    pitch: str = ""
    menace: str = ""
    prep: str = ""


class Choice(Record):
    """A line that the game accepts right now, with no confirmation."""

    line: str
    label: str = ""
    seat: str | None = None
    partial: bool = False  # it needs a secret answer to go with it, so scripts aren't offered it

    def typed(self, seats: Sequence[str]) -> str:
        return f"{self.seat}: {self.line}" if self.seat and len(seats) > 1 else self.line


W = TypeVar("W", bound=World)


class Game(Generic[W]):
    kind: ClassVar[str]
    rulebook: ClassVar[str]  # the folder of its content and rule reference
    verbs: ClassVar[Verbs]
    has_secrets: ClassVar[bool] = False
    has_clock: ClassVar[bool] = False
    world_type: type[W]

    def __init__(self, world: W, teller: Storyteller) -> None:
        self.world = world
        self.teller = teller
        self.withdrawn = Withdrawn()
        self.name = ""  # the save's, as typed on a command line
        self.live = False  # real time is passing
        self.remote: set[str] = set()  # seats played from their own device
        self.speaker: str | None = None  # the seat that a line with no name in front belongs to

    @classmethod
    def begin(cls, setup: Setup) -> W:
        raise NotImplementedError

    def picker(self) -> Picker:
        return Picker(self.world.seed, self.world.cursors, self.world.avoid, self.withdrawn)

    @property
    def seats(self) -> tuple[str, ...]:
        """The seats that people play."""
        return ()

    @property
    def bots(self) -> tuple[str, ...]:
        return ()

    @property
    def at_keyboard(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.remote]

    def prompt(self) -> str:
        """Whose line the next one will be taken for, if that needs saying."""
        return ""

    @property
    def is_irreversible(self) -> bool:
        """Whether time has started to count, so that no turn can be undone."""
        return False

    @property
    def over(self) -> bool:
        raise NotImplementedError

    def view(self, seat: str | None) -> dict[str, Any]:
        """The state as `seat`, or the table, may see it."""
        raise NotImplementedError

    def choices(self, seat: str | None) -> list[Choice]:
        raise NotImplementedError

    def summary(self) -> str:
        """One line for the list of saves."""
        raise NotImplementedError

    def status(self) -> str:
        return self.summary()

    def backdrop(self) -> Backdrop:
        raise NotImplementedError

    def moment(self) -> "Moment":
        """What `inspire` needs to know to fit in."""
        raise NotImplementedError

    def explain(self, refusal: Refusal, seat: str | None) -> Illegal:
        raise NotImplementedError

    def greeting(self, *, resumed: bool) -> list[Line]:
        return []

    def board(self) -> list[Line]:
        """Shown after every change."""
        return []

    def question(self) -> Menu | None:
        """What the game is waiting to be told."""
        return None

    def read_sentence(self, said: Said) -> Reply | None:
        """The reply to a line that is no command and answers no question, if it means anything."""
        return None

    async def advance(self) -> Turn | None:
        """The next thing that the program does by itself: a coup, a bot's move."""
        return None

    def elapse(self, seconds: float) -> Turn | None:
        """Real time has passed."""
        return None

    def ruled_out(self, world: W, lines: list[Line]) -> Turn:
        """Subjects have just been ruled out, in `world`."""
        return Turn(world, lines, is_move=False)

    def without_withdrawn(self, world: W) -> W:
        """`world`, less whatever it holds of a withdrawn passage."""
        return world

    def on_x_card(self) -> Turn | None:
        return None

    def secret_from(self, text: str) -> int | None:
        """Where the part of a typed line starts that must be neither echoed nor kept in the history."""
        return None

    def resume_options(self) -> str:
        return ""

    def is_secret(self, said: Said) -> bool:
        return self.secret_from(said.text) is not None

    def console(self, usual: "Console") -> "Console":
        """The front end to play on, if the game has one of its own."""
        return usual

    def serving(self, session: "Session", options: "Options") -> AbstractAsyncContextManager[None]:
        """Whatever else takes lines for as long as the game is open."""
        return nullcontext()

    def appendix(self) -> Sequence[Line]:
        """What the chronicle ends with."""
        return ()

    def document(self, format: str) -> str | None:
        """The game's own export, if it is something other than a chronicle."""
        return None
