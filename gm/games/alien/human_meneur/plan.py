"""Writing a Plan at the keyboard, a line a step."""

import re
from dataclasses import replace

from engine.alien.numbers import MAX_CROWD, MAX_PROBLEM_DICE, OPENING_PROBLEMS, STEPS
from engine.core import require
from gm.base.errors import Unreadable
from gm.base.language import N_, _, labelled
from gm.base.text import lookup, number
from gm.games.alien.content.texts import Mission, Place, ProblemText, StepText, built_in_place, place_ids
from gm.games.alien.world import AlienContext
from gm.protocol.actions import Said
from gm.protocol.blocks import Block
from gm.protocol.questions import Question, Reply, hear
from gm.protocol.replies import Turn
from gm.protocol.verbs import Verbs

verbs = Verbs()


def written_problem(text: str, name: str) -> ProblemText:
    match = re.fullmatch(r"([0-9]) +([^:]{1,60}?)(?: ?: ?(.+))?|([^:]{1,60}?) +([0-9])", text.strip())
    if not match:
        raise Unreadable(_("Write a problem as its dice, then its title: “2 Nosy neighbour”."))
    dice = int(match[1] or match[5])
    require(1 <= dice <= MAX_PROBLEM_DICE, "problem_dice", limit=MAX_PROBLEM_DICE)
    return ProblemText(id=name, title=match[2] or match[4], dice=dice, arrives=match[3])


@verbs.add(
    "plan",
    "plan",
    N_("TITLE"),
    N_("write the next mission’s Plan, on the Arche"),
    when=lambda context: context.world.state.phase == "arche",
)
def plan(context: AlienContext, said: Said) -> Reply:
    if (context.world.state.phase == "mission" and not context.world.human_meneur) or not said.text:
        raise Unreadable(_("On the Arche, “plan TITLE” starts a Plan of your own."))
    require(context.world.state.phase == "arche", "only_on_arche")
    return _ask_step(context, said.text, (), ())


_STEP_FORM = N_("goal; place; Crowd 0–3; two or more problems with their dice")


def _place_names() -> dict[str, tuple[str, str]]:
    return {name: (built_in_place(name).name, name) for name in place_ids()}


def _ask_step(context: AlienContext, title: str, steps: tuple[StepText, ...], places: tuple[Place, ...]) -> Reply:
    if len(steps) == STEPS:
        mission = Mission(title=title, steps=steps, places=places)
        return Turn(replace(context.world, next_mission=mission), [Block(labelled(_("Next mission"), title), "rule")])
    blocks = [Block(labelled(_("Step {n}/{steps}").format(n=len(steps) + 1, steps=STEPS), _(_STEP_FORM)), "ask")]
    if not steps:
        example = _(
            "Steal the bell; Church; 1; 2 Verger, 1 Tourist. For one of my places, goal and place are enough: {known}."
        )
        blocks.append(Block(example.format(known=", ".join(names[0] for names in _place_names().values())), "hint"))
    return Question(blocks, own_words=hear(_step_written, title, steps, places))


def _step_written(
    context: AlienContext, said: Said, title: str, steps: tuple[StepText, ...], places: tuple[Place, ...]
) -> Reply | None:
    parts = [part.strip() for part in said.text.split(";")]
    if len(parts) == 1 and (context.verbs.get(parts[0]) or len(parts[0].split()) == 1):
        return None
    if len(parts) == 2 and parts[0] and len(found := lookup(parts[1], _place_names())) == 1:
        return _ask_step(context, title, (*steps, StepText(place=found[0], goal=parts[0])), places)
    crowd = number(parts[2]) if len(parts) == 4 and all(parts) else None
    if crowd is None or crowd > MAX_CROWD or not OPENING_PROBLEMS <= len(parts[3].split(",")) <= 30:
        raise Unreadable(_("Write the step as: {form}.").format(form=_(_STEP_FORM)))
    problems = tuple(written_problem(text, f"p{index}") for index, text in enumerate(parts[3].split(",")))
    place = Place(id=f"step{len(steps)}", name=parts[1], crowd=crowd, problems=problems)
    step = StepText(place=place.id, goal=parts[0], problems=tuple(own.id for own in problems))
    return _ask_step(context, title, (*steps, step), (*places, place))
