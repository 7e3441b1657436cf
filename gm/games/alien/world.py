"""A campaign's world: the engine's state, and what the story remembers."""

from dataclasses import field
from typing import Literal

from engine.alien.events import CoupKind
from engine.alien.state import Board, State
from engine.alien.view import view
from engine.core import Record
from gm.base.language import _
from gm.base.text import echoes, fill
from gm.games.alien.content.texts import (
    CAMPAIGN,
    Mission,
    Place,
    ProblemText,
    StepText,
    built_in_mission,
    built_in_place,
    place_ids,
)
from gm.protocol.blocks import Kind
from gm.session.context import Context, World
from gm.story.records import Lore, Person, Thing

DeedKind = Literal[
    "said", "obeyed", "spared", "felt", "caught", "denied", "listened", "killed", "fled",
    "stunned", "gave", "carried", "denounced", "earlier",
]  # fmt: skip
Invitation = Literal["", "step", "calm"]
MENEUR = ":meneur"  # as a device's role; no alien's name has a colon
MAX_QUOTE = 140  # characters of a player's words
RETURNING = "back:"  # in front of the key of a spared human who turns up again


class Deed(Record):
    """An entry in VIPER's file on this mission."""

    kind: DeedKind
    alien: str
    human: str = ""
    detail: str = ""

    @property
    def slots(self) -> dict[str, str]:
        """For any of the inquisitor's lines."""
        details = dict.fromkeys(("quote", "favour", "sentiment", "thing"), self.detail.rstrip("."))
        return details | {"human": self.human, "other": self.human}


class Fact(Record):
    text: str
    lasting: bool = True  # otherwise it is dropped, or summed up, when the mission ends


class Untold(Record):
    """A block that waits while the players tell their own part (A9, A20)."""

    text: str
    kind: Kind
    spare: str = ""


class AlienWorld(World):
    state: State = field(default_factory=State)
    human_meneur: bool = False
    # Who plays.
    open_seats: int = 0
    recruits: tuple[str, ...] = ()  # named, and waiting for a profile
    bots: tuple[str, ...] = ()
    bots_wanted: int = 0
    bots_to_play: tuple[str, ...] = ()
    bots_may_finish: bool = False  # the step, since people have passed
    bot_turns: int = 0  # how many have been handed out, one bot after the other
    enlisted: int = 0  # aliens so far, which picks the next suggested name
    last_actor: str = ""
    grudges: tuple[tuple[str, str], ...] = ()  # who was denounced, by whom
    # Missions.
    mission: Mission | None = None
    next_mission: Mission | None = None
    pitch: str = ""
    played: tuple[str, ...] = ()
    first_mission: int = 0  # where in the written ones this campaign starts
    recent_places: tuple[str, ...] = ()
    # This mission. A problem's key is "place/id", or "new/n" for one made up in play.
    seen: tuple[str, ...] = ()
    told: tuple[str, ...] = ()  # "key#line" for each of a problem's own lines already used
    focus: str = ""  # the person that "he" and "her" mean
    pursued: str = ""  # the problem that a person last rolled against
    object_focus: str = ""  # what "it" means
    last_words: str = ""  # the latest free line, for `try`
    idle_lines: int = 0  # free ones, since the last move (M7)
    handed_back: Lore | None = None  # a question that the players were asked to answer
    coups: tuple[CoupKind, ...] = ()  # in this step
    shock: Literal["", "monster", "attacked"] = ""  # what everyone here has seen, in this step
    invitation: Invitation = ""  # what the players are asked to tell
    untold: tuple[Untold, ...] = ()
    deeds: tuple[Deed, ...] = ()
    exchanges: int = 0  # questions put in the interrogation under way
    # The campaign.
    hearings: dict[str, str] = field(default_factory=dict)  # what each alien last told VIPER, if it has been there
    testimony: str = ""  # in the interrogation under way
    stirrings: dict[str, tuple[str, ...]] = field(default_factory=dict)  # a suggested nature for each ♣
    gear_rests_until: dict[str, int] = field(default_factory=dict)  # the mission from which a card's line is told again
    cast: dict[str, Person] = field(default_factory=dict)  # by the key of their role
    invented: dict[str, ProblemText] = field(default_factory=dict)  # the roles that no built-in place has
    inventions: int = 0  # how many keys have been given out
    things: dict[str, Thing] = field(default_factory=dict)
    lore: tuple[Lore, ...] = ()
    facts: tuple[Fact, ...] = ()

    @property
    def seats(self) -> tuple[str, ...]:
        played = (alien.name for alien in self.state.aliens if alien.name not in self.bots)
        return tuple(dict.fromkeys((*played, *self.recruits)))

    @property
    def bot_seats(self) -> tuple[str, ...]:
        return self.bots

    @property
    def roles(self) -> dict[str, str]:
        return {MENEUR: "Meneur"} if self.human_meneur else {}

    @property
    def is_over(self) -> bool:
        return self.state.phase == "arche" and self.state.mission > 0

    @property
    def board(self) -> Board:
        return view(self.state)

    @property
    def script(self) -> Mission:
        assert self.mission, "no mission has started"
        return built_in_mission(self.mission.id) if self.mission.id in CAMPAIGN else self.mission

    @property
    def step_text(self) -> StepText:
        return self.script.steps[max(1, self.state.step) - 1]

    @property
    def place(self) -> Place:
        return self.script.place(self.step_text.place)

    @property
    def people(self) -> tuple[str, ...]:
        """The living aliens that people play."""
        return tuple(alien.name for alien in self.state.active if alien.name not in self.bots)

    def next_to_act(self, speaker: str | None) -> str | None:
        """Whoever the game is waiting for, else whoever spoke last."""
        awaited = self.state.awaiting.alien if self.state.awaiting else None
        return next((name for name in (awaited, speaker, *self.people) if name in self.people), None)

    @property
    def new_key(self) -> str:
        return f"new/{self.inventions + 1}"

    def text(self, key: str) -> ProblemText:
        if key in self.invented:
            return self.invented[key]
        if key.removeprefix(RETURNING) in self.invented:
            return self.invented[key.removeprefix(RETURNING)]
        place, _slash, name = key.removeprefix(RETURNING).rpartition("/")
        problems = (built_in_place(place) if place in place_ids() else self.script.place(place)).problems
        return next(problem for problem in problems if problem.id == name)

    def human(self, key: str) -> str:
        person = self.cast.get(key.removeprefix(RETURNING))
        return person.name if person else self.text(key).human or self.text(key).title

    def title(self, key: str) -> str:
        return _("Old acquaintance") if key.startswith(RETURNING) else self.text(key).title

    def line(self, key: str, name: str) -> str:
        """One of a problem's own lines with its human's name in it, or nothing."""
        return fill(getattr(self.text(key), name) or "", {"human": self.human(key), "title": self.title(key)})

    def plays_on(self, key: str, topic: str, words: str) -> bool:
        """Whether a player's words use a truth that the squad has learnt."""
        return self.knows(key, topic) and echoes(words, self.line(key, topic).replace(self.human(key), "")) > 0

    def carried_by(self, holder: str) -> dict[str, Thing]:
        return {key: thing for key, thing in self.things.items() if thing.holder == holder}

    def knows(self, key: str, topic: str) -> bool:
        return f"{key}#{topic}" in self.told


AlienContext = Context[AlienWorld]
