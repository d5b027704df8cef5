"""Erase takes names, photos and typed text off the disk and the screens, and says so only when it has."""

import sqlite3
from contextlib import closing

import pytest

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.rules.cues import NEXT
from spacequest.store import save
from spacequest.store.parcel import pack
from tests.rooms import answer, new_room, skip_to

NAME = "Zebediah"
BUILD = {"pay": 2, "what": f"{NAME}’s robot", "placed_by": "station"}


def traces(room):
    files = (path for path in room.venue.library.folder.rglob("*") if path.is_file())
    return {path.suffix or path.name for path in files if NAME.encode() in path.read_bytes()}


@pytest.fixture
async def room(venue, monkeypatch):
    """The name is in a team, a photo, a sale, an undone one, an announcement, and every kind of copy."""
    monkeypatch.setattr(save, "LOCK_SECONDS", 0.01)
    room = await new_room(venue)
    await skip_to(room, "invasions")
    await room.note("children", {"blue": [NAME]})
    for _ in range(2):
        await answer(room, "station", "station.buy/blue", BUILD)
    await room.submit("undo", lambda history, now: history.revise(history.undo(room.saved - 1), "undo", now))
    await answer(room, "overseer", "announce.send", {"to": "blue", "text": f"{NAME}, your lift is here"})
    await venue.on_disk(lambda: room.save.put_photo("5-ab", NAME.encode(), "5-*"))
    room.save.back_up()
    room.save.path.with_suffix(".damaged-1").write_text(NAME)
    (venue.library.games / "tmp1234").mkdir()
    (venue.library.games / "tmp1234" / "download").write_text(NAME)
    return room


async def test_nothing_is_left_on_the_disk_on_a_screen_or_in_a_download_and_play_goes_on(venue, room):
    assert traces(room) >= {".spacequest-wal", ".backup", ".damaged-1", "download"}
    async with Client(venue.link(room, "overseer")) as console, Client(venue.link(room, "station")) as keeper:
        assert NAME in repr(console.view["recent"]) and NAME in repr(keeper.view)

        await console.request("erase_children")
        assert NAME not in repr([console.view, await console.request("past"), await console.request("story")])

        await keeper.answer(keeper.prompts["station.buy/green"], BUILD | {"what": "robot"})
        assert NAME not in repr(keeper.view)
    await answer(room, "overseer", NEXT)
    with venue.library.scratch("download") as download:
        pack(room.save.path, download)
        assert traces(room) == set()
    assert (await venue.on_disk(room.save.history)).game == room.game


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
