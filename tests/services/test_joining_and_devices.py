import asyncio
from contextlib import AsyncExitStack

import aiohttp
import msgpack
import pytest
from websockets.asyncio.client import connect

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.services.devices import joining
from spacequest.web.room import CROWD
from tests.rooms import new_room


@pytest.fixture
async def http(server):
    async with aiohttp.ClientSession(server.address) as session:
        yield session


@pytest.fixture
async def console(server, room):
    async with Client(room.link("overseer")) as client:
        yield client


async def until(client, holds):
    async with asyncio.timeout(30):
        while not holds(client.view):
            await client.next_change()


async def knock(http, seat, ticket="a"):
    async with http.post("/join/knock", json={"seat": seat, "ticket": f"{ticket:x<12}"}) as reply:
        return await reply.json() if reply.ok else await reply.text()


async def test_only_the_device_that_was_admitted_gets_the_link(http, console, room):
    mine, _ = await knock(http, "team:blue"), await knock(http, "team:blue", "b")
    await until(console, lambda view: len(view.get("knocks", ())) == 2)
    assert all(request["contested"] for request in console.view["knocks"])

    ids = [request["id"] for request in console.view["knocks"] if request["code"] == mine["code"]]
    await console.request("answer_door", ids=ids, admit=True)

    assert (await knock(http, "team:blue"))["path"] == f"/team#{room.token('team:blue')}"
    assert "path" not in await knock(http, "team:blue", "b")
    assert "path" not in await knock(http, "team:green")


async def test_the_overseers_seat_is_never_on_offer(http, room):
    lobby = await (await http.get("/join/seats")).json()

    assert len(lobby["seats"]) == 8
    assert "overseer" not in str(lobby)
    assert await knock(http, "overseer") == "That seat cannot be joined from here."


async def test_a_flood_of_knocks_is_capped_and_forgotten(http, console, room, monkeypatch):
    answers = [await knock(http, "team:blue", number) for number in map(str, range(40))]

    assert len(room.state(joining.JoinQueue).applicants) == joining.MOST_FROM_ONE_ADDRESS
    assert "Too many devices" in answers[-1]
    await until(console, lambda view: "knocks" in view)
    monkeypatch.setattr(joining, "PATIENCE", 0)
    await until(console, lambda view: "knocks" not in view)
    assert room.state(joining.JoinQueue).applicants == {}


def test_many_addresses_together_cannot_grow_the_queue_either():
    door = joining.JoinQueue()

    with pytest.raises(Refusal):
        for number in range(100):
            door.enter(joining.Knock("map", f"{number:x<12}"), f"address {number}")

    assert len({applicant.code for applicant in door.applicants.values()}) == joining.MOST_KNOCKS


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b'{"seat": 1}', b"[" * 1000, b" " * 5000])
async def test_a_garbled_knock_is_refused(http, room, body):
    assert (await http.post("/join/knock", data=body)).status in (400, 413)


async def test_closing_joining_clears_the_queue_and_takes_the_code_off_the_screens(http, console):
    await knock(http, "map")

    await console.request("set_joining", open=False)

    assert not {"join", "knocks"} & set(console.view)
    assert "Joining is closed" in await knock(http, "map")


async def test_the_code_leads_to_its_own_game_and_a_typed_address_to_the_one_with_a_console(
    http, server, room, console
):
    other = await new_room(server)

    assert (await (await http.get(f"/join/seats?game={other.id}")).json())["game"] == other.id
    assert (await (await http.get("/join/seats")).json())["game"] == room.id


