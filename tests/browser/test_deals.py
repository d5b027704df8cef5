import pytest
from playwright.async_api import expect

from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.rules.invasions.walking_up import TARGET
from spacequest.rules.map.board import Board
from spacequest.stages.flow import CurrentStep
from spacequest.stages.teams import teams
from spacequest.twists.deals.treaties import Treaties
from tests.browser import clicks
from tests.browser.hall import LAPTOP, PHONE, TABLET, serious_violations
from tests.browser.scenes import caught_up, layout_faults, still_room
from tests.browser.test_surprises import riches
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


def worth(game, team):
    return riches(game)[teams(game).index(team)]


@pytest.mark.parametrize("cards", ["screen", pytest.param("paper", marks=pytest.mark.long)])
async def test_two_tablets_seal_a_treaty_and_one_is_asked_before_it_breaks_it(hall, server, cards):
    room = await still_room(server, rules={"cards": cards})
    await skip_to(room, "invasions", "plan")
    assert room.game[OrderOfPlay].order[0] == "white"
    white, orange = await hall.open(room, "team:white", PHONE), await hall.open(room, "team:orange", TABLET)
    projector = await hall.open(room, "map", TABLET)
    before = worth(room.game, "orange")
    await answer(room, "team:orange", "invasions.order", "peace")

    await clicks.open_tab(white, "deals")
    await compose(white, "deals.offer", "orange", "stickers:3", "peace:2")
    await expect(orange.get_by_text("You get 3 stickers. You give peace for 2 turns.")).to_be_visible()
    await clicks.answer(orange, "deals.answer/white", "accept")

    await expect(white.get_by_text("Orange shook on it!")).to_be_visible()
    await expect(white.get_by_text("To the end of turn 2")).to_be_visible()
    await expect(projector.locator(".treaty-ribbon")).to_have_count(1)
    assert worth(room.game, "orange") == before + 3
    assert await serious_violations(white) == []

    order = await clicks.bring_up(white, "invasions.order")
    await order.locator('[data-option="15>14"]').click()
    await expect(order.get_by_role("alert")).to_contain_text("You promised Orange peace")
    await order.get_by_role("button", name="No, choose again").click()
    await clicks.answer(white, "invasions.order", "15>14")
    await answer(room, "overseer", "cue.next")

    await caught_up(projector, room)
    await expect(projector.get_by_role("heading", name="Treaty broken")).to_be_visible()
    assert await layout_faults(projector) == []


@pytest.mark.parametrize("cards", ["paper", pytest.param("screen", marks=pytest.mark.long)])
async def test_with_no_tablets_staff_enter_deals_undo_one_and_ask_a_traitor(hall, server, cards):
    room = await still_room(server, equipped=False, rules={"cards": cards})
    await skip_to(room, "invasions", "plan")
    console = await hall.open(room, "overseer", LAPTOP)
    before = riches(room.game)

    await enter(console, "blue", "green", "planet:0", "stickers:10")
    await expect(console.get_by_text("Green hand 10 stickers to Blue")).to_have_count(int(cards == "paper"))
    assert riches(room.game) != before
    assert room.game[Board].owners[0] == "green"
    entered = console.get_by_role("listitem").filter(has_text="A deal was entered for Blue and Green")
    await entered.get_by_role("button", name="Undo").click()
    await console.get_by_role("button", name="Undo it").click()
    await expect(console.get_by_role("dialog", name="Done")).to_contain_text("Ardent")
    await expect(console.get_by_label("Ardent, held by Blue").first).to_be_attached()
    assert riches(room.game) == before
    await console.keyboard.press("Escape")

    await enter(console, "white", "orange", "secret-peace:1", "nothing")
    targets = clicks.prompt_on(console, TARGET)
    await targets.locator('[data-option="15>14"]').click()
    await expect(targets.get_by_role("alert")).to_contain_text("You promised Orange peace")
    assert room.game[CurrentStep].step == "plan"
    await targets.locator("[data-submit]").click()

    await expect(console.get_by_text("had a secret treaty with")).to_be_visible()
    assert (room.game[Board].owners[0], room.game[Treaties].signed[0].broken_by) == ("blue", "white")
    await clicks.answer(console, "cue.next")
    await expect(clicks.prompt_on(console, "invasions.face")).to_be_visible()
