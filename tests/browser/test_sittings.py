import re

import pytest
from playwright.async_api import expect

from spacequest.engine.views import seats
from spacequest.reports.paper import SHEETS, print_sheet
from spacequest.serve import listening
from tests.browser.clicks import prompt_on
from tests.browser.evening import button
from tests.browser.hall import LAPTOP, PHONE, TABLET
from tests.browser.scenes import layout_faults, still_room
from tests.browser.test_surprises import Host
from tests.reports.games import awkward_teams
from tests.rooms import answer, play_to, skip_to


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

    await expect(button(console, "Start the next sitting")).to_be_visible()
    await button(console, "Resume").click()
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


@pytest.mark.parametrize(
    ("cards", "equipped"), [("paper", False), pytest.param("screen", True, marks=pytest.mark.long)]
)
async def test_a_sitting_ends_in_a_twist_and_a_prize_is_given_before_the_laptop_is_closed(
    hall, tmp_path, cards, equipped
):
    turns = [{"minutes": 5, "twist": "asteroid"}]
    async with listening(tmp_path / "laptop", "127.0.0.1", 0) as server:
        room = await still_room(server, equipped=equipped, rules={"cards": cards}, turns=turns)
        await skip_to(room, "asteroid", "vote")
        console = await hall.open(room, "overseer", LAPTOP)
        host = Host(console, {}, cards == "paper")
        await console.locator(".toolbar button", has_text="More").click()
        await prompt_on(console, "sitting.end").locator("[data-submit]").click()

        await host.press("Give a prize")
        await console.get_by_label("Title").fill("Tidy cabins")
        await button(console, "Go").click()
        await host.pick("green")
        await expect(button(console, "Start the clock")).to_have_count(0)
        await host.press("Show who", "On with the game")
        await expect(button(console, "Start the next sitting")).to_be_visible()
        await expect(console.get_by_text("Hand Green 3 stickers")).to_have_count(int(host.on_paper))
        await hall.close()

    async with listening(tmp_path / "laptop", "127.0.0.1", 0) as server:
        room = await server.open(room.id)
        console, projector = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "map", TABLET)
        await button(console, "Start the next sitting").click()
        await expect(projector.get_by_text("Tidy cabins: Green gained 3 stickers.")).to_be_visible()
        await button(console, "Play on").click()
        await expect(projector.get_by_text("Vote in secret")).to_be_visible()
        await hall.close()


@pytest.mark.long
@pytest.mark.parametrize(("kind", "pressed"), [("prize", "Resume"), ("challenge", "Start the clock")])
async def test_starting_the_clock_during_a_surprise_between_sittings_tells_previously_first(
    hall, server, kind, pressed
):
    room = await still_room(server)
    await skip_to(room, "bell", turn=1)
    await answer(room, "overseer", "sitting.end")
    console, projector = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "map", TABLET)
    await Host(console, {}, False).make(kind.title(), "Tidy cabins")
    await expect(projector.locator(".headline")).to_have_text("Tidy cabins")

    await button(console, pressed).click()

    await expect(projector.get_by_role("heading", name="Previously…")).to_be_visible()
    await button(console, "Play on").click()
    await expect(projector.locator(".headline")).to_have_text("Tidy cabins")
    await expect(button(console, "Pause")).to_be_visible()
