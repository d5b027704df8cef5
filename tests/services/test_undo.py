import asyncio

import pytest

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts, seats
from spacequest.services.children.photos import counter_sales
from spacequest.services.console.revision_notices import revision_notices
from spacequest.services.console.undo import recent
from tests.promises.wires import eventually
from tests.rooms import answer, skip_to


async def test_a_rewind_takes_back_nothing_that_its_preview_did_not_show(server, room):
    await skip_to(room, "invasions")
    async with Client(room.link("overseer")) as overseer:
        preview = await overseer.request("preview", how="rewind", seq=room.saved - 1)
        await answer(room, "station", "station.sell/blue", "kit")

        with pytest.raises(Refusal, match="just happened"):
            await overseer.request("revise", how="rewind", seq=room.saved - 2, count=preview["count"])


async def test_an_action_that_others_depend_on_goes_only_with_its_preview_which_lists_them(server, room):
    await skip_to(room, "invasions")
    bell = room.saved - 1
    await answer(room, "station", "station.sell/blue", "kit")
    async with Client(room.link("overseer")) as overseer:
        preview = await overseer.request("preview", how="undo", seq=bell)
        with pytest.raises(Refusal, match="depend"):
            await overseer.request("revise", how="undo", seq=bell)

    assert (preview["count"], preview["lost"]) == (2, ["Blue bought materials"])
    assert "The Station opens at the first bell." in preview["differences"]["changes"]


async def test_only_the_seats_concerned_are_told_what_was_taken_back_even_if_they_connect_after_a_restart(server, room):
    await skip_to(room, "invasions")
    await answer(room, "station", "station.buy/blue", {"pay": 5, "what": "robot", "placed_by": "team"})
    await answer(room, "team:blue", "stickers.place", [[0, 0, 5]])
    async with Client(room.link("overseer")) as overseer:
        await overseer.request("revise", how="undo", seq=room.saved - 2, count=2)
    await server.shut(room.id, "restart")
    room = await server.open(room.id)

    def told():
        notices = {seat: revision_notices(room, seat) for seat in seats(room.game) if seat != "overseer"}
        return {seat: [notice.words for notice in notices[seat]] for seat in notices if notices[seat]}

    sale = "The Station bought the robot from Blue for 5"
    assert told() == {"station": [sale], "team:blue": [sale, "Blue placed 5 stickers"]}
    await skip_to(room, "bell", turn=2)
    assert told()
    await answer(room, "overseer", "cue.next")
    assert not told()


async def test_both_sides_of_a_fixed_fight_and_the_coordinator_are_told_and_the_die_stays_in_sight(server, room):
    await skip_to(room, "invasions")
    await answer(room, "team:blue", "invasions.order", "2>7")
    await skip_to(room, "invasions", "attack")
    await answer(room, "overseer", "invasions.face", 1)
    die = room.saved - 1
    for _ in range(8):
        await answer(room, "station", "station.sell/white", "kit")
    assert recent(room, "overseer").actions[-1].seq == die

    async with Client(room.link("overseer")) as overseer:
        await overseer.request("revise", how="fix", seq=die, answer="2")

    told = {seat for seat in seats(room.game) if seat != "overseer" and revision_notices(room, seat)}
    assert told == {"coordinator", "team:blue", "team:green"}
    wrong, right = revision_notices(room, "team:green")
    assert (wrong.stands, right.stands) == (False, True)

    async with Client(room.link("overseer")) as overseer:
        await overseer.request("revise", how="fix", seq=room.saved - 2, answer="1")

    told = {(notice.words, notice.stands) for notice in revision_notices(room, "team:green")}
    assert told == {(wrong.words, True), (right.words, False)}


async def test_the_clock_is_held_until_every_console_has_let_go_or_dropped(server, room):
    link = room.link("overseer")
    async with Client(link) as laptop, Client(link) as phone:
        for console, on in ((laptop, True), (phone, True), (laptop, False)):
            await console.request("hold_clock", on=on)
            assert room.time.rate == 0

    await eventually(lambda: room.time.rate == 1)


async def test_two_keepers_who_saw_the_same_prompt_both_sell(room):
    await skip_to(room, "invasions")
    seen = prompts(room.game, "station")["station.sell/blue"]

    await asyncio.gather(*(room.answer_for("station", seen.key, seen.round, "kit", "station") for _ in range(2)))

    assert [sale.what for sale in counter_sales(room, "station")] == ["Basic kit", "Basic kit"]
