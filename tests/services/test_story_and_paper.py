import re

import aiohttp
import pytest

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import seats
from spacequest.reports.paper import SHEETS
from spacequest.rules.scoring import Scores
from tests.rooms import new_room, play_until
from tests.table import scenario_with


async def fetch(room, path, seat=None):
    headers = {"Authorization": f"Bearer {room.token(seat)}"} if seat else {}
    async with aiohttp.request("GET", room.address + path, headers=headers) as response:
        return response.status, await response.text()


@pytest.mark.parametrize("path", ["/paper/secret-state", "/paper/seat-cards", "/export/json", "/export/html"])
async def test_only_the_overseer_prints_and_exports(room, path):
    statuses = [(await fetch(room, path, seat))[0] for seat in (None, "map", "team:blue", "coordinator", "overseer")]

    assert statuses == [401, 403, 403, 403, 200]


async def test_seat_cards_hold_neither_the_overseers_link_nor_a_modules(server):
    room = await new_room(server, "salvage")

    _, page = await fetch(room, "/paper/seat-cards", "overseer")

    printed = {seat for seat in seats(room.game) if room.link(seat) in page}
    teams = {f"team:{team}" for team in ("blue", "green", "orange", "white", "purple")}
    assert printed == {"coordinator", "station", "map", *teams}


async def test_a_rehearsal_stamps_all_its_paper_and_prints_no_seat_cards(server, room):
    rehearsal = await server.create(scenario_with("classic"), "1", "rehearsal")
    async with Client(rehearsal.link("overseer")) as console:
        offered = {sheet["name"] for sheet in await console.request("sheets")}

    assert offered == set(SHEETS) - {"seat-cards", "secret-dealing"}
    assert (await fetch(rehearsal, "/paper/seat-cards", "overseer"))[0] == 400
    for path in ("/export/html", *(f"/paper/{name}" for name in offered)):
        assert re.search(r"(>|: )Rehearsal", (await fetch(rehearsal, path, "overseer"))[1]), path
    assert "Rehearsal" not in (await fetch(room, "/paper/planet-cards", "overseer"))[1]


async def test_the_room_gets_the_story_only_while_the_game_is_finished(server):
    room = await new_room(server, turns=[{"minutes": 1}])
    async with Client(room.link("overseer")) as console, Client(room.link("map")) as projector:
        assert (await console.request("story"))["moments"]
        with pytest.raises(Refusal, match="last score"):
            await projector.request("story")
        with pytest.raises(Refusal, match="last score"):
            await console.request("tell", page=0, moment=0)

        await play_until(room, lambda game: game[Scores].finished)
        await console.request("tell", page=1, moment=0)
        assert (await projector.request("story"))["awards"]
        assert projector.view["telling"] == {"page": 1, "moment": 0}

        await console.request("revise", how="rewind", seq=room.saved - 1)
        with pytest.raises(Refusal, match="last score"):
            await projector.request("story")
        assert not projector.view.get("telling")
