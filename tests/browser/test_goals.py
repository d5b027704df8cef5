import pytest
from playwright.async_api import expect

from spacequest.bots.player import LocalSight, choose
from spacequest.engine.dice import Dice
from spacequest.engine.seats import CLOCK, OVERSEER
from spacequest.engine.views import next_expiry, prompts, seats
from spacequest.rules.cues import NEXT
from spacequest.rules.flow import Begun, Floor
from spacequest.rules.scenario import Scenario
from spacequest.rules.scoring import Scores
from spacequest.twists.goals.markers import Markers
from spacequest.twists.goals.race import Race
from spacequest.twists.goals.worlds import Home, Offer
from tests.browser import clicks
from tests.browser.hall import LAPTOP, PHONE, TABLET, serious_violations
from tests.browser.scenes import caught_up, layout_faults, still_room, tour
from tests.rooms import answer, play_to, skip_to

BLUE = "team:blue"


async def open_goals_tab(page):
    await page.get_by_role("navigation").get_by_text("Goals").click()


async def test_a_team_chooses_its_world_scouts_claims_goals_and_spends_markers_all_three_ways(hall, venue):
    room = await still_room(venue, scenario="goals", modules={"goals": {"dealt": 13}})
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

    markers = room.game[Markers, "blue"]
    assert (markers.on_planets, markers.on_purchases, markers.on_fights, markers.kept) == (1, 1, 1, 1)


async def test_every_scene_of_the_goals_fits_a_small_projector_with_eight_teams(hall, venue):
    room = await still_room(venue, scenario="goals", team_count=8)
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


async def play_by_clicking(hall, room):
    """The overseer's every step and Blue's every standard answer are clicks. Bots hold the other seats."""
    console, tablet, dice = await hall.open(room, OVERSEER, LAPTOP), await hall.open(room, BLUE), Dice("clicks")
    projector = await hall.open(room, "map", TABLET)
    while not room.game[Scores].finished:
        saved = room.saved
        for seat in [seat for seat in seats(room.game) if seat != OVERSEER]:
            move = choose(prompts(room.game, seat).values(), LocalSight(room.game, seat, room.time.now()), dice)
            if move and seat == BLUE and move[0].place == "main":
                await tablet.locator(f'[data-round="{move[0].round}"], [data-opens~="{move[0].key}"]').first.wait_for(
                    state="attached"
                )
                await clicks.answer(tablet, move[0].key, move[1])
            elif move:
                await answer(room, seat, move[0].key, move[1])
        if room.saved > saved:
            continue
        if NEXT in prompts(room.game, OVERSEER):
            await console.locator(f'[data-prompt="{NEXT}"][data-round="{room.game[Floor].count}"]').wait_for()
            await clicks.answer(console, NEXT)
        else:
            deadline, seat, timer = next_expiry(room.game)
            room.time.jump(deadline)
            await room.answer_for(seat, timer.key, timer.round, timer.default, CLOCK)
    await expect(projector.get_by_role("listitem").first).to_contain_text(f"= {room.game[Scores].standings[-1].score}")


@pytest.mark.long
@pytest.mark.parametrize("scenario", ["goals", "festival"])
async def test_the_whole_scenario_is_played_by_clicking(hall, venue, scenario):
    room = await still_room(venue, scenario=scenario)

    await play_by_clicking(hall, room)

    assert any(goal.claimed_by for goal in room.game[Race].goals)
    assert set(room.game[Scenario].extras) <= room.game[Begun].stages


@pytest.mark.long
async def test_every_scene_of_the_festival_fits_a_small_projector_with_all_its_parts_on_show(hall, venue):
    room = await still_room(venue, scenario="festival")
    projector = await hall.open(room, "map", TABLET)

    faults = {}
    async for scene in tour(room):
        await caught_up(projector, room)
        faults[scene] = await layout_faults(projector)

    assert {scene: found for scene, found in faults.items() if found} == {}
