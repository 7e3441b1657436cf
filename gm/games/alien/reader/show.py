"""`gm intent`: how lines would be understood, in the opening scene of the first mission."""

import json
import sys
from dataclasses import replace
from itertools import islice

from engine.alien.state import Problem, State
from gm.base.text import clean
from gm.games.alien.content.texts import CAMPAIGN, built_in_mission
from gm.games.alien.input.humans import mentioned
from gm.games.alien.reader.classifier import ACTS, read
from gm.games.alien.world import AlienWorld
from gm.session.reading import MAX_LINE


def _opening_scene() -> AlienWorld:
    mission = built_in_mission(CAMPAIGN[0])
    world, step = AlienWorld(mission=mission), mission.steps[0]
    keys = [f"{step.place}/{name}" for name in step.problems[:2]]
    problems = tuple(
        Problem(n, key, world.text(key).dice, world.text(key).domain, True) for n, key in enumerate(keys, 1)
    )
    return replace(world, state=State(problems=problems))


def show_readings(*, as_json: bool) -> None:
    world = _opening_scene()
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for line in lines:
            text = clean(line[:MAX_LINE])
            reading = read(text)
            target = next((world.state.problem(n).key.partition("/")[2] for n in mentioned(world, text)), None)
            found = {
                "intent": reading.intent,
                "dice": reading.dice,
                "act": reading.acts[0] if reading.is_sure else None,
                "target": target,
                "confidence": round(reading.confidence, 2),
                "options": []
                if reading.is_sure
                else list(islice((ACTS[a] for a in reading.acts if a != "unclear"), 3)),
            }
            details = " ".join(f"{name}={value}" for name, value in found.items() if value not in (None, []))
            print(json.dumps(found) if as_json else details, flush=True)
