"""The format of missions and places, built-in or written by users, and the loading of the game's text."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, RootModel, ValidationInfo, model_validator

from engine.alien.cards import Domain
from engine.alien.numbers import MAX_CROWD, MAX_PROBLEM_DICE, OPENING_PROBLEMS, STEPS
from gm.base.datafiles import Data, Text, load
from gm.base.language import _
from gm.base.text import slots_in
from gm.content.files import built_in, content_folder
from gm.content.pools import Pool, Tagged, tables
from gm.content.withdrawn import Withdrawn

# In this order, no place comes back within three missions.
CAMPAIGN = ("yeast", "alliance", "sleeper", "relic", "mayor", "recipe", "forecast", "mascot")

TRUTHS = ("want", "fear", "secret")
_NAMES = ("id", "title", "name", "human", "place", "goal", "domain", "gender", "favour")
D = TypeVar("D", bound=Data)

_LOWERED = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def _plain_id(name: str) -> str:
    if not re.fullmatch(r"[\w -]+", name):
        raise ValueError(_("expected letters, digits, - and _ only"))
    return name


Id = Annotated[Text, _LOWERED, AfterValidator(_plain_id)]
Crowd = Annotated[int, Field(ge=0, le=MAX_CROWD)]


class ProblemText(Tagged):
    id: Id
    title: Text
    dice: int = Field(ge=1, le=MAX_PROBLEM_DICE)
    domain: Annotated[Domain, _LOWERED] = "authority"
    mortal: bool = True
    human: Text | None = None
    gender: Annotated[Literal["m", "f"], _LOWERED] = "m"
    aliases: tuple[Text, ...] = ()
    looks: Text | None = None
    arrives: Text | None = None
    worsens: Text | None = None
    vanishes: Text | None = None
    misses: tuple[Text, ...] = ()
    falters: Text | None = None
    peaceful_end: Text | None = None
    secret_end: Text | None = None
    violent_end: Text | None = None
    request: Text | None = None
    favour: Text | None = None
    obeyed: Text | None = None
    refused: Text | None = None
    thought: Text | None = None
    want: Text | None = None
    fear: Text | None = None
    secret: Text | None = None
    says: tuple[Text, ...] = ()
    sentiment: Text | None = None
    returns: Text | None = None

    @property
    def wording(self) -> str:
        return f"{self.title} {' '.join(self.aliases)}"


class Errand(Data):
    goal: Text
    done: Text


class Place(Tagged):
    id: Id
    name: Text
    crowd: Crowd
    arrivals: Pool = ()
    errands: tuple[Errand, ...] = ()
    crowd_grows: Pool = ()
    warnings: Pool = ()
    hideouts: Pool = ()
    problems: tuple[ProblemText, ...] = Field(min_length=OPENING_PROBLEMS, max_length=30)

    @property
    def wording(self) -> str:
        return self.name

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        _check_distinct([problem.id for problem in self.problems])
        return self


class StepText(Data):
    place: Id
    goal: Text
    crowd: Crowd | None = None
    opening: Text | None = None
    done: Text | None = None
    problems: tuple[Id, ...] = ()


class Mission(Tagged):
    id: Id | None = None
    title: Text
    briefing: Text | None = None
    success: Text | None = None
    failure: Text | None = None
    steps: tuple[StepText, ...] = Field(min_length=STEPS, max_length=STEPS)
    places: tuple[Place, ...] = ()

    @property
    def wording(self) -> str:
        return " ".join((self.title, self.briefing or "", *(step.goal for step in self.steps)))

    def place(self, name: str) -> Place:
        return next((own for own in self.places if own.id == name), None) or built_in_place(name)

    def owns(self, name: str) -> bool:
        return any(own.id == name for own in self.places)

    @model_validator(mode="after")
    def _references(self, info: ValidationInfo) -> Self:
        known = [*(own.id for own in self.places), *place_ids()]
        if taken := [own.id for own in self.places if own.id in place_ids()]:
            raise ValueError(_("places: “{name}” is the id of a built-in place; choose another").format(name=taken[0]))
        _check_distinct(known)
        if info.context == "file":
            _check_slots(self.model_dump(), ())
        for number, step in enumerate(self.steps, 1):
            _check_among(f"steps › #{number} › place", [step.place], known)
            _check_distinct(list(step.problems))
            # Only a file being checked pays for loading every place that it names.
            if info.context in ("check", "file"):
                ids = [problem.id for problem in self.place(step.place).problems]
                _check_among(f"steps › #{number} › problems", list(step.problems), ids)
        return self


def _check_slots(value: object, where: tuple[str, ...]) -> None:
    """Any other slot would be printed as it is."""
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_slots(inner, (*where, key))
    elif isinstance(value, tuple):
        for number, inner in enumerate(value, 1):
            _check_slots(inner, (*where, f"#{number}"))
    elif isinstance(value, str) and "errands" not in where:
        is_a_problems_line = "places" in where and "problems" in where and where[-1] not in ("title", "human")
        if unknown := set(slots_in(value)) - ({"human", "title"} if is_a_problems_line else set()):
            message = _("{where}: nothing fills “{slot}”. The only slot is {human}, in a problem’s lines")
            raise ValueError(message.format(where=" › ".join(where), slot=f"{{{min(unknown)}}}", human="{human}"))


def _check_distinct(ids: list[str]) -> None:
    if twice := [name for name in ids if ids.count(name) > 1]:
        raise ValueError(_("the id “{name}” is used twice").format(name=twice[0]))


def _check_among(where: str, names: list[str], known: list[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        message = _("{where}: “{name}” is unknown; expected one of {known}")
        raise ValueError(message.format(where=where, name=unknown[0], known=", ".join(known)))


class CardText(Tagged):
    name: Text
    blurb: Text
    used: Text | None = None

    @property
    def wording(self) -> str:
        return self.blurb


class Prize(Tagged):
    id: str
    title: Text
    prize: Text
    briefing: Text
    success: Text
    failure: Text

    @property
    def wording(self) -> str:
        return f"{self.title} {self.prize} {self.briefing}"


class _Prizes(Data):
    prizes: tuple[Prize, ...]


class _Kiou(RootModel[dict[str, CardText]]):
    model_config = ConfigDict(defer_build=True)


@cache
def place_ids() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (content_folder("alien") / "places").glob("*.toml")))


def built_in_place(name: str) -> Place:
    return built_in("alien", f"places/{name}", Place)


def built_in_mission(name: str) -> Mission:
    return built_in("alien", f"missions/{name}", Mission)


def prizes() -> tuple[Prize, ...]:
    return built_in("alien", "prizes", _Prizes).prizes


def card_text(card: str) -> CardText:
    return built_in("alien", "kiou", _Kiou).root[card]


def table(name: str) -> Pool:
    return tables("alien", "../names" if "names" in name else "tables")[name]


def read_mission(path: Path) -> Mission:
    """A user's file. Its id is dropped, so that it is never taken for a built-in mission."""
    mission = load(path, Mission, context="file")
    return mission.model_copy(update={"id": None})


def less_withdrawn(written: D, withdrawn: Withdrawn) -> D:
    """A mission, or a part of one, less the optional lines that were withdrawn."""
    changes: dict[str, object] = {}
    for name, value in written:
        if isinstance(value, tuple) and name in ("steps", "places", "problems") and not isinstance(written, StepText):
            changes[name] = tuple(less_withdrawn(part, withdrawn) for part in value)
        elif name in ("misses", "says"):
            changes[name] = tuple(line for line in value if line not in withdrawn)
        elif name in ("crowd_grows", "warnings", "hideouts"):
            changes[name] = tuple(entry for entry in value if entry.text not in withdrawn)
        elif isinstance(value, str) and name not in _NAMES and value in withdrawn:
            changes[name] = None
    return written.model_copy(update=changes)
