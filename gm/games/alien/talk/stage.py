"""Who and what is here, gathered from the board, the story's records and the written scenery."""

from typing import Literal

from engine.alien.cards import CARDS
from engine.core import Record
from gm.content.pools import Picker
from gm.games.alien.content.scenery import ARCHE, Described, Feature, Goal, LooseThing, Portrait, brain, scenery_of
from gm.games.alien.content.texts import card_text
from gm.games.alien.story.shock import shock_in
from gm.games.alien.world import RETURNING, AlienWorld
from gm.story.records import Person, PersonState, Thing

_A_COMRADE = ("squadmate", "my partner", "my buddy", "mon binôme", "mon pote", "mon coéquipier", "mon collègue")
_A_GUN = ("my gun", "my weapon", "mon arme", "mon flingue", "mon gün")


class Figure(Record):
    """Anyone that a line can name."""

    key: str  # a problem's key while they are in the way; a card for a cervö
    name: str
    state: PersonState | Literal["brain", "comrade"]
    title: str = ""
    gender: str = ""
    aliases: tuple[str, ...] = ()
    portrait: Portrait | None = None
    number: int | None = None  # of their problem
    has_truths: bool = False  # a want, a fear and a secret may be written for them

    @property
    def role(self) -> str:
        return self.key.removeprefix(RETURNING)

    @property
    def is_listening(self) -> bool:
        return self.state in ("in_the_way", "won_over", "bystander")


class Prop(Record):
    """Anything that a line can name."""

    key: str
    name: str
    kind: Literal["feature", "thing", "goal", "card"]
    aliases: tuple[str, ...] = ()
    looks: str = ""
    feature: Feature | None = None
    thing: Thing | None = None
    taken: str = ""  # the line for picking it up, if it is still where it was written

    @property
    def holder(self) -> str:
        return self.thing.holder if self.thing else ""


def as_prop(key: str, thing: Thing, taken: str = "") -> Prop:
    return Prop(key, thing.name, "thing", thing.aliases, thing.looks, thing=thing, taken=taken)


def as_thing(written: Described, **where: str) -> Thing:
    if isinstance(written, LooseThing):
        return Thing(written.name, written.aliases, written.looks, written.used, written.edible, **where)
    return Thing(written.name, written.aliases, written.looks, "", False, **where)


class Stage:
    def __init__(self, world: AlienWorld, picker: Picker, alien: str) -> None:
        self.world, self.alien, self._picker = world, alien, picker
        self.in_mission = world.state.phase == "mission"
        self.place = world.step_text.place if self.in_mission else ARCHE
        self.scenery = scenery_of(self.place)
        self.shock = shock_in(world)
        self.in_the_way = [self._of_role(p.key, "in_the_way", p.number) for p in world.state.problems]
        self.figures = [*self.in_the_way, *self._others(), *self._bystanders(), *self._of_the_squad()]
        self.props = [*self._things(), *self._cards(), *self._goal(), *self._features()]

    @property
    def listeners(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.is_listening]

    @property
    def goal(self) -> Goal | None:
        goals = self.scenery.goals
        return (goals.get(self.world.script.id or "") if self.in_mission else None) or goals.get("any")

    def is_here(self, person: Person) -> bool:
        return person.place == self.place and (person.mission == self.world.state.mission or not self.in_mission)

    def _of_role(self, key: str, state: PersonState, number: int | None = None) -> Figure:
        text = self.world.text(key)
        home, _slash, name = key.removeprefix(RETURNING).partition("/")
        # Loading the scenery of every place ever visited would slow a long campaign.
        portrait = scenery_of(home).people.get(name) if state != "gone" else None
        aliases = (*text.aliases, *(portrait.aliases if portrait else ())) if state != "gone" else ()
        return Figure(key, self.world.human(key), state, text.title, text.gender, aliases, portrait, number, True)

    def _others(self) -> list[Figure]:
        """Everyone met who isn't in the way. Those who are elsewhere are known by their name alone."""
        known = {figure.role for figure in self.in_the_way} | {f"{self.place}/{b.id}" for b in self.scenery.bystanders}
        others = [(key, person) for key, person in self.world.cast.items() if key not in known]
        here = [self._of_role(key, person.state) for key, person in others if self.is_here(person)]
        return [*here, *(Figure(key, person.name, "gone") for key, person in others if not self.is_here(person))]

    def _bystanders(self) -> list[Figure]:
        return [
            Figure(f"{self.place}/{b.id}", b.human, "bystander", b.title, b.gender, b.aliases, b)
            for b in self.scenery.bystanders
            if self._picker.allows(b)
        ]

    def _held_cards(self) -> list[str]:
        state = self.world.state
        dealt = hand.cards if (hand := state.kiou_hand(self.alien)) else ()
        return [*(card for alien in state.active if alien.name == self.alien for card in alien.gear), *dealt]

    def _of_the_squad(self) -> list[Figure]:
        brains = [card for card in self._held_cards() if CARDS[card].kind == "brain"]
        return [
            *(Figure(card, card_text(card).name, "brain", aliases=(*brain(card).aliases, "cervö")) for card in brains),
            *(
                Figure(a.name, a.name, "comrade", aliases=_A_COMRADE)
                if a.status == "active"
                else Figure(a.name, a.name, "gone")
                for a in self.world.state.aliens
                if a.name != self.alien
            ),
        ]

    def _things(self) -> list[Prop]:
        """The alien's own first."""
        holders = {figure.role for figure in self.figures if figure.state != "gone"}
        recorded = self.world.things.items()
        written = [(f"{self.place}/{thing.id}", thing) for thing in self.scenery.things if self._picker.allows(thing)]
        return [
            *(as_prop(key, thing) for key, thing in reversed(recorded) if thing.holder == self.alien != ""),
            *(as_prop(key, thing) for key, thing in recorded if thing.holder in holders or thing.place == self.place),
            *(
                as_prop(key, as_thing(thing, place=self.place), thing.taken)
                for key, thing in written
                if key not in self.world.things
            ),
        ]

    def _cards(self) -> list[Prop]:
        return [
            Prop(
                card, card_text(card).name, "card", (card, *_A_GUN * (CARDS[card].kind == "gun")), card_text(card).blurb
            )
            for card in self._held_cards()
            if CARDS[card].kind != "brain"
        ]

    def _goal(self) -> list[Prop]:
        if not self.in_mission or not self.goal or not self.goal.aliases:
            return []
        return [Prop(f"{self.place}/goal", "", "goal", self.goal.aliases, self.goal.looks or "")]

    def _features(self) -> list[Prop]:
        return [
            Prop(f"{self.place}/{feature.id}", feature.name, "feature", feature.aliases, feature.looks, feature)
            for feature in self.scenery.features
            if self._picker.allows(feature)
        ]
