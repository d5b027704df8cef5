import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.rules.opening import Opening
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.stages.turns import PAUSE, RESUME
from spacequest.store.faults import Damaged, TooNew
from spacequest.store.recovery import backup_turn, restore
from spacequest.store.save import FORMAT
from spacequest.web.commands import FAULT
from spacequest.web.timekeeper import Timekeeper
from tests.promises.wires import eventually
from tests.rooms import answer, new_room, skip_to


async def test_a_damaged_save_is_named_and_kept_and_its_backup_from_the_latest_bell_takes_its_place(server, room):
    path, link = room.save.path, room.link("team:blue")
    await skip_to(room, "bell", turn=2)
    await eventually(lambda: backup_turn(path) == 2)
    await server.shut(room.id, "")
    ruined = path.read_bytes().replace(b"turn.began", b"turn.begun")
    path.write_bytes(ruined)

    with pytest.raises(Damaged, match=path.name):
        await server.open(room.id)
    kept = restore(path)

    assert kept.read_bytes() == ruined
    async with Client(link) as tablet:
        assert tablet.view["turn"]["number"] == 2


async def test_a_hall_that_keeps_trying_a_damaged_save_has_it_read_once_between_them(server, room, monkeypatch):
    await server.shut(room.id, "")
    room.save.path.write_bytes(b"scribble" * 1000)
    monkeypatch.setattr(server.library, "open", read := Mock(wraps=server.library.open))

    outcomes = await asyncio.gather(*(server.admit(room.token("map")) for _ in range(50)), return_exceptions=True)

    assert ({type(outcome) for outcome in outcomes}, read.call_count) == ({Damaged}, 1)


async def test_a_save_from_a_newer_version_is_refused_untouched(server, room):
    await server.shut(room.id, "")
    with closing(sqlite3.connect(room.save.path)) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    before = room.save.path.read_bytes()

    with pytest.raises(TooNew, match="newer"):
        await server.open(room.id)

    assert room.save.path.read_bytes() == before


async def test_on_a_full_disk_nothing_is_acknowledged_or_shown_and_play_goes_on_once_there_is_room(server, room):
    def limit(pages):
        return server.on_disk(lambda: room.save.db.execute(f"PRAGMA max_page_count = {pages}").fetchone())

    await limit(1)
    async with Client(room.link("overseer")) as console:
        with pytest.raises(Refusal, match="disk full"):
            await skip_to(room, "scoring")
        on_disk = await server.on_disk(room.save.history)
        assert on_disk.game == room.game == room.history.game
        await eventually(lambda: console.view["scene"]["count"] == room.game[CurrentStep].count)

        await limit(10_000)
        await console.answer(console.prompts[NEXT], True)

    assert room.game[CurrentStep].count == on_disk.game[CurrentStep].count + 1


async def test_a_fault_in_one_command_refuses_it_and_the_game_goes_on(room, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(Opening, "advance", lambda *_: 1 / 0)
        with pytest.raises(Refusal, match=FAULT):
            await answer(room, "overseer", NEXT)

    await answer(room, "overseer", NEXT)

    assert room.saved == 2


async def test_commands_that_arrive_together_share_a_write_and_a_refusal_among_them_spoils_none(room):
    await skip_to(room, "invasions")
    orders = {"team:blue": "peace", "team:green": "nonsense", "team:white": "peace"}
    writes = []
    room.watchers.append(writes.append)

    sent = [answer(room, seat, "invasions.order", order) for seat, order in orders.items()]
    results = await asyncio.gather(*sent, return_exceptions=True)

    assert [type(result) for result in results] == [type(None), Refusal, type(None)]
    assert [len(entries) for entries in writes] == [2]


async def test_a_timer_answers_for_a_team_that_never_does_but_not_while_the_game_is_paused(server):
    room = await new_room(server, rules={"order_seconds": 1})
    await skip_to(room, "invasions")
    await answer(room, "overseer", PAUSE)
    await answer(room, "overseer", NEXT)
    assert (room.time.rate, room.game[CurrentStep].step) == (0, "called")

    await answer(room, "overseer", RESUME)

    await eventually(lambda: room.game[CurrentStep].step == "pass")


async def test_undo_across_a_bell_turns_the_clock_back_and_it_stays_so_after_a_restart(server, room):
    await skip_to(room, "bell", turn=1)
    await answer(room, "overseer", PAUSE)
    room.time.jump(100_000)
    await answer(room, "overseer", NEXT)
    room.time.jump(160_000)

    async with Client(room.link("overseer")) as console:
        await console.request("revise", how="undo", seq=room.saved - 1)
        assert console.now == 100_000
    await server.shut(room.id, "")
    reopened = await server.open(room.id)

    assert (reopened.game[Turn].number, reopened.time.now()) == (1, 100_000)


def test_game_time_ignores_a_closed_lid():
    seconds = [0.0]
    time = Timekeeper(0, lambda: seconds[0])
    time.run_at(1)

    seen = []
    for seconds[0] in (1, 2, 3602, 3603):
        seen.append(time.now())

    assert seen == [1000, 2000, 2000, 3000]
