"""The second storyteller: a model, which falls back on the built-in text call by call."""

import asyncio
import json
import math
import time
from collections import Counter, deque
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import cached_property
from typing import Any

from pydantic import ValidationError

from gm.base.language import N_, _
from gm.base.text import words
from gm.model.calls import Ahead, Call, Ledger
from gm.model.endpoint import Endpoint
from gm.model.guard.markings import before_the_notes, kind_in, notes_in, without_reasoning, without_truths
from gm.model.guard.passage import Guard, Junk, limits_for
from gm.model.patience import LOADING_SECONDS, Patience, Skipped
from gm.model.prompting import Prompter
from gm.model.wire import Messages, ModelFailure, Wire
from gm.protocol.blocks import Block, Brief, joined
from gm.story.storyteller import R, Storyteller, T

ATTEMPTS = 2  # at a passage prepared in advance
SHORT_PASSAGE, LONG_PASSAGE = 4, 18  # sentences
STRUCTURED_PATIENCE = 2  # times the wait allowed for a sentence, as such a reply is useless until it is whole
LONGEST_STRUCTURE = 8000  # characters
LONG_JOBS = ("alien_mission", "alien_step", "hour_menace")
GRADES_KEPT, MISREADINGS_ALLOWED = 10, 2  # of plain lines: past that, a model is no longer asked a line's kind
WARM_UP_DELAY = 0.3  # lets the first prompt appear before the SDK starts loading


