"""The game's text: Menaces, Alerte cards, people, endings and general tables."""

from pydantic import ConfigDict, Field, RootModel

from engine.hour.menaces import Expertise
from gm.base.datafiles import Data, Text
from gm.content.files import built_in
from gm.content.pools import Entry, Pool, Tagged, tables

EARLIEST = -300
OWN = "own"  # the file behind a Menace that someone has invented
# For each axis that an answer cares about, the values that it can live with.
Fits = dict[str, tuple[str, ...]]


class Answer(Entry):
    fits: Fits = Field(default_factory=dict)


class Question(Data):
    id: str
    ask: Text
    label: Text
    answers: tuple[Answer, ...]

    def decides(self, axis: str) -> bool:
        """Whether nearly any answer commits the Menace on it: the few for any era and site never do."""
        return sum(axis in answer.fits for answer in self.answers) > 2 / 3 * len(self.answers)


class Ultimatum(Entry):
    scale: Text
    stands_in: bool = False  # only for an era or a site that rules others out


class Introduction(Entry):
    alert: str
    ties: dict[str, Text]  # by question: a sentence that quotes its Fait
    aggressive: Text
    wary: Text
    known_as: Text  # how later Alertes recall it
    aggressive_success: Text
    aggressive_failure: Text
    wary_success: Text
    wary_failure: Text
    deadlock: Text

    @property
    def wording(self) -> str:
        return " ".join((self.text, self.aggressive, self.wary))


class Idea(Entry):
    about: tuple[str, ...] = ()  # themes, of themes.toml


class Menace(Data):
    id: str
    name: Text
    pitch: Text
    plain_pitch: Text  # for any era and any site
    cues: tuple[str, ...]  # words by which someone's own idea names it
    clues: tuple[Idea, ...]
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
    names: Pool  # a woman's, then a man's, and so on
    years: tuple[int, int]
    power: tuple[int, int] | None = None  # when it is one of the great ones

    def is_a_power(self, year: int) -> bool:
        return bool(self.power and self.power[0] <= year <= self.power[1])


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


class Section(Data):
    title: Text
    lines: tuple[Text, ...]
    idea: str = "complication"  # the kind that suits it


class Guide(Data):
    steps: tuple[Section, ...]  # from the Menace to the deal, for a table with a real deck
    aid: tuple[Section, ...]  # the Crise on one page


class _Cards(RootModel[dict[str, AlertCard]]):
    model_config = ConfigDict(defer_build=True)


class _Endings(RootModel[dict[str, Ending]]):
    model_config = ConfigDict(defer_build=True)


def menace(name: str) -> Menace:
    return built_in("hour", f"menaces/{name}", Menace)


def alert_card(card: str) -> AlertCard:
    return built_in("hour", "alerts", _Cards).root[card]


def guide() -> Guide:
    return built_in("hour", "guide", Guide)


def people() -> People:
    return built_in("hour", "people", People)


def nation(name: str) -> Nation | None:
    return next((known for known in people().nations if known.id == name), None)


def nations_of(year: int) -> list[Nation]:
    """Further back than the lists go, their oldest."""
    return [known for known in people().nations if known.years[0] <= max(year, EARLIEST) <= known.years[1]]


def role(name: str) -> Role | None:
    return next((known for known in people().roles if known.id == name), None)


def ending(victory: bool, successes: int) -> Ending:
    return built_in("hour", "endings", _Endings).root[f"{'victory' if victory else 'defeat'}_{successes}"]


def table(name: str) -> Pool:
    return tables("hour")[name]
