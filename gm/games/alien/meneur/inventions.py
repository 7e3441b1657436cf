"""The meneur's decisions that a model may take. Each is a choice among legal moves, or data checked like a file."""

from collections.abc import Iterable
from functools import partial
from typing import Literal, get_args

from engine.alien.cards import Domain
from engine.alien.inquisition import Divide
from engine.alien.numbers import STEPS
from gm.base.datafiles import Data
from gm.base.language import _
from gm.base.text import clean, fold, words
from gm.games.alien.content.texts import Mission
from gm.games.alien.meneur import judgement
from gm.games.alien.story.cast import dead_humans
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.blocks import Block, Brief
from gm.story.storyteller import Storyteller

MAX_LABEL = 60
GIVEN_AWAY = 0.6  # the share of a truth's words that gives it away


class Pick(Data):
    choice: int


class Outline(Data):
    title: str
    briefing: str
    success: str
    failure: str
    places: list[str]
    goals: list[str]


class StepReply(Data):
    crowd: Literal[0, 1, 2, 3]
    opening: str
    done: str
    titles: list[str]
    humans: list[str]
    arrivals: list[str]
    wants: list[str]
    fears: list[str]
    secrets: list[str]
    domains: list[Domain]


def short_label(text: str, longest: int = MAX_LABEL) -> str:
    label = clean(text).strip(".")
    if not 0 < len(label) <= longest or any(mark in label for mark in "{}<>"):
        raise ValueError("not a short label")
    return label


def keep_hidden(shown: str, truths: Iterable[str], human: str) -> None:
    """A model that has just made up a secret is apt to tell it in the same breath."""
    for truth in truths:
        telling = {word[:5] for word in words(truth) if len(word) > 3 and word not in words(human)}
        told = telling & {word[:5] for word in words(shown)}
        if telling and len(told) >= GIVEN_AWAY * len(telling):
            raise ValueError("it gives a hidden truth away")


async def choose_division(teller: Storyteller, world: AlienWorld) -> Divide:
    board = world.board
    divisions, built_in = judgement.divisions(board), judgement.choose_division(board)
    if len(divisions) == 1:
        return built_in

    def accept(reply: Pick) -> Divide:
        if not 1 <= reply.choice <= len(divisions):
            raise ValueError("no such division")
        return divisions[reply.choice - 1]

    suspects = [
        {"name": name, "doubt": board.alien(name).doubt, "deeds": [d.kind for d in world.deeds if d.alien == name]}
        for name in board.suspects
    ]
    facts = {"suspects": suspects, "options": [list(division.shares) for division in divisions]}
    return await teller.decide(Brief("alien_division", facts), Pick, accept, built_in)


async def write_mission(context: AlienContext, pitch: str) -> Mission | None:
    """An outline, then each step: four small replies that fit a small context."""
    teller = context.teller
    if not teller.has_model:
        return None
    teller.notify(Block(_("High Command is drafting your orders… (any key: a built-in mission)"), "hint"))

    def accept_outline(reply: Outline) -> Outline:
        if len(reply.places) != STEPS or len(reply.goals) != STEPS:
            raise ValueError("not three steps")
        told = {name: teller.vetted(getattr(reply, name)) for name in ("briefing", "success", "failure")}
        goals = [teller.vetted(goal, sentences=1).rstrip(".") for goal in reply.goals]
        return Outline(title=short_label(reply.title), places=list(map(short_label, reply.places)), goals=goals, **told)

    outline = await teller.decide(Brief("alien_mission", {"pitch": pitch}), Outline, accept_outline, None)
    if outline is None:
        return None
    steps, places, cast = [], [], list(dead_humans(context.world))
    for index in range(STEPS):
        facts = {
            "pitch": pitch,
            "outline": outline.model_dump(),
            "index": index,
            "taken": cast[-20:],
            "domains": get_args(Domain),
        }
        step = await teller.decide(Brief("alien_step", facts), StepReply, partial(_vetted_step, teller, cast), None)
        if step is None:
            return None
        cast += step.humans
        columns = zip(
            step.titles, step.humans, step.arrivals, step.wants, step.fears, step.secrets, step.domains, strict=True
        )
        names = ("title", "human", "arrives", "want", "fear", "secret", "domain")
        problems = [
            {"id": f"p{n}", "dice": dice, **dict(zip(names, column, strict=True))}
            for n, (column, dice) in enumerate(zip(columns, (2, 1, 2), strict=True))
        ]
        places.append({"id": f"step{index}", "name": outline.places[index], "crowd": step.crowd, "problems": problems})
        ids = [problem["id"] for problem in problems]
        steps.append(
            {
                "place": f"step{index}",
                "goal": outline.goals[index],
                "opening": step.opening,
                "done": step.done,
                "problems": ids,
            }
        )
    text = outline.model_dump(exclude={"places", "goals"})
    return Mission.model_validate(text | {"steps": steps, "places": places}, context="check")


def _vetted_step(teller: Storyteller, taken: list[str], reply: StepReply) -> StepReply:
    lists = {name: value for name, value in reply if isinstance(value, list)}
    if any(len(value) != 3 for value in lists.values()):
        raise ValueError("not three problems")
    if set(map(fold, reply.humans)) & set(map(fold, taken)):
        raise ValueError("that name is taken")
    for human, arrival, *truths in zip(
        reply.humans, reply.arrivals, reply.wants, reply.fears, reply.secrets, strict=True
    ):
        for shown in (arrival, reply.opening):
            keep_hidden(shown, truths, human)
    checked: dict[str, object] = {name: teller.vetted(getattr(reply, name)) for name in ("opening", "done")}
    checked |= {name: list(map(short_label, lists[name])) for name in ("titles", "humans")}
    checked |= {name: list(map(teller.vetted, lists[name])) for name in ("arrivals", "wants", "fears", "secrets")}
    return reply.model_copy(update=checked)
