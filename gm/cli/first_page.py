"""`gm --web`: the page that stands beside the menu, to start or continue any game."""

from itertools import islice
from typing import Any

from gm.base.errors import UserError
from gm.base.language import _, language
from gm.base.text import clean, number
from gm.cli import launcher
from gm.cli.browser import address_of, first_of, table_page
from gm.cli.games import KINDS
from gm.cli.options import Options
from gm.frontends.terminal.console import Console
from gm.frontends.web.hall import Wish
from gm.saves import shelf

SAVES_LISTED = 12


def _shelf() -> dict[str, Any]:
    latest = islice(shelf.summaries(), SAVES_LISTED)
    saves = [{"name": path.stem, "kind": kind, "summary": summary} for path, kind, summary in latest]
    return {"kinds": {kind: _(does) for kind, (_module, does) in KINDS.items()}, "saves": saves}


async def menu(options: Options, console: Console) -> None:
    """A game that is quit on its page leads back here."""
    async with table_page(options, _shelf) as hall:
        options = options.plus(hall=hall, port=options["port"] if options["phones"] else None)
        while True:
            console.printer.show(address_of(hall))
            chosen: object = await first_of(hall.wishes.get(), launcher.chosen_in_menu(options, console))
            try:
                if isinstance(chosen, Wish):
                    await _grant(chosen, options, console)
                else:
                    await launcher.open_chosen(chosen, options, console)
            except UserError as error:
                if not isinstance(chosen, Wish):
                    raise
                hall.enter(None, str(error))
                continue
            if not (hall.room and hall.room.left.is_set()):
                return
            hall.enter(None)


async def _grant(wish: Wish, options: Options, console: Console) -> None:
    form = {name: clean(value) for name, value in wish.form.items()}
    options = options.plus(phones=options["phones"] or "phones" in form)
    if wish.kind not in KINDS:
        return await launcher.play(shelf.find(form.get("name")), options, console, resumed=True)
    asked = {
        "command": wish.kind,
        "lang": language(),
        "players": form.get("players") or options["players"],
        "bots": number(form.get("bots", "")),
        "meneur": "human" if "meneur" in form else None,
        "prep": form.get("prep"),
    }
    await launcher.start(wish.kind, options.plus(**asked), console)
