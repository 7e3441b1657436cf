"""The game's text: Menaces, Alerte cards, people, endings and general tables."""

from pydantic import ConfigDict, Field, RootModel

from engine.hour.menaces import Expertise
from gm.base.datafiles import Data, Text
from gm.content.files import built_in
from gm.content.pools import Entry, Pool, Tagged, tables

# For each axis that an answer cares about, the values that it can live with.
Fits = dict[str, tuple[str, ...]]


class Answer(Entry):
    fits: Fits = Field(default_factory=dict)


class Question(Data):
    id: str
    ask: Text
    label: Text
    answers: tuple[Answer, ...]


class Ultimatum(Entry):
    scale: Text


class Introduction(Entry):
    alert: str
    ties: dict[str, Text]  # by question: a sentence that quotes its Fait
    aggressive: Text
    wary: Text

    @property
    def wording(self) -> str:
        return " ".join((self.text, self.aggressive, self.wary, *self.ties.values()))


class Menace(Data):
    id: str
    name: Text
    pitch: Text
    codenames: Pool
    telexes: Pool
    ultimatums: tuple[Ultimatum, ...]
    glimpses: Pool
    headlines: Pool
    keywords: dict[str, dict[str, tuple[str, ...]]] = Field(default_factory=dict)
    questions: tuple[Question, ...]
    introductions: tuple[Introduction, ...]

    def question(self, name: str) -> Question | None:
        return next((question for question in self.questions if question.id == name), None)


class AlertCard(Tagged):
    name: Text
    aggressive: Text
    wary: Text
    aggressive_success: Pool
    aggressive_failure: Pool
    wary_success: Pool
    wary_failure: Pool
    deadlock: Pool
    angles: Pool
    # For a table that has ruled out everything else.
    veiled: Text
    veiled_aggressive: Text
    veiled_wary: Text

    @property
    def wording(self) -> str:
        return self.name


class Nation(Data):
    id: str
    name: Text
    aliases: tuple[str, ...]
    names: Pool


class Role(Data):
    id: str
    name: Text
    aliases: tuple[str, ...]
    expertises: tuple[Expertise, Expertise]
    looks: Pool
    enquiries: Pool


class People(Data):
    nations: tuple[Nation, ...]
    roles: tuple[Role, ...]


class Ending(Data):
    name: Text
    texts: Pool


class _Cards(RootModel[dict[str, AlertCard]]):
    model_config = ConfigDict(defer_build=True)


class _Endings(RootModel[dict[str, Ending]]):
    model_config = ConfigDict(defer_build=True)


def menace(name: str) -> Menace:
    return built_in("hour", f"menaces/{name}", Menace)


def alert_card(card: str) -> AlertCard:
    return built_in("hour", "alerts", _Cards).root[card]


def people() -> People:
    return built_in("hour", "people", People)


def nation(name: str) -> Nation | None:
    return next((known for known in people().nations if known.id == name), None)


def role(name: str) -> Role | None:
    return next((known for known in people().roles if known.id == name), None)


def ending(victory: bool, successes: int) -> Ending:
    return built_in("hour", "endings", _Endings).root[f"{'victory' if victory else 'defeat'}_{successes}"]


def table(name: str) -> Pool:
    return tables("hour")[name]
