"""What a model is told about Alienoïd. A human's want, fear and secret go only to the job that reveals them."""

from collections.abc import Sequence
from typing import Any

from engine.alien import events
from engine.core import Event
from gm.base.language import language
from gm.content.pools import Picker
from gm.games.alien.content.texts import card_text
from gm.games.alien.present import vocabulary
from gm.games.alien.story.cast import dead_humans
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.blocks import Brief, Sheet
from gm.story.storyteller import Backdrop

_UNTOLD = (events.Enlisted, events.Equipped, events.CardReturned, events.OptionTaken, events.AbandonWished)
# What a passage may not tell, by how things went for whoever is in the way.
UNTRUE: dict[str, tuple[str, ...]] = {
    "none": ("yields", "dies"),
    "miss": ("yields", "dies"),
    "won": ("fails", "dies"),
    "killed": ("fails",),
}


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
    cards = [card_text(card).name for alien in world.state.active for card in alien.gear]
    sheet = _sheet(world, context.picker())
    return Backdrop("alien", setting, facts=facts, dead=_dead(world), players=names, sheet=sheet, cards=cards)


def _dead(world: AlienWorld) -> list[str]:
    """By name, and those who lie here by their role too, unless someone living has it."""
    here = {key: person for key, person in world.cast.items() if key in world.seen}
    roles = {key: world.text(key).title.split()[0 if language() == "fr" else -1].lower() for key in here}
    living = {roles[key] for key, person in here.items() if person.state != "dead"}
    lying_here = [key for key, person in here.items() if world.mission and person.place == world.step_text.place]
    return [*dead_humans(world), *(roles[key] for key in lying_here if roles[key] not in living)]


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
        "asking": [world.human(request.key) for request in board.requests],
    }


def outcome(
    before: AlienWorld, after: AlienWorld, happened: Sequence[Event], words: str, picker: Picker, *, ends_step: bool
) -> Brief | None:
    """The job of narrating what one alien just did."""
    first = happened[0]
    if isinstance(first, (*_UNTOLD, events.Denounced, events.QuestionAsked)):
        return None
    if isinstance(first, events.Verdict):
        verdict = {"alien": first.alien, "eliminated": first.eliminated}
        return Brief("alien_verdict", verdict, untrue=() if first.eliminated else ("dies",))
    described = []
    for event in happened:
        data = event.as_data()
        if key := data.get("key") or data.get("target"):
            data |= {"who": person(after, key), "name": after.human(key), "arrival": after.line(key, "arrives")}
        if card := data.get("card") or data.get("gun"):
            data["item"] = card_text(card).name
        described.append(data)
    here = scene(before) | {"present": [person(after, p.key) for p in before.state.problems]}
    torn = before.state.alien(after.last_actor).envelope != "intact"
    facts = {"scene": here, "alien": after.last_actor, "torn": torn, "words": words, "events": described}
    facts |= {"ends_step": ends_step, "is_a_bot": after.last_actor in after.bots}
    sheet, untrue = _sheet(before, picker), _untrue(happened)
    return Brief("alien_outcome", facts, sheet=sheet, in_thread=True, untrue=untrue, tells_a_move=True)


def _untrue(happened: Sequence[Event]) -> tuple[str, ...]:
    solved = next((event for event in happened if isinstance(event, events.ProblemSolved)), None)
    if solved:
        untrue = UNTRUE["won" if solved.approach == "peaceful" else "killed"]
    else:
        has_fled = any(isinstance(event, events.Roll) and not event.target and event.resolved for event in happened)
        untrue = UNTRUE["won" if has_fled else "miss"]
    is_grisly = any(isinstance(event, events.AlienLost | events.Drained) for event in happened)
    return tuple(kind for kind in untrue if kind != "dies" or not is_grisly)
