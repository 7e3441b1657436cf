"""Who is who, through the campaign: people come on, are won over or killed, and remember."""

from dataclasses import replace
from typing import Any

from engine.core import Draft
from gm.content.pools import Picker
from gm.games.alien.content.texts import ProblemText, table
from gm.games.alien.world import RETURNING, AlienWorld
from gm.story.records import Person

MAX_MEMORIES = 4
MAX_OUTSIDERS = 24  # people kept from earlier missions who belong to no built-in place
_NOT_FOR_LONG = ("in_the_way", "out")
Story = Draft[AlienWorld]


def edit(story: Story, key: str, **changes: Any) -> None:
    role, cast = key.removeprefix(RETURNING), story.state.cast
    story.set(cast={**cast, role: replace(cast[role], **changes)})


def meet(story: Story, key: str, alien: str, memory: str = "") -> None:
    person = story.state.cast[key.removeprefix(RETURNING)]
    memories = (*person.memories, memory)[-MAX_MEMORIES:] if memory else person.memories
    edit(story, key, met=tuple(dict.fromkeys((*person.met, alien)))[-MAX_MEMORIES:], memories=memories)


def invent(story: Story, text: ProblemText) -> str:
    """Give someone new the next key."""
    world = story.state
    story.set(invented={**world.invented, world.new_key: text}, inventions=world.inventions + 1)
    return world.new_key


def rewrite(story: Story, key: str, **lines: str | None) -> None:
    world = story.state
    story.set(invented={**world.invented, key: world.text(key).model_copy(update=lines)})


def bring_on(story: Story, picker: Picker, key: str) -> None:
    """The dead stay dead: someone else takes over their role."""
    world, role = story.state, key.removeprefix(RETURNING)
    text, person = world.text(key), world.cast.get(role)
    if person is None and text.human:
        person = Person(text.human)
    elif person is None or person.state == "dead":
        story.set(things={name: thing for name, thing in world.things.items() if thing.holder != role})
        person = Person(picker.draw(f"names_{text.gender}", table(f"names_{text.gender}")).text)
    here = replace(
        person,
        state="in_the_way",
        place=world.step_text.place,
        mission=world.state.mission,
        has_returned=key != role,
        from_before=person.memories,
    )
    story.set(seen=(*world.seen, key), cast={**world.cast, role: here})


def carry_over(story: Story) -> None:
    """Before the next mission, the people of the last one's own places get lasting keys, since its text will go."""
    world, cast, invented, keys = story.state, {}, dict(story.state.invented), story.state.inventions
    renamed = {}
    for key, person in world.cast.items():
        if world.script.owns(key.partition("/")[0]):
            keys += 1
            invented[f"new/{keys}"], renamed[key] = world.text(key), f"new/{keys}"
        cast[renamed.get(key, key)] = replace(person, state="gone") if person.state in _NOT_FOR_LONG else person
    kept = [key for key in invented if key.startswith("new/")][-MAX_OUTSIDERS:]
    cast = {key: person for key, person in cast.items() if key in kept or not key.startswith("new/")}
    things = {key: replace(t, holder=renamed.get(t.holder, t.holder)) for key, t in world.things.items()}
    lore = (replace(lore, about=renamed.get(lore.about, lore.about)) for lore in world.lore)
    story.set(
        cast=cast,
        invented={key: invented[key] for key in kept},
        inventions=keys,
        things=things,
        # The next mission may use the same id for a place of its own.
        lore=tuple(known for known in lore if not world.script.owns(known.about.partition("/")[0])),
    )


def dead_humans(world: AlienWorld) -> list[str]:
    living = {person.name for person in world.cast.values() if person.state != "dead"}
    return [person.name for person in world.cast.values() if person.name not in living]