async def test_a_reconnect_before_the_old_socket_closes_is_one_device_that_stays_online(server, room, console):
    async with AsyncExitStack() as stack:
        sockets = []
        for _ in range(2):
            socket = await stack.enter_async_context(connect(f"{server.address.replace('http', 'ws')}/ws", proxy=None))
            await socket.send(msgpack.packb({"type": "hello", "token": room.token("team:blue"), "device": "tab"}))
            await socket.recv()
            sockets.append(socket)
        await sockets[0].close()
        await console.request("flash_all")

        assert [device.get("lost_at") for device in console.view["devices"] if device["seat"] == "team:blue"] == [None]
        assert "team:blue" in console.view["online"]
    await until(console, lambda view: "team:blue" not in view["online"])
    assert console.view["devices"][-1]["lost_at"]


async def test_a_crowd_at_one_seat_is_all_listed(server, room, console):
    async with AsyncExitStack() as stack:
        for _ in range(CROWD + 3):
            await stack.enter_async_context(Client(room.link("team:blue")))

        await until(console, lambda view: len(view["devices"]) == CROWD + 4)


async def test_a_revoked_link_stays_dead_after_a_restart_and_others_still_work(server, room, console):
    old, untouched = room.token("team:blue"), room.token("team:green")

    new = await console.request("revoke", seat="team:blue")
    await server.shut(room.id, "")

    with pytest.raises(Refusal, match="does not work any more"):
        await server.admit(old)
    assert [(await server.admit(token))[1] for token in (new, untouched)] == ["team:blue", "team:green"]


async def first_reply(stack, server, token, tab, browser=""):
    """A browser without a cookie is known by its address."""
    headers = {"Origin": server.address} | ({"Cookie": f"spacequest-browser={browser}"} if browser else {})
    address = f"{server.address.replace('http', 'ws')}/ws"
    socket = await stack.enter_async_context(connect(address, proxy=None, additional_headers=headers))
    await socket.send(msgpack.packb({"type": "hello", "token": token, "device": tab}))
    return msgpack.unpackb(await socket.recv())["type"]


@pytest.mark.parametrize("browser", ["thrown", ""])
async def test_a_throw_off_outlasts_a_restart_and_spares_the_seats_sleeping_devices(server, room, console, browser):
    blue, green = room.token("team:blue"), room.token("team:green")
    async with AsyncExitStack() as stack:
        await first_reply(stack, server, blue, "tab 1", "sleeper")
        await first_reply(stack, server, blue, "tab 2", browser)
    await until(console, lambda view: sum("lost_at" in device for device in view["devices"]) == 2)
    sleeper, thrown = (device["id"] for device in console.view["devices"][1:])

    await console.request("throw_off", id=thrown)
    await console.request("forget_device", id=sleeper)
    link = room.link("overseer")
    await server.shut(room.id, "")

    async with AsyncExitStack() as stack:
        assert await first_reply(stack, server, blue, "a new tab", browser) == "dismissed"
        assert await first_reply(stack, server, green, "a new tab", browser) == "view"
        assert await first_reply(stack, server, blue, "tab 1", "sleeper") == "view"
        overseer = await stack.enter_async_context(Client(link))
        await overseer.request("let_back_in", id=overseer.view["thrown_off"][0]["id"])
        assert await first_reply(stack, server, blue, "tab 2", browser) == "view"


async def test_a_console_that_is_thrown_off_the_laptop_gets_back_in_by_a_new_tab(server, room, console):
    async with AsyncExitStack() as stack:
        await first_reply(stack, server, room.token("overseer"), "old tab", "laptop")
        await until(console, lambda view: len(view["devices"]) == 2)

        await console.request("throw_off", id=console.view["devices"][1]["id"])

        assert await first_reply(stack, server, room.token("overseer"), "old tab", "laptop") == "dismissed"
        assert await first_reply(stack, server, room.token("overseer"), "new tab", "laptop") == "view"


async def test_revoking_the_overseers_link_sends_other_consoles_away(server, room, console):
    async with Client(room.link("overseer")) as other:
        assert await console.request("revoke", seat="overseer") == room.token("overseer")

        with pytest.raises(Refusal, match="replaced"):
            await until(other, lambda view: False)
