"""Games on a real server: in this process, or in one of its own."""

import asyncio
import json
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from secrets import token_hex

from attrs import frozen

from spacequest.bots.autoplay import autoplay
from spacequest.engine.dice import Dice
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import prompts
from spacequest.stages.cues import NEXT
from tests.table import is_at, scenario_with

SPACEQUEST = (sys.executable, "-m", "spacequest")


async def new_room(server, scenario="classic", seed="1", equipped=True, **changes):
    """While it is `equipped`, every team counts as having a tablet before one has joined."""
    return await server.create(scenario_with(scenario, **changes), seed, equipped=equipped)


async def answer(room, seat, key, value=True):
    await room.answer_for(seat, key, prompts(room.game, seat)[key].round, value, seat)


async def skip_to(room, stage, step=None, turn=None):
    """The overseer presses on, and nobody else answers anything."""
    while not is_at(room.game, stage, step, turn):
        await answer(room, OVERSEER, NEXT)


async def play_until(room, reached):
    """Bots play every seat until `reached(game)`."""
    moves = autoplay(room.history, Dice(room.history.seed))
    while not reached(room.game):
        await room.submit(token_hex(8), lambda history, now: next(moves))


async def play_to(room, stage, step=None, turn=None):
    await play_until(room, lambda game: is_at(game, stage, step, turn))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@frozen
class ServerProcess:
    process: subprocess.Popen
    links: dict


@asynccontextmanager
async def server_process(folder, *arguments, port=0, command=SPACEQUEST):
    """`spacequest serve` on loopback, with its data in `folder`. It is killed when the block ends."""
    links = folder / "links.json"
    links.unlink(missing_ok=True)
    where = ("--data", folder / "data", "--host", "127.0.0.1", "--links", links)
    where += () if port is None else ("--port", str(port))
    process = await asyncio.to_thread(
        subprocess.Popen, [*command, "serve", "--no-browser", *where, *arguments], stdout=subprocess.DEVNULL, cwd=folder
    )
    try:
        while not links.exists():
            assert process.poll() is None, "the server stopped"
            await asyncio.sleep(0.01)
        yield ServerProcess(process, json.loads(links.read_text()))
    finally:
        process.kill()
        process.wait()
