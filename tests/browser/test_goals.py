from playwright.async_api import expect

from spacequest.twists.goals.markers import Markers
from spacequest.twists.goals.worlds import Home, Offer
from tests.browser import clicks
from tests.browser.hall import PHONE, TABLET, serious_violations
from tests.browser.scenes import caught_up, layout_faults, still_room
from tests.rooms import answer, play_to, skip_to

BLUE = "team:blue"


async def open_goals_tab(page):
    await page.get_by_role("navigation").get_by_text("Goals").click()


async def test_a_team_chooses_its_world_scouts_claims_goals_and_spends_markers_all_three_ways(hall, server):
    room = await still_room(server, scenario="goals", modules={"goals": {"dealt": 13}})
    phone = await hall.open(room, BLUE, PHONE)

    await skip_to(room, "goals", "choose")
    military = room.game[Offer, "blue"].worlds[0]
    await clicks.answer(phone, "goals.keep", military)
    await skip_to(room, "invasions", "plan")
    assert room.game[Home, "blue"].world == military

    await answer(room, "station", "station.buy/blue", {"pay": 9, "what": "robot", "placed_by": "team"})
    await clicks.answer(phone, "stickers.place", [[0, 2, 9]])
    await clicks.answer(phone, "invasions.order", "scout")
    await skip_to(room, "invasions", "other")
    for planet in ("12", "17"):
        await clicks.answer(phone, "goals.look", planet)
        await expect(phone.get_by_label("Your scouts’ report").locator(f'[data-card="{planet}"]')).to_be_visible()
    await phone.get_by_role("button", name="Put them in the Goals tab").click()
    await expect(phone.get_by_label("Your scouts’ report")).to_have_count(0)
    await open_goals_tab(phone)
    await expect(phone.locator('[data-card="12"]')).to_contain_text("Dorado")
    await expect(phone.get_by_role("img", name="Spy Ring: 2 of 6")).to_be_visible()
    await expect(phone.locator('[data-goal="Robot Army"]')).to_contain_text("Met!")

    await skip_to(room, "goals", "claimed")
    rival = await hall.open(room, "team:green", PHONE)
    await expect(rival.locator('[data-goal="Robot Army"]')).to_contain_text("Blue")
    await rival.close()
    await expect(phone.get_by_role("img", name="4 in hand")).to_be_visible()
    assert await serious_violations(phone) == []
    await clicks.answer(phone, "goals.settle/1", [[1, 0, 2]])
    await phone.get_by_role("button", name="3 off your next purchase").click()
    await expect(phone.get_by_role("button", name="Take it back")).to_be_visible()
    await answer(room, "station", "station.sell/blue", "box")

    await skip_to(room, "invasions", "plan")
    await clicks.answer(phone, "invasions.order", "4>5")
    await skip_to(room, "invasions", "attack")
    await clicks.answer(phone, "goals.boost")
    await expect(phone.locator(".bout")).to_contain_text("extra")
    await expect(phone.get_by_role("button", name="Spend a marker")).to_have_attribute("data-opens", "goals.boost")

    markers = room.game[Markers, "blue"]
    assert (markers.on_planets, markers.on_purchases, markers.on_fights, markers.kept) == (1, 1, 1, 1)


async def test_every_scene_of_the_goals_fits_a_small_projector_with_eight_teams(hall, server):
    room = await still_room(server, scenario="goals", team_count=8)
    projector = await hall.open(room, "map", TABLET)

    for stage, step in (
        *(("goals", s) for s in ("rules", "dealt", "choose", "founded")),
        ("invasions", "plan"),
        ("goals", "claimed"),
    ):
        await play_to(room, stage, step)
        await caught_up(projector, room)
        await expect(projector.locator(".goals-stage, .goals-status")).to_be_visible()
        assert await layout_faults(projector) == [], step
