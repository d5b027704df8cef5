"""Erase takes names, photos and typed text off the disk and the screens, and says so only when it has."""

import shutil
import sqlite3
from contextlib import closing

import msgpack
import pytest

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.reports.exports import EXPORTS
from spacequest.reports.log import Log
from spacequest.stages.cues import NEXT
from spacequest.store import save
from spacequest.store.download import pack
from tests.rooms import answer, new_room, skip_to
from tests.saves.keep import SAVES

NAME = "Zebediah"
BUILD = {"pay": 2, "what": f"{NAME}’s robot", "placed_by": "station"}


def traces(room):
    files = (path for path in room.library.folder.rglob("*") if path.is_file())
    return {path.suffix or path.name for path in files if NAME.encode() in path.read_bytes()}


@pytest.fixture
async def room(server, monkeypatch):
    """The name is in a team, a photo, a sale, an undone one, an announcement, and every kind of copy."""
    monkeypatch.setattr(save, "LOCK_SECONDS", 0.01)
    room = await new_room(server)
    await skip_to(room, "invasions")
    await room.note("children", {"blue": [NAME]})
    for _ in range(2):
        await answer(room, "station", "station.buy/blue", BUILD)
    await room.submit("undo", lambda history, now: history.revise(history.undo(room.saved - 1), "undo", now))
    await answer(room, "overseer", "announce.send", {"to": "blue", "text": f"{NAME}, your lift is here"})
    await server.on_disk(lambda: room.save.put_photo("5-ab", NAME.encode(), "5-*"))
    room.save.back_up()
    room.save.path.with_suffix(".damaged-1").write_text(NAME)
    (server.library.games / "tmp1234").mkdir()
    (server.library.games / "tmp1234" / "download").write_text(NAME)
    return room


async def test_nothing_is_left_on_the_disk_on_a_screen_or_in_a_download_and_play_goes_on(server, room):
    assert traces(room) >= {".spacequest-wal", ".backup", ".damaged-1", "download"}
    async with Client(room.link("overseer")) as console, Client(room.link("station")) as keeper:
        assert NAME in repr(console.view["recent"]) and NAME in repr(keeper.view)

        await console.request("erase_children")
        assert NAME not in repr([console.view, await console.request("past"), await console.request("story")])

        await keeper.answer(keeper.prompts["station.buy/green"], BUILD | {"what": "robot"})
        assert NAME not in repr(keeper.view)
    await answer(room, "overseer", NEXT)
    with server.library.scratch("download") as download:
        pack(room.save.path, download, room.library.media_folder(room.id))
        assert traces(room) == set()
    assert (await server.on_disk(room.save.history)).game == room.game


async def test_it_does_not_say_erased_while_a_reader_keeps_the_journal_and_works_when_tried_again(room):
    with closing(sqlite3.connect(room.save.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM log").fetchone()
        with pytest.raises(Refusal, match="not all erased"):
            await room.erase("children")

    await room.erase("children")

    assert traces(room) == set()


async def test_when_the_game_itself_cannot_be_written_the_copies_still_go(room):
    with closing(sqlite3.connect(room.save.path)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        with pytest.raises(Refusal, match=r"not all erased.*file locked"):
            await room.erase("children")

    assert traces(room) <= {".spacequest", ".spacequest-wal"}


@pytest.mark.parametrize("kind", EXPORTS)
async def test_typed_text_is_in_no_export_but_a_ready_made_line_is(room, kind):
    await answer(room, "overseer", "corrections.owner", {"planet": "0", "team": "green", "reason": f"{NAME} said so"})
    await answer(room, "overseer", "announce.send", {"to": "blue", "text": "Time to tidy up."})

    exported = EXPORTS[kind](Log(room.history.entries, frozenset(room.history.undone))).decode()

    assert NAME not in exported
    assert kind in ("html", "keepsake") or "Time to tidy up." in exported


def test_text_typed_into_a_format_1_game_can_be_erased(tmp_path):
    path = shutil.copyfile(SAVES / "classic-1-half.spacequest", tmp_path / "old.spacequest")
    events = [
        ["station.build-bought", {"team": "blue", "what": NAME, "pay": 0, "turn": 1}],
        ["news.told", {"line": f"The Station paid you nothing for your {NAME}.", "team": "blue"}],
    ]
    answered = ["station", "station", "station.buy/blue", {"pay": 0, "what": NAME, "placed_by": "team"}]
    record = msgpack.packb(["sale", 0, events, *answered, "", f"The Station bought Blue’s {NAME}", False])
    with closing(sqlite3.connect(path)) as db, db:
        (seq,) = db.execute("SELECT count(*) FROM log").fetchone()
        db.execute("INSERT INTO log VALUES (?, ?, ?)", (seq, record, save._checksum(seq, record)))

    with closing(save.SaveFile(path)) as old:
        assert old.history().entries[-1].label == f"The Station bought Blue’s {NAME}"
        assert old.erase(())[-1].label == "The Station bought Blue’s [removed]"
        old.scrub()

    assert [file.name for file in tmp_path.iterdir() if NAME.encode() in file.read_bytes()] == []
