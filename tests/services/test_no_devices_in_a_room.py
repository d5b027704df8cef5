"""The server notices who has a device, and holds the coordinator to their own die."""

import pytest

from spacequest.bots.client import Client
from spacequest.engine.codec import plain
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.rules.cards.purse import Purse
from spacequest.rules.invasions.walking_up import TARGET
from spacequest.services.setup.house_bots import HouseBots
from spacequest.stages.devices import PUT_AWAY, has_device, station_has_device
from tests.promises.wires import eventually
from tests.rooms import answer, new_room, skip_to
from tests.table import scenario_with


async def test_a_device_counts_from_when_it_joins_until_the_overseer_says_otherwise(server):
    room = await new_room(server, equipped=False)
    assert not has_device(room.game, "blue") and not station_has_device(room.game)

    async with Client(room.link("team:blue")) as tablet:
        await tablet.answer(tablet.prompts["referee.call"], True)
    await server.shut(room.id, "")
    room = await server.open(room.id)
    assert has_device(room.game, "blue") and not has_device(room.game, "green")

    await answer(room, OVERSEER, PUT_AWAY, "team:blue")
    async with Client(room.link("team:blue")) as tablet:
        assert not has_device(room.game, "blue")
        await tablet.answer(tablet.prompts["referee.cancel"], True)
        assert has_device(room.game, "blue")


async def test_a_rehearsal_has_only_the_devices_that_the_hall_has_and_bots_play_only_those(server):
    bots = HouseBots(("team:purple", "team:blue"), pace=0.001)
    room = await server.create(scenario_with(hall={"devices": 4}), "1", "rehearsal", house_bots=plain(bots))
    assert has_device(room.game, "blue") and not has_device(room.game, "purple")
    await skip_to(room, "opening", "stickers")

    async with Client(room.link("team:purple")):
        await eventually(lambda: not room.game[Purse, "blue"].total)

    assert room.game[Purse, "purple"].total


async def test_the_coordinator_fixes_their_own_last_die_and_nothing_else(server):
    room = await new_room(server, equipped=False)
    await skip_to(room, "invasions", "called")
    async with Client(room.link(COORDINATOR)) as desk:
        dice = []
        for seat in (COORDINATOR, COORDINATOR, OVERSEER):
            while TARGET not in desk.prompts or desk.view["scene"]["step"] == "attack":
                await desk.next_change()
            await desk.answer(desk.prompts[TARGET], desk.prompts[TARGET].ask.options[0].id)
            await answer(room, seat, "invasions.face", 1)
            dice.append(room.saved - 1)

        for wish in ({"how": "undo", "seq": dice[1]}, *({"how": "fix", "seq": s, "answer": "2"} for s in dice[::2])):
            with pytest.raises(Refusal, match="only the last die"):
                await desk.request("revise", **wish)
        fixes = await desk.request("fixes", seq=dice[1])
        await desk.request("revise", how="fix", seq=dice[1], answer="2", count=fixes[1]["preview"]["count"])

    assert not any(fix["preview"]["differences"]["stickers"] for fix in fixes[1:])
    assert dice[1] in room.history.undone
