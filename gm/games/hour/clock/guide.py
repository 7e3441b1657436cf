"""Walking a table with a real deck through the first two phases and the deal."""

from dataclasses import replace

from engine.hour import clock
from gm.base.language import N_, _
from gm.games.hour.clock.turns import choose_menace
from gm.games.hour.clock.world import ClockContext
from gm.games.hour.content import texts
from gm.games.hour.menace import choosing
from gm.protocol.actions import Said
from gm.protocol.blocks import Block, of_kind
from gm.protocol.questions import Option, Question, Reply, do
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs

MENACE_STEP = 2  # after it, the Menace is asked for
verbs = Verbs()


@verbs.add(
    "guide", "guide", "", N_("walk through the game up to the Crise"), when=lambda c: c.world.timeline.stage == "ready"
)
def guide(context: ClockContext, said: Said) -> Reply:
    clock.Start().check(context.world.state)
    return _go_to(context, 1)


def _go_to(context: ClockContext, step: int) -> Turn:
    return Turn(replace(context.world, guide_step=step if step <= len(texts.guide().steps) else 0), is_move=False)


def question(context: ClockContext) -> Question:
    world, steps = context.world, texts.guide().steps
    if world.guide_step > MENACE_STEP and not world.premise.menace:
        return choosing.menace_question(context, choose_menace)
    step = steps[world.guide_step - 1]
    blocks = [Block(f"{world.guide_step}/{len(steps)} · {step.title}", "title"), *of_kind("plain", step.lines)]
    if world.guide_step == MENACE_STEP + 1:
        blocks += [Block(f"  {question.ask}", "hint") for question in world.premise.open_questions]
    if world.guide_step == MENACE_STEP + 2:
        cards = ", ".join(texts.alert_card(card).name for card in context.world.state.cards_left())
        blocks.append(Block(cards, "hint"))
    options = [
        Option(_("Next"), do(_go_to, world.guide_step + 1)),
        Option(_("Back"), do(_go_to, world.guide_step - 1)),
        Option(_("Leave the guide"), do(_go_to, 0)),
    ]
    return Question(blocks, options, options[0].act)
