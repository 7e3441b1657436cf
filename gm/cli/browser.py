"""`--web` and `--phones`: a game's pages beside its terminal, and the page that stands in for the menu."""

import asyncio
import os
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Awaitable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any, TypeVar

from gm.base.errors import UserError
from gm.base.language import _, labelled, language
from gm.base.text import clean, number
from gm.cli import launcher
from gm.cli.games import KINDS
from gm.cli.options import Options
from gm.frontends.terminal.console import Console
from gm.frontends.web.hall import Hall, Wish
from gm.frontends.web.room import Room
from gm.frontends.web.serving import for_phones, for_the_table
from gm.protocol.blocks import Block
from gm.saves import shelf
from gm.session.session import Session

SAVES_LISTED = 12
T = TypeVar("T")


@asynccontextmanager
async def _table(options: Options, *, offers_games: bool) -> AsyncIterator[Hall]:
    hall = Hall(_shelf if offers_games else None)
    async with for_the_table(hall, None if options["phones"] else options["port"]):
        # With no display, the module would start a text browser on this very terminal.
        has_a_display = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if sys.stdout.isatty() and has_a_display:
            threading.Thread(target=webbrowser.open, args=(hall.address,), daemon=True).start()
        yield hall


def _address(hall: Hall) -> list[Block]:
    return [Block(labelled(_("In your browser"), hall.address), "ask")]


async def _first(*rivals: Awaitable[T]) -> T:
    tasks = [asyncio.ensure_future(rival) for rival in rivals]
    try:
        done, _waiting = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    return next(task for task in tasks if task in done).result()


async def beside(terminal: Coroutine[Any, Any, None], session: Session, options: Options) -> None:
    """Until the terminal or a page quits."""
    printer, room = session.output, Room(session)
    async with AsyncExitStack() as stack:
        stack.callback(terminal.close)
        if options["phones"]:
            await stack.enter_async_context(for_phones(room, options["host"], options["port"]))
        if options["web"]:
            hall = options["hall"] or await stack.enter_async_context(_table(options, offers_games=False))
            hall.enter(room)
            printer.show(_address(hall))
        await _first(room.left.wait(), terminal)


def _shelf() -> dict[str, Any]:
    saves = []
    for path in shelf.paths()[:SAVES_LISTED]:
        with suppress(UserError), shelf.reading(path) as save:
            saves.append({"name": path.stem, "kind": save.kind, "summary": save.progress()[1]})
    return {"kinds": {kind: _(does) for kind, (_module, does) in KINDS.items()}, "saves": saves}


async def menu(options: Options, console: Console) -> None:
    """A game that is quit on its page leads back here."""
    async with _table(options, offers_games=True) as hall:
        options = options.plus(hall=hall, port=options["port"] if options["phones"] else None)
        while True:
            console.printer.show(_address(hall))
            chosen: object = await _first(hall.wishes.get(), launcher.chosen_in_menu(options, console))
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
