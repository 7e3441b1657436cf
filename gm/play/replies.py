"""What a game can answer to a line: a turn to commit, something to say, or a question."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any

from engine.core import Event, Record
from gm.errors import Ambiguous, Unreadable
from gm.i18n import _
from gm.play.lines import Line
from gm.text import lookup, number, words

YES = frozenset("y yes yep yeah ok okay sure go o oui ouais".split())  # noqa: SIM905
NO = frozenset("n no nope cancel non nan".split())  # noqa: SIM905


class Said(Record):
    """A line, less its speaker and, once that is known, its verb."""

    text: str
    seat: str | None = None
    sure: bool = False  # a command that ends in "!" asks for no confirmation
    remote: bool = False  # it comes from the seat's own device


class Secret(Record):
    """For one seat's eyes. Never journalled."""

    lines: Sequence[Line]
    events: Sequence[Event] = ()
    fleeting: bool = False  # shown for a few seconds, once
    asks: bool = False  # it ends on a question, whose answer is secret too


class Turn(Record):
    world: Any
    lines: Sequence[Line] = ()
    events: Sequence[Event] = ()
    secrets: Mapping[str, Secret] = field(default_factory=dict)
    final: bool = False  # undo stops here
    aside: bool = False  # no move in the game: the board isn't shown again, and a confirmation still stands
    is_move: bool = True  # otherwise undo passes over it
    shows_board: bool = True
    then: Said | None = None  # a line to read again, once the program has answered this turn


class Say(Record):
    lines: Sequence[Line]
    secrets: Mapping[str, Secret] = field(default_factory=dict)


class Option(Record):
    label: str
    act: "Callable[[], Reply]"
    names: tuple[str, ...] = ()
    number: int | None = None  # when the thing already has a number on the board


class Menu(Record):
    """A question. It takes a number, an option's name, Enter for the default, or the player's own words."""

    lines: Sequence[Line]
    options: Sequence[Option] = ()
    default: "Callable[[], Reply] | None" = None
    own_words: "Callable[[Said], Reply | None] | None" = None
    confirms: bool = False  # "yes" is the default, "no" backs out
    secret_of: str | None = None
    listed: bool = True  # False if the options were shown a moment ago

    def numbered(self) -> dict[int, Option]:
        return {option.number or place: option for place, option in enumerate(self.options, 1)}

    def shown(self) -> list[Line]:
        enter = " " + _("(Enter)")
        rows = [f"  {n}  {option.label}{enter * (option.act is self.default)}" for n, option in self.numbered().items()]
        return [*self.lines, *map(Line, rows if self.listed else ())]

    def read(self, said: Said) -> "Reply | None":
        """The reply to `said`, or None if it is no answer to this question."""
        answer = " ".join(words(said.text))
        if self.default and (not said.text or (self.confirms and answer in YES)):
            return self.default()
        if self.confirms and answer in NO:
            return nothing_done()
        if self.options and (chosen := number(said.text)) is not None:
            if chosen not in self.numbered():
                raise Unreadable(
                    _("Pick one of these numbers: {known}.").format(known=", ".join(map(str, self.numbered())))
                )
            return self.numbered()[chosen].act()
        named = lookup(said.text, {index: option.names for index, option in enumerate(self.options)})
        if len(named) == 1:
            return self.options[named[0]].act()
        if named and not self.own_words:
            raise which(self.options[index].label for index in named)
        return self.own_words(said) if self.own_words else None


Reply = Turn | Say | Menu | Awaitable["Reply"]


def nothing_done() -> Say:
    return Say([Line(_("Nothing done."), "hint")])


def confirmation(warning: str, act: Callable[[], Reply]) -> Menu:
    return Menu([Line(warning, "ask"), Line(_("Enter confirms; “no” cancels."), "hint")], default=act, confirms=True)


def confirm(warning: str, act: Callable[[], Reply], *, sure: bool = False) -> Reply:
    """With nothing to warn of, it acts at once."""
    return act() if sure or not warning else confirmation(warning, act)


class Undecided(Ambiguous):
    """An ambiguous line, with a question that would settle it."""

    def __init__(self, message: str, options: Sequence[Option]) -> None:
        self.menu = Menu([], options)
        super().__init__("\n".join([message, *(line.text for line in self.menu.shown())]))


class Unsigned(Ambiguous):
    """The line could be from any of `seats`."""

    def __init__(self, seats: Sequence[str]) -> None:
        super().__init__(_("Who?"))
        self.seats = seats


def which(candidates: Iterable[str]) -> Ambiguous:
    return Ambiguous(_("Which one: {candidates}?").format(candidates=" / ".join(candidates)))


def one_of(text: str, names: Mapping[Any, Sequence[str]], unknown: str) -> Any:
    """The one thing that `text` names. The first of a thing's names is the one shown."""
    found = lookup(text, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise which(names[thing][0] for thing in found)
    raise Unreadable(unknown.format(known=", ".join(known[0] for known in names.values()) or "—"))
