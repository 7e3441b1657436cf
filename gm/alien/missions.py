"""Which mission comes next, its Plan as the engine wants it, and the problems that the meneur has in reserve."""

from collections.abc import Collection, Sequence

from engine.alien.numbers import MAX_PROBLEMS, STEPS
from engine.alien.state import Step, Trouble
from engine.chance import shuffled, stream
from gm.alien.content import (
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
from gm.alien.world import RETURNING, AlienWorld
from gm.pools import Picker
from gm.text import fill

# A place rests for two missions, and a spared human for as long, so that no passage comes back within three.
RESTING_PLACES = 2 * STEPS
REUNION_DICE = 2


def next_mission(picker: Picker, number: int, played: Collection[str], recent_places: Collection[str]) -> Mission:
    for name in CAMPAIGN:
        if (
            name not in played
            and picker.allows(built_in_mission(name))
            and not any(step.place in recent_places for step in built_in_mission(name).steps)
        ):
            return built_in_mission(name)
    return _assembled(picker, number, recent_places)


def _assembled(picker: Picker, number: int, recent_places: Collection[str]) -> Mission:
    prize = picker.pick("prizes", prizes()) or prizes()[0]
    rested = (name for name in place_ids() if name not in recent_places)
    slots = {"prize": prize.prize}
    steps = []
    for index, name in enumerate(shuffled(stream(picker.seed, "places", number), rested)[:STEPS]):
        place = built_in_place(name)
        errand = place.errands[index]
        opening = picker.draw(f"{name}/arrivals", place.arrivals).text or None
        steps.append(
            StepText(place=name, goal=fill(errand.goal, slots), opening=opening, done=fill(errand.done, slots))
        )
    return Mission(
        title=prize.title, briefing=prize.briefing, success=prize.success, failure=prize.failure, steps=tuple(steps)
    )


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
    for key, fate in world.fates.items():
        if fate.status == "spared" and fate.mission < world.state.mission and key.partition("/")[0] not in here:
            text = world.text(RETURNING + key)
            if text.mortal and picker.allows(text):
                return [*troubles, Trouble(RETURNING + key, REUNION_DICE, text.domain)]
    return troubles
