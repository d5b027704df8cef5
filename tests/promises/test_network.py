import asyncio
import socket
from contextlib import AsyncExitStack

import pytest

from spacequest.bots.client import Client
from spacequest.bots.remote import play_seat
from spacequest.engine import history
from spacequest.engine.dice import Dice
from spacequest.engine.patches import patched
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts, seats
from spacequest.rules.scoring import Scores
from spacequest.serve import listening
from spacequest.web import listener, screens, sockets
from tests.promises.wires import BadNetwork, eventually, wire
from tests.rooms import answer, play_until, skip_to

#: These describe the connections, not the game.
ABOUT_DEVICES = ("devices", "online", "speaker", "sound")


def of_the_game(view):
    return {name: section for name, section in view.items() if name not in ABOUT_DEVICES}


async def play_over_a_bad_network(server, room, seed, stalls):
    dice = Dice(seed)
    async with BadNetwork(server.address, dice, worst_delay=3) as network, AsyncExitStack() as stack:
        links = {seat: room.link(seat) for seat in seats(room.game)}
        clients = {seat: await stack.enter_async_context(Client(network.link(link))) for seat, link in links.items()}
        game = asyncio.gather(*(play_seat(client, seed, 0) for client in clients.values()))
        while not game.done():
            await eventually(lambda target=room.saved + 40: game.done() or room.saved >= target)
            if stalls and room.saved > 100:
                stalls -= 1
                network.stall(0.5)
            else:
                network.cut(0.4)
        await game

        assert room.game[Scores].finished
        assert len(room.history.commands) == len(room.history.entries)
        for seat, client in clients.items():
            async with Client(links[seat]) as fresh:
                await eventually(lambda client=client, fresh=fresh: of_the_game(client.view) == of_the_game(fresh.view))


async def test_bots_finish_through_delays_cuts_and_a_stall_and_end_equal_to_fresh_screens(server, room):
    await play_over_a_bad_network(server, room, "1", stalls=1)


@pytest.mark.long
@pytest.mark.parametrize("seed", "abcde")
async def test_a_worse_network(server, room, seed):
    await play_over_a_bad_network(server, room, seed, stalls=5)


async def test_an_answer_sent_twice_acts_once_and_is_acknowledged_both_times(server, room):
    message = {"type": "answer", "id": "once", "prompt": "cue.next", "round": 1, "value": True}
    async with wire(server, room.token("overseer")) as first, wire(server, room.token("overseer")) as second:
        await first.send(**message)
        await second.send(**message)

        assert [(await line.until("done", "refused")).get("result") for line in (first, second)] == [1, 1]
    assert room.saved == 2


async def deaf_screen(server, room, stack):
    line = await stack.enter_async_context(wire(server, room.token("overseer")))
    await line.drain()
    (screen,) = room.audience
    line.socket.transport.pause_reading()
    line.socket.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    screen.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
    while screen.behind_since is None:
        screen.send({"type": "time", "padding": "x" * 1000})
    return line, screen


async def test_a_client_that_never_reads_holds_up_nobody_costs_no_more_memory_and_skips_to_the_newest_state(
    server, room
):
    async with AsyncExitStack() as stack:
        line, screen = await deaf_screen(server, room, stack)

        await skip_to(room, "invasions")
        assert screen.transport.get_write_buffer_size() < screens.BACKLOG + 2000

        line.socket.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        line.socket.transport.resume_reading()
        message = await line.until("view", "changes")
        assert (message["type"], message["sections"]["scene"]["stage"]) == ("view", "invasions")


async def test_a_client_that_stays_behind_is_cut_off(server, room, monkeypatch):
    monkeypatch.setattr(screens, "PATIENCE", 0)
    async with AsyncExitStack() as stack:
        _, screen = await deaf_screen(server, room, stack)

        await eventually(lambda: screen not in server.screens)

    assert not room.audience.feeds


async def test_a_flood_is_read_at_a_steady_pace_while_the_game_is_played_to_its_end(server, room, monkeypatch):
    monkeypatch.setattr(sockets, "STEADY", 0.01)
    async with wire(server, room.token("team:blue")) as flooder:
        for _ in range(5000):
            await flooder.socket.send(b"\xc1")

        await play_until(room, lambda game: game[Scores].finished)

        refusals, view = 0, {}
        while not view.get("result", {}).get("finished"):
            message = await flooder.receive()
            view = patched(view, message.get("sections", {}))
            refusals += message["type"] == "refused"
    assert 0 < refusals <= sockets.BURST + 5


async def test_a_runaway_tablet_cannot_fill_the_log_and_the_overseer_can_still_answer_for_it(room, monkeypatch):
    monkeypatch.setattr(history, "MOST_ANSWERS", 3)
    await skip_to(room, "invasions")
    for _ in range(3):
        await answer(room, "team:blue", "invasions.order", "peace")

    with pytest.raises(Refusal, match="too many"):
        await answer(room, "team:blue", "invasions.order", "peace")
    await room.answer_for(
        "team:blue", "invasions.order", prompts(room.game, "team:blue")["invasions.order"].round, "peace", "overseer"
    )


async def test_a_connection_past_the_limit_is_turned_away(tmp_path, monkeypatch):
    monkeypatch.setattr(listener, "capacity", lambda: 2)
    async with listening(tmp_path, "127.0.0.1", 0) as server, wire(server), wire(server):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.address.rpartition(":")[2])

        assert b"too many connections" in await reader.read()
        writer.close()
