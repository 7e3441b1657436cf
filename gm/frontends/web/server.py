"""The phones' HTTP server, in the REPL's own event loop. Every address starts with the game's code."""

import asyncio
import ipaddress
import json
import logging
import secrets
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import ifaddr
import uvicorn
from pydantic import Field, ValidationError
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from gm.base.datafiles import Data
from gm.base.errors import UserError
from gm.base.language import _
from gm.frontends.web import pages
from gm.frontends.web.lobby import Lobby
from gm.protocol.replies import GLANCE_SECONDS
from gm.session.session import Session

DEFAULT_PORT = 8360
MAX_BODY = 1024
MAX_STREAMS = 48
HEARTBEAT_SECONDS = 10
COOKIE = "seat"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_STATIC = StaticFiles(directory=Path(__file__).parent / "static")
_NOT_THE_LAN = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "tailscale", "vethernet")
D = TypeVar("D", bound=Data)


class Claim(Data):
    seat: str


class Tap(Data):
    id: str = Field(min_length=1, max_length=64)
    line: str = Field(max_length=100)


async def _body(request: Request, model: type[D]) -> D:
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise HTTPException(415)
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or int(length) > MAX_BODY:
        raise HTTPException(413)
    try:
        return model.model_validate_json(await asyncio.wait_for(request.body(), 5))
    except (ValidationError, TimeoutError, ClientDisconnect):
        raise HTTPException(400) from None


class _Site:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._streams = 0

    def app(self) -> Starlette:
        routes = [("", self.home, "GET"), ("/events", self.events, "GET"), ("/static/{name}", self.static, "GET")]
        routes += [("/claim", self.claim, "POST"), ("/act", self.act, "POST")]
        return Starlette(
            routes=[Route("/{code}" + path, self._guarded(run), methods=[verb]) for path, run, verb in routes]
        )

    def _guarded(self, run: Callable[[Request], Awaitable[Response]]) -> Callable[[Request], Awaitable[Response]]:
        async def guarded(request: Request) -> Response:
            code = request.path_params["code"]
            if not secrets.compare_digest(code.lower().encode(errors="replace"), self._lobby.code.encode()):
                raise HTTPException(404)
            # Phones capitalise what is typed, and the cookie belongs to the exact path.
            response = await run(request) if code == self._lobby.code else RedirectResponse(f"/{self._lobby.code}")
            response.headers.update(_HEADERS)
            return response

        return guarded

    async def home(self, request: Request) -> Response:
        """The token is set before any seat is taken, so that a claim whose answer is lost can be sent again."""
        response = HTMLResponse(pages.html("phone.html", code=self._lobby.code, glance=GLANCE_SECONDS))
        token = request.cookies.get(COOKIE) or secrets.token_urlsafe(24)
        response.set_cookie(COOKIE, token, max_age=365 * 86400, path=f"/{self._lobby.code}", httponly=True)
        return response

    async def static(self, request: Request) -> Response:
        return await _STATIC.get_response(request.path_params["name"], request.scope)

    async def events(self, request: Request) -> Response:
        if self._streams >= MAX_STREAMS:
            raise HTTPException(503)
        return EventSourceResponse(self._updates(request.cookies.get(COOKIE, "")), sep="\n")

    async def _updates(self, token: str) -> AsyncIterator[ServerSentEvent]:
        self._streams += 1
        try:
            yield ServerSentEvent(retry=1000, sep="\n")
            while not self._lobby.closed:
                change = self._lobby.next_change()
                # The seat is looked up each time: a phone whose seat was freed is sent nothing more of it.
                yield ServerSentEvent(json.dumps(pages.update(self._lobby, self._lobby.seat_of(token))), sep="\n")
                with suppress(TimeoutError):
                    await asyncio.wait_for(change.wait(), HEARTBEAT_SECONDS)
        finally:
            self._streams -= 1

    async def claim(self, request: Request) -> Response:
        claim, token = await _body(request, Claim), request.cookies.get(COOKIE, "")
        if len(token) < 32:
            return JSONResponse({"error": _("Your browser must accept this page’s cookie. Allow it, and reload.")}, 403)
        try:
            self._lobby.claim(claim.seat, token)
        except UserError as error:
            return JSONResponse({"error": str(error)}, 409)
        return JSONResponse({})

    async def act(self, request: Request) -> Response:
        tap = await _body(request, Tap)
        if (seat := self._lobby.seat_of(request.cookies.get(COOKIE, ""))) is None:
            return JSONResponse({"error": _("Take a seat first.")}, 403)
        return JSONResponse(pages.reply(*await self._lobby.act(seat, tap.id, tap.line)))


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C belongs to the REPL."""
        yield


def lan_address() -> str:
    """This computer's address on a private network, a home router's range first."""
    found = [
        address.ip
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_NOT_THE_LAN)
        for address in adapter.ips
        if isinstance(address.ip, str)
        and (parsed := ipaddress.ip_address(address.ip)).is_private
        and not (parsed.is_loopback or parsed.is_link_local)
    ]
    if not found:
        raise UserError(_("This computer is on no local network. Join the Wi-Fi, or give an address with --host."))
    return min(found, key=lambda ip: not ip.startswith("192.168."))


def _listen(host: str, ports: list[int]) -> socket.socket:
    for port in ports:
        try:
            return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, OverflowError) as error:
            reason = getattr(error, "strerror", None) or error
    message = _("Phones can’t be served at {host}:{port} ({reason}). Try another --port or --host.")
    raise UserError(message.format(host=host, port=ports[0], reason=reason))


@asynccontextmanager
async def serving(session: Session, host: str | None, port: int | None) -> AsyncIterator[None]:
    lobby, host = Lobby(session), host or lan_address()
    # A resumed game listens where it did, so that phones find it again by themselves.
    with _listen(host, [lobby.port or DEFAULT_PORT, 0] if port is None else [port]) as listener:
        lobby.open(lan_address() if host in ("0.0.0.0", "::") else host, listener.getsockname()[1])
        logging.getLogger("uvicorn").disabled = logging.getLogger("uvicorn.error").disabled = True
        config = uvicorn.Config(
            _Site(lobby).app(),
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=1,
        )
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = _Server(config)
        running = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            lobby.close()
            server.should_exit = True
            await running
