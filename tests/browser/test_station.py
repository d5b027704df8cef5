import pytest
from playwright.async_api import expect

from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import Purse
from spacequest.rules.station.trade import Ledger, Queue
from tests.browser import clicks
from tests.browser.hall import LAPTOP, PHONE
from tests.browser.scenes import drawing, still_room
from tests.rooms import skip_to


@pytest.fixture
async def trading(server):
    room = await still_room(server)
    await skip_to(room, "invasions", "plan")
    return room


def trades(room, team):
    return [(trade.what, trade.amount) for trade in room.game[Ledger, team].trades]


async def test_two_keepers_serve_one_team_at_once_in_three_taps_each(hall, trading):
    buyer, seller = await hall.open(trading, "station", real_taps=True), await hall.open(trading, "station", PHONE)
    await buyer.get_by_role("button", name="Blue").click()
    await buyer.get_by_role("button", name="Good").click()

    await clicks.sell(seller, "blue", "kit")
    await buyer.get_by_role("button", name="Buy it for 5").dblclick()

    await expect(seller.get_by_role("button", name="Blue")).to_contain_text("1 bought, average 5")
    assert trades(trading, "blue") == [("Basic kit", 2), ("build", 5)]
    assert wealth(trading.game, "blue") == 66 - 2 + 5, "a team with no screen has its stickers placed"


async def test_a_team_with_a_tablet_orders_collects_and_places_its_own_pay(hall, trading):
    tablet, station = await hall.open(trading, "team:green", PHONE), await hall.open(trading, "station")

    await clicks.answer(tablet, "station.order", {"material": "paint"})
    await expect(station.locator("[data-order]")).to_contain_text("GreenPaint")
    await station.get_by_role("button", name="Handed over").click()
    await expect(tablet.get_by_text("to collect")).to_be_hidden()
    assert trading.game[Queue].orders == ()

    await clicks.buy(station, "green", "Superb", "robot")
    await expect(tablet.get_by_text("Sold your robot")).to_be_visible()
    assert trading.game[Purse, "green"].total == 7

    await clicks.open_tab(station, "stock")
    await station.get_by_role("button", name="Run out : Paint").click()
    await expect(tablet.get_by_text("Sold out: Paint")).to_be_visible()
    await expect(tablet.locator('[data-option="paint"]')).to_have_count(0)

    await skip_to(trading, "alien-fleet", "destroyed")
    await expect(station.get_by_text("I will take a look at that wreck")).to_be_visible()
    await expect(station.get_by_text("The Station is shut.")).to_be_visible()


async def test_a_build_is_photographed_at_the_second_try_and_the_overseer_removes_it(hall, trading, tmp_path):
    huge = tmp_path / "huge.jpg"
    huge.write_bytes(bytes(33 * 2**20))
    station = await hall.open(trading, "station")
    await clicks.buy(station, "blue", "Good", "robot")
    camera = station.locator(".keeper-receipt input")

    await camera.set_input_files({"name": "notes.jpg", "mimeType": "image/jpeg", "buffer": b"glue, tape"})
    await expect(station.get_by_role("alert")).to_contain_text("not a photo")
    await expect(station.get_by_role("alert")).to_contain_text("The sale still stands")
    await camera.set_input_files(huge)
    await expect(station.get_by_role("alert")).to_contain_text("too big")
    assert trades(trading, "blue") == [("robot", 5)]
    hall.problems[:] = [problem for problem in hall.problems if "status of 400" not in problem]

    await camera.set_input_files({"name": "IMG_1.jpg", "mimeType": "image/jpeg", "buffer": drawing(1)})
    await clicks.open_tab(station, "gallery")
    await expect(station.get_by_role("img", name="Blue’s robot")).to_have_js_property("naturalWidth", 400)

    console = await hall.open(trading, "overseer", LAPTOP)
    await console.get_by_role("button", name="More").click()
    await console.get_by_role("button", name="Photos").click()
    await console.get_by_role("button", name="Remove", exact=True).click()
    await console.get_by_role("button", name="Remove for good").click()
    await expect(station.get_by_text("No photos yet")).to_be_visible()
