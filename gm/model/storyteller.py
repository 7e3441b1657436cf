"""The second storyteller: a model, which falls back on the built-in text call by call."""

import asyncio
import json
import time
from collections import Counter, deque
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from gm.base.language import _, labelled
from gm.model.endpoint import Endpoint
from gm.model.guard import Guard, Junk, without_reasoning
from gm.model.prompting import Prompter, tokens
from gm.model.wire import Messages, ModelFailure, Usage, Wire
from gm.protocol.blocks import Block, Brief
from gm.story.storyteller import Backdrop, R, Storyteller, T

FAILURES_BEFORE_REST = 3
ATTEMPTS = 2  # at a passage prepared in advance
SHORT_PASSAGE, LONG_PASSAGE = 4, 12  # sentences
FIRST_REST, LONGEST_REST = 60, 900  # seconds
STRUCTURED_PATIENCE = 2  # times the wait allowed for a sentence, as such a reply is useless until it is whole
LONG_JOBS = ("alien_mission", "alien_step")
GRADES_NEEDED, GOOD_GRADE = 2, 0.8  # before a model's word is taken on what kind of line it was
IDLE_SECONDS = 240  # Ollama unloads a model after five idle minutes
LOADING_SECONDS = 120
WARM_UP_DELAY = 0.3  # lets the first prompt appear before the SDK starts loading


class Skipped(Exception):
    """The player pressed a key."""


@dataclass
class Call:
    job: str
    backdrop: Backdrop | None = None
    messages: Messages = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    reply: str = ""
    started: float = field(default_factory=time.monotonic)
    first_words: float | None = None  # seconds until something could be shown
    ended: float = 0
    failure: str = ""

    @property
    def tokens(self) -> tuple[int, int]:
        sent = sum(tokens(message["content"]) for message in self.messages)
        return self.usage.prompt or sent, self.usage.reply or tokens(self.reply)


