"""The dealt game, as a Game."""

from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from engine.core import Command, Refusal
from engine.hour.menaces import CODES
from engine.hour.setup import ChooseMenace
from engine.hour.state import MAX_SEATS, State
from engine.hour.timeline import ALERTS, LAST, Timeline
from engine.hour.view import view
from gm.errors import UserError
from gm.hour import asking, choosing, faits, story, terms, time_verbs
from gm.hour.phones import verbs as phone_verbs
from gm.hour.premise import Premise, backdrop
from gm.hour.table import crise_verbs, questions, report, screens, sentences, setup_verbs, vignettes
from gm.hour.table.choices import choices
from gm.hour.table.playing import Table
from gm.hour.table.turns import finish, play
from gm.hour.table.world import HourWorld
from gm.i18n import _, labelled
from gm.play.game import Choice, Setup
from gm.play.lines import Line, styled
from gm.play.replies import Menu, Reply, Said, Turn
from gm.play.storyteller import Backdrop
from gm.play.verbs import Verbs

if TYPE_CHECKING:
    from gm.hour.phones.lobby import Lobby
    from gm.inspiration import Moment
    from gm.options import Options
    from gm.play.session import Session

QUICK_FAITS = 4  # a quick start leaves the rest open: nobody would read ten


class HourGame(time_verbs.TimedGame[HourWorld]):
    kind = "hour"
    verbs = Verbs(setup_verbs.verbs, crise_verbs.verbs, time_verbs.verbs, asking.verbs, faits.verbs, phone_verbs.verbs)
    world_type = HourWorld
    has_secrets = True
    lobby: "Lobby | None" = None

    @classmethod
    def begin(cls, setup: Setup) -> HourWorld:
        premise, avoid = Premise(), setup.avoid
        if setup.prep:
            from gm.hour.prep.game import prepared

            premise, ruled_out = prepared(setup.prep)
            avoid += ruled_out
        world = HourWorld(
            setup.seed,
            avoid,
            premise=premise,
            state=State(seed=setup.seed),
            bots_wanted=setup.bots,
            named=setup.players,
        )
        try:
            setup_verbs.seated(world, setup.players)
        except Refusal as refusal:
            raise UserError(str(terms.refused(refusal))) from None
        return world

    @property
    def timeline(self) -> Timeline:
        return self.world.state.timeline

    @property
    def may_skip(self) -> bool:
        return not self.live or bool(self.world.bots)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.world.people

    @property
    def bots(self) -> tuple[str, ...]:
        return self.world.bots

    @property
    def still_to_vote(self) -> list[str]:
        """Those at the keyboard whose ballot is awaited."""
        vote = self.world.table.vote
        return [name for name in self.at_keyboard if vote and name not in vote.answered]

    @property
    def over(self) -> bool:
        return self.world.state.phase == "over"

    def play(self, command: Command[Any]) -> Turn:
        return play(self, command)

    def run(self, seconds: float, *, until_something: bool = False) -> Turn:
        table = Table(self.world)
        # Skipping ahead at a live table stops where people have a ballot to cast.
        stops = self.live and bool(self.seats)
        table.run(seconds, tuple(self.at_keyboard), until_something=until_something, until_ballot=stops and seconds > 5)
        return finish(self, table)

    def choose_menace(self, menace: str) -> Turn:
        world = choosing.with_menace(self.world, menace)
        return play(self, ChooseMenace(CODES[menace]), world)

    @property
    def is_irreversible(self) -> bool:
        return self.world.state.phase == "crise"

    @property
    def may_ask(self) -> bool:
        return self.world.state.phase in ("menace", "characters")

    def view(self, seat: str | None) -> dict[str, Any]:
        world = self.world
        characters = {name: asdict(character) for name, character in world.characters.items()}
        story_so_far = {"characters": characters, "bots": world.bots, "scale": world.scale}
        return asking.premise_view(world) | asdict(view(world.state, seat)) | story_so_far

    def choices(self, seat: str | None) -> list[Choice]:
        return list(choices(self, seat))

    def summary(self) -> str:
        table = self.world.table
        time = terms.clock_time(table.timeline.now) if table.timeline.stage != "ready" else ""
        parts = ("Une heure", table.menace and terms.menace_name(table.menace), ", ".join(self.seats), time)
        return " · ".join(filter(None, parts))

    def status(self) -> str:
        table = self.world.table
        if table.phase != "crise":
            return self.summary()
        own = view(self.world.state, self.seats[0]).own if len(self.seats) == 1 and not self.remote else None
        hand = f"\n{labelled(_('Your hand'), report.hand_text(own.hand))}" if own else ""
        return f"{story.timeline_status(table.timeline)}\n{screens.open_alerts(table)}{hand}"

    def backdrop(self) -> Backdrop:
        world = self.world
        names = tuple(seat.name for seat in world.table.seats)
        return backdrop(world.premise, tuple(map(world.portrait, names)), names)

    def moment(self) -> "Moment":
        from gm.inspiration import Moment

        table = self.world.table
        if table.task:
            return Moment(*vignettes.idea_kind(self.world, table.task), menace=table.menace)
        if table.timeline.glass and table.timeline.glass.purpose == "enquiry":
            return Moment("enquiry", table.seat(self.world.enquirer).role, table.menace)
        cards = [
            card for alert in table.timeline.open_alerts if table.fiches and (card := table.fiches[alert - 1].card)
        ]
        return Moment("angle", cards[-1], table.menace) if cards else Moment("complication", menace=table.menace)

    def without_withdrawn(self, world: HourWorld) -> HourWorld:
        characters = {
            seat: replace(character, motivation="") if character.motivation in self.withdrawn else character
            for seat, character in world.characters.items()
        }
        return replace(super().without_withdrawn(world), characters=characters)

    def secret_from(self, text: str) -> int | None:
        return crise_verbs.secret_from(text) if self.world.state.phase == "crise" else None

    def greeting(self, *, resumed: bool) -> list[Line]:
        invitation = self.lobby.invitation() if self.lobby else []
        if resumed:
            return [*invitation, Line(_("Previously…"), "title"), *screens.whole_board(self.world)]
        pitch = _("No game master: you tell the story, and I keep the cards, the clock and the rules.")
        return [Line("UNE HEURE POUR SAUVER LA PLANÈTE", "title"), Line(pitch), *invitation]

    def board(self) -> list[Line]:
        table = self.world.table
        if self.live or table.timeline.stage in ("ready", "over"):
            return []
        return styled("board", [story.timeline_status(table.timeline), screens.open_alerts(table)])

    def question(self) -> Menu | None:
        return questions.question(self)

    def read_sentence(self, said: Said) -> Reply | None:
        return sentences.read_sentence(self, said)

    async def advance(self) -> Turn | None:
        world, table = self.world, self.world.table
        if table.phase == "seating":
            if world.named or world.bots_wanted == MAX_SEATS or world.quick:
                return setup_verbs.sit(
                    self, world.named or (() if world.bots_wanted == MAX_SEATS else (setup_verbs.DEFAULT_PLAYER,))
                )
            return None
        automatic = (world.quick or not self.seats) and table.phase in ("menace", "characters")
        if world.queue and table.menace:
            if automatic and len(world.premise.faits) >= QUICK_FAITS:
                return Turn(replace(world, queue=(), offered=None))
            if automatic:
                return asking.fill_in(self)
            return await asking.suggest(self)
        task = table.task
        if task and (automatic or task.seat in world.bots or (task.kind == "menace" and world.premise.menace)):
            return vignettes.fill_in(self, task)
        if table.phase in ("looks", "crise") and table.timeline.triggered < LAST:
            story.prepare_introductions(self.teller, world.premise, self.picker())
        return None

    def serving(self, session: "Session", options: "Options") -> AbstractAsyncContextManager[None]:
        if not options["phones"]:
            return nullcontext()
        from gm.hour.phones.server import serving

        return serving(session, options["host"], options["port"])

    def resume_options(self) -> str:
        return " --phones" if self.lobby else ""

    def appendix(self) -> list[Line]:
        world, table = self.world, self.world.table
        cast = [world.portrait(seat.name) for seat in table.seats]
        lines = [Line("Faits", "title"), *styled("plain", map(world.premise.worded, world.premise.faits))]
        lines += [Line(_("The cast"), "title"), *styled("plain", cast)]
        if not self.over:
            return lines
        allegiances = [labelled(seat.name, _("Traitor") if seat.traitor else _("loyal")) for seat in table.seats]
        resolutions = [
            labelled(
                terms.alert_name(alert, fiche.card),
                terms.method_name(fiche.card or "", terms.METHOD_OF[fiche.resolution or ""]),
            )
            for alert, fiche in zip(ALERTS, table.fiches, strict=True)
        ]
        return [
            *lines,
            Line(_("The secrets: allegiances, and each right method"), "title"),
            *styled("plain", allegiances + resolutions),
        ]
