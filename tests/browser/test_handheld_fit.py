"""The tablet and the Station on every size of device, with the worst names a host can type."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from spacequest.rules.invasions.orders import OrderOfPlay, options
from spacequest.rules.map.board import holdings
from spacequest.stages.flow import CurrentStep
from spacequest.stages.teams import Teams
from tests.browser import clicks
from tests.browser.hall import PHONE, first_load, serious_violations
from tests.browser.scenes import photograph_builds, still_room, tour
from tests.rooms import answer, skip_to
from tests.table import scenario_with

MEASURE = Path(__file__).with_name("fit_faults.js").read_text()
UPRIGHT = [PHONE, (768, 1024), (1024, 1366)]
EITHER_WAY = [*UPRIGHT, *((height, width) for width, height in UPRIGHT)]
AWKWARD = ["W" * 40, "הכוכבים הכחולים של הצפון", "🚀🐙 Space squids 🐙🚀", '<b>"Bold" & co</b>']
FIRST_LOAD_BYTES = 135_000

every_size = pytest.mark.parametrize(
    ("count", "sizes"),
    [(8, [PHONE, (640, 360)]), *(pytest.param(count, EITHER_WAY, marks=pytest.mark.long) for count in (3, 5, 8))],
)


def awkward_teams(count):
    classic = scenario_with()
    teams = [
        {
            "id": team.id,
            "name": f"{at}{AWKWARD[at % 4]}"[:40],
            "colour": team.colour,
            "emblem": team.emblem,
            "leader": AWKWARD[at % 4],
            "planets": [f"{name}{AWKWARD[place % 4]}"[:40] for place, name in enumerate(team.planets)],
            "briefing": team.briefing,
        }
        for at, team in enumerate((classic.teams + classic.spare_teams)[:count])
    ]
    return {"teams": teams, "spare_teams": [], "rules": {"fixed_cards": {}}}


async def faults_at(page, sizes):
    found = {}
    for width, height in sizes:
        await page.set_viewport_size({"width": width, "height": height})
        if faults := await page.evaluate(MEASURE):
            found[width, height] = faults
    return found


async def shows_step(page, room):
    await expect(page.locator(f'main[data-count="{room.game[CurrentStep].count}"]')).to_be_attached()


@every_size
async def test_the_tablet_fits_from_a_phone_to_a_large_tablet_either_way_up(hall, server, count, sizes):
    room = await still_room(server, **awkward_teams(count))
    await skip_to(room, "invasions", "plan")
    team = room.game[OrderOfPlay].order[0]
    await answer(room, "station", f"station.buy/{team}", {"pay": 40, "what": "W" * 40, "placed_by": "team"})
    page = await hall.open(room, f"team:{team}", PHONE)

    await expect(page.get_by_role("heading", level=1)).to_have_text(room.game[Teams].by_id[team].name)
    await page.locator("[data-option]").first.click()
    assert await faults_at(page, sizes) == {}
    for tab in ("map", "rules", "station", "planets"):
        await clicks.open_tab(page, tab)
        assert await faults_at(page, sizes) == {}, tab

    await clicks.bring_up(page, "stickers.place")
    await page.locator("[data-fill]").click()
    assert await faults_at(page, sizes) == {}

    await answer(room, f"team:{team}", "invasions.order", next(iter(options(room.game, team))))
    await skip_to(room, "invasions", "attack")
    await answer(room, "overseer", "invasions.face", 5)
    await answer(room, "overseer", "announce.send", {"to": team, "text": "Come to the map, please. " * 4})
    await expect(page.get_by_text("Come to the map, please.")).to_be_visible()
    assert await faults_at(page, sizes) == {}
    await expect(page.locator(".handheld b", has_text="Bold")).to_have_count(0)


@every_size
async def test_the_station_fits_and_is_accessible(hall, server, count, sizes):
    room = await still_room(server, **awkward_teams(count))
    await skip_to(room, "invasions", "plan")
    page = await hall.open(room, "station")
    payment = [[holdings(room.game, "blue")[0], 0, 1]]
    await answer(room, "team:blue", "station.order", {"material": "paper", "stickers": payment})
    await clicks.buy(page, "blue")
    await photograph_builds(room)

    assert await serious_violations(page) == []
    assert await faults_at(page, sizes) == {}
    await page.locator('[data-team="blue"]').click()
    await page.locator('[data-option="Good"]').click()
    assert await faults_at(page, sizes) == {}
    for tab in ("orders", "stock", "gallery"):
        await clicks.open_tab(page, tab)
        assert await faults_at(page, sizes) == {}, tab
    assert await serious_violations(page) == []


@pytest.mark.parametrize(
    "tab", ["planets", *(pytest.param(t, marks=pytest.mark.long) for t in ("map", "station", "rules"))]
)
async def test_the_tablet_is_accessible(hall, room, tab):
    await skip_to(room, "invasions", "plan")
    page = await hall.open(room, "team:purple")
    await page.locator("[data-option]").first.click()
    await clicks.open_tab(page, tab)

    assert await serious_violations(page) == []


@pytest.mark.long
@pytest.mark.parametrize("count", [3, 5, 8])
async def test_every_step_of_a_game_fits_is_accessible_and_survives_a_reload(hall, server, count):
    room = await still_room(server, **awkward_teams(count))
    page = await hall.open(room, "team:blue", PHONE)

    async for scene in tour(room):
        await shows_step(page, room)
        assert await faults_at(page, EITHER_WAY) == {}, scene
        before = await page.locator("main").text_content()
        await page.reload()
        await expect(page.locator("main")).to_have_text(before)
        if count == 5:
            assert await serious_violations(page) == [], scene


async def test_a_tablets_first_load_is_small(hall, room):
    page = await hall.open(room, "team:blue")

    loaded = await first_load(page)

    fonts = await page.evaluate("[...document.fonts].filter(f => f.status == 'loaded').map(f => f.family + f.weight)")
    assert sum(entry["name"].endswith(".woff2") for entry in loaded) == len(fonts)
    # No light digit is shown, but the browser sometimes fetches them all the same.
    shown = [font for font in fonts if font != "Digits400"]
    assert shown == ["Orbitron700", "Digits700", "Atkinson Hyperlegible400", "Atkinson Hyperlegible700"]
    assert sum(entry["transferSize"] for entry in loaded) < FIRST_LOAD_BYTES


async def test_a_tablet_plays_on_when_its_scenery_never_arrives(hall, server):
    room = await still_room(server)
    page = await hall.open(room, "team:blue", PHONE)
    await expect(page.locator(".team-homeland")).to_be_attached()
    needed = await page.evaluate("[...document.head.querySelectorAll('[href], [src]')].map(e => e.href ?? e.src)")
    await page.route(lambda url: url.endswith(".js") and url not in needed, lambda route: route.abort())

    await page.reload()
    await skip_to(room, "opening", "stickers")

    await expect(page.locator('[data-prompt="stickers.place"]')).to_be_visible()
    await page.close()
    assert all("ERR_FAILED" in problem for problem in hall.problems)
    hall.problems.clear()


async def test_every_tab_of_a_festival_is_on_a_phone(hall, server):
    room = await still_room(server, scenario="festival")
    await skip_to(room, "salvage", "launch")
    page = await hall.open(room, "team:blue", PHONE)

    await expect(page.locator('[data-tab="salvage"]')).to_be_visible()
    assert await faults_at(page, [PHONE]) == {}
