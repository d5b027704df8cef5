import pytest
from playwright.async_api import expect

from spacequest.bots.player import LocalView, choose
from spacequest.engine.dice import Dice
from spacequest.engine.views import prompts
from spacequest.services.setup.house_bots import notes_for
from spacequest.stages.flow import Turn
from spacequest.twists.goals.solo_campaign.career import Career, progress
from tests.browser import clicks
from tests.browser.hall import PHONE, serious_violations
from tests.table import scenario_with

PLAYER = "team:blue"
SHORT_AND_RICH = {
    "turns": [{"minutes": 2}] * 2,
    "modules": {"solo-campaign": {"builds_per_turn": 1, "pays": {"box": [60] * 6}}},
}


async def click_the_next_move(page, room, dice):
    """Whatever the page asks for, answered as the bot would."""
    key = await clicks.prompt_on(page).get_attribute("data-prompt")
    move = choose([prompts(room.game, PLAYER)[key]], LocalView(room.game, PLAYER, 0), dice)
    await clicks.answer(page, key, None if key == "stickers.place" else move[1])


@pytest.mark.parametrize("changes", [SHORT_AND_RICH, pytest.param({}, marks=pytest.mark.long)], ids=["short", "whole"])
async def test_a_player_wins_a_game_on_a_phone_and_one_tap_begins_the_next(hall, server, changes):
    scenario = scenario_with("solo-campaign", **changes)
    room = await server.create(scenario, "3", "solo", **notes_for("solo", scenario))
    page, dice = await hall.open(room, PLAYER, PHONE), Dice("clicks")

    await expect(page.get_by_text("Great: 80 points")).to_be_visible()
    await page.get_by_label("Goals and a home world").uncheck()
    await expect(page.get_by_text("Great: 60 points")).to_be_visible()
    await page.get_by_label("Goals and a home world").check()
    assert await serious_violations(page) == []
    await page.get_by_role("button", name="Begin Outreach").click()
    await clicks.answer(page, "solo-campaign.next")
    await page.get_by_role("button", name="Undo").click()
    await expect(page.get_by_role("heading", name="Stickers are everything")).to_be_visible()

    while room.game[Turn].number < 2:
        await click_the_next_move(page, room, dice)
    await page.reload()
    await expect(page.get_by_role("heading", name="Turn 2 of")).to_be_visible()
    assert await serious_violations(page) == []
    while not room.game[Career].verdict:
        await click_the_next_move(page, room, dice)

    await expect(page.get_by_text("1 of 4 won in Outreach.")).to_be_visible()
    assert await serious_violations(page) == []
    await page.get_by_role("button", name="Play game 2").click()
    await page.get_by_role("button", name="Victory").click()
    await expect(page.get_by_role("heading", name="Outreach, game 2")).to_be_visible()
    await expect(page.locator(".solo-victory.won")).to_have_count(1)
    await page.get_by_role("button", name="Rules").click()
    await expect(page.get_by_role("heading", name="How to invade")).to_be_visible()

    await page.evaluate("token => { location.hash = token; }", room.token(PLAYER))
    await page.wait_for_url(lambda url: room.id not in url)
    # The address changes before the page reloads.
    await expect(page.get_by_role("heading", name="Place 6 stickers")).to_be_visible()

    afresh = await server.create(scenario, "4", "solo")
    await page.evaluate("token => { location.hash = token; }", afresh.token(PLAYER))
    await page.get_by_role("link", name=f"Carry on as {progress(room.game).call_sign}").click()
    await expect(page.get_by_role("heading", name="Place 6 stickers")).to_be_visible()
    while not await page.get_by_role("heading", name="Turn 1 of").is_visible():
        await clicks.answer(page)
    await page.get_by_role("button", name="Victory").click()
    await page.get_by_role("button", name="Give up this game").click()
    # A trial click fails on anything that is covered.
    await page.get_by_text("It counts as a loss").click(trial=True)
    await clicks.answer(page, "solo-campaign.give-up")
    await page.get_by_role("button", name="Try again").click()
    await expect(page.get_by_role("heading", name="Choose a campaign")).to_be_visible()
    await expect(page.get_by_text("Your best game")).to_be_visible()
