"""Many saved games, and large ones. Each function yields (what, figure) rows."""

import asyncio
import os
import sqlite3
from contextlib import closing

import aiohttp

from spacequest.bots.client import Client
from spacequest.services.upkeep.unwatched import LOOK_SECONDS, UNLOAD_AFTER
from spacequest.store.library import Library
from tests.benchmarks.chores import timed
from tests.benchmarks.load import Recording, bench
from tests.benchmarks.server import games_of


def finished_games(count):
    (game,) = games_of("classic", 1)
    return [*[Recording(game.end, [], game.end)] * count, game]


def host_of(server):
    return f"http://127.0.0.1:{server.port}", Library(server.folder / "data").host_token()


async def shelf():
    async with bench(*finished_games(299)) as server:
        address, token = host_of(server)
        async with Client(f"{address}/host#{token}") as set_up:

            def files():
                return len(list(server.folder.rglob("*")))

            def cost():
                return f"{server.megabytes():.0f} MB, {server.process.num_fds()} open files"

            before = files()
            took = await timed(lambda: set_up.request("saved_games"))
            yield "Listing 300 saved games", f"{took}, {files() - before} stray files"

            await set_up.request("resume_game", id=server.matches[0].id)
            one = cost()
            for match in server.matches[1:100]:
                await set_up.request("resume_game", id=match.id)
            hundred = cost()
            await asyncio.sleep(UNLOAD_AFTER * LOOK_SECONDS + 10)
            yield "One game opened; 100; a minute after they are left", f"{one}; {hundred}; {cost()}"


async def download():
    async with bench(*finished_games(1)) as server:
        match, (address, token) = server.matches[0], host_of(server)
        with closing(sqlite3.connect(match.path)) as db, db:
            db.executemany("INSERT INTO photos VALUES (?, ?)", ((f"{n}-ab", os.urandom(600_000)) for n in range(360)))
        before = peak = server.megabytes()

        async def there_and_back():
            headers = {"Authorization": f"Bearer {token}"}
            async with aiohttp.ClientSession(address, headers=headers, raise_for_status=True) as http:
                await http.post("/games", data=(await http.get(f"/games/{match.id}")).content)

        moving = asyncio.create_task(there_and_back())
        while not moving.done():
            peak = max(peak, server.megabytes())
            await asyncio.sleep(0.01)
        await moving
        yield "Download and Open with 360 photos, 216 MB", f"{peak - before:.0f} MB of extra memory"
