"""Looking after the laptop while it serves: keeping it awake, and following its address when the Wi-Fi changes."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from threading import Event, Thread
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from attrs import mutable

from spacequest.services.devices.addresses import Adapter, adapters
from spacequest.web.server import Server

RECHECK_SECONDS = 5


@mutable
class Laptop:
    #: It listens on every address, so any of them may go in the links.
    everywhere: bool = False
    awake: bool = False
    #: The overseer's choice of address, which holds for as long as the laptop has it.
    chosen: str = ""


_laptops: WeakKeyDictionary[Server, Laptop] = WeakKeyDictionary()


def laptop(server: Server) -> Laptop:
    return _laptops.setdefault(server, Laptop())


async def recheck(server: Server) -> list[Adapter]:
    """The addresses on offer, the one in use first. Links and QR codes follow it."""
    found, state, now = await asyncio.to_thread(adapters), laptop(server), urlsplit(server.address)
    if not state.everywhere:
        ip = now.hostname or ""
        return [adapter for adapter in found if adapter.ip == ip] or [Adapter(ip, "", "cable")]
    found.sort(key=lambda adapter: adapter.ip != state.chosen)
    if found[0].ip != now.hostname:
        server.move_to(f"http://{found[0].ip}:{now.port}")
    return found


async def _follow_address(server: Server) -> None:
    while True:
        await asyncio.sleep(RECHECK_SECONDS)
        await recheck(server)


def _stay_awake(state: Laptop, stopping: Event) -> None:
    # Here, off the launch path: finding out how this system stays awake can take seconds.
    from wakepy import keep

    with keep.presenting(on_fail="pass") as mode:
        state.awake = bool(mode.active)
        stopping.wait()


@asynccontextmanager
async def looked_after(server: Server, everywhere: bool) -> AsyncIterator[None]:
    state, stopping = laptop(server), Event()
    state.everywhere = everywhere
    keeper = Thread(target=_stay_awake, args=(state, stopping), daemon=True)
    keeper.start()
    follower = asyncio.create_task(_follow_address(server))
    try:
        yield
    finally:
        follower.cancel()
        stopping.set()
        keeper.join(0.3)
