"""Listening, in the REPL's own event loop."""

import asyncio
import ipaddress
import logging
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import ifaddr
import uvicorn

from gm.base.errors import UserError
from gm.base.language import _
from gm.frontends.web.door import Door
from gm.frontends.web.hall import Hall
from gm.frontends.web.lobby import Lobby
from gm.frontends.web.room import Room
from gm.frontends.web.site import Site

LOOPBACK = "127.0.0.1"
PHONES_PORT = 8360
TABLE_PORT = 8361
_NOT_THE_LAN = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "tun", "utun", "wg", "tailscale")


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C belongs to the REPL."""
        yield


def default_route() -> str:
    """The address that the system would send from. Connecting a UDP socket sends nothing."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # reserved for documentation
        return str(probe.getsockname()[0])
    return ""


def lan_address() -> str:
    """This computer's address on a private network: the default route's, unless that is a VPN's."""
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
    usual = default_route()
    return min(found, key=lambda ip: (ip != usual, not ip.startswith("192.168.")))


def _listen(host: str, ports: list[int]) -> socket.socket:
    for port in ports:
        try:
            return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except (OSError, OverflowError) as error:
            reason = getattr(error, "strerror", None) or error
    message = _("Pages can’t be served at {host}:{port} ({reason}). Try another --port or --host.")
    raise UserError(message.format(host=host, port=ports[0], reason=reason))


@asynccontextmanager
async def _serving(door: Door, host: str, ports: list[int]) -> AsyncIterator[int]:
    with _listen(host, ports) as listener:
        logging.getLogger("uvicorn").disabled = logging.getLogger("uvicorn.error").disabled = True
        config = uvicorn.Config(
            Site(door, host).app(),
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
            yield listener.getsockname()[1]
        finally:
            door.close()
            server.should_exit = True
            await running


@asynccontextmanager
async def for_phones(room: Room, host: str | None, port: int | None) -> AsyncIterator[None]:
    lobby, host = Lobby(room), host or lan_address()
    # A resumed game listens where it did, so that phones find it again by themselves.
    async with _serving(lobby, host, [lobby.port or PHONES_PORT, 0] if port is None else [port]) as taken:
        shown = lan_address() if host in ("0.0.0.0", "::") else host
        lobby.open(f"http://{f'[{shown}]' if ':' in shown else shown}:{taken}/{lobby.code}", taken)
        yield


@asynccontextmanager
async def for_the_table(hall: Hall, port: int | None) -> AsyncIterator[None]:
    async with _serving(hall, LOOPBACK, [TABLE_PORT, 0] if port is None else [port]) as taken:
        hall.address = f"http://{LOOPBACK}:{taken}/{hall.code}"
        yield
