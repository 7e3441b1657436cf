"""The scene, as a model is told it. It holds only what anyone there could perceive, and what the squad has learnt."""

from collections.abc import Iterator

from gm.base.language import N_, _, labelled, listing
from gm.base.text import fill
from gm.content.pools import Picker
from gm.games.alien.present.board_blocks import card_line, favour
from gm.games.alien.talk.stage import Figure, Stage
from gm.games.alien.world import AlienWorld
from gm.protocol.blocks import Sheet

_STATES = {
    "in_the_way": N_("{who} is in the way."),
    "won_over": N_("{who} is won over, and no longer in the way."),
    "bystander": N_("{who} is a bystander."),
    "out": N_("{who} is out cold."),
    "dead": N_("{who} is dead."),
}
_SHOCKS = {
    "brawl": N_("A brawl has broken out."),
    "grief": N_("Everyone here saw {human} killed, and is in shock."),
    "monster": N_("Everyone here has seen the monster under the skin, and is terrified."),
    "attacked": N_("Everyone here has seen the squad turn violent, and is afraid."),
}


def sheet_of(world: AlienWorld, picker: Picker) -> Sheet:
    stage = Stage(world, picker, "")
    entries = (entry for entry in _entries(stage) if entry and picker.allows_words(entry))
    return Sheet(f"{world.state.mission}/{world.state.step}/{stage.place}", tuple(dict.fromkeys(entries)))


def _entries(stage: Stage) -> Iterator[str]:
    world, senses = stage.world, stage.scenery.senses
    here = [figure for figure in stage.figures if figure.state in _STATES]
    if stage.in_mission:
        yield f"{world.place.name}. {labelled(_('Your goal'), world.step_text.goal)}."
        if stage.shock:
            yield _(_SHOCKS[stage.shock.cause]).format(human=stage.shock.victim)
    else:
        yield _("Aboard the Arche, between missions.")
    for figure in here:
        yield _(_STATES[figure.state]).format(who=f"{figure.name} ({figure.title})")
    for request in world.state.requests:
        yield _("{human} is waiting for a favour: {favour}.").format(
            human=world.human(request.key), favour=favour(world, request.key)
        )
    for alien in world.state.active:
        things = [*(t.name for t in world.carried_by(alien.name).values()), *map(card_line, alien.gear)]
        if things:
            yield _("{alien} now carries: {things}.").format(alien=alien.name, things=", ".join(things))
    yield senses.get("around", "")
    yield from (_portrait(stage, figure) for figure in here if figure.state == "in_the_way")
    yield labelled(_("Still out of reach"), stage.goal.lies) if stage.goal and stage.in_mission else ""
    yield from (_history(stage, figure) for figure in here)
    about = {stage.place, *(figure.role for figure in here), *(prop.key for prop in stage.props)}
    yield from (f"{lore.question} → {lore.text}" for lore in reversed(world.lore) if lore.about in about and lore.text)
    yield from (_portrait(stage, figure) for figure in here if figure.state != "in_the_way")
    yield from senses.values()
    yield from (labelled(prop.name or "What the squad came for", prop.looks) for prop in stage.props if prop.looks)


def _portrait(stage: Stage, figure: Figure) -> str:
    if figure.portrait:
        return f"{fill(figure.portrait.looks, {'human': figure.name})} ({figure.portrait.manner})"
    return stage.world.line(figure.key, "looks") if figure.has_truths else ""


def _history(stage: Stage, figure: Figure) -> str:
    """From before this scene: its own story is in the prompt already."""
    person = stage.world.cast.get(figure.role)
    if person is None or not person.from_before:
        return ""
    return f"{figure.name} has met {listing(person.met)} before, and remembers: {' / '.join(person.from_before)}"
