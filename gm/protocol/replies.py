"""What a game can answer to a line, besides a question: a turn to commit, or something to say."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, Literal

from engine.core import Event, Record
from gm.base.errors import Ambiguous
from gm.base.language import _
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, Retelling

GLANCE_SECONDS = 6


class Secret(Record):
    """For one seat's eyes. Never journalled."""

    blocks: Sequence[Block]
    events: Sequence[Event] = ()
    fleeting: bool = False  # shown for GLANCE_SECONDS, once
    asks: bool = False  # it ends on a question, whose answer is secret too
    is_an_answer: bool = False  # to a device's own line: private only so as not to disturb the others


class Turn(Record):
    world: Any
    blocks: Sequence[Block] = ()
    events: Sequence[Event] = ()
    secrets: Mapping[str, Secret] = field(default_factory=dict)
    final: bool = False  # undo stops here
    aside: bool = False  # the rules' state is as it was: the board isn't shown again, and questions still stand
    is_move: bool = True  # otherwise undo passes over it
    shows_board: bool = True
    then: Said | None = None  # a line to read again, once the program has answered this turn
    once_retold: Callable[[Any, Retelling], "Turn"] | None = None  # given the context, keeps what a model made up


class Say(Record):
    blocks: Sequence[Block]
    secrets: Mapping[str, Secret] = field(default_factory=dict)
    repeats_question: bool = False


class Order(Record):
    """Something that the session does, since it reaches beyond the world."""

    kind: Literal["undo", "again", "repeat", "edit", "keep", "withdraw", "leave"]
    words: str = ""


class Reread(Record):
    """The answer to a question about a line: that line, put right, to be read afresh."""

    said: Said


def nothing_done() -> Say:
    return Say([Block(_("Nothing done."), "hint")])


class Unsigned(Ambiguous):
    """The line could be from any of `seats`."""

    def __init__(self, seats: Sequence[str]) -> None:
        super().__init__(_("Who?"))
        self.seats = seats
