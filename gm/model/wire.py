"""The openai SDK, and every way that a call can fail, as one exception with a cause and a cure."""

import asyncio
import os
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gm.base.language import _
from gm.base.text import clean
from gm.model.endpoint import Endpoint

if TYPE_CHECKING:
    from openai import AsyncOpenAI

Messages = list[dict[str, str]]


class ModelFailure(Exception):
    """Its message is one line for the player."""

    def __init__(self, message: str, *, wants_key: bool = False) -> None:
        super().__init__(message)
        self.wants_key = wants_key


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

    async def connect(self) -> "AsyncOpenAI":
        if self._client is None:
            await asyncio.to_thread(_load_sdk)  # it takes longer to import than gm takes to start
            self._client = self._client or self._new_client()
        return self._client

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

    async def models(self) -> list[str]:
        client = await self.connect()
        try:
            page = await client.models.list(timeout=self.endpoint.patience)
            return sorted(clean(model.id) for model in page.data)
        except Exception as error:
            raise self._failure(error) from error

    async def stream(
        self, messages: Messages, usage: Usage, schema: dict[str, Any] | None = None
    ) -> AsyncGenerator[str, None]:
        """The reply's text. Reasoning sent in a field of its own is left out."""
        finished, spoke, reasoning = False, False, ""
        try:
            async with await self._request(messages, schema) as chunks:
                async for chunk in chunks:
                    if chunk.usage:
                        usage.prompt, usage.reply = chunk.usage.prompt_tokens, chunk.usage.completion_tokens
                    for choice in chunk.choices or ():
                        finished = finished or choice.finish_reason in ("stop", "eos", "end_turn")
                        reasoning = (reasoning + (getattr(choice.delta, "reasoning_content", None) or ""))[-20_000:]
                        if text := _text(getattr(choice.delta, "content", None)):
                            spoke = True
                            yield text
        except Exception as error:  # the SDK lets parsing and transport errors through as they are
            raise self._failure(error) from error
        if not finished:
            raise ModelFailure(_("The model’s reply was cut short. If this goes on, check the server’s context size."))
        if schema and not spoke:
            yield reasoning  # where LM Studio may put structured output

    async def _request(self, messages: Messages, schema: dict[str, Any] | None) -> Any:
        from openai import APIStatusError

        client = await self.connect()
        wanted = dict(self.endpoint.provider.extras)
        if schema:
            wanted["response_format"] = {
                "type": "json_schema",
                "json_schema": {"name": "reply", "strict": True, "schema": schema},
            }
        rejected = set(self._rejected)
        while True:
            extras = {name: value for name, value in wanted.items() if name not in rejected}
            try:
                reply = await client.chat.completions.create(
                    model=self.endpoint.model,
                    messages=messages,  # type: ignore[arg-type]
                    stream=True,
                    extra_body=extras,
                )
            except APIStatusError as error:
                if error.status_code not in (400, 422) or not extras:
                    raise
                rejected |= {name for name in extras if name in str(error)} or set(extras)
            else:
                self._rejected = rejected  # only now is it known that they were the trouble
                return reply

    def _failure(self, error: Exception) -> ModelFailure:
        from openai import APIConnectionError, APIStatusError

        if isinstance(error, ModelFailure):
            return error
        endpoint = self.endpoint
        status = error.status_code if isinstance(error, APIStatusError) else 0
        if isinstance(error, APIConnectionError):
            message = _("{server} doesn’t answer. Is it running, at that address?")
        elif status in (401, 403):
            message = _("{server} refuses the key, or wants one. “gm model setup” sets it.")
        elif status == 404:
            message = _("{server} has no model “{model}” at that address. “gm model setup” lists its models.")
        elif status in (402, 429):
            message = _("{server} says that a limit is reached. Wait a little, or check your credit.")
        elif status >= 500:
            message = _("{server} is failing (error {status}). Try later, or look at its log.")
        elif status:
            message = _("{server} rejects the request: {detail}. Check the model’s name and context size.")
        else:
            message = _("{server} broke off, or sent something unreadable. Is it an OpenAI-compatible server?")
        body = getattr(error, "body", None)
        detail = str(body.get("message", status) if isinstance(body, dict) else status)
        detail = clean(detail.replace(endpoint.key, "…") if endpoint.key else detail)[:120]
        message = message.format(server=endpoint.provider.name, model=endpoint.model, status=status, detail=detail)
        return ModelFailure(message, wants_key=status in (401, 403))


def _text(content: object) -> str:
    """Mistral sends a list of parts when reasoning is on."""
    if isinstance(content, list):
        return "".join(part.get("text", "") for part in content if part.get("type") == "text")
    return content if isinstance(content, str) else ""
