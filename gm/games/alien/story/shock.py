"""What the people of a scene have seen the squad do. It takes the place of their everyday lines."""

from engine.core import Record
from gm.games.alien.world import AlienWorld

# For each of a person's own lines, the ending of the pool that replaces it.
_IN_SHOCK = {
    "arrives": "arrives",
    "returns": "arrives",
    "worsens": "worsens",
    "vanishes": "vanishes",
    "misses": "miss",
    "falters": "partial",
    "peaceful_end": "won",
    "secret_end": "won",
    "obeyed": "obeyed",
    "refused": "refused",
}
_IN_A_BRAWL = ("sees", "arrives", "worsens", "vanishes", "deed", "crowd")


class Shock(Record):
    cause: str  # "brawl", "grief", "monster" or "attacked": how its pools of shaken.toml start
    victim: str = ""

    def pool(self, moment: str) -> str:
        cause = "attacked" if self.cause == "brawl" and moment not in _IN_A_BRAWL else self.cause
        return f"{cause}_{moment}"

    def in_place_of(self, own_line: str) -> str | None:
        return self.pool(_IN_SHOCK[own_line]) if own_line in _IN_SHOCK else None


def here(world: AlienWorld, *states: str) -> list[str]:
    """The roles of those who have been met in this scene, and are in one of these states."""
    place = (world.step_text.place, world.state.mission)
    return [role for role, who in world.cast.items() if (who.place, who.mission) == place and who.state in states]


def shock_in(world: AlienWorld) -> Shock | None:
    if world.state.phase != "mission":
        return None
    if world.state.violence:
        return Shock("brawl")
    if dead := here(world, "dead"):
        return Shock("grief", world.human(dead[-1]))
    if any(alien.envelope != "intact" for alien in world.state.active) and world.state.crowd:
        return Shock("monster")
    return Shock(world.shock) if world.shock else None
