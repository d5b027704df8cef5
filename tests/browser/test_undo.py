import pytest
from playwright.async_api import expect

from spacequest.engine.dice import Dice
from spacequest.rules.invasions.fights import Resolved
from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.rules.station.trade import Ledger
from spacequest.services.children.photos import gallery
from spacequest.stages.flow import CurrentStep, Turn
from tests.browser import clicks
from tests.browser.evening import button
from tests.browser.hall import PHONE
from tests.browser.scenes import drawing, still_room
from tests.browser.test_bad_network import forgive_lost_connections
from tests.promises.wires import BadNetwork, eventually
from tests.rooms import answer, skip_to


@pytest.fixture
async def room(server):
    room = await still_room(server, rules={"dice": "real"})
    await skip_to(room, "invasions", "plan")
    return room


def sheet(page):
    return page.get_by_role("dialog")


def row(page, words):
    return page.get_by_role("listitem").filter(has_text=words)


async def photograph(station, seed):
    photo = {"name": "IMG.jpg", "mimeType": "image/jpeg", "buffer": drawing(seed)}
    await station.locator(".keeper-receipt input").set_input_files(photo)
    await expect(station.locator(".keeper-receipt")).to_contain_text("Retake")


async def test_a_phone_fixes_a_die_in_two_taps_then_undoes_a_sale_and_redoes_a_rewind(hall, room):
    await answer(room, "team:blue", "invasions.order", "2>7")
    await skip_to(room, "invasions", "attack")
    await answer(room, "overseer", "invasions.face", 1)
    await answer(room, "overseer", "cue.next")
    called = room.game[OrderOfPlay]
    station, console = await hall.open(room, "station", PHONE), await hall.open(room, "overseer", PHONE)
    await clicks.sell(station, "white")
    await clicks.buy(station, "white", "Good", "robot")
    await photograph(station, 1)

    await button(console, "Fix the die").click()
    await expect(sheet(console).locator('[data-option="5"]')).to_contain_text("Takes back")
    await sheet(console).locator('[data-option="2"]').click()
    await expect(console.get_by_role("dialog", name="Fix the die")).to_have_count(0)

    results = [e for entry in room.history.in_force() for e in entry.events if isinstance(e, Resolved)]
    assert [result.strength for result in results] == [1]
    assert (room.game[OrderOfPlay], len(room.game[Ledger, "white"].trades), len(gallery(room, "map"))) == (called, 2, 1)

    await console.keyboard.press("Escape")
    await button(console, "Earlier").click()
    await button(row(sheet(console), "Turn 1 began"), "Rewind").click()
    await sheet(console).locator("[data-submit]").click()
    told = station.get_by_label("From the overseer")
    await expect(told).to_contain_text("The Station bought the robot from White for 5")
    await button(told, "Got it").click()
    await expect(told).to_have_count(0)
    await button(console, "Close").click()
    await answer(room, "overseer", "cue.next")
    await answer(room, "station", "station.sell/blue", "kit")
    await button(row(console, "Blue bought materials"), "Undo").click()
    await button(console, "Undo it").click()
    await expect(told).to_contain_text("Blue paid 2 for: Basic kit")
    await button(console, "Close").click()

    await button(console, "Redo").click()
    await button(row(sheet(console), "Turn 1 began"), "Redo").click()
    await sheet(console).locator("[data-submit]").click()
    await expect(told).to_contain_text("now stands")
    assert (room.game[Turn].number, room.game[OrderOfPlay], len(gallery(room, "map"))) == (1, called, 1)


async def test_the_clock_waits_through_an_undo_and_a_phone_comes_back_to_the_die(hall, room):
    await room.note("speed", 0.001)
    await answer(room, "team:blue", "invasions.order", "2>7")
    await skip_to(room, "invasions", "attack")
    await answer(room, "overseer", "invasions.face", 1)
    await answer(room, "overseer", "cue.next")
    console = await hall.open(room, "overseer", PHONE)

    await button(console.get_by_role("listitem").filter(has=button(console, "Fix the die")), "Undo").click()
    await eventually(lambda: not room.time.rate)
    await button(console, "Undo 2 actions").click()
    await expect(console.get_by_role("dialog", name="Done")).to_be_visible()
    await console.evaluate("new Promise(done => setTimeout(done))")
    assert (room.game[CurrentStep].step, room.time.rate) == ("attack", 0)
    await button(console, "Close").click()

    await eventually(lambda: room.time.rate)
    await expect(clicks.prompt_on(console, "invasions.face").locator('[data-option="6"]')).to_be_in_viewport(ratio=1)


async def test_a_lost_reply_or_a_closed_sheet_loses_no_sale_and_mixes_up_no_receipt(hall, server, room):
    async with BadNetwork(server.address, Dice("1"), worst_delay=0) as network:
        keeper = await hall.visit(network.link(room.link("station")), PHONE)
        console = await hall.visit(network.link(room.link("overseer")))
        await button(console, "Station").click()
        for page, pick in ((keeper, "Good"), (console, "kit")):
            await page.locator('.keeper-teams [data-team="blue"]').click()
            await page.locator(f'.keeper-counter [data-option="{pick}"]').click()
        room.watchers.append(lose_the_reply := lambda _: network.stall())
        await keeper.locator(".keeper-counter [data-submit]").click()
        await eventually(lambda: room.game[Ledger, "blue"].builds)
        room.watchers.remove(lose_the_reply)
        await console.locator(".keeper-counter [data-submit]").click()
        await button(console, "Close").click()
        await expect(console.get_by_text("still being sent")).to_be_visible()
        await answer(room, "station", "station.buy/blue", {"pay": 7, "what": "robot", "placed_by": "team"})

        network.cut()

        await expect(keeper.locator(".keeper-receipt")).to_contain_text("5 for their build")
        await photograph(keeper, 1)
        await clicks.open_tab(keeper, "orders")
        await expect(keeper.get_by_label("Sold at the counter")).to_contain_text("2BlueBasic kit")
        await expect(console.get_by_text("still being sent")).to_have_count(0)
        assert sorted(trade.amount for trade in room.game[Ledger, "blue"].trades) == [2, 5, 7]
        assert [exhibit.what for exhibit in gallery(room, "map")] == ["build"]
        await hall.close()
    forgive_lost_connections(hall)
