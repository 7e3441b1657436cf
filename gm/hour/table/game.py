"""The dealt game, as a Game."""

from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import asdict, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from engine.core import Command, Refusal
from engine.hour.menaces import CODES
from engine.hour.setup import ChooseMenace, FirstLook
from engine.hour.state import MAX_SEATS, State
from engine.hour.timeline import ALERTS, LAST, Timeline
from engine.hour.view import view
from engine.hour.votes import BreakTie
from gm.errors import Illegal, UserError
from gm.hour import asking, story, terms, time_verbs
from gm.hour.phones import verbs as phone_verbs
from gm.hour.premise import Premise, backdrop
from gm.hour.table import crise_verbs, report, screens, sentences, setup_verbs, vignettes
from gm.hour.table.choices import choices
from gm.hour.table.playing import Table
from gm.hour.table.turns import finish, play
from gm.hour.table.world import HourWorld
from gm.i18n import _, labelled
from gm.play.game import Choice, Setup
from gm.play.lines import Line, styled
from gm.play.replies import Menu, Option, Reply, Said, Turn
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
    verbs = Verbs(
        setup_verbs.verbs, crise_verbs.verbs, time_verbs.verbs, asking.verbs, asking.fait_verbs, phone_verbs.verbs
    )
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
        world = asking.with_menace(self.world, menace)
        return play(self, ChooseMenace(CODES[menace]), world)

    def answered(self, world: HourWorld, lines: list[Line]) -> Turn:
        return Turn(world, lines, final=world.state.phase == "crise")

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

    def explain(self, refusal: Refusal, seat: str | None) -> Illegal:
        return terms.refused(refusal)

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
        world, table = self.world, self.world.table
        if table.phase == "seating":
            ask = _("Who is playing? Names with commas, clockwise; bots make it up to three. [{name}]")
            default = partial(setup_verbs.sit, self, (setup_verbs.DEFAULT_PLAYER,))
            return Menu(
                [Line(ask.format(name=setup_verbs.DEFAULT_PLAYER), "ask")],
                (),
                default,
                partial(setup_verbs.players, self),
            )
        if not table.menace:
            menu = asking.menace_question(self)
            return replace(menu, lines=[*menu.lines, Line(_("“quick” skips to the Crise."), "hint")])
        if world.queue:
            return asking.question(self)
        if table.task:
            return vignettes.question(self, table.task)
        if table.phase == "looks":
            return self._first_look()
        if table.timeline.stage == "ready":
            ask = _("{seat}, describe Alerte I and its ultimatum. What does the hour stand for? [{scale}]")
            lines = [
                Line(ask.format(seat=table.fiches[0].holder, scale=setup_verbs.suggested_scale(self)), "ask"),
                Line(_("Your answer, or Enter, starts the clock."), "hint"),
            ]
            return Menu(
                lines, (), partial(setup_verbs.start, self, Said("")), partial(setup_verbs.start, self), confirms=True
            )
        return self._in_crise()

    def _first_look(self) -> Menu:
        seat = setup_verbs.next_to_look(self)
        if seat is None:
            return Menu([Line(_("Take your first looks on your phones."), "hint")])
        ask = _("{seat}, one free look at a Decoy. Of which Fiche, 1 to 4? Enter: 4, which decides the game.")

        def chosen(said: Said) -> Turn | None:
            alert = terms.read_alert(said.text)
            return None if alert is None else play(self, FirstLook(setup_verbs.speaker(self, said, seat), alert))

        return Menu([Line(ask.format(seat=seat), "ask")], (), partial(play, self, FirstLook(seat, LAST)), chosen)

    def _in_crise(self) -> Menu | None:
        table = self.world.table
        if table.tie and table.tie.judge in self.seats and table.tie.judge not in self.remote:
            judge = table.tie.judge
            options = [Option(name, partial(play, self, BreakTie(judge, name)), (name,)) for name in table.tie.between]
            return Menu(
                [Line(_("{seat}, who gets the next card? Otherwise chance decides.").format(seat=judge), "ask")],
                options,
            )
        is_open = table.vote and table.timeline.glass and table.timeline.glass.purpose != "call"
        waiting = [name for name in self.seats if table.vote and name not in (*table.vote.answered, *self.remote)]
        if not is_open or not waiting:
            return Menu([], default=partial(sentences.what_next, self))
        early = [name for name in waiting if table.seat(name).has_early_vote]
        first = next((name for name in waiting if name not in early), waiting[0])
        hint = _("Still to vote: {names}. Enter takes {name}’s ballot.").format(names=", ".join(waiting), name=first)
        counted = (
            [Line(labelled(_("Early Votes count unless they are replaced"), ", ".join(early)), "hint")] if early else []
        )
        return Menu([Line(hint, "ask"), *counted], default=partial(crise_verbs.vote, self, Said("", first)))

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
