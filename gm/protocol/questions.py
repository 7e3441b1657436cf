"""Questions, as data. One holds no game and no world: its answer is played on the world as it then is."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from engine.core import Record
from gm.base.errors import Ambiguous, Unreadable
from gm.base.language import _
from gm.base.phrases import Phrases
from gm.base.text import lookup, number, words
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.names import which
from gm.protocol.replies import Order, Reread, Say, Turn, nothing_done

YES = frozenset("y yes yep yeah ok okay sure go o oui ouais".split())  # noqa: SIM905
KEYBOARD = ""  # as a question's seat: it is for whoever shares the keyboard, and for no device
NO = frozenset("n no nope cancel non nan".split())  # noqa: SIM905
_PHRASES = Phrases(Path(__file__).with_name("answers.toml"))
C = TypeVar("C")
Arguments = TypeVarTuple("Arguments")


def says_yes(text: str) -> bool:
    return _is_wholly("yes", text)


def says_no(text: str) -> bool:
    return _is_wholly("no", text)


def _is_wholly(answer: str, text: str) -> bool:
    """“What? No!” is an answer, and “No?” isn't."""
    asks = text.rstrip("!. ").endswith("?")
    return len(text) < 60 and not asks and bool(_PHRASES.found(answer, " ".join(words(text))))


class Do(Record):
    """A handler to call later, and what it gets besides the context."""

    handler: Callable[..., Any]
    arguments: tuple[object, ...]

    def run(self, context: object) -> "Reply":
        reply: Reply = self.handler(context, *self.arguments)
        return reply


class Hear(Record):
    """Likewise, for a player's own words. The handler returns None if they are no answer."""

    handler: Callable[..., Any]
    arguments: tuple[object, ...]

    def run(self, context: object, said: Said) -> "Reply | None":
        reply: Reply | None = self.handler(context, said, *self.arguments)
        return reply


def do(handler: "Callable[[C, *Arguments], Reply]", *arguments: *Arguments) -> Do:
    return Do(handler, arguments)


def hear(handler: "Callable[[C, Said, *Arguments], Reply | None]", *arguments: *Arguments) -> Hear:
    return Hear(handler, arguments)


class Option(Record):
    label: str
    act: Do
    names: tuple[str, ...] = ()
    number: int | None = None  # when the thing already has a number on the board
    look: str = ""  # a name that a page's style sheet may know, such as a card's colour


class Question(Record):
    """It takes a number, an option's name, Enter for the default, or the player's own words."""

    blocks: Sequence[Block]
    options: Sequence[Option] = ()
    default: Do | None = None
    own_words: Hear | None = None
    confirms: bool = False  # "yes" is the default, "no" backs out
    secret_of: str | None = None
    listed: bool = True  # False if the options were shown a moment ago
    lasting: bool = False  # it outlasts other seats' moves, since its answer checks that nothing has changed
    takes_any_words: bool = False  # so a line that starts like a command may be an answer
    takes_no: bool = False  # as its own words, and not as backing out
    draft: str = ""  # what a line editor starts with
    topic: str = ""  # for a game that must know what its players are in the middle of
    enter: str = ""  # what Enter does, in a word or two, for a button
    seat: str | None = None  # whose it is; a device answers no other seat's
    id: str = ""  # given by the session

    def numbered(self) -> dict[int, Option]:
        return {option.number or place: option for place, option in enumerate(self.options, 1)}

    def shown(self) -> list[Block]:
        rows = (self._row(n, option) for n, option in self.numbered().items() if self.listed)
        return [replace(block, of_the_state=True) for block in (*self.blocks, *rows)]

    def _row(self, place: int, option: Option) -> Block:
        values = self._values(place, option)
        enter = f" {_('(Enter)')}" if values["default"] else ""
        return Block(f"  {place}  {option.label}{enter}", "option", values=values)

    def _values(self, place: int, option: Option) -> dict[str, Any]:
        return {"number": place, "label": option.label, "default": option.act is self.default}

    def as_data(self) -> dict[str, Any]:
        text = "\n".join(block.text for block in self.blocks if block.text)
        return {"id": self.id, "text": text, "options": [self._values(*pair) for pair in self.numbered().items()]}

    def read(self, context: object, said: Said) -> "Reply | None":
        """The reply to `said`, or None if it is no answer to this question."""
        if self.default and (not said.text or (self.confirms and says_yes(said.text))):
            return self.default.run(context)
        if self.confirms and says_no(said.text):
            return nothing_done()
        if self.options and (chosen := number(said.text)) is not None:
            if chosen not in self.numbered():
                known = ", ".join(map(str, self.numbered()))
                raise Unreadable(_("Pick one of these numbers: {known}.").format(known=known))
            return self.numbered()[chosen].act.run(context)
        named = lookup(said.text, {index: option.names for index, option in enumerate(self.options)})
        if len(named) == 1:
            return self.options[named[0]].act.run(context)
        if named and not self.own_words:
            raise which(self.options[index].label for index in named)
        return self.own_words.run(context, said) if self.own_words else None


Reply = Turn | Say | Order | Reread | Question | Awaitable["Reply"]


def confirmation(warning: str, act: Do) -> Question:
    hint = Block(_("Enter confirms; “no” cancels."), "hint")
    return Question([Block(warning, "ask"), hint], default=act, confirms=True)


def confirm(context: object, warning: str, act: Do, *, sure: bool = False) -> Reply:
    """With nothing to warn of, it acts at once."""
    return act.run(context) if sure or not warning else confirmation(warning, act)


def reply_with(context: object, reply: Reply) -> Reply:
    """For an answer that is known already."""
    return reply


class Undecided(Ambiguous):
    """An ambiguous line, with a question that would settle it."""

    def __init__(
        self, message: str, options: Sequence[Option] = (), default: Do | None = None, topic: str = ""
    ) -> None:
        self.question = Question([Block(message, "ask")], options, default, confirms=default is not None, topic=topic)
        super().__init__("\n".join(block.text for block in self.question.shown()))
