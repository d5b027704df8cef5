"""The original game: a console, a projector and perhaps a coordinator, with no other device in the hall."""

import pytest
from playwright.async_api import expect

from spacequest.engine.seats import COORDINATOR, OVERSEER
from spacequest.rules.invasions.fights import fight
from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.rules.invasions.walking_up import TARGET
from spacequest.stages.devices import has_device
from spacequest.stages.flow import War
from spacequest.twists.alien_fleet.threat import Threat
from tests.browser.clicks import answer
from tests.browser.evening import button
from tests.browser.hall import LAPTOP, PHONE, serious_violations
from tests.browser.no_tablets import REAL_DICE, SCREEN_DICE, NoTablets
from tests.rooms import new_room, skip_to

MOST_TAPS = 22
BY_HAND = {TARGET, "invasions.face", "invasions.pick", "opening.face", "alien-fleet.face", "alien-fleet.pick"}


@pytest.mark.long
@pytest.mark.parametrize("desk_seat", [OVERSEER, COORDINATOR])
async def test_six_teams_play_to_both_endings_in_few_taps(hall, server, desk_seat):
    room = await new_room(server, equipped=False, team_count=6)
    console, projector = await hall.open(room, OVERSEER, LAPTOP), await hall.open(room, "map", PHONE[::-1])
    desk = console if desk_seat == OVERSEER else await hall.open(room, COORDINATOR, PHONE)
    evening = NoTablets(room, console, desk)

    await evening.play()

    assert room.game[War].outcome == "saved"
    await expect(projector.get_by_text("Victory to")).to_be_visible()
    assert 12 < evening.taps[SCREEN_DICE] <= evening.taps[REAL_DICE] <= MOST_TAPS
    assert room.game[Threat].force == (12, 0, 0, 0)
    entries = room.history.entries
    assert {entry.prompt for entry in entries if entry.by == desk_seat} >= BY_HAND
    assert {entry.by for entry in entries if entry.prompt.startswith("slips.enter")} == {desk_seat}

    pledged = next(seq for seq, entry in enumerate(entries) if entry.prompt.endswith("fidler.pledge"))
    await room.submit("rewind", lambda history, now: history.revise(history.rewind(pledged), "rewind", now))
    if desk is not console:
        await button(desk, "Got it").click()
    await NoTablets(room, console, desk, generous=False).play()

    assert room.game[War].outcome == "lost"
    await expect(projector.get_by_text("Nobody wins").first).to_be_visible()


async def test_a_tablet_comes_and_dies_and_the_coordinator_taps_the_map_and_fixes_their_die(hall, server):
    room = await new_room(server, equipped=False)
    await skip_to(room, "invasions", "called")
    team = room.game[OrderOfPlay].team
    console, desk = await hall.open(room, OVERSEER, LAPTOP), await hall.open(room, COORDINATOR, LAPTOP)
    targets = desk.locator(".targets")
    await expect(targets).to_be_visible()
    projector = await hall.open(room, "map", LAPTOP)
    await expect(projector.locator(".map-selected")).to_have_count(await targets.locator(".map-selected").count())
    assert await serious_violations(desk) == []

    tablet = await hall.open(room, f"team:{team}", PHONE)
    await expect(targets).to_have_count(0)
    await console.get_by_role("button", name="Play without it").click()
    await expect(targets).to_be_visible()
    await tablet.reload()
    await expect(tablet.locator("[data-option]").first).to_be_visible()
    assert not has_device(room.game, team)

    await targets.locator(".map-planet[role=button] image").first.click()
    await answer(desk, "invasions.face", 1)
    await button(desk, "Fix the die").click()
    await desk.get_by_role("dialog").locator('[data-option="3"]').click()
    await expect(desk.locator('.fixes [data-option="3"]:enabled')).to_have_count(0)
    await expect(desk.locator(".cue-line")).to_contain_text("Robot Crew")
    assert (fight(room.game).attacker.team, fight(room.game).face) == (team, 3)
