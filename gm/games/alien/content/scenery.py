"""What there is to look at, pick up and talk to in each built-in place."""

from pydantic import ConfigDict, Field, RootModel

from gm.base.datafiles import Data, Text
from gm.content.files import built_in
from gm.content.pools import Pool, Tagged
from gm.games.alien.content.texts import place_ids

ARCHE = "arche"


class Described(Tagged):
    name: Text  # with its definite article
    aliases: tuple[Text, ...]
    looks: Text

    @property
    def wording(self) -> str:
        return self.name


class Feature(Described):
    id: str
    inside: Text
    state: Text
    used: Text
    reads: Text | None = None


class LooseThing(Described):
    id: str
    taken: Text
    used: Text
    edible: bool = False


class Portrait(Tagged):
    aliases: tuple[Text, ...]
    manner: Text
    looks: Text
    mood: Text
    doing: Text
    carries: Text
    pocket: Described
    # What they say.
    hello: Text
    name: Text
    job: Text
    family: Text
    self: Text
    place: Text
    friendly: tuple[Text, ...]
    gossip: Text  # what others say of them, which tells what they want


class Bystander(Portrait):
    id: str
    human: Text
    title: Text
    gender: str


class Goal(Data):
    aliases: tuple[Text, ...] = ()
    looks: Text | None = None
    lies: Text
    hint: Text


class Scenery(Data):
    senses: dict[str, Text] = Field(default_factory=dict)
    features: tuple[Feature, ...] = ()
    things: tuple[LooseThing, ...] = ()
    people: dict[str, Portrait] = Field(default_factory=dict)  # by the id of their problem
    bystanders: tuple[Bystander, ...] = ()
    goals: dict[str, Goal] = Field(default_factory=dict)  # by mission, and "any"


class Brain(Data):
    aliases: tuple[Text, ...]
    looks: Text
    says: Pool
    advises: Pool


class _Brains(RootModel[dict[str, Brain]]):
    model_config = ConfigDict(defer_build=True)


def scenery_of(place: str) -> Scenery:
    """Empty for a place that a user or a model wrote."""
    return built_in("alien", f"scenery/{place}", Scenery) if place in (*place_ids(), ARCHE) else Scenery()


def brain(card: str) -> Brain:
    return built_in("alien", "brains", _Brains).root[card]
