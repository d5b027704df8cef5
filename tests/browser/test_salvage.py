import re

import pytest
from playwright.async_api import expect

from spacequest.engine.entries import Entry
from spacequest.engine.views import prompts
from spacequest.rules.scoring import Scores
from spacequest.twists.salvage.crew import ENLIST
from spacequest.twists.salvage.events import Launched
from spacequest.twists.salvage.hunt import GO_HOME
from spacequest.twists.salvage.state import SOLO_SEAT, Donated, Explored, Pilot, Recruits, Trip
from spacequest.twists.salvage.trips import LAUNCH
from tests.browser.hall import PHONE, serious_violations
from tests.rooms import answer, new_room, play_until, skip_to
from tests.twists.salvage.boards import given

GALAXY = {"salvage": {"galaxy": 7}}


def button(page, name):
    return page.get_by_role("button", name=name)


def with_event(history, happened):
    history.load([*history.entries, Entry("given", 0, (happened,), outside_undo=True)])
    return history.entries[-1]


async def look_away_until(room, page, reached):
    """Bots play on, with no page to redraw."""
    address = page.url
    await page.goto("about:blank")
    await play_until(room, reached)
    await page.goto(address)


class FlightView:
    """Taps on a pilot's page what the autopilot would choose."""

    def __init__(self, room, seat, page):
        self.room, self.seat, self.page = room, seat, page

    @property
    def trip(self):
        return self.room.game[Trip, self.seat]

    async def launch(self, sector):
        await self.page.locator("svg").get_by_role("button", name=f"Sector {sector}:").click()
        await self.page.locator("button", has_text=f"Sector {sector}:").click()
        await expect(self.page.locator("[data-move]")).to_be_attached()

    async def skip_lessons(self):
        if await button(self.page, "I know all this").count():
            await button(self.page, "I know all this").click()

    async def tap(self):
        await self.skip_lessons()
        (prompt,) = prompts(self.room.game, self.seat).values()
        label = prompt.ask.label if prompt.default is True else prompt.ask.option(prompt.default).label
        target = button(self.page, re.compile(f"(^|or ){label}(,|$)")).first
        await target.click()
        moved_on = self.page.locator(f".sv-page:not([data-move='{prompt.round}'])")
        await expect(moved_on.or_(button(self.page, "Back")).first).to_be_attached()
        if await button(self.page, "Back").count():
            await self.page.locator("button", has_text=label).first.click()
        await expect(self.page.locator(f"[data-move='{prompt.round}']")).not_to_be_attached()

    async def finish(self):
        while self.trip.site:
            await self.tap()

    async def fly(self, sector):
        await self.launch(sector)
        await self.finish()


async def enlist(page, race):
    await button(page, race).click()
    await button(page, "Face 3").click()
    await page.locator(".sv-names button:enabled").first.click()
    await button(page, "Fly as").click()
    await expect(button(page, "Hangar")).to_be_visible()


async def solo_pilot(hall, server):
    room = await new_room(server, "solo-salvage", modules=GALAXY)
    page = await hall.open(room, SOLO_SEAT, PHONE)
    await enlist(page, "Robot")
    return room, page, FlightView(room, SOLO_SEAT, page)


async def warp_home(room, page):
    await button(page, "Warp home").click()
    await expect(page.get_by_text("Home at last")).to_be_visible()
    assert room.game[Scores].finished
    await button(page, "Play again").click()
    await expect(page.get_by_role("heading", name="New pilot")).to_be_visible()


