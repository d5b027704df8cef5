"""The data folder: which game comes back, and what a troubled disk, a deletion or a restore may cost."""

import errno
import os
import shutil
import sqlite3
import sys
import time
import tracemalloc
from contextlib import closing

import aiohttp
import pytest

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.scenario.load import load_scenario
from spacequest.serve import listening
from spacequest.services.upkeep import backups, unwatched
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import TurnBegan
from spacequest.store import faults, save
from spacequest.store.library import Library
from spacequest.store.recovery import restore
from spacequest.web.server import MOST_IDLE
from tests.promises.wires import eventually
from tests.rooms import answer, new_room, skip_to


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(backups, "LOOK_SECONDS", 0.01)
    monkeypatch.setattr(save, "LOCK_SECONDS", 0.01)


@pytest.fixture
async def host(server):
    async with Client(f"{server.address}/host#{server.host_token}") as client:
        yield client


@pytest.fixture
async def http(server):
    async with aiohttp.ClientSession(
        server.address, headers={"Authorization": f"Bearer {server.host_token}"}
    ) as session:
        yield session


def add_photos(room, photos):
    def add():
        with room.save.db as db:
            db.executemany("INSERT INTO photos VALUES (?, ?)", photos)

    return room.on_disk(add)


def photos_in(room):
    return dict(room.save.db.execute("SELECT * FROM photos"))


def raising(error):
    def fail(*_):
        raise error

    return fail


async def test_the_game_last_played_comes_back_whatever_the_clock_says(server, host, http, room, monkeypatch):
    def resumed():
        return Library(server.library.folder).latest(unfinished=True).id

    second = await new_room(server)
    assert resumed() == second.id
    with monkeypatch.context() as set_back:
        set_back.setattr(time, "time", lambda: 1000.0)
        await skip_to(room, "invasions")
    assert resumed() == room.id

    copy = await (await http.post("/games", data=await (await http.get(f"/games/{second.id}")).read())).text()
    await server.shut(second.id, "")
    await host.request("resume_game", id=copy)
    async with Client(second.link("team:blue")):
        listed = [game["summary"] for game in (await host.request("saved_games"))["games"]]
    assert resumed() == room.id
    assert [(game["id"], "copy" in game) for game in listed] == [(room.id, False), (second.id, False), (copy, True)]
    assert listed[2]["began_at"] == listed[1]["began_at"] and listed[0]["teams"][0] == "Blue"

    await answer(server.rooms[copy], "overseer", NEXT)
    assert resumed() == copy


async def test_a_game_is_listed_with_the_time_of_its_last_move(host, room, monkeypatch):
    later = time.time() + 120
    monkeypatch.setattr(time, "time", lambda: later)

    await answer(room, "overseer", NEXT)

    (game,) = (await host.request("saved_games"))["games"]
    assert (game["summary"]["turn"], game["summary"]["played_at"]) == (0, later)


async def test_games_from_before_the_order_was_kept_go_by_their_dates_until_one_is_played(server):
    older, newer = await new_room(server), await new_room(server)
    (server.library.folder / "played").unlink()
    server.library.order = []
    assert Library(server.library.folder).latest().id == newer.id

    await answer(older, "overseer", NEXT)

    assert Library(server.library.folder).latest().id == older.id


@pytest.mark.parametrize(
    ("number", "words"), [(errno.ENOSPC, "disk full"), (errno.EROFS, "read-only"), (errno.EACCES, "no permission")]
)
async def test_trouble_with_the_disk_is_named_and_is_not_damage(server, host, http, room, monkeypatch, number, words):
    room.save.back_up()
    await server.shut(room.id, "")
    vague = sqlite3.OperationalError("unable to open database file")
    vague.sqlite_errorcode = sqlite3.SQLITE_CANTOPEN
    monkeypatch.setattr(save, "_connect", raising(vague))
    monkeypatch.setattr(faults, "TemporaryFile", lambda **_: raising(OSError(number, "no"))())

    (listed,) = (await host.request("saved_games"))["unreadable"]

    assert words in listed["reason"] and not listed["damaged"] and "backup_turn" not in listed
    for request in ("resume_game", "delete_game", "restore_game"):
        with pytest.raises(Refusal):
            await host.request(request, id=room.id)
    assert words in await (await http.get(f"/games/{room.id}")).text()
    with pytest.raises(Refusal, match=words):
        await new_room(server)
    assert {path.name for path in server.library.games.iterdir()} == {room.save.path.name, f"{room.id}.backup"}


