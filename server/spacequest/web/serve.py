"""Running the server, from taking the data folder to Ctrl-C."""

import asyncio
import gc
import json
import linecache
import logging
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import structlog
from aiohttp import web
from attrs import frozen
from filelock import FileLock, Timeout

from spacequest.engine.refusal import Refusal
from spacequest.engine.views import seats
from spacequest.rules.scenario import Scenario
from spacequest.store.library import Library, Occasion
from spacequest.store.save import Damaged
from spacequest.web.addresses import hall_addresses
from spacequest.web.app import make_app
from spacequest.web.door import open_door
from spacequest.web.features.saved_games import way_in
from spacequest.web.house_bots import notes_for
from spacequest.web.laptop import looked_after
from spacequest.web.room import Room
from spacequest.web.venue import Venue

EVERYWHERE = "0.0.0.0"
#: Python's own 700 would start a collection every other command.
YOUNG_OBJECTS = 5000


@frozen
class Launch:
    data: Path
    host: str
    port: int
    scenario: Scenario | None = None
    seed: str = ""
    open_browser: bool = False
    links: Path | None = None


@asynccontextmanager
async def listening(data: Path, host: str, port: int) -> AsyncIterator[Venue]:
    venue = Venue(Library(data))
    runner = web.AppRunner(make_app(venue), access_log=None, shutdown_timeout=0.2, keepalive_timeout=20)
    await runner.setup()
    assert runner.server
    try:
        with closing(await open_door(runner.server, host, port)) as door:
            port = door.sockets[0].getsockname()[1]
            venue.address = f"http://{hall_addresses()[0] if host == EVERYWHERE else host}:{port}"
            yield venue
    finally:
        await venue.close()
        await runner.cleanup()


async def _first_room(venue: Venue, launch: Launch) -> Room | None:
    if launch.scenario:
        occasion: Occasion = "solo" if launch.scenario.solo else "hall"
        return await venue.create(launch.scenario, launch.seed, occasion, **notes_for(occasion, launch.scenario))
    latest = await venue.on_disk(lambda: venue.library.latest(unfinished=True))
    try:
        return await venue.open(latest.id) if latest else None
    except Damaged:
        # Set-up opens instead, which names the file and offers its backup.
        return None


def _write_links(path: Path, venue: Venue, room: Room | None) -> None:
    links = {seat: venue.link(room, seat) for seat in seats(room.game)} if room else {}
    # Written whole or not at all, because scripts wait for it to appear.
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(json.dumps(links, indent=2))
    draft.replace(path)


async def _run(launch: Launch, tell: Callable[[str], None]) -> None:
    everywhere = launch.host == EVERYWHERE
    async with listening(launch.data, launch.host, launch.port) as venue, looked_after(venue, everywhere):
        room = await _first_room(venue, launch)
        if launch.links:
            _write_links(launch.links, venue, room)
        # The laptop's own pages use loopback, so a change of Wi-Fi cannot cut them off.
        here = f"http://127.0.0.1:{urlsplit(venue.address).port}" if everywhere else venue.address
        setup = f"{here}/host#{venue.host_token}"
        console = here + way_in(room).path if room else ""
        # Set-up opens behind a resumed game, which may be last week's.
        pages = [console] if launch.scenario else [setup, console]

        def greet() -> None:
            for page in filter(None, pages) if launch.open_browser else ():
                webbrowser.open(page)
            tell(f"Space Quest is running. Keep this window open; Ctrl-C stops it.\nSet-up:  {setup}")
            if console:
                tell(f"Game:    {console}")

        # A terminal can block whoever writes to it, and so can opening a browser.
        Thread(target=greet, daemon=True).start()
        await asyncio.Event().wait()


def _log_to(path: Path) -> None:
    logging.basicConfig(filename=path, encoding="utf-8", level=logging.INFO, format="%(message)s")
    processors = structlog.processors
    structlog.configure(
        [
            processors.add_log_level,
            processors.TimeStamper("iso"),
            processors.format_exc_info,
            processors.JSONRenderer(),
        ],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )


def serve(launch: Launch, tell: Callable[[str], None]) -> None:
    """Returns on Ctrl-C. Raises Refusal if it cannot start."""
    # It holds every game's links, and the children's names.
    launch.data.mkdir(0o700, parents=True, exist_ok=True)
    # Classes and code last as long as the process, so no collection need visit them in mid-game.
    gc.freeze()
    # attrs keeps the source of every method that it has generated.
    linecache.clearcache()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        with FileLock(launch.data / "lock", blocking=False):
            _log_to(launch.data / "spacequest.log")
            # Windows' default loop can lose its listening socket when a client resets.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                runner.run(_run(launch, tell))
    except Timeout as error:
        raise Refusal(f"Space Quest is already running on {launch.data}. Use that window, or close it.") from error
    except KeyboardInterrupt:
        return
