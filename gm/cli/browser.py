"""`--web` and `--phones`: a game's pages beside its terminal."""

import asyncio
import os
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, TypeVar

from gm.base.language import _, labelled
from gm.cli.options import Options
from gm.frontends.web.hall import Hall
from gm.frontends.web.room import Room
from gm.frontends.web.serving import for_phones, for_the_table
from gm.protocol.blocks import Block
from gm.session.session import Session

T = TypeVar("T")


@asynccontextmanager
async def table_page(options: Options, games: Callable[[], Mapping[str, Any]] | None) -> AsyncIterator[Hall]:
    hall = Hall(games)
    async with for_the_table(hall, None if options["phones"] else options["port"]):
        # With no display, the module would start a text browser on this very terminal.
        has_a_display = sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        if sys.stdout.isatty() and has_a_display:
            threading.Thread(target=webbrowser.open, args=(hall.address,), daemon=True).start()
        yield hall


def address_of(hall: Hall) -> list[Block]:
    return [Block(labelled(_("In your browser"), hall.address), "ask")]


async def first_of(*rivals: Awaitable[T]) -> T:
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
            hall = options["hall"] or await stack.enter_async_context(table_page(options, None))
            hall.enter(room)
            printer.show(address_of(hall))
        await first_of(room.left.wait(), terminal)
