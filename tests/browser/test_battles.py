"""Crystal Rush and the two fleet games, played by clicking a phone and the console in front of a projector."""

from pathlib import Path

import pytest
from attrs import frozen
from playwright.async_api import Page, expect

from spacequest.rules.map.board import Board
from spacequest.rules.scoring import Scores
from spacequest.stages.flow import CurrentStep
from spacequest.twists.crystal_rush.convoys import Convoy
from spacequest.twists.crystal_rush.rush import Hauls
from spacequest.twists.fleets.battle.wreck import Wreck
from spacequest.twists.fleets.campaign.navy import Navy
from spacequest.twists.fleets.campaign.sieges import Front
from spacequest.twists.fleets.campaign.yards import working
from spacequest.twists.fleets.melee import Melee
from spacequest.web.room import Room
from tests.browser.clicks import answer, bring_up
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR, TABLET, serious_violations
from tests.browser.scenes import caught_up, layout_faults, still_room, tour
from tests.browser.test_projector_layout import with_long_names
from tests.rooms import play_to, play_until, skip_to

FIT_FAULTS = Path(__file__).with_name("fit_faults.js").read_text()


@frozen
class Evening:
    room: Room
    projector: Page
    console: Page
    phone: Page

    @staticmethod
    async def at(hall, server, scenario):
        """Nobody has done anything but the overseer, who has pressed on to the scenario's own game."""
        room = await still_room(server, scenario=scenario)
        await skip_to(room, scenario)
        screens = (("map", TABLET), ("overseer", LAPTOP), ("team:blue", PHONE))
        return Evening(room, *[await hall.open(room, seat, size) for seat, size in screens])

    async def next(self):
        count = self.room.game[CurrentStep].count
        await self.console.locator(f'[data-prompt="cue.next"][data-round="{count}"] [data-submit]').click()
        await expect(self.console.locator(f'[data-prompt="cue.next"][data-round="{count}"]')).to_have_count(0)

    async def on_to(self, step):
        while self.room.game[CurrentStep].step != step:
            await self.next()
        await caught_up(self.projector, self.room)
        assert await layout_faults(self.projector) == []
        assert await self.phone.evaluate(FIT_FAULTS) == []

    async def send(self):
        await self.phone.locator("[data-submit]").click()
        await expect(self.phone.get_by_text("You can still change your mind")).to_be_visible()

    async def finish(self):
        await play_until(self.room, lambda game: game[Scores].finished)
        await expect(self.projector.locator('[data-scene^="scoring"]')).to_be_visible()


async def test_crystal_rush(hall, server):
    evening = await Evening.at(hall, server, "crystal-rush")
    room, projector, console, phone = evening.room, evening.projector, evening.console, evening.phone

    await evening.on_to("convoys")
    await answer(phone, "crystal-rush.own-convoy", {"large": 2, "small": 2})
    await console.get_by_role("button", name="Act for Green").click()
    await answer(console.get_by_role("dialog"), "crystal-rush.convoy", "2")
    await console.keyboard.press("Escape")
    await evening.on_to("digging")
    await phone.get_by_role("button", name="Keep digging").click()
    await expect(phone.locator('[data-tap="crystal-rush.stay"][aria-busy="false"]')).to_be_disabled()
    assert await serious_violations(phone) == []
    await evening.on_to("pooled")
    await expect(phone.get_by_text("Boom in about")).to_be_visible()
    await phone.locator('[data-tap="crystal-rush.launch-0"]').click()
    await expect(phone.get_by_text("6 to go")).to_be_visible()
    await answer(console, "crystal-rush.launch-for", "green")
    await evening.on_to("cracking")
    await expect(projector.get_by_text("STILL DIGGING!").first).to_be_visible()
    await evening.next()
    await evening.next()
    await evening.next()
    await phone.get_by_role("button", name="Launch all").click()
    await expect(phone.get_by_role("button", name="Launch all")).to_have_count(0)
    await evening.on_to("caught")
    await expect(phone.get_by_text("The blast took")).to_be_visible()
    await evening.on_to("result")

    haul = room.game[Hauls].hauls[0]
    assert (haul.team, haul.cost, haul.caught, room.game[Convoy, "green"].name) == ("blue", 300, 3, "The swarm")
    await expect(projector.get_by_role("heading", name=haul.band)).to_be_visible()
    await evening.finish()


