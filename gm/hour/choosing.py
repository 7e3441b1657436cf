"""Choosing a Menace: by name, by chance, or through the four questions."""

from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from engine.chance import stream
from engine.core import Refusal
from engine.hour.menaces import MENACES, QUESTIONS, forced_answer, menace_of
from gm.errors import Illegal
from gm.hour import content, terms
from gm.hour.premise import MenaceWorld, Premise
from gm.i18n import N_, _, labelled
from gm.play.game import Game
from gm.play.lines import Line
from gm.play.replies import NO, YES, Menu, Option, Reply, Said, Turn
from gm.play.verbs import Verbs
from gm.text import fold

verbs = Verbs()


W = TypeVar("W", bound=MenaceWorld)


class MenaceGame(Game[W]):
    rulebook = "hour"

    @property
    def may_ask(self) -> bool:
        """Whether there is time for the Menace's questions."""
        return True

    def choose_menace(self, menace: str) -> Turn:
        raise NotImplementedError

    def explain(self, refusal: Refusal, seat: str | None) -> Illegal:
        return terms.refused(refusal)

    def ruled_out(self, world: W, lines: list[Line]) -> Turn:
        return Turn(replace(world, offered=None), lines, is_move=False)

    def without_withdrawn(self, world: W) -> W:
        is_offered = any(suggestion.text in self.withdrawn for suggestion in world.offered or ())
        premise = world.premise.without_withdrawn(self.withdrawn)
        return replace(world, premise=premise, offered=None if is_offered else world.offered)


Asking = MenaceGame[Any]


def with_menace(world: W, menace: str) -> W:
    premise = replace(world.premise, menace=menace)
    queue = tuple(question.id for question in content.menace(menace).questions if not premise.fait(question.id))
    return replace(world, premise=premise, answers=None, queue=queue, offered=None)


def menace_lines(premise: Premise) -> list[Line]:
    heading = f"{terms.menace_name(premise.menace).upper()} · {', '.join(terms.truths(premise.menace))}"
    return [Line(heading, "title"), Line(content.menace(premise.menace).pitch, "rule")]


def by_chance(game: Asking) -> str:
    return stream(game.world.seed, "menace").choice(list(MENACES.values()))


def menace_question(game: Asking) -> Menu:
    if (answers := game.world.answers) is not None:
        letter = QUESTIONS[len(answers)]
        options = [
            Option(_("yes"), partial(_answer_one, game, True), tuple(YES)),
            Option(_("no"), partial(_answer_one, game, False), tuple(NO)),
        ]
        return Menu([Line(f"{letter}. {_(terms.FOUR_QUESTIONS[letter][0])}", "ask")], options, default=options[0].act)
    options = [
        Option(
            labelled(f"{terms.menace_name(menace)} ({code})", ", ".join(terms.truths(menace))),
            partial(game.choose_menace, menace),
        )
        for code, menace in MENACES.items()
    ]
    lines = [
        Line(_("Which Menace?"), "ask"),
        Line(
            _("A number, a name or a code; “questions” to answer the four questions; Enter leaves it to chance."),
            "hint",
        ),
    ]
    return Menu(lines, options, partial(game.choose_menace, by_chance(game)), lambda said: menace_verb(game, said))


def _answer_one(game: Asking, answer: bool) -> Reply:
    answers = (*(game.world.answers or ()), answer)
    while len(answers) < len(QUESTIONS) and (forced := forced_answer(answers)) is not None:
        answers += (forced,)
    if len(answers) < len(QUESTIONS):
        return Turn(replace(game.world, answers=answers))
    return game.choose_menace(menace_of("".join(q for q, yes in zip(QUESTIONS, answers, strict=True) if yes)))


@verbs.add("menace", "menace", N_("NAME|CODE"), N_("choose the Menace"))
def menace_verb(game: Asking, said: Said) -> Reply:
    chance = fold(said.text) in ("chance", "random", "hasard", "au hasard")
    return game.choose_menace(by_chance(game) if chance else terms.read_menace(said.text))


@verbs.add(
    "questions",
    "questions",
    "",
    N_("find the Menace through the four questions"),
    when=lambda game: not game.world.premise.menace,
)
def four_questions(game: Asking, said: Said) -> Reply:
    if game.world.premise.menace:
        raise Illegal(_("The Menace is chosen already. “undo” goes back."))
    return Turn(replace(game.world, answers=()), [Line(_("Four questions; exactly two get a yes."), "hint")])


def require_menace(game: Asking) -> Premise:
    premise: Premise = game.world.premise
    if not premise.menace:
        raise Illegal(_("Choose the Menace first."))
    return premise
