import pytest

from spacequest.bots.client import Client
from spacequest.engine.refusal import Refusal
from tests.rooms import answer, skip_to


async def test_a_rewind_takes_back_nothing_that_its_preview_did_not_show(venue, room):
    await skip_to(room, "invasions")
    async with Client(venue.link(room, "overseer")) as overseer:
        preview = await overseer.request("preview", how="rewind", seq=room.saved - 1)
        await answer(room, "station", "station.sell/blue", "kit")

        with pytest.raises(Refusal, match="just happened"):
            await overseer.request("revise", how="rewind", seq=room.saved - 2, count=preview["count"])


async def test_an_action_that_others_depend_on_goes_only_with_its_preview_which_lists_them(venue, room):
    await skip_to(room, "invasions")
    bell = room.saved - 1
    await answer(room, "station", "station.sell/blue", "kit")
    async with Client(venue.link(room, "overseer")) as overseer:
        preview = await overseer.request("preview", how="undo", seq=bell)
        with pytest.raises(Refusal, match="depend"):
            await overseer.request("revise", how="undo", seq=bell)

    assert (preview["count"], preview["lost"]) == (2, ["Blue bought materials"])
    assert "The Station opens at the first bell." in preview["differences"]["changes"]
