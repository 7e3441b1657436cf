"""A game's own part of a page. Its buttons carry lines, in `data-line`; its fields start one, in `data-starts`."""

from pathlib import Path

from engine.core import Record


class Running(Record):
    """A clock, for a page to count on between two updates."""

    now: float
    end: float
    ticking: bool
    glass_left: float | None
    glass_length: float
    glass_held: bool


class Page(Record):
    html: str  # sections, each with an id, in which everything typed or told is escaped
    style: Path
    clock: Running | None = None
