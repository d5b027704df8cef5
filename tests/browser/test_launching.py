import asyncio
import os
import socket
import sys
from urllib.parse import urlsplit

from filelock import FileLock
from playwright.async_api import expect

from spacequest.engine import Dice
from spacequest.serve import PORT, RUNNING
from spacequest.store.library import Library
from tests.browser.evening import button
from tests.browser.hall import PHONE
from tests.browser.test_bad_network import forgive_lost_connections
from tests.promises.wires import BadNetwork
from tests.rooms import SPACEQUEST, server_process


async def opened_by_a_second_launch(folder):
    browser = f'"{sys.executable}" -c "import sys; print(sys.argv[1])" %s'
    where = ("--data", folder / "data", "--host", "127.0.0.1")
    second = await asyncio.create_subprocess_exec(
        *SPACEQUEST, "serve", *where, stdout=asyncio.subprocess.PIPE, env={**os.environ, "BROWSER": browser}
    )
    said, _ = await second.communicate()
    assert second.returncode == 0
    return said.decode().splitlines()[:-1]


async def test_a_launch_avoids_a_taken_port_is_found_by_the_next_and_comes_back_to_its_screens_after_quit(
    hall, tmp_path
):
    data = tmp_path / "data"
    data.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as another_program:
        taken = another_program.getsockname()[1]
        (data / PORT).write_text(str(taken))
        async with server_process(tmp_path, "--scenario", "classic", port=None) as first:
            link = first.links["overseer"]
            console = await hall.visit(link)
            while not (data / RUNNING).exists() or link not in (data / RUNNING).read_text():
                await asyncio.sleep(0.05)
            assert urlsplit(link).port != taken
            set_up_link = f"http://{urlsplit(link).netloc}/host#{Library(data).host_token()}"
            assert await opened_by_a_second_launch(tmp_path) == [set_up_link, link]

            set_up = await hall.visit(set_up_link, PHONE)
            await button(set_up, "Start the game").wait_for()
            await expect(set_up.locator("footer", has_text="Space Quest 1.")).to_be_visible()
            await button(set_up, "Quit").click()
            await expect(button(set_up, "Quit now")).to_be_in_viewport()
            await button(set_up, "Quit now").click()
            await expect(console.get_by_text("Space Quest has been closed")).to_be_visible()
            assert await asyncio.to_thread(first.process.wait) == 0
            assert not (data / RUNNING).exists()

    async with server_process(tmp_path, port=None) as again:
        assert again.links["overseer"] == link
        await expect(console.locator(".toolbar")).to_be_visible(timeout=15_000)
        await hall.close()
    forgive_lost_connections(hall)


async def test_a_launch_waits_for_the_one_that_is_stopping(tmp_path):
    stopping = FileLock(tmp_path / "data" / "lock")
    stopping.acquire()
    asyncio.get_running_loop().call_later(1.5, stopping.release)

    async with server_process(tmp_path, "--scenario", "short") as launched:
        assert "overseer" in launched.links


async def test_quit_cannot_be_left_waiting_for_the_next_launch(hall, server):
    async with BadNetwork(server.address, Dice("1"), worst_delay=0) as network:
        set_up = await hall.visit(network.link(f"{server.address}/host#{server.host_token}"))
        await button(set_up, "Quit").click()
        await expect(button(set_up, "Quit now")).to_be_enabled()

        network.down = True
        network.cut()

        await expect(button(set_up, "Quit now")).to_be_disabled()
        await hall.close()
    forgive_lost_connections(hall)
