"""Past each stated limit comes a clear refusal, from a real process whose memory is capped."""

import asyncio
import io
import subprocess
import sys
from contextlib import AsyncExitStack, suppress
from types import SimpleNamespace

import aiohttp
import psutil
import pytest
from PIL import Image
from websockets.exceptions import WebSocketException

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.web.listener import MOST_CONNECTIONS, capacity
from tests.promises.wires import wire
from tests.rooms import server_process

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

MEGABYTE = 2**20
CAP = f"import resource, runpy; resource.setrlimit(resource.RLIMIT_DATA, ({250 * MEGABYTE},) * 2); "
CAPPED = (sys.executable, "-c", CAP + "runpy.run_module('spacequest', run_name='__main__')")


def bare(server, seat):
    address, _, token = server.links[seat].partition("#")
    return wire(SimpleNamespace(address=address.rpartition("/")[0]), token)


def test_a_scenario_past_its_limits(tmp_path):
    path = tmp_path / "big.toml"

    def refusal():
        checked = subprocess.run([*CAPPED, "check", path], capture_output=True, text=True)
        assert checked.returncode == 1 and "Traceback" not in checked.stderr
        return checked.stderr

    with path.open("wb") as file:
        file.truncate(1000 * MEGABYTE)
    assert "1 MB" in refusal()

    path.write_text(f'team_count = 9\n[names]\nhero = "{"x" * 41}"\n' + "[[turns]]\nminutes = 1\n" * 41)
    mistakes = refusal().splitlines()
    for place, limit in (("team_count", "8"), ("hero", "40"), ("turns", "40")):
        assert any(place in mistake and limit in mistake for mistake in mistakes), mistakes


async def test_photos_and_names_past_their_limits(tmp_path):
    bomb = io.BytesIO()
    Image.new("1", (9000, 9000)).save(bomb, "PNG")

    async def endless():
        for _ in range(1000):
            yield bytes(MEGABYTE)

    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(server_process(tmp_path, "--scenario", "classic", command=CAPPED))
        console, keeper = [await stack.enter_async_context(Client(server.links[s])) for s in ("overseer", "station")]
        while console.view["turn"]["number"] < 1:
            await console.answer(console.prompts["cue.next"], True)
        while "station.buy/blue" not in keeper.prompts:
            await keeper.next_change()
        await keeper.answer(keeper.prompts["station.buy/blue"], {"pay": 3, "what": "", "placed_by": "team"})
        address, _, token = server.links["station"].partition("/station#")
        http = await stack.enter_async_context(aiohttp.ClientSession(headers={"Authorization": f"Bearer {token}"}))

        for photo in (bomb.getvalue(), endless()):
            async with http.put(f"{address}/sales/{keeper.view['purchases'][0]['sale']}/photo", data=photo) as reply:
                assert "too big" in await reply.text()
        with pytest.raises(Refusal, match="300"):
            await console.request("read_names", text="\n".join(f"Child {chr(0x4E00 + n)}" for n in range(301)))

        await console.answer(console.prompts["cue.next"], True)


@pytest.mark.long
async def test_two_thousand_screens_are_served_and_the_next_is_turned_away(tmp_path):
    assert capacity() == MOST_CONNECTIONS
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(server_process(tmp_path, "--scenario", "classic", command=CAPPED))
        console = await stack.enter_async_context(Client(server.links["overseer"]))
        screens = [await stack.enter_async_context(bare(server, "team:blue")) for _ in range(MOST_CONNECTIONS - 1)]

        with pytest.raises((WebSocketException, OSError)):
            await stack.enter_async_context(bare(server, "map"))
        await console.answer(console.prompts["cue.next"], True)

        while "~scene" not in (await screens[-1].until("changes"))["sections"]:
            pass


@pytest.mark.long
@pytest.mark.parametrize("kind", ["empty", "large", "ping"])
async def test_a_flood_cannot_grow_the_servers_memory(tmp_path, kind):
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(server_process(tmp_path, "--scenario", "classic", command=CAPPED))
        console = await stack.enter_async_context(Client(server.links["overseer"]))
        flooder = await stack.enter_async_context(bare(server, "team:blue"))
        memory = psutil.Process(server.process.pid).memory_info
        before, transport = memory().rss, flooder.socket.transport
        frame = {"empty": b"\x82\x80mask", "large": b"\x82\xfe\xff\x00mask" + bytes(0xFF00), "ping": b"\x89\x80mask"}[
            kind
        ]
        transport.pause_reading()

        with suppress(OSError):
            for _ in range(200):
                if transport.get_write_buffer_size() < MEGABYTE:
                    transport.write(frame * (MEGABYTE // len(frame)))
                await asyncio.sleep(0.05)
        await console.answer(console.prompts["cue.next"], True)

        assert memory().rss - before < 15 * MEGABYTE
        transport.abort()