async def test_fleet_battle(hall, server):
    evening = await Evening.at(hall, server, "fleet-battle")
    room, projector, phone = evening.room, evening.projector, evening.phone

    await evening.on_to("fleets")
    await phone.get_by_role("button", name="Dreadnought × 2").click()
    await expect(phone.get_by_role("button", name="Dreadnought × 2")).to_have_attribute("aria-pressed", "true")
    await evening.on_to("deploy")
    await phone.locator('[data-zone="1"]').click()
    await evening.send()
    assert await serious_violations(phone) == []
    await evening.console.get_by_role("button", name="Act for Orange").click()
    await evening.console.locator('[data-zone="0"]').click()
    await evening.console.get_by_role("button", name="Send the ships").click()
    await expect(evening.console.get_by_text("You can still change your mind")).to_be_visible()
    await evening.console.keyboard.press("Escape")
    await evening.on_to("aim")
    assert {ship.place for ship in room.game[Melee].ships if ship.team == "orange"} == {0}
    await phone.locator("[data-ships]").first.click()
    await expect(phone.locator("[data-option]").first.get_by_role("img", name="A roll of")).to_have_count(6)
    await phone.get_by_role("button", name="Purple Dreadnought").click()
    await evening.send()
    await evening.on_to("fire")

    melee = room.game[Melee]
    target = next(ship for ship in melee.ships if ship.id == melee.shots[0].target)
    assert (melee.shots[0].ship, target.team, target.kind, target.place) == (0, "purple", "dreadnought", 1)
    await expect(phone.get_by_text("We lost")).to_be_visible()
    await evening.on_to("spoils")
    assert room.game[Wreck].spoils[0].fleet == ("dreadnought", "dreadnought")
    await expect(projector.get_by_text("Kills +")).to_have_count(5)
    await evening.finish()


async def test_fleet_campaign(hall, server):
    evening = await Evening.at(hall, server, "fleet-campaign")
    room, projector, phone = evening.room, evening.projector, evening.phone
    vela, fenn = 4, 5

    await evening.on_to("yards")
    await bring_up(phone, "fleet-campaign.yards")
    await phone.get_by_role("button", name="Vela").click()
    await expect(phone.get_by_role("button", name="Take 1 off")).to_be_disabled()
    await phone.get_by_role("button", name="Brisa").click()
    await evening.send()
    await evening.on_to("muster")
    for planet in ("Ardent", "Monor", "Vela"):
        await phone.get_by_role("button", name=f"Clear {planet}").click()
    for _ in range(4):
        await phone.locator(f'[data-option="{vela}:dreadnought"]').click()
    await evening.send()
    await evening.on_to("build")
    await expect(phone.get_by_text("2 points to spend")).to_have_count(2)
    await phone.get_by_role("button", name="Fighter × 2").first.click()
    await evening.send()
    await evening.on_to("sail")
    await phone.get_by_role("button", name="Vela").click()
    await phone.get_by_role("button", name="Attack Fenn").click()
    await phone.get_by_role("button", name="Monor").click()
    await phone.get_by_role("button", name="Attack Juniper").click()
    await evening.send()
    assert await serious_violations(phone) == []
    await evening.on_to("sailed")
    await evening.on_to("aim")
    await expect(phone.get_by_text("Round 1 of 3")).to_be_visible()
    await phone.locator('[data-retreat="7"]').click()
    await evening.send()
    await evening.on_to("fire")
    await evening.on_to("outcome")

    assert [yard.planet for yard in working(room.game) if yard.team == "blue"] == [2, vela]
    assert room.game[Board].owners[fenn] == "blue"
    assert [s.kind for s in room.game[Navy].ships if s.id in room.game[Front].retreated] == ["fighter"] * 2
    await expect(projector.get_by_text("falls to")).to_be_visible()
    await expect(phone.locator(".navy-dispatches li")).to_have_count(2)
    await evening.finish()


async def test_a_reload_after_the_explosion_shows_the_wreckage_and_no_result(hall, server):
    room = await still_room(server, scenario="crystal-rush", turns=[{"minutes": 7, "twist": "crystal-rush"}])
    await skip_to(room, "crystal-rush", "escaped")

    projector = await hall.open(room, "map", TABLET, motion=True)

    await expect(projector.get_by_role("heading", name="All clear!")).to_be_visible()
    assert await projector.locator(".rush-shock, .rush-hauls").count() == 0


@pytest.mark.long
@pytest.mark.parametrize(("teams", "long_names"), [(3, False), (8, False), (5, True)])
@pytest.mark.parametrize("scenario", ["crystal-rush", "fleet-battle", "fleet-campaign"])
async def test_no_words_overlap_or_leave_the_screen_in_any_scene(hall, server, scenario, teams, long_names):
    room = await still_room(server, scenario=scenario, team_count=teams, **(with_long_names() if long_names else {}))
    await play_to(room, scenario)
    projectors = [await hall.open(room, "map", size) for size in (TABLET, PROJECTOR)]
    phone = await hall.open(room, "team:blue", PHONE)
    faults = {}

    async for scene in tour(room):
        if not scene.startswith(scenario):
            continue
        for projector in projectors:
            await caught_up(projector, room)
            faults[scene, projector.viewport_size["width"]] = await layout_faults(projector)
        faults[scene, "phone"] = await phone.evaluate(FIT_FAULTS)

    assert len(faults) > 21
    assert {scene: found for scene, found in faults.items() if found} == {}
