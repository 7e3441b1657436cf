"""What a seat sends. A typed line, a tap and a script's line are all one Action."""

from typing import Literal

from engine.core import Record

# "private" is the shared keyboard, during one seat's private moment. "device" is the seat's own.
Origin = Literal["keyboard", "private", "device"]


class Action(Record):
    line: str
    seat: str | None = None  # if the front end knows it; otherwise the line may start with a name
    origin: Origin = "keyboard"
    answers: str | None = None  # the id of a question: the line is refused if that one is no longer open


class Said(Record):
    """An Action as a handler gets it: less its speaker and, once that is known, its verb."""

    text: str
    seat: str | None = None
    sure: bool = False  # a command that ends in "!" asks for no confirmation; a sentence is known to be a move
    remote: bool = False  # it comes from a device
    ending: str = ""  # the "!" that was taken off, for a command that keeps its words as typed
