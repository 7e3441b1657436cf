"""What every game is made of: frozen records, commands, events, refusals and the one transition."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform


@dataclass_transform(frozen_default=True)
@dataclass(frozen=True)
class Record:
    """Subclasses are frozen dataclasses.

    They share these three methods, because compiling their own would double what they add to start-up.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(frozen=True, eq=False, repr=False)(cls)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))

    def __repr__(self) -> str:
        shown = (f"{field.name}={getattr(self, field.name)!r}" for field in fields(self) if field.repr)
        return f"{type(self).__name__}({', '.join(shown)})"


S = TypeVar("S", bound=Record)
T = TypeVar("T")


class Event(Record):
    """Something that happened. Its `type` is its class name in snake case."""

    type: ClassVar[str]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.type = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    def as_data(self) -> dict[str, Any]:
        return {"type": self.type, **asdict(self)}


class Refusal(Exception):
    """A command broke `rule`. The values let a front end say how."""

    def __init__(self, rule: str, **values: object) -> None:
        super().__init__(rule)
        self.rule = rule
        self.values = values


def require(condition: object, rule: str, **values: object) -> None:
    if not condition:
        raise Refusal(rule, **values)


class Draft(Generic[S]):
    """The state and events of a transition under way. The state it started from is never touched."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []

    def set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def emit(self, event: Event) -> None:
        self.events.append(event)


class Command(Record, Generic[S]):
    def check(self, state: S) -> None:
        """Raise a Refusal unless the command is legal in `state`."""
        raise NotImplementedError

    def perform(self, draft: Draft[S]) -> None:
        """Carry out a command that passed `check`. Never refuses."""
        raise NotImplementedError


def apply(state: S, command: Command[S]) -> tuple[S, list[Event]]:
    command.check(state)
    draft = Draft(state)
    command.perform(draft)
    return draft.state, draft.events


def allowed(state: S, candidates: Iterable[Command[S]]) -> list[Command[S]]:
    """The candidates that `apply` would accept: lists of legal commands can't drift from the rules."""
    legal = []
    for command in candidates:
        try:
            command.check(state)
        except Refusal:
            continue
        legal.append(command)
    return legal


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """`items` less the first one equal to `item`."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
