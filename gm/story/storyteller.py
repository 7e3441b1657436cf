"""The storyteller interface, and its first implementation: the built-in tables, as they are."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel

from engine.core import Record
from gm.base.language import _
from gm.protocol.blocks import Block, Brief, Sheet

R = TypeVar("R", bound=BaseModel)
T = TypeVar("T")


class Backdrop(Record):
    """What every prompt of a game starts with. It comes from the table's view alone."""

    game: str
    setting: dict[str, Any]
    avoid: Sequence[str] = ()
    facts: Sequence[str] = ()
    recent: Sequence[tuple[int, str]] = ()  # the latest turns, by number
    dead: Sequence[str] = ()
    players: Sequence[str] = ()
    sheet: Sheet | None = None
    cards: Sequence[str] = ()  # by name, those that anyone may know of


class Storyteller:
    """Callers always work out the built-in answer first, and hand it over as the one to fall back on."""

    has_model = False

    def __init__(self) -> None:
        self.backdrop: Callable[[], Backdrop] = lambda: Backdrop("hour", {})
        self.notify: Callable[[Block], None] = lambda block: None

    async def tell(self, brief: Brief, built_in: str, notes: list[tuple[str, str]] | None = None) -> AsyncIterator[str]:
        """A passage, a sentence or more at a time. What the teller noted after it is added to `notes`."""
        yield built_in

    async def decide(self, brief: Brief, schema: type[R], accept: Callable[[R], T], built_in: T) -> T:
        """A structured answer. `accept` turns it into the caller's terms, and raises ValueError if it won't do."""
        return built_in

    async def note(self, brief: Brief, accept: Callable[[dict[str, str]], T], built_in: T) -> T:
        """Likewise, from notes such as “NEXT: …”. They come with the last passage, if this was its sequel."""
        return built_in

    def write_ahead(self, brief: Brief, built_in: str) -> None:
        """Start, unseen, on the passage that a yes would lead to."""

    async def kind_of(self, brief: Brief, built_in: str) -> str:
        """Start on an answer, unseen, and give the kind of line that it says it answers, if it does."""
        return ""

    def drop_ahead(self) -> None:
        """The passage that was started won't be told."""

    @property
    def tells_at_length(self) -> bool:
        return False

    def set_length(self, *, at_length: bool) -> None:
        """Of passages, until the game is closed."""

    def vetted(self, text: str, *, sentences: int = 4, untrue: tuple[str, ...] = (), is_talk: bool = False) -> str:
        """Prose from a structured answer, fit to show, or a ValueError. In talk, the model may speak as itself."""
        return text

    def would_prepare(self, name: str) -> bool:
        return False

    def prepare(self, brief: Brief, built_in: str) -> None:
        """Start on a passage that may be told later."""

    def prepared(self, name: str) -> str:
        """The passage prepared under `name`, if it is ready."""
        return ""

    def forget(self) -> None:
        """Drop passages prepared in advance: the story that they were written for has changed."""

    def warm_up(self) -> None:
        """Get ready for a scene's first call."""

    def grade(self, *, agreed: bool) -> None:
        """The teller said what kind of line it was, when the local reader was sure."""

    @property
    def reads_lines_well(self) -> bool:
        return False

    def hurry(self, hurried: bool = True) -> None:
        """Stop waiting for the model, until told otherwise."""

    def report(self, *, with_prompt: bool = False) -> list[Block]:
        return [Block(_("No model: the built-in tables tell the story. “gm model setup” connects one."))]

    async def close(self) -> None:
        """Drop whatever is under way."""
