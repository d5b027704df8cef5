"""Everything that a user waits for outside play: launching, the other commands, photos and saved games."""

import asyncio
import io
import signal
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp
from PIL import Image

from spacequest.bots.client import Client
from spacequest.store.library import Library
from tests.benchmarks.load import Match, Recording, bench
from tests.benchmarks.server import games_of, with_long_history
from tests.rooms import SPACEQUEST, free_port, server_process

RUNS = 5


def finished(recording):
    return Recording(recording.end, [], recording.end)


def big_and_small():
    return {
        "classic": finished(*games_of("classic", 1)),
        "festival": finished(*games_of("festival", 1)),
        "ten times the history": finished(with_long_history("bench")),
    }


async def seconds_for(*arguments, runs=RUNS):
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        await asyncio.to_thread(subprocess.run, [*SPACEQUEST, *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - began)
    return f"{median(times):.2f} s"


async def launch():
    port = free_port()
    with TemporaryDirectory() as name:
        folder, starts, stops = Path(name), [], []
        link = Match(Library(folder / "data"), finished(*games_of("festival", 1))).link(port, "map")
        for _ in range(RUNS):
            began = time.perf_counter()
            async with server_process(folder, port=port) as server, Client(link):
                starts.append(time.perf_counter() - began)
                began = time.perf_counter()
                server.process.send_signal(signal.SIGINT)
                await asyncio.to_thread(server.process.wait)
                stops.append(time.perf_counter() - began)
        yield "Launch to a screen's first view of a finished festival", f"{median(starts):.2f} s"
        yield "Ctrl-C to exit", f"{median(stops):.2f} s"
        async with server_process(folder, "--scenario", "classic") as server:
            yield "`bots` playing a whole classic game", await seconds_for("bots", *server.links.values(), runs=1)


async def commands():
    with TemporaryDirectory() as name:
        for scenario in ("classic", "festival"):
            yield f"`check {scenario}`", await seconds_for("check", scenario)
            yield f"`print {scenario}`", await seconds_for("print", scenario, "--out", name)
        for title, game in big_and_small().items():
            data = Path(name, title)
            Match(Library(data), game)
            times = [await seconds_for("export", "--data", data, "--format", kind) for kind in ("json", "csv", "html")]
            yield f"`export` as JSON, CSV and HTML: {title}", ", ".join(times)


def photo(width, height):
    grain = [Image.effect_noise((width // 4, height // 4), 60) for _ in "RGB"]
    file = io.BytesIO()
    Image.merge("RGB", grain).resize((width, height)).save(file, "JPEG", quality=85)
    return file.getvalue()


async def timed(work, runs=RUNS):
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        await work()
        times.append(time.perf_counter() - began)
    return f"{median(times) * 1e3:.0f} ms"


async def uploads():
    games = big_and_small()
    async with bench(*games_of("classic", 1), *games.values()) as server:
        address, host = f"http://127.0.0.1:{server.port}", Library(server.folder / "data").host_token()
        async with aiohttp.ClientSession(address, raise_for_status=True) as http:

            async def call(method, path, token, body=None):
                headers = {"Authorization": f"Bearer {token}"}
                async with http.request(method, path, headers=headers, data=body and io.BytesIO(body)) as response:
                    return await response.read()

            classic = server.matches[1]
            sale = next(n for n, entry in enumerate(classic.saved_entries()) if entry.prompt.startswith("station.buy"))
            for size in ((1600, 1200), (4000, 3000), (8000, 6000)):
                request = "PUT", f"/sales/{sale}/photo", classic.token("station"), photo(*size)
                yield (
                    f"Uploading a photo of {size[0] * size[1] / 1e6:.0f} megapixels",
                    await timed(lambda r=request: call(*r)),
                )

            async with Client(f"{address}/host#{host}") as set_up:
                for title, match in zip(games, server.matches[1:], strict=True):

                    async def open_file(file=await call("GET", f"/games/{match.id}", host)):  # noqa: B008
                        await set_up.request("resume_game", id=(await call("POST", "/games", host, file)).decode())

                    yield f"Opening a saved game from a file: {title}", await timed(open_file)


async def simulate():
    yield "`simulate classic`, 1,000 games", await seconds_for("simulate", "classic", "--games", "1000", runs=1)
