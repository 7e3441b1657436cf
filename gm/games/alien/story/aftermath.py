"""Which lines a deed calls for afterwards: from a witness at once, and from High Command when the mission is over."""

from collections.abc import Iterator, Sequence

from engine.alien import events
from engine.core import Event, Record
from gm.base.language import listing
from gm.games.alien.story.shock import here
from gm.games.alien.world import AlienWorld, DeedKind

MOST_DEAD, MOST_NAMED = 8, 3  # in one sentence


class Line(Record):
    file: str
    pool: str
    slots: dict[str, str]


def witnessed(before: AlienWorld, after: AlienWorld, happened: Sequence[Event]) -> Iterator[Line]:
    """One reaction at most, to the first thing that there was to see."""
    sight = next(_sights(before, after, happened), None)
    if sight and (witness := _witness(before, happened)):
        file, pool, victim = sight
        yield Line(file, pool, {"human": witness, "other": victim})


def _sights(before: AlienWorld, after: AlienWorld, happened: Sequence[Event]) -> Iterator[tuple[str, str, str]]:
    for event in happened:
        match event:
            case events.ProblemSolved(killed=True):
                yield "shaken", "grief_sees", after.human(event.key)
            case events.ProblemSolved(stunned=True):
                yield "shaken", "attacked_sees", ""
            case events.ViolenceChanged(violence=True):
                yield "shaken", "brawl_sees", ""
            case events.Torn():
                yield "shaken", "monster_sees", ""
            case events.Shifted(kind="new") if dead := here(before, "dead"):
                yield "aftermath", "stolen_face", before.human(dead[-1])
            case events.Shifted(kind="new" | "disguise"):
                yield "aftermath", "changed_face", ""


def _witness(world: AlienWorld, happened: Sequence[Event]) -> str:
    from gm.games.alien.content.scenery import scenery_of  # start-up has no need of it

    aimed_at = [world.human(event.target) for event in happened if isinstance(event, events.Roll) and event.target]
    met = [world.human(role) for state in ("in_the_way", "won_over") for role in here(world, state)]
    passing = [person.human for person in scenery_of(world.step_text.place).bystanders if world.state.crowd]
    return next((name for name in (*met, *passing) if name not in aimed_at), "")


def _names(world: AlienWorld, kind: DeedKind, most: int = MOST_NAMED) -> str:
    return listing(list(dict.fromkeys(deed.human for deed in world.deeds if deed.kind == kind))[-most:])


def _souvenir(world: AlienWorld) -> dict[str, str]:
    """The latest thing that anyone picked up."""
    living = [alien.name for alien in world.state.active]
    carried = [thing for thing in world.things.values() if thing.holder in living]
    return {"alien": carried[-1].holder, "thing": carried[-1].name} if carried else {}


def debriefing(world: AlienWorld) -> Iterator[Line]:
    dead, spared, stunned = _names(world, "killed", MOST_DEAD), _names(world, "spared"), _names(world, "stunned")
    if dead:
        yield Line("aftermath", "debrief_dead", {"names": dead})
    if stunned:
        yield Line("aftermath", "debrief_knocked_out", {"names": stunned})
    elif spared:
        yield Line("aftermath", "debrief_spared", {"names": spared})
    elif not dead:
        yield Line("aftermath", "debrief_bloodless", {})
    if souvenir := _souvenir(world):
        yield Line("aftermath", "debrief_carried", souvenir)


def last_time(world: AlienWorld) -> Iterator[Line]:
    """One remark, for the next briefing. `world` still has the last mission's file."""
    if not world.state.mission:
        return
    if world.state.outcome != "success":
        yield Line("aftermath", "last_time_failed", {})
    elif dead := _names(world, "killed"):
        yield Line("aftermath", "last_time_dead", {"names": dead})
    elif (souvenir := _souvenir(world)) and world.state.mission % 2:
        yield Line("aftermath", "last_time_carried", souvenir)
    elif spared := _names(world, "spared"):
        yield Line("aftermath", "last_time_spared", {"names": spared})
