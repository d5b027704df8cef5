from playwright.async_api import expect

from spacequest.rules.cards.planets import wealth
from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.rules.invasions.walking_up import TARGET
from spacequest.rules.map.board import Board
from spacequest.stages.flow import CurrentStep
from spacequest.twists.deals.treaties import Treaties
from tests.browser import clicks
from tests.browser.hall import LAPTOP, PHONE, TABLET, serious_violations
from tests.browser.scenes import caught_up, layout_faults, still_room
from tests.rooms import answer, skip_to


async def compose(page, key, *picks):
    composer = clicks.prompt_on(page, key)
    for pick in picks:
        await composer.locator(f'[data-option="{pick}"]').click()
    await composer.locator("[data-submit]").click()
    await expect(composer).to_have_count(0)


async def enter(console, *picks):
    await console.get_by_role("button", name="Enter a deal").click()
    await compose(console, "deals.enter", *picks)


async def test_two_tablets_seal_a_treaty_and_one_is_asked_before_it_breaks_it(hall, server):
    room = await still_room(server)
    await skip_to(room, "invasions", "plan")
    assert room.game[OrderOfPlay].order[0] == "blue"
    blue, green = await hall.open(room, "team:blue", PHONE), await hall.open(room, "team:green", TABLET)
    projector = await hall.open(room, "map", TABLET)
    before = wealth(room.game, "green")
    await answer(room, "team:green", "invasions.order", "peace")

    await clicks.open_tab(blue, "deals")
    await compose(blue, "deals.offer", "green", "stickers:3", "peace:2")
    await expect(green.get_by_text("You get 3 stickers. You give peace for 2 turns.")).to_be_visible()
    await clicks.answer(green, "deals.answer/blue", "accept")

    await expect(blue.get_by_text("To the end of turn 2")).to_be_visible()
    await expect(projector.locator(".treaty-ribbon")).to_have_count(1)
    assert wealth(room.game, "green") == before + 3
    assert await serious_violations(blue) == []

    order = await clicks.bring_up(blue, "invasions.order")
    await order.locator('[data-option="4>5"]').click()
    await expect(order.get_by_role("alert")).to_contain_text("You promised Green peace")
    await order.get_by_role("button", name="No, choose again").click()
    await clicks.answer(blue, "invasions.order", "4>5")
    await answer(room, "overseer", "cue.next")

    await caught_up(projector, room)
    await expect(projector.get_by_role("heading", name="Treaty broken")).to_be_visible()
    assert await layout_faults(projector) == []


async def test_with_no_tablets_and_paper_cards_staff_enter_deals_undo_one_and_ask_a_traitor(hall, server):
    room = await still_room(server, equipped=False, rules={"cards": "paper"})
    await skip_to(room, "invasions", "plan")
    console = await hall.open(room, "overseer", LAPTOP)

    await enter(console, "white", "orange", "planet:15", "stickers:10")
    await expect(console.get_by_text("Orange hands 10 stickers to White")).to_be_visible()
    assert room.game[Board].owners[15] == "orange"
    entered = console.get_by_role("listitem").filter(has_text="A deal was entered for White and Orange")
    await entered.get_by_role("button", name="Undo").click()
    await expect(console.get_by_label("Halo, held by White").first).to_be_attached()
    await console.keyboard.press("Escape")

    await enter(console, "blue", "green", "secret-peace:1", "nothing")
    targets = clicks.prompt_on(console, TARGET)
    await targets.locator('[data-option="4>5"]').click()
    await expect(targets.get_by_role("alert")).to_contain_text("You promised Green peace")
    assert room.game[CurrentStep].step == "plan"
    await targets.locator("[data-submit]").click()

    await expect(console.get_by_text("had a secret treaty with")).to_be_visible()
    assert (room.game[Board].owners[15], room.game[Treaties].signed[0].broken_by) == ("white", "blue")
    await clicks.answer(console, "cue.next")
    await expect(clicks.prompt_on(console, "invasions.face")).to_be_visible()
