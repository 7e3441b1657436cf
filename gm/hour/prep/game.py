"""Preparing a Menace, as a Game."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.hour.menaces import alert_pool
from gm.errors import Illegal, UserError
from gm.hour import asking, choosing, content, faits, story, terms
from gm.hour.premise import MenaceWorld, Premise, backdrop
from gm.hour.prep.verbs import read_out, verbs
from gm.i18n import _
from gm.play.game import Choice, Setup
from gm.play.lines import Line
from gm.play.replies import Menu, Reply, Said, Say, Turn
from gm.play.storyteller import Backdrop, Storyteller
from gm.saves import shelf
from gm.withdrawn import Withdrawn

if TYPE_CHECKING:
    from gm.inspiration import Moment


class PrepWorld(MenaceWorld):
    read: int = 0  # Alertes read one at a time


class PrepGame(choosing.MenaceGame[PrepWorld]):
    kind = "prep"
    verbs = verbs
    world_type = PrepWorld

    @classmethod
    def begin(cls, setup: Setup) -> PrepWorld:
        world = PrepWorld(seed=setup.seed, avoid=setup.avoid)
        return choosing.with_menace(world, terms.read_menace(setup.menace)) if setup.menace else world

    def choose_menace(self, menace: str) -> Turn:
        if self.world.premise.menace:
            raise Illegal(_("The Menace is chosen already. “undo” goes back."))
        world = choosing.with_menace(self.world, menace)
        return Turn(world, choosing.menace_lines(world.premise))

    @property
    def over(self) -> bool:
        return bool(self.world.premise.menace) and not self.world.queue

    def view(self, seat: str | None) -> dict[str, Any]:
        from gm.hour.prep.dossier import cards

        premise = self.world.premise
        alerts = cards(premise, self.picker()) if premise.menace else []
        return asking.premise_view(self.world) | {"cast": premise.cast, "seeds": premise.seeds, "alerts": alerts}

    def choices(self, seat: str | None) -> list[Choice]:
        finished = [Choice(self.verbs.line(name)) for name in ("alerts", "extras", "cast", "seeds")]
        return finished if self.over else list(asking.choices(self))

    def summary(self) -> str:
        premise = self.world.premise
        if not premise.menace:
            return _("Menace in preparation")
        questions = content.menace(premise.menace).questions
        answered = sum(bool(premise.fait(question.id)) for question in questions)
        return f"Menace · {terms.menace_name(premise.menace)} · {answered}/{len(questions)} Faits"

    def backdrop(self) -> Backdrop:
        return backdrop(self.world.premise)

    def moment(self) -> "Moment":
        from gm.inspiration import Moment

        return Moment("glimpse" if self.world.premise.menace else "place", menace=self.world.premise.menace)

    def greeting(self, *, resumed: bool) -> list[Line]:
        premise = self.world.premise
        hint = Line(_("At any point, “era 1920s”, “tone pulp” or “avoid animals” changes the setting."), "hint")
        return [*choosing.menace_lines(premise), *faits.fait_lines(premise), hint] if premise.menace else [hint]

    def question(self) -> Menu:
        if not self.world.premise.menace:
            return choosing.menace_question(self)
        if self.world.queue:
            return asking.question(self)
        ready = _("The dossier is ready. Enter reads its Alertes one by one; “print” writes it out.")
        more = _("Optional: “extras” (convener, venue, telex), “cast”, “seeds”. “revisit NUMBER” reopens a Fait.")
        return Menu([Line(ready, "ask"), Line(more, "hint")], default=self._next_alert, own_words=self._finished)

    async def _next_alert(self) -> Turn:
        pool = alert_pool(self.world.premise.menace)
        turn = await read_out(self, self.world.premise, (pool[self.world.read % len(pool)],))
        return replace(
            turn,
            world=replace(turn.world, read=self.world.read + 1),
            shows_board=self.world.read % len(pool) == len(pool) - 1,
        )

    def _finished(self, said: Said) -> Reply | None:
        return (
            Say([Line(_("It is saved. “print” writes it out, and “quit” leaves."), "hint")])
            if terms.PHRASES.found("finished", said.text)
            else None
        )

    async def advance(self) -> Turn | None:
        return await asking.suggest(self)

    def on_x_card(self) -> Turn | None:
        return Turn(replace(self.world, offered=None)) if self.world.offered else None

    def document(self, format: str) -> str:
        from gm.hour.prep.dossier import dossier

        choosing.require_menace(self)
        return dossier(self.world.premise, self.picker(), self.world.avoid, format)


def _find_prep(name: str) -> Path:
    """By its save's name, or by its Menace's if only one prep is about that one."""
    try:
        return shelf.find(name)
    except UserError:
        fitting = [path for path in shelf.paths() if _is_prep_of(path, name)]
        if not fitting:
            raise
    if len(fitting) > 1:
        message = _("Several preps are about that Menace. Name one: {known}.")
        raise UserError(message.format(known=", ".join(map(shelf.typed_name, fitting))))
    return fitting[0]


def _is_prep_of(path: Path, name: str) -> bool:
    with suppress(UserError), shelf.reading(path) as save:
        return save.kind == PrepGame.kind and save.world(PrepWorld).premise.menace == terms.read_menace(name)
    return False


def withdrawn_in(name: str) -> Withdrawn:
    with shelf.reading(_find_prep(name)) as save:
        return save.withdrawn()


def prepared(name: str) -> tuple[Premise, tuple[str, ...]]:
    """A prep's premise, its introductions and ultimatums as printed, and its excluded subjects. Never its seed."""
    with shelf.reading(_find_prep(name)) as save:
        game = save.game(Storyteller())
    if not isinstance(game, PrepGame) or not game.world.premise.menace:
        raise UserError(_("“{name}” is not a prepared Menace. “gm prep” makes one.").format(name=name))
    premise = game.world.premise
    printed = {card: story.briefings(premise, card, game.picker())[0] for card in alert_pool(premise.menace)}
    deadlines = {card: found.text for card in printed if (found := story.ultimatum(premise, card, game.picker()))}
    return replace(premise, briefings=printed, ultimatums=deadlines), game.world.avoid
