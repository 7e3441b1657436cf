"""`gm inspire`: one idea outside any game. What has been drawn is remembered from one run to the next."""

import json
import secrets
from contextlib import suppress
from dataclasses import replace

from gm.base.home import data_folder, write_private
from gm.cli.games import drawers
from gm.cli.options import Options
from gm.content.pools import Picker
from gm.games.hour.menace.premise import Premise, backdrop
from gm.protocol.blocks import Block
from gm.story.inspiration import idea

_ANY_TIME = ("complication", "witness", "place", "headline")


async def inspire_once(options: Options) -> list[Block]:
    setup = options.setup()
    premise, avoid = setup.prepared.premise if setup.prepared else Premise(), setup.avoid
    withdrawn = setup.prepared.withdrawn if setup.prepared else None
    path = data_folder() / "inspiration.json"
    seed, cursors = secrets.randbits(48), {}
    with suppress(OSError, ValueError, TypeError):  # a lost count only means that an idea may come back sooner
        seed, stored = json.loads(path.read_text(encoding="utf-8"))
        seed, cursors = int(seed), {pool: int(count) for pool, count in dict(stored).items()}
    picker = Picker(seed if options["seed"] is None else options["seed"], cursors, avoid, withdrawn, premise.suits)
    turn = picker.cursors["asked"] = picker.cursors.get("asked", 0) + (not options.words)
    kinds = ("glimpse", *_ANY_TIME) if premise.menace else _ANY_TIME
    teller = options.storyteller()
    blocks = idea(
        options.words,
        premise.moment(kinds[(turn - 1) % len(kinds)]),
        picker,
        drawers("hour"),
        has_model=teller.has_model,
    )
    with suppress(OSError):
        write_private(path, json.dumps([seed, picker.cursors]))
    notices: list[Block] = []
    teller.backdrop, teller.notify = lambda: replace(backdrop(premise), avoid=avoid), notices.append
    if brief := blocks[0].brief:
        blocks[0] = replace(blocks[0], text=" ".join([words async for words in teller.tell(brief, blocks[0].text)]))
    await teller.close()
    return [*notices, *blocks]
