"""Which server and model, and which key, if any, belongs to that server."""

import json
import os
import re
import secrets
import socket
from contextlib import suppress
from dataclasses import field, replace
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import tomli

from engine.core import Record
from gm.base.datafiles import read_text
from gm.base.errors import UserError
from gm.base.home import settings_folder, write_private
from gm.base.language import _
from gm.base.settings import DEFAULT_CONTEXT, DEFAULT_PATIENCE, Settings

# With no scheme given, only these get plain HTTP: elsewhere it would expose the key.
_AT_HOME = re.compile(r"[^.:]+|::1|.+\.(local|lan)|(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+")
# For a server with no preset, which is most often Ollama, llama.cpp or vLLM at another address.
_NO_THINKING = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
ROOMY_CONTEXT = 16_000
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Provider(Record):
    name: str
    base_url: str
    key_variable: str = ""
    extras: dict[str, Any] = field(default_factory=dict)
    schemas: bool = True
    listing_headers: dict[str, str] = field(default_factory=dict)


@cache
def providers() -> dict[str, Provider]:
    table = tomli.loads((Path(__file__).parent / "providers.toml").read_text(encoding="utf-8"))
    return {name: Provider(**values) for name, values in table.items()}


def normalised(url: str) -> str:
    """The API's root, from an address as people paste it."""
    url = url.strip()
    try:
        parts = urlsplit(url if "://" in url else f"//{url}")
        _port = parts.port  # raises if it is no number
        scheme = parts.scheme or ("http" if _AT_HOME.fullmatch(parts.hostname or "") else "https")
    except ValueError:
        parts, scheme = urlsplit(""), ""
    if scheme not in ("http", "https") or not parts.hostname or parts.username or parts.query or " " in url:
        raise UserError(_("A server’s address looks like http://localhost:11434/v1, with no password or key in it."))
    path = parts.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return f"{scheme}://{parts.netloc.lower()}{path}"


def provider_at(url: str) -> Provider:
    alias = url.replace("://127.0.0.1", "://localhost")
    return next(
        (known for known in providers().values() if known.base_url == alias),
        Provider(urlsplit(url).netloc, url, extras=_NO_THINKING),
    )


def openai_url() -> str:
    """Where OPENAI_API_KEY belongs: someone who has set OPENAI_BASE_URL holds a key for that server instead."""
    return normalised(os.environ.get("OPENAI_BASE_URL") or providers()["openai"].base_url)


def _keys_file() -> Path:
    return settings_folder() / "keys.json"


def _stored_keys() -> dict[str, str]:
    try:
        return dict(json.loads(read_text(_keys_file()))) if _keys_file().exists() else {}
    except (ValueError, TypeError):
        raise UserError(
            _("{path} is damaged. Delete it, then run “gm model setup”.").format(path=_keys_file())
        ) from None


def store_key(url: str, key: str) -> None:
    write_private(_keys_file(), json.dumps(_stored_keys() | {url: key}, indent=2))


def key_for(url: str) -> str:
    variables = {provider.base_url: provider.key_variable for provider in providers().values()}
    del variables[providers()["openai"].base_url]
    with suppress(UserError):  # an odd OPENAI_BASE_URL is no reason to refuse another server
        variables.setdefault(openai_url(), providers()["openai"].key_variable)
    return (_stored_keys().get(url) or os.environ.get(variables.get(url, ""), "")).strip()


class Endpoint(Record):
    model: str
    url: str
    context: int = DEFAULT_CONTEXT
    patience: float = DEFAULT_PATIENCE
    key: str = field(default="", repr=False)
    request: dict[str, Any] = field(default_factory=dict)  # fields that the user's settings add
    narration: str | None = None
    is_inside: bool = False  # gm runs it, and `model` is the path of its file

    @property
    def provider(self) -> Provider:
        if self.is_inside:
            return replace(providers()["llamacpp"], name=Path(self.model).name)
        return provider_at(self.url)

    @property
    def is_at_home(self) -> bool:
        """On this computer or its network, where a server may have to load its model first."""
        return bool(_AT_HOME.fullmatch(urlsplit(self.url).hostname or ""))

    @property
    def tells_at_length(self) -> bool:
        """Unless told otherwise, only a small set-up at home is kept brief: there, each sentence takes seconds."""
        return self.narration == "long" if self.narration else not self.is_at_home or self.context >= ROOMY_CONTEXT

    @property
    def is_local(self) -> bool:
        return urlsplit(self.url).hostname in _LOOPBACK


def is_a_file(model: str | None) -> bool:
    return bool(model and model.lower().endswith(".gguf"))


def inside(file: str | Path) -> Endpoint:
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{spare.getsockname()[1]}/v1"
    return Endpoint(str(Path(file).expanduser().absolute()), url, key=secrets.token_urlsafe(), is_inside=True)


def chosen_endpoint(settings: Settings, model: str | None, base_url: str | None) -> Endpoint | None:
    """None until the user has chosen a model, on the command line or in their settings."""
    saved = settings.model
    saved_url = normalised(saved.base_url) if saved and saved.base_url else None
    url = normalised(base_url) if base_url else saved_url
    if url != saved_url and not model:
        raise UserError(_("--base-url needs --model too. “gm model setup” lists a server’s models."))
    if not (name := model or (saved and saved.name)):
        return None
    # A server such as llama.cpp names its models by their files too.
    if is_a_file(name) and (not url or (model and not base_url and Path(model).expanduser().is_file())):
        endpoint = inside(name)
    else:
        url = url or openai_url()
        endpoint = Endpoint(name, url, key=key_for(url), request=saved.request if saved and url == saved_url else {})
    if saved:
        return replace(endpoint, context=saved.context, patience=saved.patience, narration=saved.narration)
    return endpoint