async def test_a_solo_pilot_flies_shops_meets_monsters_and_a_stranger_and_warps_home(hall, server):
    room, page, cockpit = await solo_pilot(hall, server)
    await cockpit.launch(1)
    await button(page, "Got it").click()
    await expect(page.get_by_text("Run out of moves and you lose the ship")).to_be_visible()
    await cockpit.tap()
    await button(page, "Key").click()
    await expect(page.get_by_text("Flying through it costs a shield")).to_be_visible()
    await button(page, "Back to the flight").click()
    assert await serious_violations(page) == []
    before = await page.locator(".sv-board").inner_html()

    await page.reload()

    assert re.sub(r"rotate\(.*?\)", "", await page.locator(".sv-board").inner_html()) == re.sub(
        r"rotate\(.*?\)", "", before
    )
    await cockpit.finish()
    await cockpit.fly(4)
    await button(page, "Hangar").click()
    await button(page, "Buy Extra missile").click()
    await expect(page.get_by_role("img", name="1 of 3")).to_be_visible()
    assert await serious_violations(page) == []
    await room.submit("mine", lambda history, now: with_event(history, Launched(SOLO_SEAT, 2, given("@.M..E"))))
    await expect(page.get_by_role("img", name=f"Credits: {room.game[Pilot, SOLO_SEAT].credits}")).to_be_visible()
    await cockpit.skip_lessons()
    await button(page, "Fire at the mine").click()
    await expect(page.get_by_text("The orange hexes cost a shield")).to_be_visible()
    assert cockpit.trip.flight.missiles == 4
    await look_away_until(room, page, lambda game: game[Trip, SOLO_SEAT].meeting)
    await cockpit.finish()
    await look_away_until(room, page, lambda game: GO_HOME in prompts(game, SOLO_SEAT))
    await warp_home(room, page)


@pytest.mark.long
async def test_a_whole_solo_galaxy_is_flown_by_clicking(hall, server):
    room, page, cockpit = await solo_pilot(hall, server)
    while GO_HOME not in (offered := prompts(room.game, SOLO_SEAT)):
        await cockpit.fly(offered[LAUNCH].default)
    await warp_home(room, page)


@pytest.mark.long
async def test_two_children_scan_one_code_fly_at_once_and_the_room_strikes_with_its_pieces(hall, server):
    room = await new_room(server, "salvage", modules=GALAXY)
    await skip_to(room, "salvage", "rules")
    tablet, projector = await hall.open(room, "team:blue"), await hall.open(room, "map")
    await expect(tablet.get_by_role("navigation").get_by_text("Pilots")).to_be_visible()
    await expect(tablet.get_by_text("Tap a yellow hex")).to_have_count(1)
    await skip_to(room, "salvage", "launch")
    await expect(tablet.get_by_text("Let your pilots scan this code.")).to_have_count(1)
    code = await tablet.locator("[data-link]").first.get_attribute("data-link")
    phones = [await hall.visit(code, PHONE), await hall.visit(code, PHONE)]
    await expect(phones[1].locator(".sv-names button")).to_have_count(6)
    names = await phones[1].locator(".sv-names button").all_inner_texts()
    await answer(room, "airlock:green", ENLIST, {"race": "robot", "look": 0, "name": names[0]})
    await expect(button(phones[1], f"{names[0]} is taken")).to_be_disabled()
    assert await phones[1].locator(".sv-names button").all_inner_texts() == names
    for phone, race in zip(phones, ("Human", "Alien"), strict=True):
        await enlist(phone, race)
    await expect(projector.get_by_text("3 pilots")).to_be_visible()
    first, second = (
        FlightView(room, who.seat, phone) for who, phone in zip(room.game[Recruits].recruits[1:], phones, strict=True)
    )

    await second.launch(1)
    await first.page.get_by_role("link", name="Swap").click()
    await button(first.page, room.game[Pilot, second.seat].who.name).last.click()
    await expect(first.page.get_by_text("in the middle of a flight")).to_be_visible()
    await button(first.page, "No, go back").click()
    await button(first.page, room.game[Pilot, first.seat].who.name).last.click()
    await button(first.page, "Yes, that is me").click()
    await first.fly(1)
    await second.finish()
    rich = max(first, second, key=lambda each: room.game[Pilot, each.seat].credits)
    await button(rich.page, "Hangar").click()
    await button(rich.page, "Buy Team sticker").click()
    await expect(rich.page.get_by_role("img", name="1 of 6")).to_be_visible()

    assert (room.game[Explored].completed, room.game[Donated, "blue"].stickers) == ((1,), 1)
    await second.page.close()
    await skip_to(room, "invasions", "plan")
    await button(tablet, "Pilots").click()
    await button(tablet, "Fly on this tablet").click()
    await expect(button(tablet, "Your team is needed")).to_be_visible()
    await tablet.close()
    await look_away_until(room, projector, lambda game: game[Explored].finds)
    await skip_to(room, "bell")
    await expect(projector.get_by_text("found the")).to_be_visible()
    await skip_to(room, "salvage", "drive")
    await expect(projector.get_by_text("The pilots strike back")).to_be_visible()
    await expect(first.page.get_by_text("The hunt is over")).to_be_visible()