class ModelStoryteller(Storyteller):
    has_model = True

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__()
        self.endpoint = endpoint
        self.ledger = Ledger()
        self.patience = Patience(endpoint)
        self._wire = Wire(endpoint)
        self._wire.on_loading = self._wait_for_loading
        self._warming: asyncio.Task[None] | None = None
        self._warmed: Messages = []
        self._is_reading_ahead = False
        self._ahead: Ahead | None = None
        self._given_up: Brief | None = None  # its call has failed already
        self._sequel: tuple[Brief, str | None] | None = None  # a decision, and its notes unless that call failed
        self._grades: deque[bool] = deque(maxlen=GRADES_KEPT)
        self._prepared: dict[str, str] = {}  # empty while under way
        self._attempts: Counter[str] = Counter()
        self._background: set[asyncio.Task[None]] = set()
        self._one_at_a_time = asyncio.Lock()

    @cached_property
    def _prompter(self) -> Prompter:
        return Prompter(self.endpoint.context, at_length=self.tells_at_length)

    @property
    def tells_at_length(self) -> bool:
        return self.endpoint.tells_at_length

    def set_length(self, *, at_length: bool) -> None:
        self.endpoint = replace(self.endpoint, narration="long" if at_length else "short")
        self.forget()
        del self._prompter

    async def tell(self, brief: Brief, built_in: str, notes: list[tuple[str, str]] | None = None) -> AsyncIterator[str]:
        if ready := self.prepared(brief.ahead):
            yield ready
            return
        has_begun = False
        if self._available(brief.job) and not brief.urgent and brief is not self._given_up:
            try:
                async with aclosing(self._sentences(brief, built_in, notes, skippable=True)) as sentences:
                    async for sentence in sentences:
                        has_begun = True
                        yield sentence
                return
            except Skipped:
                pass
            except (ModelFailure, Junk) as failure:
                if not has_begun or isinstance(failure, ModelFailure):
                    self._fail(failure)
                if brief.sequel and isinstance(failure, ModelFailure):
                    self._sequel = brief.sequel, None
        if brief.is_needed or not has_begun:  # a second telling would have the same things happen twice
            yield built_in

    def write_ahead(self, brief: Brief, built_in: str) -> None:
        if self._available(brief.job) and not (self._ahead and self._ahead.call.brief == brief):
            self.drop_ahead()
            with suppress(ModelFailure):
                call = self._call(brief, built_in)
                self._ahead = Ahead(call, self._stream(call))
                self._keep_track(self._ahead.reading)

    async def kind_of(self, brief: Brief, built_in: str) -> str:
        if not self._available(brief.job):
            return ""
        try:
            await self.patience.wait(self._wire.connect(), LOADING_SECONDS, skippable=True)
            self.drop_ahead()
            call = self._call(brief, built_in)
            self._ahead = ahead = Ahead(call, self.ledger.logged(call, self._stream(call)), is_logged=True)
            self._keep_track(ahead.reading)
            await self.patience.wait(ahead.opening(), self.endpoint.patience + self._time_to_load(), skippable=True)
        except (Skipped, ModelFailure) as failure:
            self.drop_ahead()
            self._given_up = brief
            if isinstance(failure, ModelFailure):
                self._fail(failure)
            return ""
        return kind_in(call.reply) or ""

    def drop_ahead(self) -> None:
        if self._ahead:
            self._ahead.reading.cancel()
        self._ahead = None

    async def decide(self, brief: Brief, schema: type[R], accept: Callable[[R], T], built_in: T) -> T:
        def read(text: str) -> T:
            data, _end = json.JSONDecoder().raw_decode(text, max(0, text.find("{")))
            # Where no schema is enforced, a model leaves out the strings that it has no use for.
            blanks = {name: "" for name, field in schema.model_fields.items() if field.annotation is str}
            given = {name: value for name, value in data.items() if name in schema.model_fields and value is not None}
            return accept(schema.model_validate(blanks | given))

        return await self._decided(brief, schema.model_json_schema(), read, built_in)

    async def note(self, brief: Brief, accept: Callable[[dict[str, str]], T], built_in: T) -> T:
        sequel, self._sequel = self._sequel, None
        given = sequel[1] if sequel and sequel[0] == brief else ""
        if given is None:
            return built_in

        def read(text: str) -> T:
            notes = {"NEXT": before_the_notes(text)[0].strip()} | dict(notes_in(text))
            answer, text = accept(notes), without_truths(text)
            if given:
                self._prompter.add_to_last_reply(text, notes["NEXT"])
            else:
                call = self.ledger.calls[-1]
                self._prompter.keep(call.messages, text, call.backdrop, brief, notes["NEXT"])
            return answer

        return await self._decided(brief, None, read, built_in, given)

    def vetted(self, text: str, *, sentences: int = 4, untrue: tuple[str, ...] = (), is_talk: bool = False) -> str:
        limits = limits_for(Brief("", {}, untrue=untrue), self.backdrop(), sentences)
        is_long = bool(untrue) and self.tells_at_length
        guard = Guard(replace(limits, is_narration=bool(untrue), is_talk=is_talk, is_long=is_long))
        try:
            return " ".join(guard.feed(text, last=True))
        except Junk:
            if not guard.passed:
                raise
            return " ".join(guard.passed)

    def would_prepare(self, name: str) -> bool:
        return name not in self._prepared and self._attempts[name] < ATTEMPTS and self._available("", skippable=False)

    def prepare(self, brief: Brief, built_in: str) -> None:
        self._prepared[brief.ahead] = ""
        self._spawn(self._prepare(brief, built_in))

    def prepared(self, name: str) -> str:
        return self._prepared.get(name, "")

    def forget(self) -> None:
        self._prompter.forget()
        self.drop_ahead()
        self._sequel = None
        self._prepared.clear()
        self._attempts.clear()
        self._warming, self._warmed = None, []
        for task in self._background:
            task.cancel()

    def warm_up(self) -> None:
        if not self._warming or self._warming.done():
            self._warming = self._spawn(self._warm_up())

    def grade(self, *, agreed: bool) -> None:
        self._grades.append(agreed)

    @property
    def reads_lines_well(self) -> bool:
        is_resting = time.monotonic() < self.patience.resting_until
        return self.tells_at_length and not is_resting and self._grades.count(False) <= MISREADINGS_ALLOWED

    def hurry(self, hurried: bool = True) -> None:
        self.patience.hurry(hurried)

    def report(self, *, with_prompt: bool = False) -> list[Block]:
        return self.ledger.last_prompt() if with_prompt else self.ledger.use(self.endpoint)

    async def settle(self) -> None:
        """Wait for what is being prepared."""
        await asyncio.gather(*self._background, return_exceptions=True)

    async def close(self) -> None:
        for task in self._background:
            task.cancel()
        await self.settle()
        await self._wire.close()

    def _available(self, job: str, *, skippable: bool = True) -> bool:
        return not (skippable and self.patience.is_hurried) and time.monotonic() >= self.patience.resting_until

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        return self._keep_track(asyncio.create_task(work))

    def _keep_track(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        self._background.add(task)
        task.add_done_callback(self._background.discard)
        return task

    async def _warm_up(self) -> None:
        """A local server reads a scene's opening, and its news, while the players do. It costs nothing."""
        await asyncio.sleep(WARM_UP_DELAY)
        with suppress(ModelFailure):
            await self._wire.connect()
            while self.endpoint.is_local and not self._ahead and self._prompter.has_news(self.backdrop()):
                call = self._call(Brief("warm_up", {}), "")
                if call.messages == self._warmed:
                    break
                self._warmed, self._is_reading_ahead = call.messages, True
                try:
                    async with aclosing(self.ledger.logged(call, self._stream(call))) as chunks:
                        await self.patience.wait(anext(chunks, ""), 10 * self.endpoint.patience, skippable=False)
                finally:
                    self._is_reading_ahead = False

    async def _prepare(self, brief: Brief, built_in: str) -> None:
        async with self._one_at_a_time:
            if self._available(brief.job, skippable=False):
                self._attempts[brief.ahead] += 1
                try:
                    told = [sentence async for sentence in self._sentences(brief, built_in, skippable=False)]
                    self._prepared[brief.ahead] = " ".join(told)
                    return
                except (ModelFailure, Junk) as failure:
                    self._fail(failure)
            self._prepared.pop(brief.ahead, None)

    def _call(self, brief: Brief, built_in: str) -> Call:
        backdrop = self.backdrop()
        return Call(brief, backdrop, self._prompter.messages(backdrop, brief, built_in))

    async def _begin(
        self, brief: Brief, built_in: str, schema: dict[str, Any] | None = None, *, skippable: bool
    ) -> tuple[Call, AsyncGenerator[str, None]]:
        await self.patience.wait(self._wire.connect(), LOADING_SECONDS, skippable=skippable)
        if self._ahead and self._ahead.call.brief == brief:
            ahead, self._ahead = self._ahead, None
            call, chunks, call.started = ahead.call, ahead.chunks(), time.monotonic()
            if ahead.is_logged:
                return call, chunks
        else:
            self.drop_ahead()
            call = self._call(brief, built_in)
            chunks = self._stream(call, schema)
        return call, self.ledger.logged(call, chunks)

    async def _stream(self, call: Call, schema: dict[str, Any] | None = None) -> AsyncGenerator[str, None]:
        async with aclosing(self._wire.stream(call.messages, call.usage, schema)) as chunks:
            async for chunk in chunks:
                call.reply += chunk
                self.patience.heard()
                yield chunk

    async def _decided(
        self, brief: Brief, schema: dict[str, Any] | None, read: Callable[[str], T], built_in: T, given: str = ""
    ) -> T:
        if not self._available(brief.job):
            return built_in
        try:
            answer = read(given or await self._whole_reply(brief, schema))
        except Skipped:
            return built_in
        except (ModelFailure, Junk) as failure:
            self._fail(failure)
            return built_in
        except (ValueError, LookupError, ValidationError, AttributeError, RecursionError):
            self._fail(Junk(N_("it was malformed, or not a legal move")))
            return built_in
        self.patience.succeeded()
        return answer

    async def _whole_reply(self, brief: Brief, schema: dict[str, Any] | None) -> str:
        call, chunks = await self._begin(brief, "", schema, skippable=True)

        async def collect() -> None:
            async with aclosing(chunks):
                async for _chunk in chunks:
                    if len(without_reasoning(call.reply)) > LONGEST_STRUCTURE:
                        raise Junk(N_("it ran on"))

        patience = self.endpoint.patience * STRUCTURED_PATIENCE * (3 if brief.job in LONG_JOBS else 1)
        await self.patience.wait(collect(), patience + self._time_to_load(), skippable=True)
        call.first_words = time.monotonic() - call.started
        return without_reasoning(call.reply)

    async def _sentences(
        self, brief: Brief, built_in: str, notes: list[tuple[str, str]] | None = None, *, skippable: bool
    ) -> AsyncGenerator[str, None]:
        call, chunks = await self._begin(brief, built_in, skippable=skippable)
        most = LONG_PASSAGE if self.tells_at_length and (brief.in_thread or brief.is_talk) else SHORT_PASSAGE
        limits = limits_for(brief, call.backdrop, most, built_in)
        limits = replace(limits, strangers=self._prompter.strangers(call.messages), is_long=most == LONG_PASSAGE)
        guard, self._sequel = Guard(limits), None
        try:
            async with aclosing(chunks):
                deadline = time.monotonic() + self.endpoint.patience + self._time_to_load()
                chunk: str | None = ""
                while chunk is not None and (brief.sequel or not guard.has_enough):
                    chunk = await self.patience.wait(
                        anext(chunks, None), deadline - time.monotonic(), skippable=skippable
                    )
                    for sentence in guard.feed(chunk or "", last=chunk is None):
                        call.first_words = call.first_words or time.monotonic() - call.started
                        deadline = time.monotonic() + self.endpoint.patience * (
                            STRUCTURED_PATIENCE if brief.sequel else 1
                        )
                        yield sentence
            self._take_notes(call, notes)
        finally:
            if guard.passed:
                self.patience.succeeded()
                self._remember(call, guard)

    def _take_notes(self, call: Call, notes: list[tuple[str, str]] | None) -> None:
        text = without_reasoning(call.reply)
        if notes is not None:
            notes += notes_in(text)
        if call.brief.sequel and "NEXT" in dict(notes_in(text)):
            self._sequel = call.brief.sequel, text.removeprefix(before_the_notes(text)[0])

    def _remember(self, call: Call, guard: Guard) -> None:
        """Later prompts get what was shown, as it was sent if possible, since the server has that cached."""
        told, text = joined(guard.passed), without_reasoning(call.reply)
        prose = before_the_notes(text)[0]
        reply = told if words(prose) != words(told) else prose if call.brief.sequel else text
        if kind_in(text) and not kind_in(reply):
            reply = f"KIND: {kind_in(text)}\n{reply}"  # or the model would learn to leave it out
        if call.brief.in_thread:
            self._prompter.keep(call.messages, reply, call.backdrop, call.brief, told)

    def _time_to_load(self) -> float:
        """A server that is still reading the scene's opening isn't slow either."""
        return LOADING_SECONDS if self.patience.is_cold or self._is_reading_ahead else 0

    def _wait_for_loading(self) -> None:
        if self.patience.allow_for_loading():
            self.notify(Block(_("The model is loading… (any key: the built-in text)"), "hint"))

    def _fail(self, failure: ModelFailure | Junk) -> None:
        message = str(failure)
        if isinstance(failure, Junk):
            message = _("The model’s text was dropped: {why}. A larger model would help.").format(why=_(message))
        if self.ledger.calls:
            self.ledger.calls[-1].failure = message
        if isinstance(failure, ModelFailure) and failure.is_lasting:
            self.patience.resting_until = math.inf
            message += " " + _("The game goes on without it.")
        elif rest := self.patience.failed(by_the_guard=isinstance(failure, Junk)):
            message += " " + _("I’ll do without it for {minutes} min.").format(minutes=round(rest / 60))
        self.notify(Block(message, "warning"))