class ModelStoryteller(Storyteller):
    has_model = True

    def __init__(self, endpoint: Endpoint) -> None:
        super().__init__()
        self.endpoint = endpoint
        self.calls: deque[Call] = deque(maxlen=200)
        self._wire = Wire(endpoint)
        self._wire.on_loading = self._wait_for_loading
        self._last_reply = time.monotonic()
        self._prompter: Prompter | None = None
        self._totals = (0, 0, 0)
        self._hurried = False
        self._is_loading = False
        self._waits: set[asyncio.Timeout] = set()
        self._warming: asyncio.Task[None] | None = None
        self._grades: deque[bool] = deque(maxlen=20)
        self._failures = 0
        self._resting_until = 0.0
        self._prepared: dict[str, str] = {}  # empty while under way
        self._attempts: Counter[str] = Counter()
        self._background: set[asyncio.Task[None]] = set()
        self._one_at_a_time = asyncio.Lock()

    async def tell(self, brief: Brief, built_in: str, notes: list[tuple[str, str]] | None = None) -> AsyncIterator[str]:
        if ready := self.prepared(brief.ahead):
            yield ready
            return
        has_begun = False
        if self._available(brief.job) and not brief.urgent:
            try:
                async with aclosing(self._sentences(brief, built_in, notes, skippable=True)) as sentences:
                    async for sentence in sentences:
                        has_begun = True
                        yield sentence
                return
            except Skipped:
                pass
            except (ModelFailure, Junk) as failure:
                if has_begun and brief.is_an_answer and isinstance(failure, Junk):
                    return
                self._fail(failure)
        yield built_in

    async def decide(self, brief: Brief, schema: type[R], accept: Callable[[R], T], built_in: T) -> T:
        if not self._available(brief.job):
            return built_in
        try:
            call = await self._begin(brief, "", skippable=True)
            patience = self.endpoint.patience * STRUCTURED_PATIENCE * (3 if brief.job in LONG_JOBS else 1)
            await self._wait(
                self._collect(call, schema.model_json_schema()), patience + self._time_to_load(), skippable=True
            )
            text = without_reasoning(call.reply)
            data, _end = json.JSONDecoder().raw_decode(text, max(0, text.find("{")))
            # Where no schema is enforced, a model leaves out the strings that it has no use for.
            blanks = {name: "" for name, field in schema.model_fields.items() if field.annotation is str}
            known = blanks | {
                name: value for name, value in data.items() if name in schema.model_fields and value is not None
            }
            answer = accept(schema.model_validate(known))
        except Skipped:
            return built_in
        except (ModelFailure, Junk) as failure:
            self._fail(failure)
            return built_in
        except (ValueError, ValidationError, AttributeError, RecursionError):
            self._fail(
                ModelFailure(_("The model’s reply was malformed, or not a legal move. A larger model would help."))
            )
            return built_in
        call.first_words = time.monotonic() - call.started
        self._failures = 0
        return answer

    def vetted(self, text: str, *, sentences: int = 4) -> str:
        return " ".join(self._guard(sentences).feed(text, last=True))

    def would_prepare(self, name: str) -> bool:
        return name not in self._prepared and self._attempts[name] < ATTEMPTS and self._available("", skippable=False)

    def prepare(self, brief: Brief, built_in: str) -> None:
        self._prepared[brief.ahead] = ""
        self._spawn(self._prepare(brief, built_in))

    def prepared(self, name: str) -> str:
        return self._prepared.get(name, "")

    def forget(self) -> None:
        if self._prompter:
            self._prompter.forget()
        self._prepared.clear()
        self._attempts.clear()
        for task in self._background:
            task.cancel()

    def warm_up(self) -> None:
        if not self._warming or self._warming.done():
            self._warming = self._spawn(self._warm_up())

    def grade(self, *, agreed: bool) -> None:
        self._grades.append(agreed)

    @property
    def reads_lines_well(self) -> bool:
        return len(self._grades) >= GRADES_NEEDED and sum(self._grades) >= GOOD_GRADE * len(self._grades)

    def hurry(self, hurried: bool = True) -> None:
        self._hurried = hurried
        for wait in self._waits:
            if hurried and not wait.expired():
                wait.reschedule(0)

    def report(self, *, with_prompt: bool = False) -> list[Block]:
        if with_prompt:
            sent = self.calls[-1].messages if self.calls else []
            shown = [line for m in sent for line in (Block(f"[{m['role']}]", "ask"), Block(m["content"]))]
            return shown or [Block(_("Nothing has been sent yet."))]
        calls, sent_tokens, received = self._totals
        use = _("Calls: {calls}. Tokens: {sent} sent, {received} received (estimated if the server gives no count).")
        return [
            Block(labelled(self.endpoint.model, self.endpoint.url)),
            Block(use.format(calls=calls, sent=sent_tokens, received=received)),
            Block(_("“model prompt” shows exactly what was last sent."), "hint"),
        ]

    async def settle(self) -> None:
        """Wait for what is being prepared."""
        await asyncio.gather(*self._background, return_exceptions=True)

    async def close(self) -> None:
        self.forget()
        await self.settle()
        await self._wire.close()

    def _available(self, job: str, *, skippable: bool = True) -> bool:
        return not (skippable and self._hurried) and time.monotonic() >= self._resting_until

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._background.add(task)
        task.add_done_callback(self._background.discard)
        return task

    async def _warm_up(self) -> None:
        """A local server reads a scene's opening while the players do. It costs nothing."""
        await asyncio.sleep(WARM_UP_DELAY)
        with suppress(ModelFailure):
            await self._wire.connect()
            while self.endpoint.is_local and not (self._prompter and self._prompter.is_open_on(self.backdrop().sheet)):
                call = await self._begin(Brief("warm_up", {}), "", skippable=False)
                async with aclosing(self._stream(call)) as chunks:
                    await self._wait(anext(chunks, ""), 10 * self.endpoint.patience, skippable=False)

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

    async def _begin(self, brief: Brief, built_in: str, *, skippable: bool) -> Call:
        await self._wait(self._wire.connect(), 60, skippable=skippable)
        self._prompter = self._prompter or Prompter(self.endpoint.context, at_length=self.endpoint.tells_at_length)
        call = Call(brief.job)
        self.calls.append(call)
        call.backdrop = self.backdrop()
        call.messages = self._prompter.messages(call.backdrop, brief, built_in)
        return call

    async def _stream(self, call: Call, schema: dict[str, Any] | None = None) -> AsyncGenerator[str, None]:
        try:
            async with aclosing(self._wire.stream(call.messages, call.usage, schema)) as chunks:
                async for chunk in chunks:
                    call.reply += chunk
                    self._last_reply, self._is_loading = time.monotonic(), False
                    yield chunk
        finally:
            call.ended = time.monotonic()
            calls, sent, received = self._totals
            self._totals = (calls + 1, sent + call.tokens[0], received + call.tokens[1])

    async def _collect(self, call: Call, schema: dict[str, Any]) -> None:
        async with aclosing(self._stream(call, schema)) as chunks:
            async for _chunk in chunks:
                if len(without_reasoning(call.reply)) > 8000:
                    raise Junk("it ran on")

    async def _sentences(
        self, brief: Brief, built_in: str, notes: list[tuple[str, str]] | None = None, *, skippable: bool
    ) -> AsyncGenerator[str, None]:
        call = await self._begin(brief, built_in, skippable=skippable)
        limit = LONG_PASSAGE if self.endpoint.tells_at_length and brief.in_thread else SHORT_PASSAGE
        guard = self._guard(limit, " ".join([built_in, *map(str, brief.facts.values())]))
        async with aclosing(self._stream(call)) as chunks:
            deadline = time.monotonic() + self.endpoint.patience + self._time_to_load()
            chunk: str | None = ""
            while chunk is not None and not guard.has_enough:
                chunk = await self._wait(anext(chunks, None), deadline - time.monotonic(), skippable=skippable)
                for sentence in guard.feed(chunk or "", last=chunk is None):
                    call.first_words = call.first_words or time.monotonic() - call.started
                    deadline = time.monotonic() + self.endpoint.patience
                    yield sentence
        self._failures = 0
        if notes is not None:
            notes += guard.notes
        if brief.in_thread and self._prompter and call.backdrop:
            told = " ".join(guard.passed)
            reply = told if guard.has_enough else without_reasoning(call.reply)
            self._prompter.keep(call.messages, reply, call.backdrop, brief, told)

    def _time_to_load(self) -> float:
        """Hanging up on a server that is loading its model again would only make it start over."""
        is_cold = self.endpoint.is_at_home and time.monotonic() - self._last_reply > IDLE_SECONDS
        return LOADING_SECONDS if is_cold else 0

    def _wait_for_loading(self) -> None:
        """The server says that it is loading. The waits under way are made longer, once."""
        if not self._is_loading and self._waits and not self._hurried:
            self._is_loading = True
            self.notify(Block(_("The model is loading… (any key: the built-in text)"), "hint"))
            for wait in self._waits:
                wait.reschedule(asyncio.get_running_loop().time() + LOADING_SECONDS)

    def _guard(self, sentences: int, mentioned: str = "") -> Guard:
        backdrop = self.backdrop()
        story = [text for _turn, text in backdrop.recent[-30:]]
        # Someone who has just died, or lies here, may be spoken of, and what the job quotes may be quoted back.
        in_sight = backdrop.sheet.entries if backdrop.sheet else ()
        dead = [name for name in backdrop.dead if name not in " ".join([mentioned, *story[-8:], *in_sight])]
        earlier = " ".join(
            text for text in story if text not in mentioned and not text.startswith(tuple(backdrop.players))
        )
        return Guard(sentences=sentences, dead=dead, players=backdrop.players, earlier=earlier)

    async def _wait(self, work: Awaitable[T], seconds: float, *, skippable: bool) -> T:
        try:
            async with asyncio.timeout(0 if skippable and self._hurried else seconds) as wait:
                if skippable:
                    self._waits.add(wait)
                try:
                    return await work
                finally:
                    self._waits.discard(wait)
        except TimeoutError:
            if skippable and self._hurried:
                raise Skipped from None
            slow = _("{server} is too slow. Try a smaller model, or raise “patience” in the settings.")
            raise ModelFailure(slow.format(server=self.endpoint.provider.name)) from None

    def _fail(self, failure: ModelFailure | Junk) -> None:
        message = str(failure)
        if isinstance(failure, Junk):
            message = _("The model’s text was dropped: {why}. A larger model would help.").format(why=_(message))
        if self.calls:
            self.calls[-1].failure = message
        self._failures += 1
        if (excess := self._failures - FAILURES_BEFORE_REST) >= 0:
            rest = min(LONGEST_REST, FIRST_REST * 2 ** min(excess, 10))
            self._resting_until = time.monotonic() + rest
            message += " " + _("I’ll do without it for {minutes} min.").format(minutes=round(rest / 60))
        self.notify(Block(message, "warning"))
