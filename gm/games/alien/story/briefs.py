"""What a model is told about Alienoïd. A human's want, fear and secret go only to the job that reveals them."""

from collections.abc import Sequence
from typing import Any

from engine.alien import events
from engine.core import Event
from gm.content.pools import Picker
from gm.games.alien.content.texts import card_text
from gm.games.alien.present import vocabulary
from gm.games.alien.story.cast import dead_humans
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.blocks import Brief, Sheet
from gm.story.storyteller import Backdrop

_UNTOLD = (events.Enlisted, events.Equipped, events.CardReturned, events.OptionTaken, events.AbandonWished)


def backdrop(context: AlienContext) -> Backdrop:
    world = context.world
    setting: dict[str, Any] = {"mission": None}
    if world.mission:
        setting["mission"] = {"title": world.script.title, "briefing": world.script.briefing}
    setting["squad"] = [
        {"name": alien.name, "profile": vocabulary.profile_name(alien.profile), "feelings": alien.grave}
        | {"is_a_bot": alien.name in world.bots}
        for alien in world.state.aliens
    ]
    facts = [fact.text for fact in world.facts]
    names = [alien.name for alien in world.state.aliens if alien.name not in world.bots]
    return Backdrop(
        "alien", setting, facts=facts, dead=dead_humans(world), players=names, sheet=_sheet(world, context.picker())
    )


def _sheet(world: AlienWorld, picker: Picker) -> Sheet | None:
    from gm.games.alien.talk.sheet import sheet_of  # a game with no model starts without the scenery

    return sheet_of(world, picker) if world.state.phase == "mission" else None


def person(world: AlienWorld, key: str) -> str:
    return f"{world.human(key)} ({world.text(key).title})"


def scene(world: AlienWorld) -> dict[str, Any]:
    board = world.board
    return {
        "place": world.place.name,
        "goal": world.step_text.goal,
        "crowd": board.crowd,
        "violence": board.violence,
        "present": [person(world, problem.key) for problem in board.problems],
    }


def outcome(
    before: AlienWorld, after: AlienWorld, happened: Sequence[Event], words: str, picker: Picker, *, ends_step: bool
) -> Brief | None:
    """The job of narrating what one alien just did."""
    first = happened[0]
    if isinstance(first, (*_UNTOLD, events.Denounced, events.QuestionAsked)):
        return None
    if isinstance(first, events.Verdict):
        return Brief("alien_verdict", {"alien": first.alien, "eliminated": first.eliminated})
    described = []
    for event in happened:
        data = event.as_data()
        if key := data.get("key") or data.get("target"):
            data |= {"who": person(after, key), "arrival": after.line(key, "arrives")}
        if card := data.get("card") or data.get("gun"):
            data["item"] = card_text(card).name
        described.append(data)
    here = scene(before) | {"present": [person(after, p.key) for p in before.state.problems]}
    torn = before.state.alien(after.last_actor).envelope != "intact"
    facts = {"scene": here, "alien": after.last_actor, "torn": torn, "words": words, "events": described}
    facts["ends_step"] = ends_step
    return Brief("alien_outcome", facts, sheet=_sheet(before, picker), in_thread=True)
