"""What the 36 Kiou cards do (M5). Their names are game text, and live with the rest of it."""

from typing import Literal

from engine.alien.numbers import Kind
from engine.core import Record

Domain = Literal["authority", "commerce", "family", "technology", "paperwork", "leisure"]
Drawback = Literal["loud", "recoil", "showy"]
Effect = Literal["disperse", "heal", "hush", "recharge", "reroll", "calm", "shed"]


class Card(Record):
    kind: Kind
    kills: int = 0
    drawback: Drawback | None = None
    domain: Domain | None = None
    effect: Effect | None = None
    amount: int = 0


_BRAINS: dict[Domain, tuple[str, str]] = {
    "authority": ("gendarme", "headmistress"),
    "commerce": ("salesman", "haggler"),
    "family": ("grandmother", "matchmaker"),
    "technology": ("repairman", "teenager"),
    "paperwork": ("notary", "clerk"),
    "leisure": ("entertainer", "angler"),
}

CARDS: dict[str, Card] = {
    **dict.fromkeys(("stapler", "peashooter", "umbrella", "tickler", "whisk"), Card("gun", kills=1)),
    **dict.fromkeys(("defroster", "shrinker", "harpoon", "folder"), Card("gun", kills=2)),
    "foghorn": Card("gun", kills=3, drawback="loud"),
    "mule": Card("gun", kills=3, drawback="recoil"),
    "firework": Card("gun", kills=3, drawback="showy"),
    **{card: Card("brain", domain=domain) for domain, pair in _BRAINS.items() for card in pair},
    **dict.fromkeys(("decoy", "drizzle"), Card("gadget", effect="disperse", amount=1)),
    "lecture": Card("gadget", effect="disperse", amount=2),
    **dict.fromkeys(("plaster", "broth"), Card("gadget", effect="heal", amount=2)),
    **dict.fromkeys(("alibi", "shredder"), Card("gadget", effect="hush", amount=2)),
    "flask": Card("gadget", effect="recharge"),
    **dict.fromkeys(("hindsight", "horseshoe"), Card("gadget", effect="reroll")),
    "lullaby": Card("gadget", effect="calm"),
    "sneeze": Card("gadget", effect="shed"),
}
