"""A bot's roll, told in the third person."""

from engine.alien import events
from engine.chance import stream
from gm.games.alien.story.narrator import Narrator
from gm.games.alien.world import AlienWorld
from gm.protocol.blocks import Told, together

_TACTICS = ("lie", "gift", "flattery", "threat", "sneak", "help", "distract", "plead")


def seen_rolling(narrator: Narrator, world: AlienWorld, roll: events.Roll, tactic: str) -> Told:
    if roll.target is None:
        return narrator.draw("squadmates", "flees" if roll.successes else "flees_miss", alien=roll.alien)
    if roll.approach == "violent":
        tactic = "violent" if world.text(roll.target).mortal else "thing"
    tactic = tactic or stream(world.seed, "tactic", world.state.rolls).choice(_TACTICS)
    pools = [f"tries_{tactic}"]
    if not roll.resolved:
        pools.append(f"{roll.approach}_{'partial' if roll.successes else 'miss'}")
    human = world.human(roll.target)
    return together(narrator.draw("squadmates", pool, alien=roll.alien, human=human) for pool in pools)
