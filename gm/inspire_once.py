"""`gm inspire`: one idea outside any game. What has been drawn is remembered from one run to the next."""

import json
import secrets
from contextlib import suppress
from dataclasses import replace

from gm.home import data_folder, write_private
from gm.hour.premise import Premise, backdrop
from gm.inspiration import Moment, idea
from gm.options import Options
from gm.play.lines import Line
from gm.pools import Picker

_ANY_TIME = ("complication", "witness", "place", "headline")


async def inspire_once(options: Options) -> list[Line]:
    premise, avoid, withdrawn = Premise(), options.avoid, None
    if options["prep"]:
        from gm.hour.prep.game import prepared, withdrawn_in

        premise, ruled_out = prepared(options["prep"])
        avoid, withdrawn = avoid + ruled_out, withdrawn_in(options["prep"])
    path = data_folder() / "inspiration.json"
    seed, cursors = secrets.randbits(48), {}
    with suppress(OSError, ValueError, TypeError):  # a lost count only means that an idea may come back sooner
        seed, stored = json.loads(path.read_text(encoding="utf-8"))
        seed, cursors = int(seed), {pool: int(count) for pool, count in dict(stored).items()}
    picker = Picker(seed if options["seed"] is None else options["seed"], cursors, avoid, withdrawn)
    turn = picker.cursors["asked"] = picker.cursors.get("asked", 0) + (not options.words)
    kinds = ("glimpse", *_ANY_TIME) if premise.menace else _ANY_TIME
    teller = options.storyteller()
    lines = idea(
        options.words, Moment(kinds[(turn - 1) % len(kinds)], menace=premise.menace), picker, has_model=teller.has_model
    )
    with suppress(OSError):
        write_private(path, json.dumps([seed, picker.cursors]))
    notices: list[Line] = []
    teller.backdrop, teller.notify = lambda: replace(backdrop(premise), avoid=avoid), notices.append
    if brief := lines[0].brief:
        lines[0] = replace(lines[0], text=" ".join([words async for words in teller.tell(brief, lines[0].text)]))
    await teller.close()
    return [*notices, *lines]