async def test_a_locked_file_and_a_fault_of_ours_are_named_and_are_not_damage(server, host, room, monkeypatch):
    await skip_to(room, "invasions")
    await server.shut(room.id, "")

    with closing(sqlite3.connect(room.save.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(faults.Unavailable, match="file locked"):
            await server.open(room.id)
    monkeypatch.setattr(TurnBegan, "apply", raising(KeyError("ours")))
    (listed,) = (await host.request("saved_games"))["unreadable"]

    assert "a fault in Space Quest" in listed["reason"] and not listed["damaged"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted")
async def test_a_game_whose_folder_is_deleted_is_written_out_again_whole(tmp_path):
    data = tmp_path / "data"
    (tmp_path / "art.png").write_bytes(b"pixels")
    (tmp_path / "mine.toml").write_text('[script.opening.teleporter]\npicture = "art.png"')
    async with listening(data, "127.0.0.1", 0) as server:
        room = await server.create(load_scenario(str(tmp_path / "mine.toml")))
        (tmp_path / "art.png").unlink()
        await add_photos(room, [("5-ab", b"a photo")])
        data.rename(tmp_path / "trash")
        shutil.rmtree(tmp_path / "trash")
        await answer(room, "overseer", NEXT)
        assert server.library.ids() == [room.id]

        async with Client(room.link("overseer")) as console:
            await eventually(lambda: console.view.get("trouble") == {"rescued": True})
        data.rename(tmp_path / "trash")
        await eventually(lambda: room.save.rescues == 2)

    async with listening(data, "127.0.0.1", 0) as again:
        reopened = await again.open(again.library.latest().id, paused=False)
        assert (reopened.game, reopened.token("map"), again.host_token) == (
            room.game,
            room.token("map"),
            server.host_token,
        )
        assert photos_in(reopened) == {"5-ab": b"a photo"}
        assert again.library.media_path(room.id, "art.png").read_bytes() == b"pixels"


async def test_a_failed_backup_shows_on_the_console_until_one_works(server, room, monkeypatch):
    async with Client(room.link("overseer")) as console:
        with monkeypatch.context() as full:
            full.setattr(save, "_copy", raising(OSError(errno.ENOSPC, "no")))
            await skip_to(room, "invasions")
            await eventually(lambda: "disk full" in console.view.get("trouble", {}).get("backup", ""))

        await console.request("back_up")

        assert "trouble" not in console.view


async def test_going_back_to_a_backup_revives_no_link_photo_or_name_and_is_flushed(server, room, monkeypatch):
    await add_photos(room, [("5-ab", b"unkind"), ("6-cd", b"kind")])
    await room.note("children", {"blue": ["Wilhelmina"]})
    room.save.back_up()
    old_link = room.token("team:blue")
    async with Client(room.link("overseer")) as console:
        await console.request("revoke", seat="team:blue")
        await console.request("remove_photo", id="5-ab")
        await console.request("keep_names", crews={})
    assert not any(b"unkind" in path.read_bytes() for path in server.library.games.iterdir())
    await server.shut(room.id, "")
    room.save.path.write_bytes(b"scribble" * 1000)
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda handle: flushed.append(os.fstat(handle).st_ino))

    restore(room.save.path)

    assert flushed[-2:] == [room.save.path.stat().st_ino, server.library.games.stat().st_ino]
    restored = await server.open(room.id)
    assert (restored.seat_with(old_link), restored.seat_with(room.token("team:blue"))) == (None, "team:blue")
    assert (photos_in(restored), restored.notes["children"]) == ({"6-cd": b"kind"}, None)


async def test_a_download_goes_out_and_comes_back_a_piece_at_a_time(server, http, room, tmp_path):
    await add_photos(room, ((f"{sale}-ab", bytes([sale]) * 300_000) for sale in range(100)))

    tracemalloc.start()
    try:
        with (tmp_path / "download").open("w+b") as file:
            async for chunk in (await http.get(f"/games/{room.id}")).content.iter_any():
                file.write(chunk)
            file.seek(0)
            copy = await (await http.post("/games", data=file)).text()
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert peak < 15_000_000
    assert photos_in(await server.open(copy)) == photos_in(room)


async def test_a_download_cut_short_by_any_number_of_bytes_is_refused(server, http, room):
    await add_photos(room, [("5-ab", b"a photo" * 3000)])
    whole = await (await http.get(f"/games/{room.id}")).read()

    for missing in (1, 100, 4095, 4096, 4097, len(whole) // 2, len(whole) - 50):
        assert "damaged" in await (await http.post("/games", data=whole[:-missing])).text()

    assert server.library.ids() == [room.id]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
async def test_nothing_is_left_about_or_readable_by_others(server, host, room, tmp_path):
    room.save.back_up()
    assert not [path for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077]
    await server.shut(room.id, "")
    kept = set(tmp_path.rglob("*"))
    await host.request("saved_games")
    assert set(tmp_path.rglob("*")) == kept

    for name in (
        f"games/{room.id}.spacequest-wal",
        f"games/{room.id}.spacequest-shm",
        "games/tmpab/parcel",
        "tmpcd/That file",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    room.save.path.chmod(0o644)
    server.library.tidy()

    assert set(tmp_path.rglob("*")) == kept and room.save.path.stat().st_mode & 0o777 == 0o600


async def test_games_that_are_left_are_closed_but_not_the_one_last_played(server, monkeypatch):
    monkeypatch.setattr(unwatched, "LOOK_SECONDS", 0.001)
    *_, latest = [await new_room(server) for _ in range(3)]

    await eventually(lambda: len(server.rooms) == 1)

    assert list(server.rooms) == [latest.id]


async def test_however_many_games_are_opened_and_left_only_a_few_are_open_at_once(server, room):
    async with Client(room.link("map")):
        for _ in range(MOST_IDLE + 4):
            await new_room(server)

        assert room.id in server.rooms and len(server.idle()) == MOST_IDLE + 1
