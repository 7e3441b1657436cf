"""Alienoïd as a Game."""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any, cast

from engine.alien.numbers import Difficulty
from engine.alien.state import State
from engine.core import Refusal
from gm.alien import arche_verbs, autoplay, briefs, meneur_verbs, mission_verbs, missions, questions, screens, terms
from gm.alien.arguments import actor
from gm.alien.choices import choices
from gm.alien.content import less_withdrawn, read_mission
from gm.alien.world import AlienWorld, Fact
from gm.errors import Illegal, UserError
from gm.i18n import _, labelled
from gm.play.game import Choice, Game, Setup
from gm.play.lines import Line, styled
from gm.play.replies import Menu, Reply, Said, Turn
from gm.play.storyteller import Backdrop
from gm.play.verbs import Verbs
from gm.pools import Picker

if TYPE_CHECKING:
    from gm.inspiration import Moment


class AlienGame(Game[AlienWorld]):
    kind = "alien"
    rulebook = "alien"
    verbs = Verbs(mission_verbs.verbs, arche_verbs.verbs, meneur_verbs.verbs)
    world_type = AlienWorld

    @classmethod
    def begin(cls, setup: Setup) -> AlienWorld:
        world = AlienWorld(
            seed=setup.seed,
            avoid=setup.avoid,
            state=State(seed=setup.seed, difficulty=cast(Difficulty, setup.difficulty)),
            human_meneur=setup.meneur == "human",
            bots_wanted=setup.bots,
            next_mission=read_mission(setup.mission) if setup.mission else None,
            pitch=setup.pitch,
        )
        try:
            seated = arche_verbs.recruit(world, setup.players or ("Zorg",))
        except Refusal as refusal:
            raise UserError(terms.refusal_text(refusal)) from None
        return seated if setup.players else world

    @property
    def seats(self) -> tuple[str, ...]:
        world = self.world
        return tuple(
            dict.fromkeys((*(a.name for a in world.state.aliens if a.name not in world.bots), *world.recruits))
        )

    @property
    def bots(self) -> tuple[str, ...]:
        return self.world.bots

    @property
    def over(self) -> bool:
        return self.world.state.phase == "arche" and self.world.state.mission > 0

    def facts(self) -> list[Fact]:
        return [fact for fact in self.world.facts if fact.text not in self.withdrawn]

    def ruled_out(self, world: AlienWorld, lines: list[Line]) -> Turn:
        picker = Picker(world.seed, world.cursors, world.avoid, self.withdrawn)
        return Turn(missions.rerouted(world, picker), lines, is_move=False)

    def without_withdrawn(self, world: AlienWorld) -> AlienWorld:
        return replace(
            world,
            facts=tuple(fact for fact in world.facts if fact.text not in self.withdrawn),
            invented={key: less_withdrawn(text, self.withdrawn) for key, text in world.invented.items()},
            mission=world.mission and less_withdrawn(world.mission, self.withdrawn),
        )

    def view(self, seat: str | None) -> dict[str, Any]:
        world = self.world
        board = asdict(world.board)
        for thing in (*board["problems"], *board["requests"]):
            thing.update(title=world.title(thing["key"]), human=world.human(thing["key"]))
        if world.mission:
            board.update(title=world.script.title, place=world.place.name, goal=world.step_text.goal)
        return board | {"recruits": world.recruits, "bots": world.bots, "facts": [fact.text for fact in self.facts()]}

    def choices(self, seat: str | None) -> list[Choice]:
        return list(choices(self))

    def summary(self) -> str:
        world = self.world
        squad = ", ".join(alien.name for alien in world.state.active)
        mission = labelled(f"mission {world.state.mission}", world.script.title) if world.mission else ""
        return " · ".join(filter(None, ("Alienoïd", squad, mission)))

    def status(self) -> str:
        world = self.world
        if world.state.phase != "mission" or not world.people:
            return self.summary()
        name = self.speaker if self.speaker in world.people else world.people[0]
        return f"{screens.counters(world.state)}\n{screens.scores(world.state.alien(name))}"

    def prompt(self) -> str:
        world, decision = self.world, self.world.state.awaiting
        if world.human_meneur and decision and decision.kind in ("coup", "divide"):
            return "Meneur"
        if len(self.seats) < 2 or (world.state.phase == "arche" and not world.recruits):
            return ""
        return world.recruits[0] if world.recruits else actor(self, Said("")).name if world.people else ""

    def backdrop(self) -> Backdrop:
        return briefs.backdrop(self.world, self.facts())

    def moment(self) -> "Moment":
        from gm.inspiration import Moment

        world = self.world
        if world.state.phase != "mission":
            return Moment("sentiment", game="alien")
        kind = "complication" if world.script.owns(world.step_text.place) else "problem"
        return Moment(kind, world.step_text.place, game="alien", spent=tuple(world.fates))

    def explain(self, refusal: Refusal, seat: str | None) -> Illegal:
        return Illegal(terms.refusal_text(refusal))

    def greeting(self, *, resumed: bool) -> list[Line]:
        world = self.world
        if not resumed or not world.mission:
            pitch = _(
                "You are killers from space in borrowed human skins. Blend in, but beware: feelings are catching."
            )
            return [Line("ALIENOÏD", "title"), Line(pitch)]
        facts = [fact.text for fact in self.facts()[-4:]]
        if world.state.phase == "mission":
            facts.append(labelled(f"{world.script.title} · {world.place.name}", world.step_text.goal) + ".")
        return [Line(_("Previously…"), "title"), *styled("plain", facts)]

    def board(self) -> list[Line]:
        return screens.board(self.world)

    def question(self) -> Menu | None:
        return questions.standing(self)

    def read_sentence(self, said: Said) -> Reply | None:
        from gm.alien.sentences import read_sentence

        return read_sentence(self, said)

    async def advance(self) -> Turn | None:
        return await autoplay.advance(self)

    def appendix(self) -> list[Line]:
        world = self.world
        sheets = [
            replace(line, style="plain") for alien in world.state.active for line in screens.sheet(world, alien)[1:2]
        ]
        return [Line(_("The squad today"), "title"), *sheets, *styled("plain", (fact.text for fact in self.facts()))]
