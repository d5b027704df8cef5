import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import aiohttp
import pytest
import wakepy

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.scenario.load import load_scenario
from spacequest.services.devices.laptop import laptop, looked_after
from spacequest.services.setup import saved_games
from spacequest.services.upkeep import unwatched
from spacequest.settings import Scenario
from spacequest.stages.turns import Pause
from spacequest.store.download import unpack
from tests.promises.wires import eventually
from tests.rooms import answer, new_room, skip_to


@pytest.fixture
async def host(server):
    async with Client(f"{server.address}/host#{server.host_token}") as client:
        yield client


@pytest.fixture
async def http(server):
    async with aiohttp.ClientSession(server.address, headers=bearing(server.host_token)) as session:
        yield session


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


async def choices_for(host, name):
    return next(card for card in (await host.request("catalogue"))["scenarios"] if card["name"] == name)["choices"]


async def test_a_download_has_the_game_and_its_photos_but_no_link_and_no_childs_name(http, server, room):
    await skip_to(room, "invasions", turn=1)
    await room.note("children", {"blue": ["Wilhelmina"]})
    with room.save.db as db:
        db.execute("INSERT INTO photos VALUES ('5-ab', ?)", (b"a photo",))

    download = await (await http.get(f"/games/{room.id}")).read()
    opened = await server.open(await (await http.post("/games", data=download)).text(), paused=False)

    assert b"Wilhelmina" not in download
    assert room.notes["link_secret"] not in download
    assert opened.id != room.id
    assert opened.notes["link_secret"] != room.notes["link_secret"]
    assert opened.game == room.game
    assert opened.save.db.execute("SELECT * FROM photos").fetchall() == [("5-ab", b"a photo")]


async def test_a_file_that_is_too_big_or_no_saved_game_is_refused_and_leaves_nothing(http, server, monkeypatch):
    monkeypatch.setattr(saved_games, "LARGEST_DOWNLOAD", 1000)
    before = {*server.library.folder.rglob("*"), server.library.games}

    async def endless():
        for _ in range(20):
            yield b"x" * 100

    for body, words in ((b"", "not a saved game"), (b"hello", "not a saved game"), (b"x" * 1001, "2 GB")):
        assert words in await (await http.post("/games", data=body)).text()
    assert "2 GB" in await (await http.post("/games", data=endless())).text()
    assert set(server.library.folder.rglob("*")) == before


async def test_only_the_host_may_download_or_open_games(http, room):
    overseer = bearing(room.token("overseer"))

    assert (await http.get(f"/games/{room.id}", headers=overseer)).status == 403
    assert [(await http.post(path, headers=overseer)).status for path in ("/games", "/scenarios")] == [403, 403]


async def test_a_save_from_a_newer_version_is_named_kept_and_stops_an_older_game_resuming(host, server):
    older, newer = await new_room(server), await new_room(server)
    await server.shut(newer.id, "")
    with closing(sqlite3.connect(newer.save.path)) as db:
        db.execute("PRAGMA user_version = 99")
    content = newer.save.path.read_bytes()

    listed = await host.request("saved_games")

    assert [game["summary"]["id"] for game in listed["games"]] == [older.id]
    assert [(game["id"], game["too_new"]) for game in listed["unreadable"]] == [(newer.id, True)]
    assert server.library.latest(unfinished=True).id == newer.id
    with pytest.raises(Refusal, match="Only a damaged game"):
        await host.request("restore_game", id=newer.id)
    assert newer.save.path.read_bytes() == content


async def test_damage_deep_in_the_latest_games_log_shows_in_the_list(host, server, room):
    await skip_to(room, "invasions", turn=1)
    room.save.back_up()
    await server.shut(room.id, "")
    with closing(sqlite3.connect(room.save.path)) as db, db:
        db.execute("UPDATE log SET record = x'00' WHERE seq = 3")

    assert [game["backup_turn"] for game in (await host.request("saved_games"))["unreadable"]] == [1]


async def test_a_picture_is_served_to_a_seat_only_while_its_beat_shows_and_goes_with_its_game(
    http, host, server, tmp_path
):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "the machine.png").write_bytes(b"pixels")
    (tmp_path / "mine.toml").write_text('[script.opening.teleporter]\npicture = "art/the machine.png"')
    room = await server.create(load_scenario(str(tmp_path / "mine.toml")))
    (tmp_path / "art" / "the machine.png").unlink()

    async def fetched(token):
        reply = await http.get("/media/art%2Fthe%20machine.png", headers=bearing(token))
        return await reply.read() if reply.ok else reply.status

    early = await fetched(room.token("map"))
    await answer(room, "overseer", "cue.next")
    assert (early, await fetched(room.token("map")), await fetched("")) == (404, b"pixels", 401)
    await answer(room, "overseer", "cue.next")
    assert await fetched(room.token("map")) == 404

    room.save.back_up()
    await host.request("delete_game", id=room.id)
    assert list(server.library.folder.rglob(f"{room.id}*")) == []


async def test_choices_left_alone_give_each_scenario_exactly_and_a_module_brings_its_way_of_fighting(host, server):
    classic, campaign = await choices_for(host, "classic"), await choices_for(host, "fleet-campaign")

    for choices in (classic, classic | {"modules": ["fleet-campaign"]}, campaign | {"modules": []}):
        await host.request("start_game", choices=choices)

    plain, switched_on, switched_off = (room.game[Scenario] for room in server.rooms.values())
    assert plain == load_scenario("classic")
    assert (switched_on.rules.combat, switched_off.rules.combat) == ("fleet-campaign", "invasions")
    with pytest.raises(Refusal, match="no longer there"):
        await host.request("start_game", choices=classic | {"scenario": "../host-token"})


async def test_a_saved_scenario_holds_only_what_changed_and_never_replaces_another(host):
    choices = await choices_for(host, "short") | {"title": "../Ours?"}

    first = await host.request("save_scenario", **choices | {"team_count": 4})
    second = await host.request("save_scenario", **choices | {"team_count": 3})

    assert (first["name"], second["name"]) == ("ours.toml", "ours-2.toml")
    assert first["text"].splitlines()[2:] == ['extends = "short"', 'title = "../Ours?"', "team_count = 4"]


async def test_a_rehearsal_that_nobody_watches_pauses_leaves_memory_and_gives_way_to_the_next(
    host, server, monkeypatch
):
    monkeypatch.setattr(unwatched, "LOOK_SECONDS", 0.001)
    choices = await choices_for(host, "classic")

    await host.request("start_game", choices=choices, rehearsal=True)
    await eventually(lambda: not server.rooms)

    (first,) = server.library.ids()
    with unpack(server.library.path(first)) as saved:
        assert saved.history.game[Pause].on
    assert server.library.latest() is None
    monkeypatch.undo()
    await host.request("start_game", choices=choices, rehearsal=True)
    assert server.library.ids() == list(server.rooms) != [first]


async def test_the_laptop_is_kept_awake_for_as_long_as_it_serves(server, monkeypatch):
    held = []

    @contextmanager
    def presenting(**_):
        held.append(True)
        yield SimpleNamespace(active=True)
        held.clear()

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)

    async with looked_after(server, everywhere=False):
        await eventually(lambda: laptop(server).awake)
        assert held
    await eventually(lambda: not held)
