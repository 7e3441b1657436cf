"""Choosing a Menace: by name, by chance, or through the four questions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from engine.chance import stream
from engine.hour.menaces import MENACES, QUESTIONS, forced_answer, menace_of
from gm.base.errors import Illegal
from gm.base.language import N_, _, labelled
from gm.base.text import fold
from gm.games.hour import vocabulary
from gm.games.hour.content import texts
from gm.games.hour.menace.premise import MenaceContext, MenaceWorld, Premise
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import NO, YES, Option, Question, Reply, do, hear
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs

verbs = Verbs()


W = TypeVar("W", bound=MenaceWorld)
Chooser = Callable[[Any, str], Turn]  # what a game does with the Menace chosen


def with_menace(world: W, menace: str) -> W:
    premise = replace(world.premise, menace=menace)
    queue = tuple(question.id for question in texts.menace(menace).questions if not premise.fait(question.id))
    return replace(world, premise=premise, answers=None, queue=queue, offered=None)


def menace_blocks(premise: Premise) -> list[Block]:
    heading = f"{vocabulary.menace_name(premise.menace).upper()} · {', '.join(vocabulary.truths(premise.menace))}"
    return [Block(heading, "title"), Block(texts.menace(premise.menace).pitch, "rule")]


def by_chance(context: MenaceContext) -> str:
    return stream(context.world.seed, "menace").choice(list(MENACES.values()))


def menace_question(context: MenaceContext, choose: Chooser) -> Question:
    if (answers := context.world.answers) is not None:
        letter = QUESTIONS[len(answers)]
        options = [
            Option(_("yes"), do(_answer_one, choose, True), tuple(YES)),
            Option(_("no"), do(_answer_one, choose, False), tuple(NO)),
        ]
        return Question(
            [Block(f"{letter}. {_(vocabulary.FOUR_QUESTIONS[letter][0])}", "ask")], options, default=options[0].act
        )
    options = [
        Option(
            labelled(f"{vocabulary.menace_name(menace)} ({code})", ", ".join(vocabulary.truths(menace))),
            do(choose, menace),
        )
        for code, menace in MENACES.items()
    ]
    blocks = [
        Block(_("Which Menace?"), "ask"),
        Block(
            _("A number, a name or a code; “questions” to answer the four questions; Enter leaves it to chance."),
            "hint",
        ),
    ]
    return Question(blocks, options, do(choose, by_chance(context)), hear(named, choose))


def _answer_one(context: MenaceContext, choose: Chooser, answer: bool) -> Reply:
    answers = (*(context.world.answers or ()), answer)
    while len(answers) < len(QUESTIONS) and (forced := forced_answer(answers)) is not None:
        answers += (forced,)
    if len(answers) < len(QUESTIONS):
        return Turn(replace(context.world, answers=answers))
    return choose(context, menace_of("".join(q for q, yes in zip(QUESTIONS, answers, strict=True) if yes)))


def named(context: MenaceContext, said: Said, choose: Chooser) -> Reply:
    chance = fold(said.text) in ("chance", "random", "hasard", "au hasard")
    return choose(context, by_chance(context) if chance else vocabulary.read_menace(said.text))


@verbs.add("menace", "menace", N_("NAME|CODE"), N_("choose the Menace"))
def menace_verb(choose: Chooser, context: MenaceContext, said: Said) -> Reply:
    return named(context, said, choose)


@verbs.add(
    "questions",
    "questions",
    "",
    N_("find the Menace through the four questions"),
    when=lambda context: not context.world.premise.menace,
)
def four_questions(choose: Chooser, context: MenaceContext, said: Said) -> Reply:
    if context.world.premise.menace:
        raise Illegal(_("The Menace is chosen already. “undo” goes back."))
    return Turn(replace(context.world, answers=()), [Block(_("Four questions; exactly two get a yes."), "hint")])


def require_menace(context: MenaceContext) -> Premise:
    premise: Premise = context.world.premise
    if not premise.menace:
        raise Illegal(_("Choose the Menace first."))
    return premise
