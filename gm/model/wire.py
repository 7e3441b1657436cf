"""The openai SDK, and every way that a call can fail, as one exception with a cause and a cure."""

import asyncio
import os
import re
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gm.base.errors import UserError
from gm.base.language import _
from gm.base.text import clean
from gm.model.endpoint import Endpoint
from gm.model.inside.server import InsideServer

if TYPE_CHECKING:
    from openai import AsyncOpenAI

LONGEST_RETRY_WAIT = 5  # seconds
_FINISHED = ("stop", "eos", "end_turn")
Messages = list[dict[str, str]]


class ModelFailure(Exception):
    """Its message is one line for the player."""

    def __init__(self, message: str, *, wants_key: bool = False, is_lasting: bool = False) -> None:
        super().__init__(message)
        self.wants_key = wants_key
        self.is_lasting = is_lasting  # no later call could fare better


@dataclass
class Usage:
    """As the server counted it, if it did."""

    prompt: int | None = None
    reply: int | None = None


def _load_sdk() -> None:
    import_module("openai.resources.chat")
    import_module("openai.types.chat")


class Wire:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self._client: AsyncOpenAI | None = None
        self._rejected: set[str] = set()
        self._suspected: set[str] = set()  # dropped from the last request, on a refusal that didn't name them
        self._inside = InsideServer(endpoint) if endpoint.is_inside else None
        self.on_loading: Callable[[], None] = lambda: None

    async def connect(self) -> "AsyncOpenAI":
        if self._inside:
            await self._start_inside(self._inside)
        if self._client is None:
            await asyncio.to_thread(_load_sdk)  # it takes longer to import than gm takes to start
            self._client = self._client or self._new_client()
        return self._client

    async def _start_inside(self, server: InsideServer) -> None:
        try:
            await server.ready(self.on_loading)
        except UserError as error:
            raise ModelFailure(str(error), is_lasting=True) from None

    def _new_client(self) -> "AsyncOpenAI":
        from openai import AsyncOpenAI, DefaultAsyncHttpxClient

        # The SDK sends whatever it finds in OPENAI_* variables to any server, so it is built without them.
        theirs = self.endpoint.provider.key_variable != "OPENAI_API_KEY"
        hidden = {name: os.environ.pop(name) for name in list(os.environ) if theirs and name.startswith("OPENAI_")}
        try:
            # A server on this computer is reached directly: a proxy would see its key and the story.
            http = DefaultAsyncHttpxClient(trust_env=not self.endpoint.is_local)
            return AsyncOpenAI(
                api_key=self.endpoint.key or "none", base_url=self.endpoint.url, max_retries=0, http_client=http
            )
        except (ImportError, ValueError, OSError) as error:
            message = _("No connection can be set up ({reason}). Check the proxy and certificate variables.")
            raise ModelFailure(message.format(reason=type(error).__name__)) from error
        finally:
            os.environ.update(hidden)

    async def close(self) -> None:
        if self._client:
            await self._client.close()
        if self._inside:
            self._inside.stop()

    async def models(self) -> list[str]:
        client = await self.connect()
        try:
            headers = {
                name: v.format(key=self.endpoint.key) for name, v in self.endpoint.provider.listing_headers.items()
            }
            page = await client.models.list(timeout=self.endpoint.patience, extra_headers=headers)
            return sorted(clean(model.id) for model in page.data)
        except Exception as error:
            raise self._failure(error) from error

    async def stream(
        self, messages: Messages, usage: Usage, schema: dict[str, Any] | None = None
    ) -> AsyncGenerator[str, None]:
        """The reply's text. Reasoning sent in a field of its own is left out."""
        ending, spoke, reasoning, refusal = "", False, "", ""
        try:
            async with await self._request(messages, schema) as chunks:
                async for chunk in chunks:
                    if chunk.usage:
                        usage.prompt, usage.reply = chunk.usage.prompt_tokens, chunk.usage.completion_tokens
                    for choice in chunk.choices or ():
                        ending = choice.finish_reason or ending
                        refusal += getattr(choice.delta, "refusal", None) or ""
                        reasoning = (reasoning + (getattr(choice.delta, "reasoning_content", None) or ""))[-20_000:]
                        if text := _text(getattr(choice.delta, "content", None)):
                            spoke = True
                            yield text
        except Exception as error:  # the SDK lets parsing and transport errors through as they are
            raise self._failure(error) from error
        if refusal or ending.startswith(("content_filter", "refusal")):
            message = _("{server} declines to write this: {detail}")
            raise ModelFailure(
                message.format(server=self.endpoint.provider.name, detail=self._shown(refusal or ending))
            )
        if ending not in _FINISHED:
            raise ModelFailure(_("The model’s reply was cut short. If this goes on, check the server’s context size."))
        if schema and not spoke:
            yield reasoning  # where LM Studio may put structured output

    async def _request(self, messages: Messages, schema: dict[str, Any] | None) -> Any:
        from openai import APIStatusError

        client, optional = await self.connect(), dict(self.endpoint.provider.extras)
        if schema and self.endpoint.provider.schemas:
            form = {"name": "reply", "strict": True, "schema": schema}
            optional["response_format"] = {"type": "json_schema", "json_schema": form}
        suspected, has_waited = set[str](), False
        while True:
            extras = {name: value for name, value in optional.items() if name not in self._rejected | suspected}
            try:
                reply = await client.chat.completions.create(
                    model=self.endpoint.model,
                    messages=messages,  # type: ignore[arg-type]
                    stream=True,
                    extra_body=extras | self.endpoint.request,
                )
            except APIStatusError as error:
                wait = _seconds(error.response.headers.get("retry-after", ""))
                if error.status_code in (400, 422) and extras and not _is_about_the_key(error):
                    named = {name for name in extras if name in _own_words(error).lower()}
                    self._rejected |= named
                    suspected |= set() if named else set(extras)
                elif error.status_code == 503 and "loading" in _own_words(error).lower():
                    self.on_loading()
                    await asyncio.sleep(1)  # for as long as the caller is willing to wait
                elif wait is not None and wait <= LONGEST_RETRY_WAIT and not has_waited:
                    has_waited = True
                    await asyncio.sleep(wait)
                else:
                    raise
            else:
                # Once may be chance. Twice running, it is these fields.
                self._rejected |= suspected & self._suspected
                self._suspected = suspected
                return reply

    def _failure(self, error: Exception) -> ModelFailure:
        from openai import APIConnectionError, APIError, APIStatusError

        if isinstance(error, ModelFailure):
            return error
        endpoint, wants_key = self.endpoint, _is_about_the_key(error)
        status = error.status_code if isinstance(error, APIStatusError) else 0
        if isinstance(error, APIConnectionError):
            message = _("{server} doesn’t answer. Is it running, at that address?")
        elif wants_key:
            message = _("{server} refuses the key, or wants one. “gm model setup” sets it.")
        elif status == 403:
            message = _("{server} declines to write this: {detail}")
        elif status == 404:
            message = _("{server} has no model “{model}” at that address. “gm model setup” lists its models.")
        elif status in (402, 429):
            message = _("{server} says that a limit is reached: {detail}. Wait a little, or check your credit.")
        elif status >= 500:
            message = _("{server} is failing (error {status}): {detail}. Try later, or look at its log.")
        elif status:
            message = _("{server} rejects the request: {detail}. Check the model’s name and context size.")
        elif isinstance(error, APIError):
            message = _("{server} broke off with an error: {detail}")
        else:
            message = _("{server} broke off, or sent something unreadable. Is it an OpenAI-compatible server?")
        detail = self._shown(_own_words(error) or str(status))
        message = message.format(server=endpoint.provider.name, model=endpoint.model, status=status, detail=detail)
        return ModelFailure(message, wants_key=wants_key)

    def _shown(self, words: str) -> str:
        key = self.endpoint.key
        return clean(words.replace(key, "…") if key else words)[:160].rstrip(".")


def _own_words(error: Exception) -> str:
    """The server's message, wherever it put it."""
    body = getattr(error, "body", None)
    while isinstance(body, dict | list) and body:
        body = body[0] if isinstance(body, list) else body.get("error") or body.get("message") or str(body)
    return body if isinstance(body, str) else ""


def _is_about_the_key(error: Exception) -> bool:
    """Gemini answers a bad key with a 400, and OpenRouter's 403 is more often its moderation."""
    status, words = getattr(error, "status_code", 0), _own_words(error)
    if status == 403:
        return not re.search("moderat|flagged|guardrail|policy", words, re.IGNORECASE)
    return status == 401 or (status == 400 and bool(re.search("api.?key", words, re.IGNORECASE)))


def _seconds(header: str) -> float | None:
    return float(header) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", header) else None


def _text(content: object) -> str:
    """Mistral sends a list of parts when reasoning is on."""
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content if part.get("type") == "text")
    return content if isinstance(content, str) else ""
