"""What a game provides: plain functions, grouped by who calls them."""

from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, Generic

from engine.core import Event, Record, Refusal
from gm.base.errors import Illegal
from gm.content.withdrawn import Withdrawn
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Brief
from gm.protocol.clock_face import ClockFace
from gm.protocol.page import Page
from gm.protocol.questions import Do, Question, Reply
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs
from gm.session.context import Context, W
from gm.story.inspiration import Moment
from gm.story.storyteller import Backdrop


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
    games_before: int = 0  # of this kind, on this computer; none if a seed was given
    prepared: Any = None  # what an earlier save hands on to this one


class Choice(Record):
    """A line that the game accepts right now, with no confirmation."""

    line: str
    label: str = ""
    seat: str | None = None
    partial: bool = False  # it needs a secret answer to go with it, so scripts aren't offered it

    def typed(self, seats: Sequence[str]) -> str:
        return f"{self.seat}: {self.line}" if self.seat and len(seats) > 1 else self.line


class Sentence(Record):
    """How a free line was taken, and what to do about it."""

    heard: str
    reply: Do
    seat: str | None = None  # if the line itself says who acts
    reconsidered: Callable[[], Awaitable["Sentence"]] | None = None  # as a model takes it, which prevails


class Flow(Record, Generic[W]):
    """How the game is played."""

    choices: Callable[[Context[W], str | None], list[Choice]]  # as that seat, or the table, may know them
    question: Callable[[Context[W]], Question | None]  # what the game is waiting to be told
    advance: Callable[[Context[W]], Awaitable[Turn | None]]  # the program's next turn: a coup, a bot's move
    explain: Callable[[Refusal], Illegal]
    sentence: Callable[[Context[W], Said], Sentence | None] | None = None  # for what is no command and no answer
    # For a line to the program, such as “how do we play?”, that an open question would take for its answer.
    interjection: Callable[[Context[W], Said], Sentence | None] | None = None
    preload: Callable[[], None] | None = None  # reads what the first sentence will need, while a person types
    joining: Callable[[W], str] | None = None  # the command by which a newcomer could get a seat now, if any
    converses: bool = False  # it has an answer for any sentence
    # In a game with secrets: where the part of a line starts that must be neither echoed nor kept in the history.
    secret_from: Callable[[W, str], int | None] | None = None


class Display(Record, Generic[W]):
    """What the game shows of itself."""

    view: Callable[[Context[W], str | None], dict[str, Any]]  # the state as that seat, or the table, may see it
    summary: Callable[[W], str]  # for the list of saves
    greeting: Callable[[Context[W], bool], list[Block]]  # true if the game is resumed
    board: Callable[[Context[W], Sequence[Event]], list[Block]] | None = None  # shown after every change
    status: Callable[[Context[W]], str] | None = None  # otherwise the summary
    prompt: Callable[[Context[W]], str] | None = None  # whose line the next one will be taken for
    title: Callable[[W], str] | None = None  # of the chronicle, if the save has no name; otherwise the summary
    preface: Callable[[W], list[Block]] | None = None  # what the chronicle starts with
    chronicles_rules: bool = True  # otherwise only the story and its records are in the chronicle
    appendix: Callable[[W], list[Block]] | None = None  # what the chronicle ends with
    document: Callable[[Context[W], str], str] | None = None  # an export in that format, in the chronicle's place
    clock_face: Callable[[W], ClockFace] | None = None  # for a game that is played on a full-screen clock
    page: Callable[[Context[W]], Page] | None = None  # for the context's device, or with none, for the table
    look: Callable[[Sequence[Block]], str] | None = None  # a glance at secret cards, as HTML


class Telling(Record, Generic[W]):
    """The game's story, for the storyteller, for `inspire` and for the table's comfort."""

    backdrop: Callable[[Context[W]], Backdrop]
    moment: Callable[[W], Moment]
    ruled_out: Callable[[Context[W]], W]  # the world, made to fit the subjects that it now avoids
    without: Callable[[W, Withdrawn], W]  # the world, less whatever it holds of a withdrawn passage
    afresh: Callable[[Context[W]], list[Block]] | None = None  # what play can't go on without, once spares run out
    sequel: Callable[[Context[W]], Brief | None] | None = None  # the model's decision that is now due
    kept: Callable[[Context[W], str], Reply] | None = None  # makes the last idea true
    reworded: Callable[[W, str, str], W] | None = None  # the world, once a player has edited a passage


class Clock(Record, Generic[W]):
    elapse: Callable[[Context[W], float], Turn | None]  # that many real seconds have passed
    pause: Callable[[Context[W]], Turn | None]  # None if it isn't running


class Game(Record, Generic[W]):
    rulebook: str  # the folder of its content and rule reference
    world_type: type[W]
    begin: Callable[[Setup], W]
    verbs: Verbs
    flow: Flow[W]
    display: Display[W]
    telling: Telling[W]
    clock: Clock[W] | None = None
