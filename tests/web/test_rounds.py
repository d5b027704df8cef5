"""A round that a screen was sent never comes to mean another question."""

import pytest

from spacequest.bots.client import Client
from spacequest.engine.answers import Answer
from spacequest.engine.refusal import Refusal
from tests.rooms import answer, skip_to

NEXT, PLACE = "cue.next", "stickers.place"


async def test_no_round_comes_again_after_an_undo_a_redo_or_a_restart(server, room):
    link, seen = room.link("overseer"), []

    async def note_the_round(console):
        for old in seen:
            with pytest.raises(Refusal, match="moved on"):
                await console.answer(old, True)
        seen.append(console.prompts[NEXT])

    for _ in range(2):
        async with Client(link) as console:
            room = server.rooms[room.id]
            assert not seen or console.prompts[NEXT] == seen.pop()
            await note_the_round(console)
            await console.answer(seen[-1], True)
            await note_the_round(console)
            await console.request("revise", how="undo", seq=room.saved - 1)
            await note_the_round(console)
            await console.request("revise", how="redo")
            await note_the_round(console)
        await server.shut(room.id, "")

    assert len({prompt.round for prompt in seen}) == 7
    assert max(prompt.round for prompt in seen) < 2**53


async def test_a_game_that_goes_back_to_its_backup_takes_no_tap_from_the_play_that_was_lost(server, room):
    link = room.link("overseer")
    room.save.back_up()
    await answer(room, "overseer", NEXT)
    async with Client(link) as console:
        lost = console.prompts[NEXT]
    await server.shut(room.id, "")
    room.save.path.write_bytes(b"ruined")
    async with Client(f"{server.address}/host#{server.host_token}") as host:
        await host.request("restore_game", id=room.id)

    async with Client(link) as console:
        await console.answer(console.prompts[NEXT], True)
        with pytest.raises(Refusal, match="moved on"):
            await console.answer(lost, True)


async def test_a_stale_order_is_told_what_stands(server, room):
    await skip_to(room, "invasions", "plan")
    async with Client(room.link("team:blue")) as tablet:
        stale = tablet.prompts["invasions.order"]
        first, second, *_ = stale.ask.options
        await answer(room, "team:blue", stale.key, second.id)

        with pytest.raises(Refusal, match=f"stands: {second.confirm}"):
            await tablet.answer(stale, first.id)


async def test_an_undo_of_something_else_leaves_a_question_its_round(server, room):
    await skip_to(room, "invasions")
    async with Client(room.link("overseer")) as console, Client(room.link("team:blue")) as tablet:
        await answer(room, "station", "station.buy/blue", {"pay": 3, "what": "", "placed_by": "team"})
        await tablet.next_change()
        placing = tablet.prompts[PLACE]
        for _ in range(2):
            await answer(room, "station", "station.sell/green", "kit")
            await console.request("revise", how="undo", seq=room.saved - 1)

        await tablet.answer(placing, [[0, 0, 3]])

        assert PLACE not in tablet.prompts


async def test_an_answer_that_shares_a_write_with_an_undo_is_for_the_question_before_it(server, room):
    await answer(room, "overseer", NEXT)
    stale = Answer("late", "overseer", NEXT, 1, True, "overseer")

    undone = room.submit("undo", lambda history, now: history.revise(history.undo(1), "undo", now))
    with pytest.raises(Refusal, match="moved on"):
        await room.answer(stale)
    await undone
