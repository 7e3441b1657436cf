"""How long a model is waited for, and when it is given a rest."""

import asyncio
import time
from collections.abc import Awaitable
from typing import TypeVar

from gm.base.language import _
from gm.model.endpoint import Endpoint
from gm.model.wire import ModelFailure

FAILURES_BEFORE_REST = 3
DROPS_TO_A_FAILURE = 3  # a passage that the guard drops says less about the next than a server's error does
FIRST_REST, LONGEST_REST = 60, 900  # seconds
IDLE_SECONDS = 240  # Ollama unloads a model after five idle minutes
LOADING_SECONDS = 120
T = TypeVar("T")


class Skipped(Exception):
    """The player pressed a key."""


class Patience:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._waits: set[asyncio.Timeout] = set()
        self._last_reply = time.monotonic()
        self._is_loading = False
        self._strikes = 0
        self.is_hurried = False
        self.resting_until = 0.0

    async def wait(self, work: Awaitable[T], seconds: float, *, skippable: bool) -> T:
        try:
            async with asyncio.timeout(0 if skippable and self.is_hurried else seconds) as wait:
                if skippable:
                    self._waits.add(wait)
                try:
                    return await work
                finally:
                    self._waits.discard(wait)
        except TimeoutError:
            if skippable and self.is_hurried:
                raise Skipped from None
            slow = _("{server} is too slow. Try a smaller model, or raise “patience” in the settings.")
            raise ModelFailure(slow.format(server=self._endpoint.provider.name)) from None

    def hurry(self, hurried: bool) -> None:
        self.is_hurried = hurried
        for wait in self._waits:
            if hurried and not wait.expired():
                wait.reschedule(0)

    @property
    def is_cold(self) -> bool:
        """Hanging up on a server that is loading its model again would only make it start over."""
        return self._endpoint.is_at_home and time.monotonic() - self._last_reply > IDLE_SECONDS

    def heard(self) -> None:
        self._last_reply, self._is_loading = time.monotonic(), False

    def allow_for_loading(self) -> bool:
        """The waits under way are made longer, once. False if none was."""
        if self._is_loading or not self._waits or self.is_hurried:
            return False
        self._is_loading = True
        for wait in self._waits:
            wait.reschedule(asyncio.get_running_loop().time() + LOADING_SECONDS)
        return True

    def succeeded(self) -> None:
        self._strikes = 0

    def failed(self, *, by_the_guard: bool) -> float:
        """The seconds of rest that this earns, if any."""
        self._strikes += 1 if by_the_guard else DROPS_TO_A_FAILURE
        excess = self._strikes // DROPS_TO_A_FAILURE - FAILURES_BEFORE_REST
        rest = 0 if excess < 0 else min(LONGEST_REST, FIRST_REST << min(excess, 10))
        self.resting_until = time.monotonic() + rest
        return rest
