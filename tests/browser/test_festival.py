"""Whole evenings with modules in them, alone and all together."""

import pytest
from playwright.async_api import expect

from spacequest.bots.player import LocalView, choose
from spacequest.engine.dice import Dice
from spacequest.engine.seats import CLOCK, OVERSEER
from spacequest.engine.views import next_expiry, prompts, seats
from spacequest.rules.scoring import Scores
from spacequest.settings import Scenario
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import Begun, CurrentStep
from tests.browser import clicks
from tests.browser.hall import LAPTOP, TABLET
from tests.browser.scenes import caught_up, layout_faults, still_room, tour
from tests.rooms import answer

BLUE = "team:blue"


async def play_by_clicking(hall, room):
    """The overseer's every step and Blue's every standard answer are clicks. Bots hold the other seats."""
    console, tablet, dice = await hall.open(room, OVERSEER, LAPTOP), await hall.open(room, BLUE), Dice("clicks")
    projector = await hall.open(room, "map", TABLET)
    while not room.game[Scores].finished:
        saved = room.saved
        for seat in [seat for seat in seats(room.game) if seat != OVERSEER]:
            move = choose(prompts(room.game, seat).values(), LocalView(room.game, seat, room.time.now()), dice)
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
            await console.locator(f'[data-prompt="{NEXT}"][data-round="{room.game[CurrentStep].count}"]').wait_for()
            await clicks.answer(console, NEXT)
        else:
            deadline, seat, timer = next_expiry(room.game)
            room.time.jump(deadline)
            await room.answer_for(seat, timer.key, timer.round, timer.default, CLOCK)
    await expect(projector.get_by_role("listitem").first).to_contain_text(f"= {room.game[Scores].standings[-1].score}")


@pytest.mark.long
@pytest.mark.parametrize("scenario", ["goals", "salvage", "festival"])
async def test_the_whole_scenario_is_played_by_clicking(hall, server, scenario):
    room = await still_room(server, scenario=scenario)

    await play_by_clicking(hall, room)

    # Deals take the stage only if somebody breaks a treaty.
    assert set(room.game[Scenario].extras) - {"deals"} <= room.game[Begun].stages


@pytest.mark.long
async def test_every_scene_of_the_festival_fits_a_small_projector_with_all_its_parts_on_show(hall, server):
    room = await still_room(server, scenario="festival")
    projector = await hall.open(room, "map", TABLET)

    faults = {}
    async for scene in tour(room):
        await caught_up(projector, room)
        faults[scene] = await layout_faults(projector)

    assert {scene: found for scene, found in faults.items() if found} == {}
