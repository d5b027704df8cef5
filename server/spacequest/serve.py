"""Running the server, from taking the data folder to Ctrl-C."""

import asyncio
import gc
import json
import logging
import sys
import webbrowser
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from typing import Any, cast
from urllib.parse import urlsplit

import structlog
from aiohttp import web
from attrs import frozen
from filelock import FileLock, Timeout

from spacequest.durable import PRIVATE_FILE, make_folder, replacing
from spacequest.engine import Refusal, marked
from spacequest.engine.language import spoken
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import seats
from spacequest.services.devices.addresses import hall_addresses
from spacequest.services.devices.laptop import looked_after
from spacequest.services.setup.house_bots import notes_for
from spacequest.services.setup.saved_games import way_in
from spacequest.settings import Scenario
from spacequest.store.faults import explained
from spacequest.store.library import GameMode, Library, Unreadable
from spacequest.web.app import make_app
from spacequest.web.listener import EVERYWHERE, free_port, listen
from spacequest.web.operations import Operation
from spacequest.web.room import Room, RoomSection
from spacequest.web.server import Server
from spacequest.wiring import modules_in

USUAL_PORTS = range(8080, 8100)
LOG = "spacequest.log"
#: In the data folder: the port last chosen, which printed codes and open tablets still point to.
PORT = "port"
#: In the data folder: the pages that a second launch opens. It is not there while the server starts or stops.
RUNNING = "running"
#: How long a launch waits for one that may be stopping.
STOPPING_SECONDS = 5
CLOSED = marked("Space Quest has been closed. This screen carries on when it is started again.")


@frozen
class Launch:
    data: Path
    host: str
    #: None chooses one.
    port: int | None
    scenario: Scenario | None = None
    seed: str = ""
    open_browser: bool = False
    links: Path | None = None
    #: Set-up opens in the language being spoken, not in the browser's.
    fixed_language: bool = False


@frozen
class Services:
    sections: list[RoomSection[Any]]
    operations: dict[str, Operation]
    routes: list[web.AbstractRouteDef]
    on_open: list[Callable[[Room, Server], None]]


def load_services() -> Services:
    """A file under services/ may hold room sections, operations, a table called `routes` and a function `on_open`."""
    files = [vars(module) for module in modules_in("services")]
    values = [value for names in files for value in names.values()]
    return Services(
        list(dict.fromkeys(value for value in values if isinstance(value, RoomSection))),
        {value.name: value for value in values if isinstance(value, Operation)},
        [route for names in files for route in names.get("routes", ())],
        [names["on_open"] for names in files if "on_open" in names],
    )


@asynccontextmanager
async def listening(data: Path, host: str, port: int) -> AsyncIterator[Server]:
    services = load_services()
    server = Server(Library(data), services.sections, services.on_open)
    runner = web.AppRunner(
        make_app(server, services.operations, services.routes),
        access_log=None,
        shutdown_timeout=0.2,
        keepalive_timeout=20,
    )
    await runner.setup()
    assert runner.server
    try:
        with closing(await listen(runner.server, host, port)) as listener:
            port = listener.sockets[0].getsockname()[1]
            server.address = f"http://{hall_addresses()[0] if host == EVERYWHERE else host}:{port}"
            yield server
    finally:
        await server.close()
        await runner.cleanup()


async def _first_room(server: Server, launch: Launch) -> tuple[Room | None, str]:
    """The game to begin with, or why the one last played will not open. Set-up then names it too."""
    if launch.scenario:
        mode: GameMode = "solo" if launch.scenario.solo else "hall"
        return await server.create(launch.scenario, launch.seed, mode, **notes_for(mode, launch.scenario)), ""
    latest = await server.between_openings(lambda: server.library.latest(unfinished=True))
    if isinstance(latest, Unreadable):
        return None, latest.reason
    try:
        return await server.open(latest.id) if latest else None, ""
    except Refusal as refusal:
        return None, str(refusal)


def _write_links(path: Path, server: Server, room: Room | None) -> None:
    links = {seat: room.link(seat) for seat in seats(room.game)} if room else {}
    # Written whole or not at all, because scripts wait for it to appear.
    with explained(f"{path} could not be written", path), replacing(path) as draft:
        draft.write_text(json.dumps(links, indent=2))


def _hold_folder(folder: Path, lock: FileLock) -> None:
    """A folder that was deleted and written again needs its lock and its log back."""
    with suppress(OSError):
        if folder.is_dir() and not Path(lock.lock_file).exists():
            lock.release()
            lock.acquire()
            _log_to(folder / LOG)


def _note(path: Path, text: str) -> None:
    """A full disk must not stop the server for this."""
    with suppress(OSError), replacing(path) as draft:
        draft.write_text(text)


def _choose_port(launch: Launch) -> int:
    last = []
    with suppress(OSError, ValueError):
        last.append(int((launch.data / PORT).read_text()))
    return free_port(launch.host, (*(port for port in last if 0 < port < 2**16), *USUAL_PORTS))


