import re

from playwright.async_api import expect

from spacequest.engine.views import seats
from spacequest.reports.paper import SHEETS, print_sheet
from tests.browser.clicks import prompt_on
from tests.browser.evening import button
from tests.browser.hall import PHONE, TABLET
from tests.browser.scenes import layout_faults, still_room
from tests.reports.games import awkward_teams
from tests.rooms import play_to


async def test_a_game_ends_for_today_and_the_next_sitting_opens_with_previously_and_the_code(hall, server):
    room = await still_room(server, **awkward_teams(8))
    await play_to(room, "bell", turn=5)
    console, projector = await hall.open(room, "overseer", PHONE), await hall.open(room, "map", TABLET)
    tablet = await hall.open(room, next(seat for seat in seats(room.game) if seat.startswith("team:")), PHONE)

    await console.locator(".toolbar button", has_text="More").click()
    await prompt_on(console, "sitting.end").locator("[data-submit]").click()

    await expect(projector.locator(".sitting-standings li")).to_have_count(8)
    await expect(tablet.get_by_text("See you next time!")).to_be_visible()
    assert await layout_faults(projector) == []

    await button(console, "Start the next sitting").click()
    await expect(projector.get_by_text("The counter-force set off")).to_be_visible()
    await expect(projector.get_by_text("Scan to join")).to_be_visible()
    assert await layout_faults(projector) == []

    await button(console, "Play on").click()
    await expect(tablet.get_by_text("See you next time!")).to_be_hidden()
    await expect(projector.locator(".sitting")).to_have_count(0)
    await expect(prompt_on(console, "cue.next")).to_be_visible()

    poster = await hall.visit("data:text/html,")
    await poster.set_content(print_sheet(SHEETS["standings"], room.game).decode())
    assert len(re.findall(rb"/Type /Page\b", await poster.pdf(format="Letter"))) == 1
