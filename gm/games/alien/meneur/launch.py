"""Setting out: bots fill their seats, a mission is chosen or written, and Kiou opens."""

from engine.alien.numbers import PROFILES
from engine.alien.squad import Enlist, Launch
from engine.chance import stream
from gm.base.language import _
from gm.base.text import fold
from gm.games.alien.content.texts import table
from gm.games.alien.meneur import inventions, missions
from gm.games.alien.present.event_blocks import NOTORIETY
from gm.games.alien.story import cast
from gm.games.alien.story.turns import Scene
from gm.games.alien.world import AlienContext, AlienWorld
from gm.protocol.blocks import Block, prose
from gm.protocol.replies import Turn


def suggested_name(world: AlienWorld) -> str:
    """The first name on the list that nobody has borne lately."""
    names = [entry.text for entry in table("alien_names")]
    taken = {fold(name) for name in (*(alien.name for alien in world.state.aliens), *world.recruits)}
    start = world.enlisted % len(names)
    return next(name for name in names[start:] + names[:start] if fold(name) not in taken)


async def launch(context: AlienContext, pitch: str = "") -> Turn:
    pitch = pitch or context.world.pitch
    written = await inventions.write_mission(context, pitch) if pitch else None
    scene = Scene(context)
    if pitch and not written:
        scene.blocks.append(
            Block(_("Writing a mission from a pitch takes a working model. Here is one of mine."), "warning")
        )
    _seat_bots(scene)
    if scene.world.mission:
        cast.carry_over(scene.story)
    world, number = scene.world, scene.world.state.mission + 1
    mission = written or world.next_mission
    mission = mission or missions.next_mission(
        scene.picker, number, world.played, world.recent_places, world.first_mission
    )
    scene.story.set(mission=mission, next_mission=world.next_mission if written else None, pitch="", open_seats=0)
    scene.play(Launch(missions.plan(mission, scene.picker, number)))
    if scene.world.state.notorious:
        notice = _(NOTORIETY).format(cause=_("Purity 5 has made you notorious"))
        scene.blocks.append(Block(notice, "alarm"))
    scene.blocks += prose(scene.narrator.general("kiou_counter"))
    return scene.turn()


def _seat_bots(scene: Scene) -> None:
    living = tuple(alien.name for alien in scene.world.state.active if alien.name in scene.world.bots)
    for _seat in range(scene.world.bots_wanted - len(living)):
        name = suggested_name(scene.world)
        living += (name,)
        scene.story.set(bots=(*scene.world.bots, name))
        scene.play(
            Enlist(name, stream(scene.world.seed, "bot", scene.world.state.mission, name).choice(list(PROFILES)))
        )
    scene.story.set(bots=living)
