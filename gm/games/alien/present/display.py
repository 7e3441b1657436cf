"""What Alienoïd shows around the turns: its view, greeting, status bar and appendix."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from engine.alien.events import StepStarted
from engine.core import Event
from gm.base.language import _, labelled, listing
from gm.base.text import fill
from gm.games.alien.present import board_blocks
from gm.games.alien.present.tips import tip
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.blocks import Block, of_kind
from gm.protocol.page import Page
from gm.session.game import Display


def view(context: AlienContext, seat: str | None) -> dict[str, Any]:
    world = context.world
    board = asdict(world.board)
    for card in (*board["problems"], *board["requests"]):
        card.update(title=world.title(card["key"]), human=world.human(card["key"]))
    if world.mission:
        board.update(title=world.script.title, place=world.place.name, goal=world.step_text.goal)
    for alien in board["aliens"]:
        alien["things"] = [thing.name for thing in world.carried_by(alien["name"]).values()]
    return board | {"recruits": world.recruits, "bots": world.bots, "facts": [fact.text for fact in world.facts]}


def summary(world: AlienWorld) -> str:
    squad = ", ".join(alien.name for alien in world.state.active)
    mission = labelled(f"mission {world.state.mission}", world.script.title) if world.mission else ""
    return " · ".join(filter(None, ("Alienoïd", squad, mission)))


def status(context: AlienContext) -> str:
    world = context.world
    if world.state.phase != "mission" or not world.people or world.invitation:
        return summary(world)
    name = context.speaker if context.speaker in world.people else world.people[0]
    return f"{board_blocks.counters(world.state)}\n{board_blocks.scores(world.state.alien(name))}"


def prompt(context: AlienContext) -> str:
    world, decision = context.world, context.world.state.awaiting
    if world.human_meneur and decision and decision.kind in ("coup", "divide"):
        return "Meneur"
    if len(world.seats) < 2 or (world.state.phase == "arche" and not world.recruits):
        return ""
    return world.recruits[0] if world.recruits else world.next_to_act(context.speaker) or ""


def greeting(context: AlienContext, resumed: bool) -> list[Block]:
    world = context.world
    if not resumed or not world.mission:
        pitch = _("You are killers from space in borrowed human skins. Blend in, but beware: feelings are catching.")
        return [Block("ALIENOÏD", "title"), Block(pitch)]
    facts = [fact.text for fact in world.facts[-4:]]
    if world.state.phase == "mission":
        facts.append(labelled(f"{world.script.title} · {world.place.name}", world.step_text.goal) + ".")
    return [Block(_("Previously…"), "title"), *of_kind("plain", facts)]


def board(context: AlienContext, after: Sequence[Event]) -> list[Block]:
    """A move has told every number that it changed, so within a step one line will do."""
    world = context.world
    if world.invitation:
        return []
    is_within_a_step = after and world.state.phase == "mission" and not any(isinstance(e, StepStarted) for e in after)
    if world.human_meneur:
        return board_blocks.board(world)
    return [*(board_blocks.in_short if is_within_a_step else board_blocks.board)(world), *tip(world, after)]


def title(world: AlienWorld) -> str:
    squad = listing(alien.name for alien in world.state.aliens)
    return labelled("Alienoïd", fill(_("the chronicle of {squad}"), {"squad": squad})) if squad else "Alienoïd"


def appendix(world: AlienWorld) -> list[Block]:
    rows = [*map(board_blocks.scores, world.state.active), *(fact.text for fact in world.facts)]
    return [Block(_("The squad today"), "title"), *of_kind("plain", rows)]


def _page(context: AlienContext) -> Page:
    from gm.games.alien.present.page import page  # jinja2 would slow every start

    return page(context)


DISPLAY = Display(
    view, summary, greeting, board=board, status=status, prompt=prompt, title=title, appendix=appendix, page=_page
)
