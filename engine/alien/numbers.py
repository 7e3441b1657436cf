"""Every number of the game. The house ones are tuned with `gm simulate alien`."""

from typing import Literal

from engine.core import Record

Kind = Literal["gun", "brain", "gadget"]
Difficulty = Literal["easy", "normal", "hard"]

# Printed.
MAX_SCORE = 5
MAX_CROWD = 3
MAX_PROBLEM_DICE = 3
GEAR_LIMIT = 3
KIOU_DRAW = 3
GRAVE_LIMIT = 6
BPM_ALERT_RELIEF = 2
QUIET_CROWD = 1  # up to this, a kill can pass unnoticed, and the BPM ends violence

# House. BPM charges count in halves of a recharge.
STEPS = 3
MAX_SQUAD = 5
MAX_PROBLEMS = 4
OPENING_PROBLEMS = 2
LARGE_SQUAD = 3
WOUND_BOXES = 4
LONE_WOUND_BOXES = 4
RECHARGE = 2
STARTING_CHARGE = 1
MAX_CHARGE = 4
CLAW_KILLS = 1
NOTORIOUS_FLIGHT = 1  # the most that one flight takes off the Crowd, once Earth is on its guard
MAX_GIFT = 10  # dice that a human meneur gives or takes at once
REUNION_DICE = 2  # of a spared human who turns up again
STARTING_ALERT: dict[Difficulty, int] = {"easy": -1, "normal": 1, "hard": 4}


class Profile(Record):
    purity: int
    doubt: int
    benign: int = 0
    extra_boxes: int = 0
    extra_sensorezo: int = 0
    extra_card: Kind | None = None


PROFILES = {
    "strategist": Profile(3, 1, extra_card="brain"),
    "veteran": Profile(4, 2),
    "infiltrator": Profile(2, 1, extra_sensorezo=1),
    "softheart": Profile(2, 2, benign=1),
    "egghead": Profile(3, 1, extra_card="gadget"),
    "brute": Profile(3, 1, extra_boxes=1),
    "mole": Profile(4, 0),
    "rookie": Profile(3, 0),
    "collector": Profile(3, 1, extra_card="gun"),
}
