"""`gm intent`: how lines would be understood, in the opening scene of the first mission."""

import json
import sys

from engine.alien.state import Alien, Problem, State
from gm.base.text import clean
from gm.content.pools import Picker
from gm.games.alien.content.texts import CAMPAIGN, built_in_mission
from gm.games.alien.input.routing import taken_as
from gm.games.alien.reader.classifier import ACTS, ROLLS
from gm.games.alien.reader.patterns import committed
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Stage
from gm.games.alien.world import AlienWorld
from gm.session.reading import MAX_LINE

_ALIEN = Alien("Zorg", "rookie", 3, 0)
# `intent` has one label for every line that is neither a move nor speech.
_INTENTS = (
    ACTS | dict.fromkeys(("look", "deed", "squad"), "talk") | {"speak": "peaceful", "rules_question": "rules_question"}
)


def _opening_scene() -> Stage:
    mission = built_in_mission(CAMPAIGN[0])
    world, step = AlienWorld(mission=mission), mission.steps[0]
    keys = [f"{step.place}/{name}" for name in step.problems[:2]]
    problems = tuple(
        Problem(n, key, world.text(key).dice, world.text(key).domain, True) for n, key in enumerate(keys, 1)
    )
    state = State(phase="mission", aliens=(_ALIEN,), step=1, problems=problems)
    return Stage(AlienWorld(mission=mission, state=state), Picker(0, {}), _ALIEN.name)


def _described(stage: Stage, text: str) -> dict[str, object]:
    taken = taken_as(stage, _ALIEN, text)
    reading = taken.reading
    act = reading.act if reading.act in ("obey", "refuse") else taken.act  # as if a request were open
    named = (figure.key.partition("/")[2] for figure in Mentions(stage, text).figures if figure.number)
    others = dict.fromkeys(_INTENTS[other] for other in reading.odds if other != "unclear")
    return {
        "intent": _INTENTS[act],
        "dice": committed(text) if ACTS[act] in ROLLS else None,
        "act": None if act == "unclear" else act,
        "target": next(named, None),
        "heard": None if act == "unclear" else ACTS[act],
        "topic": taken.topic or None,
        "confidence": round(reading.confidence, 2),
        "options": [] if reading.is_sure else list(others)[:3],
    }


def show_readings(*, as_json: bool) -> None:
    stage = _opening_scene()
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for line in lines:
            found = _described(stage, clean(line[:MAX_LINE]))
            details = " ".join(f"{name}={value}" for name, value in found.items() if value not in (None, []))
            print(json.dumps(found) if as_json else details, flush=True)