def _console_in_use(server: Server) -> str:
    watched = (room for room in server.rooms.values() if room.summary.mode == "hall" and room.audience.feeds)
    return next((room.link(OVERSEER).removeprefix(room.address) for room in watched), "")


async def _until_quit(server: Server, data: Path, lock: FileLock, here: str, setup: str) -> None:
    noted = ""
    try:
        while not server.quitting.is_set():
            # Set-up too, since a console has no way to it, and it holds Quit and the guide.
            pages = f"{setup}\n{here}{in_use}" if (in_use := _console_in_use(server)) else setup
            if pages != noted:
                await server.on_disk(partial(_note, data / RUNNING, pages))
                noted = pages
            with suppress(TimeoutError):
                await asyncio.wait_for(server.quitting.wait(), 1)
            _hold_folder(data, lock)
    finally:
        with suppress(OSError):
            (data / RUNNING).unlink()


async def _run(launch: Launch, lock: FileLock, tell: Callable[[str], None]) -> None:
    everywhere = launch.host == EVERYWHERE
    port = _choose_port(launch) if launch.port is None else launch.port
    async with listening(launch.data, launch.host, port) as server, looked_after(server, everywhere):
        if launch.port is None:
            _note(launch.data / PORT, str(urlsplit(server.address).port))
        room, trouble = await _first_room(server, launch)
        if launch.links:
            _write_links(launch.links, server, room)
        # The laptop's own pages use loopback, so a change of Wi-Fi cannot cut them off.
        here = f"http://127.0.0.1:{urlsplit(server.address).port}" if everywhere else server.address
        query = f"?language={spoken().code}" if launch.fixed_language else ""
        setup = f"{here}/host{query}#{server.host_token}"
        console = here + way_in(room).path if room else ""
        # Set-up opens behind a resumed game, which may be last week's.
        pages = [console] if launch.scenario else [setup, console]

        def greet() -> None:
            for page in filter(None, pages) if launch.open_browser else ():
                webbrowser.open(page)
            tell(f"Space Quest is running. Keep this window open; Ctrl-C stops it.\nSet-up:  {setup}")
            if console:
                tell(f"Game:    {console}")
            if trouble:
                tell(f"The game last played was not resumed. {trouble}")

        # A terminal can block whoever writes to it, and so can opening a browser.
        Thread(target=greet, daemon=True).start()
        await _until_quit(server, launch.data, lock, here, setup)
        for screen in list(server.screens):
            screen.dismiss(CLOSED, retry=True)
        # uvloop writes only once this task gives way, and closing the server drops what is unsent.
        await asyncio.sleep(0)


def _log_to(path: Path) -> None:
    path.touch(PRIVATE_FILE)
    # Some drives have no permissions to set.
    with suppress(OSError):
        path.chmod(PRIVATE_FILE)
    logging.basicConfig(filename=path, encoding="utf-8", level=logging.INFO, format="%(message)s", force=True)
    # Or a full disk would put a traceback on the terminal for every line.
    logging.raiseExceptions = False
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


def _new_loop() -> asyncio.AbstractEventLoop:
    if find_spec("uvloop"):
        return cast(asyncio.AbstractEventLoop, import_module("uvloop").new_event_loop())
    # Windows has no uvloop, and its default loop can lose its listening socket when a client resets.
    return asyncio.SelectorEventLoop()


def serve(launch: Launch, tell: Callable[[str], None]) -> None:
    """Returns on Ctrl-C or Quit. Raises Refusal if it cannot start."""
    # Classes and code last as long as the process, so the collection that follows closing a game need not visit them.
    gc.freeze()
    # A full collection visits every open game's history, which stops play for tens of milliseconds.
    gc.set_threshold(2000, 10, 30)
    # A move gives up the interpreter a dozen times, and waits this long each time if an export or an edit is running.
    sys.setswitchinterval(0.0005)
    lock = FileLock(launch.data / "lock", blocking=False)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        with explained(f"Space Quest cannot keep games in {launch.data}", launch.data / LOG):
            make_folder(launch.data)
            pages = []
            with suppress(FileNotFoundError):
                pages = (launch.data / RUNNING).read_text().splitlines()
            try:
                running.enter_context(lock.acquire(0 if pages else STOPPING_SECONDS, blocking=True))
            except Timeout as error:
                if launch.open_browser and not launch.scenario:
                    # A launch that was still starting opens the browser itself.
                    for page in pages:
                        webbrowser.open(page)
                    tell("Space Quest is already running. It is in your browser.")
                    return
                raise Refusal(
                    f"Space Quest is already running on {launch.data}. Use that window, or close it."
                ) from error
            (launch.data / RUNNING).unlink(missing_ok=True)
            _log_to(launch.data / LOG)
            library = Library(launch.data)
            library.tidy()
            library.host_token()
        running.enter_context(asyncio.Runner(loop_factory=_new_loop)).run(_run(launch, lock, tell))
