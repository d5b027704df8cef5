"""The real server process is killed at random moments while bots play whole games."""

import asyncio
import signal
import subprocess
import sys
from collections import Counter
from contextlib import AsyncExitStack, closing
from urllib.parse import urlsplit

import pytest

from spacequest.bots.autoplay import play_out
from spacequest.bots.client import Client
from spacequest.bots.remote import play_seat
from spacequest.engine.dice import Dice
from spacequest.hall.sittings import between_sittings
from spacequest.rules.scoring import Scores
from spacequest.rules.table import every_card
from spacequest.scenario.load import bundled
from spacequest.stages.turns import turn_view
from spacequest.store.library import Library
from spacequest.store.save import SaveFile
from tests.promises.wires import eventually
from tests.rooms import SPACEQUEST, free_port, server_process
from tests.table import Table, scenario_with


async def play_through_kills(folder, scenario, seed, kills):
    """Returns how many kills fell inside the game."""
    dice, killed = Dice(seed), 0
    length = len(play_out(scenario_with(scenario), seed).entries)
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(server_process(folder, "--scenario", scenario, "--seed", seed))
        port = urlsplit(server.links["map"]).port
        clients = [await stack.enter_async_context(Client(link)) for link in server.links.values()]
        game = asyncio.gather(*(play_seat(client, seed, 0) for client in clients))

        def acknowledged():
            return [command for client in clients for command in client.acknowledged]

        while killed < kills:
            target = len(acknowledged()) + dice.between(1, length // (kills + 1))
            await eventually(lambda target=target: game.done() or len(acknowledged()) >= target)
            if game.done():
                break
            server.process.kill()
            server.process.wait()
            killed += 1
            server = await stack.enter_async_context(server_process(folder, port=port))
        await game

    library = Library(folder / "data")
    with closing(SaveFile(library.path(*library.ids()), read_only=True)) as save:
        history = save.history()
    times_applied = Counter(entry.command for entry in history.entries)
    assert history.game[Scores].finished
    assert {times_applied[command] for command in acknowledged()} == {1}
    return killed


async def test_no_acknowledged_command_is_lost_or_applied_twice(tmp_path):
    assert await play_through_kills(tmp_path, "classic", "1", kills=3) == 3


@pytest.mark.long
@pytest.mark.parametrize("batch", range(4))
async def test_two_hundred_kills(tmp_path, batch):
    killed = 0
    while killed < 50:
        folder = tmp_path / str(killed)
        folder.mkdir()
        killed += await play_through_kills(folder, "classic", str(batch * 100 + killed), kills=min(10, 50 - killed))
    assert killed == 50


@pytest.mark.long
@pytest.mark.parametrize("scenario", bundled())
async def test_every_scenario_survives_kills(tmp_path, scenario):
    assert await play_through_kills(tmp_path, scenario, "1", kills=5)


@pytest.mark.long
async def test_a_kill_after_each_step_from_one_sitting_to_the_next_loses_nothing(tmp_path):
    table = Table().skip_to("invasions", "plan")
    Library(tmp_path / "data").create(table.history, "hall", {})
    prize = "surprises.make/prize"
    values = {prize: table.prompt("overseer", prize).default | {"title": "Tidy cabins"}, "surprises.pick": "green"}
    shown, between = [], []

    def showing(console):
        return console.view["scene"], console(between_sittings), console(every_card)

    for key in ("sitting.end", prize, "surprises.pick", "cue.next", "cue.next", "sitting.begin", "clock.resume", None):
        async with server_process(tmp_path) as server, Client(server.links["overseer"]) as console:
            assert shown[-1:] in ([], [showing(console)])
            if key:
                await console.answer(console.prompts[key], values.get(key, True))
                shown.append(showing(console))
                between.append(console(between_sittings))

    assert [one and one.phase for one in between] == ["ended", None, None, None, "ended", "previously", None]
    assert between[-2].previously == ("Tidy cabins: Green gained 3 stickers.",)
    assert (shown[-1][0]["stage"], shown[-1][0]["step"]) == ("invasions", "plan")


async def test_a_restart_resumes_the_game_paused_and_the_old_links_work(tmp_path):
    async with server_process(tmp_path, "--scenario", "classic") as first, Client(first.links["overseer"]) as console:
        await console.answer(console.prompts["cue.next"], True)
        scene = console.view["scene"]
        assert not console(turn_view).paused

    async with server_process(tmp_path, port=urlsplit(first.links["map"]).port) as second:
        async with Client(first.links["overseer"]) as console:
            assert (console.view["scene"], console(turn_view).paused) == (scene, True)
        assert second.links == first.links

    log = (tmp_path / "data" / "spacequest.log").read_text()
    tokens = [link.partition(".")[2].rpartition(".")[2] for link in first.links.values()]
    assert "connected" in log and not [token for token in tokens if token in log]


@pytest.mark.parametrize("spoilt", [b"turn.began", b"link_secret", b"SQLite format"])
async def test_whatever_part_of_the_latest_game_is_damaged_the_server_starts_and_offers_its_backup(tmp_path, spoilt):
    library = Library(tmp_path / "data")
    path = library.path(library.create(Table().skip_to("invasions", turn=2).history, "hall", {}))
    with closing(SaveFile(path)) as save:
        save.back_up()
    path.write_bytes(path.read_bytes().replace(spoilt, spoilt.upper()))
    port = free_port()

    async with server_process(tmp_path, port=port):
        async with Client(f"http://127.0.0.1:{port}/host#{library.host_token()}") as set_up:
            (damaged,) = (await set_up.request("saved_games"))["unreadable"]

    assert path.name in damaged["reason"] and damaged["backup_turn"] == 2


async def test_a_second_server_on_the_same_folder_or_port_gets_a_plain_message(tmp_path):
    async with server_process(tmp_path, "--scenario", "classic") as first:
        port = str(urlsplit(first.links["map"]).port)
        for data, port_asked, message in (
            (tmp_path / "data", "0", "already running"),
            (tmp_path / "other", port, "--port"),
        ):
            where = ("--host", "127.0.0.1", "--data", data, "--port", port_asked)
            command = [*SPACEQUEST, "serve", "--no-browser", *where]
            second = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)

            assert second.returncode == 1 and message in second.stderr and "Traceback" not in second.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot send Ctrl-C to one process there")
async def test_ctrl_c_stops_the_server_cleanly_with_screens_connected(tmp_path):
    async with server_process(tmp_path, "--scenario", "classic") as server, Client(server.links["map"]):
        server.process.send_signal(signal.SIGINT)

        assert await asyncio.to_thread(server.process.wait) == 0


async def test_the_game_goes_on_while_the_terminal_is_blocked(tmp_path):
    blocked = "import sys, threading, runpy; sys.stdout.write = sys.stderr.write = lambda _: threading.Event().wait(); "
    command = (sys.executable, "-c", blocked + "runpy.run_module('spacequest', run_name='__main__')")

    async with server_process(tmp_path, "--scenario", "classic", command=command) as server:
        async with Client(server.links["overseer"]) as console:
            await console.answer(console.prompts["cue.next"], True)

            assert console.view["scene"]["count"] == 2
