"""The listening socket, which turns connections away once the server is full."""

import asyncio
import errno
import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import cast

from aiohttp import web

from spacequest.engine import Refusal

EVERYWHERE = "0.0.0.0"
MOST_CONNECTIONS = 2000
#: Left for saved games, pages and the log.
SPARE_FILES = 100
#: Accepted together, before any of them is counted.
BACKLOG = 128
_PORT_FAULTS = (errno.EADDRINUSE, errno.EACCES)
_FULL = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nSpace Quest has too many connections."

if sys.platform == "win32":

    def capacity() -> int:
        # The selector loop stops for good when it is given a 513th socket.
        return 500 - BACKLOG

else:
    import resource

    def capacity() -> int:
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_CONNECTIONS + SPARE_FILES
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < allowed:
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
        return allowed - SPARE_FILES


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        cast(asyncio.Transport, transport).write(_FULL)
        transport.close()


def free_port(host: str, ports: Iterable[int]) -> int:
    """The first that nothing listens on, or else 0, for any."""
    # Windows and macOS let a server take every address while another program has that port on loopback.
    hosts = ("127.0.0.1", host) if host == EVERYWHERE else (host,)
    for port in ports:
        with suppress(OSError):
            for address in hosts:
                socket.create_server((address, port)).close()
            return port
    return 0


async def listen(pages: web.Server, host: str, port: int) -> asyncio.Server:
    most = capacity()

    def greet() -> asyncio.BaseProtocol:
        return pages() if len(pages.connections) < most else _TurnAway()

    try:
        return await asyncio.get_running_loop().create_server(greet, host, port, backlog=BACKLOG)
    except OSError as error:
        hint = (
            "Is it in use? Try another --port." if error.errno in _PORT_FAULTS else "Is --host this laptop's address?"
        )
        raise Refusal(f"Cannot listen on {host}, port {port}. {hint} ({error.strerror or error})") from error
