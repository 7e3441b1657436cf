"""Each idea of the game in a line, for when it first matters, and what is going on now."""

from engine.hour.state import Task
from gm.base.language import N_, _
from gm.games.hour.table.world import HourWorld
from gm.protocol.blocks import Block

_OF_A_TASK = {
    "glimpse": N_(
        "A Vignette is a short film scene: one place, one or two people, one purpose. Its teller has the last word."
    ),
    "expertise": N_(
        "Each Alerte will call for one Expertise, and whoever has it learns more from an Enquête. Investigation finds "
        "out, Population sways opinion, Attack strikes, Protection saves. Spread them round the table."
    ),
    "motivation": N_("It has no rule attached: it is what your character will really be arguing for."),
}
_NOW = {
    "seating": N_("Right now: say who is playing. I will explain each step as it comes."),
    "menace": N_("Right now you are inventing the Menace together. Nothing can go wrong yet, and Enter always works."),
    "characters": N_("Right now you are creating your delegates, one question at a time. Enter always works."),
    "looks": N_("Right now each of you looks at one Decoy, in secret. Two Decoys in three show the wrong colour."),
    "crise": N_(
        "Right now the Crise is on. Spend a card on an Enquête to learn about an Alerte, argue for a method, and once "
        "its time has come, call a Vote. Keep cards for Alerte IV. Enter lists what you can do."
    ),
    "conclusion": N_("Right now each of you tells one last scene."),
    "over": N_("This game is over."),
}


def of_a_task(world: HourWorld, task: Task) -> list[Block]:
    """For the first person who has it to do."""
    still_to_do = {other.seat for other in world.state.agenda if other.kind == task.kind}
    is_the_first = still_to_do >= set(world.people)
    return [Block(_(_OF_A_TASK[task.kind]), "hint")] if task.kind in _OF_A_TASK and is_the_first else []


def now(world: HourWorld) -> str:
    return _(_NOW[world.state.phase])
