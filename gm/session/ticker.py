"""Real time, for a game that has a clock, whatever the front end."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from gm.base.errors import UserError
from gm.protocol.blocks import Block
from gm.session.session import Session

TICK_SECONDS = 0.25
ASLEEP_SECONDS = 5


@asynccontextmanager
async def in_real_time(session: Session, on_tick: Callable[[], None]) -> AsyncIterator[None]:
    session.sitting.live = session.output.live = session.sitting.game.clock is not None
    ticking = asyncio.create_task(_run_clock(session, on_tick)) if session.sitting.live else None
    try:
        yield
    finally:
        if ticking:
            ticking.cancel()


async def _run_clock(session: Session, on_tick: Callable[[], None]) -> None:
    """Feed real time to the game, from a clock that no change of date can move."""
    last, last_date, failing = time.monotonic(), time.time(), False
    while True:
        await asyncio.sleep(TICK_SECONDS)
        now, date = time.monotonic(), time.time()
        try:
            # On most systems only the date shows that the computer has slept.
            if max(now - last, date - last_date) > ASLEEP_SECONDS:
                await session.wake()
            else:
                await session.elapse(now - last)
            failing = False
        except UserError as error:
            if not failing:
                session.output.show([Block(str(error), "error")])
            failing = True
        last, last_date = now, date
        on_tick()
