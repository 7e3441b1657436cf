"""Which mission comes next, its Plan as the engine wants it, and the problems that the meneur has in reserve."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from engine.alien.numbers import MAX_PROBLEMS, REUNION_DICE, STEPS
from engine.alien.squad import Replan
from engine.alien.state import Step, Trouble
from engine.chance import shuffled, stream
from engine.core import apply
from gm.base.language import _
from gm.base.text import fill
from gm.content.pools import Picker
from gm.games.alien.content.texts import (
    CAMPAIGN,
    Mission,
    Place,
    ProblemText,
    StepText,
    built_in_mission,
    built_in_place,
    place_ids,
    prizes,
)
from gm.games.alien.world import RETURNING, AlienWorld

# A place rests for two missions, and a spared human for as long, so that no passage comes back within three.
RESTING_PLACES = 2 * STEPS


def next_mission(
    picker: Picker, number: int, played: Collection[str], recent_places: Collection[str], first: int = 0
) -> Mission:
    for name in (*CAMPAIGN[first:], *CAMPAIGN[:first]):
        if (
            name not in played
            and picker.allows(built_in_mission(name))
            and all(
                step.place not in recent_places and picker.allows(built_in_place(step.place))
                for step in built_in_mission(name).steps
            )
        ):
            return built_in_mission(name)
    return _assembled(picker, number, recent_places)


def _assembled(picker: Picker, number: int, recent_places: Collection[str]) -> Mission:
    prize = picker.pick("prizes", prizes()) or prizes()[0]
    places = _places_to_visit(picker, number, recent_places)[:STEPS]
    steps = tuple(_errand(picker, place, index, prize.prize) for index, place in enumerate(places))
    return Mission(
        title=prize.title, briefing=prize.briefing, success=prize.success, failure=prize.failure, steps=steps
    )


def _places_to_visit(picker: Picker, number: int, recent_places: Collection[str]) -> list[Place]:
    """Rested ones first, and last of all those that the table has ruled out."""
    rested = shuffled(stream(picker.seed, "places", number), (n for n in place_ids() if n not in recent_places))
    tired = (name for name in place_ids() if name in recent_places)
    return sorted(map(built_in_place, (*rested, *tired)), key=lambda place: not picker.allows(place))


def _errand(picker: Picker, place: Place, index: int, prize: str) -> StepText:
    errand, slots = place.errands[index], {"prize": prize}
    opening = picker.draw(f"{place.id}/arrivals", place.arrivals).text or None
    return StepText(place=place.id, goal=fill(errand.goal, slots), opening=opening, done=fill(errand.done, slots))


def rerouted(world: AlienWorld, picker: Picker) -> AlienWorld:
    """The steps still to come, kept away from places and problems that have just been ruled out."""
    if world.state.phase not in ("kiou", "mission"):
        return world
    mission, steps = world.script, list(world.script.steps)
    for index in range(world.state.step, STEPS):
        if not picker.allows(mission.place(steps[index].place)):
            elsewhere = _places_to_visit(picker, world.state.mission, [step.place for step in steps])[0]
            steps[index] = _errand(picker, elsewhere, index, _("the objective"))
    if tuple(steps) != mission.steps:
        mission = mission.model_copy(update={"id": None, "steps": tuple(steps)})
    state, _events = apply(world.state, Replan(plan(mission, picker, world.state.mission)))
    return replace(world, state=state, mission=mission, cursors=picker.cursors)


def trouble(place: Place, problem: ProblemText) -> Trouble:
    return Trouble(f"{place.id}/{problem.id}", problem.dice, problem.domain, problem.mortal)


def plan(mission: Mission, picker: Picker, number: int) -> tuple[Step, ...]:
    steps: list[Step] = []
    for index, step in enumerate(mission.steps):
        place = mission.place(step.place)
        used = {earlier.key for done in steps for earlier in done.troubles}
        ranked = sorted(
            shuffled(stream(picker.seed, "opening", number, index), place.problems),
            key=lambda problem: (
                not picker.allows(problem),
                step.problems.index(problem.id) if problem.id in step.problems else len(step.problems),
                trouble(place, problem).key in used,
            ),
        )
        crowd = place.crowd if step.crowd is None else step.crowd
        steps.append(Step(crowd, tuple(trouble(place, problem) for problem in ranked[:MAX_PROBLEMS])))
    return tuple(steps)


def unplayed(place: Place, seen: Collection[str], picker: Picker) -> list[Trouble]:
    fresh = (trouble(place, problem) for problem in place.problems if picker.allows(problem))
    return [candidate for candidate in fresh if candidate.key not in seen]


def reserve(world: AlienWorld, picker: Picker) -> Sequence[Trouble]:
    """This place's problems that haven't come up, and once a mission, someone spared earlier."""
    troubles = unplayed(world.place, world.seen, picker)
    if any(key.startswith(RETURNING) for key in world.seen):
        return troubles
    here = {step.place for step in world.script.steps}
    for key, person in world.cast.items():
        # Someone who has come back once doesn't again until they are spared anew, at home.
        is_due = person.state == "won_over" and not person.has_returned and person.mission < world.state.mission
        if is_due and key.partition("/")[0] not in here:
            text = world.text(RETURNING + key)
            if text.mortal and picker.allows(text):
                return [*troubles, Trouble(RETURNING + key, REUNION_DICE, text.domain)]
    return troubles
