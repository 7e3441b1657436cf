"""What every game is made of: frozen records, commands, events, refusals and the one transition."""

import re
from collections.abc import Iterable
from dataclasses import MISSING, Field, FrozenInstanceError, asdict, dataclass, fields, replace
from typing import Any, ClassVar, Generic, TypeVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Record:
    """Subclasses are frozen dataclasses.

    They share their methods, because compiling a set for each of some two hundred classes is a sixth of start-up.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _defaults: ClassVar[dict[str, Any]]  # of every field, in order; MISSING for those of `_without_default`
    _without_default: ClassVar[tuple[Field[Any], ...]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or cls.__name__
        own = fields(dataclass(init=False, eq=False, repr=False)(cls))
        cls._defaults = {field.name: field.default for field in own}
        cls._without_default = tuple(field for field in own if field.default is MISSING)

    def __init__(self, *values: Any, **named: Any) -> None:
        own, defaults = vars(self), self._defaults
        own.update(defaults)
        own.update(zip(defaults, values, strict=False), **named)
        if len(own) > len(defaults) or len(values) > len(defaults):
            raise TypeError(f"{type(self).__name__} has only {', '.join(defaults)}")
        for field in self._without_default:
            if own[field.name] is MISSING:
                if not callable(field.default_factory):
                    raise TypeError(f"{type(self).__name__} needs {field.name}")
                own[field.name] = field.default_factory()

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(name)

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
