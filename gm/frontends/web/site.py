"""A door, over HTTP. Every address starts with its code."""

import asyncio
import ipaddress
import json
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from gm.base.errors import UserError
from gm.base.language import _
from gm.frontends.web import pages
from gm.frontends.web.door import Door, Tap
from gm.protocol.replies import GLANCE_SECONDS
from gm.session.chronicle import export

MAX_BODY = 32_000
MAX_STREAMS = 48
TAPS_REMEMBERED = 200
HEARTBEAT_SECONDS = 5
COOKIE = "seat"
_POLICY = "Content-Security-Policy"
_HEADERS = {
    "Cache-Control": "no-store",
    _POLICY: "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_A_DOCUMENT = {_POLICY: "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"}
_STATIC = StaticFiles(directory=Path(__file__).parent / "static")
Handler = Callable[[Request], Awaitable[Response]]


async def _tap_in(request: Request) -> Tap:
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise HTTPException(415)
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or int(length) > MAX_BODY:
        raise HTTPException(413)
    try:
        return Tap.model_validate_json(await asyncio.wait_for(request.body(), 5))
    except (ValidationError, TimeoutError, ClientDisconnect):
        raise HTTPException(400) from None


def _notice(text: str, status: int) -> Response:
    return HTMLResponse(pages.html("notice.html", text=text), status, _HEADERS | _A_DOCUMENT)


async def _no_such_game(request: Request, error: Exception) -> Response:
    return _notice(
        _("No game is open at this address. Check it against the host’s screen, or scan the code again."), 404
    )


class Site:
    def __init__(self, door: Door, host: str) -> None:
        self._door, self._host = door, host.lower()
        self._streams: dict[pages.Updates, str] = {}  # with each one's token, oldest first
        self._taps: dict[tuple[str, str], asyncio.Future[dict[str, Any]] | None] = {}

    def app(self) -> Starlette:
        reading = {"": self.home, "/events": self.events, "/static/{name}": self.static, "/game.css": self.style}
        reading |= {} if self._door.is_for_phones else {"/export": self.export}
        routes = [Route("/{code}" + path, self._guarded(run)) for path, run in reading.items()]
        routes.append(Route("/{code}/act", self._guarded(self.act), methods=["POST"]))
        return Starlette(routes=routes, exception_handlers={404: _no_such_game})

    def _is_ours(self, request: Request) -> bool:
        """Another site can point its own name at this computer, or post to it from its own pages."""
        host = request.headers.get("host", "").lower()
        name = host.partition("]")[0].strip("[") if host.startswith("[") else host.partition(":")[0]
        if name not in ("localhost", self._host):
            try:
                ipaddress.ip_address(name)
            except ValueError:
                return False
        return request.headers.get("origin", f"http://{host}").lower() == f"http://{host}"

    def _guarded(self, run: Handler) -> Handler:
        async def guarded(request: Request) -> Response:
            code = request.path_params["code"]
            if not self._is_ours(request):
                raise HTTPException(403)
            if not secrets.compare_digest(code.lower().encode(errors="replace"), self._door.code.encode()):
                raise HTTPException(404)
            # Phones capitalise what is typed, and the cookie belongs to the exact path.
            response = await run(request) if code == self._door.code else RedirectResponse(f"/{self._door.code}")
            for name, value in _HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return guarded

    async def home(self, request: Request) -> Response:
        """The token is set before any seat is taken, so that a claim whose answer is lost can be sent again."""
        response = HTMLResponse(pages.shell(self._door))
        token = request.cookies.get(COOKIE) or secrets.token_urlsafe(24)
        response.set_cookie(COOKIE, token, max_age=365 * 86400, path=f"/{self._door.code}", httponly=True)
        return response

    async def static(self, request: Request) -> Response:
        return await _STATIC.get_response(request.path_params["name"], request.scope)

    async def style(self, request: Request) -> Response:
        style = self._door.room and pages.game_style(self._door.room)
        return FileResponse(style) if style else await _STATIC.get_response("hall.css", request.scope)

    async def export(self, request: Request) -> Response:
        if self._door.room is None:
            raise HTTPException(404)
        try:
            return HTMLResponse("".join(export(self._door.room.sitting, "html")), headers=_A_DOCUMENT)
        except UserError as error:
            return _notice(str(error), 409)

    async def events(self, request: Request) -> Response:
        return EventSourceResponse(self._updates(request.cookies.get(COOKIE, "")), sep="\n")

    async def _updates(self, token: str) -> AsyncIterator[ServerSentEvent]:
        door, updates = self._door, pages.Updates(self._door, token)
        self._streams[updates] = token
        if len(self._streams) > MAX_STREAMS:
            del self._streams[self._least_needed()]
            door.changed()
        try:
            yield ServerSentEvent(retry=1000, sep="\n")
            while not door.is_closed and updates in self._streams:
                change = door.next_change
                yield ServerSentEvent(json.dumps(updates.next()), sep="\n")
                with suppress(TimeoutError):
                    await asyncio.wait_for(change.wait(), HEARTBEAT_SECONDS)
            yield ServerSentEvent(json.dumps({"gone": "closed" if door.is_closed else "crowded"}), sep="\n")
        finally:
            self._streams.pop(updates, None)

    def _least_needed(self) -> pages.Updates:
        """The oldest page with no seat or, if all have one, the oldest of the browser that has most."""
        tokens = list(self._streams.values())
        return min(
            self._streams,
            key=lambda page: (self._door.viewer(own := self._streams[page]) is not None, -tokens.count(own)),
        )

    async def act(self, request: Request) -> Response:
        tap, token = await _tap_in(request), request.cookies.get(COOKIE, "")
        if len(token) < 32:
            return JSONResponse(
                {"notice": _("Your browser must accept this page’s cookie. Allow it, and reload.")}, 403
            )
        if tap.does == "mask":
            return JSONResponse(await self._answer(token, tap))
        if (key := (token, tap.id)) not in self._taps:
            started = self._taps[key] = asyncio.ensure_future(self._answer(token, tap))
            started.add_done_callback(
                lambda _done: asyncio.get_running_loop().call_later(GLANCE_SECONDS, self._forget, key)
            )
            if len(self._taps) > TAPS_REMEMBERED:
                del self._taps[next(iter(self._taps))]
        work = self._taps[key]
        return JSONResponse(await asyncio.shield(work) if work else {})

    def _forget(self, key: tuple[str, str]) -> None:
        """A tap's answer may be a glance at a card, which a later retry must not call up again (H13)."""
        if key in self._taps:
            self._taps[key] = None

    async def _answer(self, token: str, tap: Tap) -> dict[str, Any]:
        try:
            return await self._door.act(token, tap)
        except UserError as error:
            return {"notice": str(error)}
