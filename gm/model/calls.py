"""Requests: each one and what came of it, their count, and one that is started before it is needed."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, field

from gm.base.language import _, labelled
from gm.model.endpoint import Endpoint
from gm.model.guard.markings import kind_in
from gm.model.prompting import tokens
from gm.model.wire import Messages, ModelFailure, Usage
from gm.protocol.blocks import Block, Brief
from gm.story.storyteller import Backdrop

MOST_WRITTEN_AHEAD = 6000  # characters


@dataclass
class Call:
    brief: Brief
    backdrop: Backdrop
    messages: Messages
    usage: Usage = field(default_factory=Usage)
    reply: str = ""
    started: float = field(default_factory=time.monotonic)
    first_words: float | None = None  # seconds until something could be shown
    failure: str = ""

    @property
    def tokens(self) -> tuple[int, int]:
        sent = sum(tokens(message["content"]) for message in self.messages)
        return self.usage.prompt or sent, self.usage.reply or tokens(self.reply)


class Ledger:
    """The calls that a player may know of. One written ahead and never used isn't: its size could tell the dice."""

    def __init__(self) -> None:
        self.calls: deque[Call] = deque(maxlen=200)
        self._count = self._sent = self._received = 0

    async def logged(self, call: Call, chunks: AsyncGenerator[str, None]) -> AsyncGenerator[str, None]:
        self.calls.append(call)
        try:
            async with aclosing(chunks):
                async for chunk in chunks:
                    yield chunk
        finally:
            self._count += 1
            self._sent += call.tokens[0]
            self._received += call.tokens[1]

    def last_prompt(self) -> list[Block]:
        sent = self.calls[-1].messages if self.calls else []
        shown = [line for m in sent for line in (Block(f"[{m['role']}]", "ask"), Block(m["content"]))]
        return shown or [Block(_("Nothing has been sent yet."))]

    def use(self, endpoint: Endpoint) -> list[Block]:
        use = _("Calls: {calls}. Tokens: {sent} sent, {received} received (estimated if the server gives no count).")
        return [
            Block(labelled(endpoint.model, endpoint.url)),
            Block(use.format(calls=self._count, sent=self._sent, received=self._received)),
            Block(_("“model prompt” shows exactly what was last sent."), "hint"),
        ]


class Ahead:
    """A reply that comes in before it is known to be needed. Nothing of it shows, not even a failure, until then."""

    def __init__(self, call: Call, chunks: AsyncGenerator[str, None], *, is_logged: bool = False) -> None:
        self.call, self.is_logged = call, is_logged
        self._has_opened = asyncio.Event()
        self._failure: ModelFailure | None = None
        self._arrived: asyncio.Queue[str | None] = asyncio.Queue()
        self.reading = asyncio.create_task(self._read(chunks))

    async def _read(self, chunks: AsyncGenerator[str, None]) -> None:
        try:
            async with aclosing(chunks):
                async for chunk in chunks:
                    self._arrived.put_nowait(chunk)
                    if not self._has_opened.is_set() and kind_in(self.call.reply, is_whole=False) is not None:
                        self._has_opened.set()
                    if len(self.call.reply) > MOST_WRITTEN_AHEAD:
                        break
        except ModelFailure as failure:
            self._failure = failure
        finally:
            self._has_opened.set()
            self._arrived.put_nowait(None)

    async def opening(self) -> None:
        """Wait until the reply has said what kind of line it answers, or plainly won't."""
        await self._has_opened.wait()
        if self._failure and not self.call.reply:
            raise self._failure

    async def chunks(self) -> AsyncGenerator[str, None]:
        """From the first."""
        try:
            while (chunk := await self._arrived.get()) is not None:
                yield chunk
            if self._failure:
                raise self._failure
        finally:
            self.reading.cancel()
