"""Every scene fits the screen, and owners can be told apart without colour."""

import io

import pytest
from PIL import Image
from playwright.async_api import expect

from spacequest.engine.codec import plain
from spacequest.files import SCENARIOS
from spacequest.reports.story import tell
from spacequest.rules.map.board import Atlas, Board
from spacequest.rules.scoring import Scores
from spacequest.stages.cues import NEXT
from tests.browser.hall import LAPTOP, PROJECTOR, serious_violations
from tests.browser.scenes import caught_up, layout_faults, photograph_builds, still_room, tour
from tests.rooms import answer, play_to, play_until, skip_to
from tests.table import scenario_with

SMALL, FOUR_K = (1024, 768), (3840, 2160)
SIZES = (SMALL, PROJECTOR, FOUR_K)
HALL_SCENARIOS = sorted(file.stem for file in SCENARIOS.glob("*.toml") if not scenario_with(file.stem).solo)
ENDINGS = {"victory": 0, "defeat": 9999}
LONG_NAMES = ("The Wonderful Wandering Wombat Worlds", "כוכב הלכת הגדול והמופלא של החלל", "<b>🚀 “Mars”</b> & more")

FLAGS = """[...document.querySelectorAll(".map-label")].map((flag) => ({
  emblem: flag.querySelector("path").getAttribute("d"),
  box: flag.querySelector("path").getBoundingClientRect().toJSON(),
  size: flag.querySelector("text").getAttribute("font-size") * flag.getScreenCTM().a,
}))"""
# Measured in the instant that the banner appears, since it soon goes.
WATCH_FOR_THE_BELL = """() => {
  window.underTheBell = new Promise((done) => new MutationObserver(() => {
    const banner = document.querySelector(".bell p")?.getBoundingClientRect();
    const boxes = [...document.querySelectorAll(".map-planet, .headline, .war-turn")]
      .map((part) => part.getBoundingClientRect());
    const hidden = boxes.filter(({ top, bottom }) => top < banner?.bottom || bottom > innerHeight);
    if (banner) done({ parts: boxes.length, hidden: hidden.length });
  }).observe(document.body, { subtree: true, childList: true }));
}"""


def with_long_names():
    classic = scenario_with()
    teams = [plain(team) for team in classic.teams + classic.spare_teams]
    for number, team in enumerate(teams):
        team["name"] = f"{number} {LONG_NAMES[number % 3]}"
        team["planets"] = [f"{number}{place} {LONG_NAMES[place % 3]}" for place in range(5)]
    return {"teams": teams[:5], "spare_teams": teams[5:]}


async def projector(hall, server, team_count, theme, ending="victory", **changes):
    fidler = {"fixed_strength": ENDINGS[ending], "after_shortfall": "appeal"}
    room = await still_room(server, team_count=team_count, twists={"fidler": fidler}, **changes)
    await answer(room, "overseer", "direction.light", "on" if theme == "light" else "off")
    return room, await hall.open(room, "map", SMALL)


async def without_the_bell(page, room):
    """The scene is smaller while the turn's banner is up, and a reload rings no bell."""
    await page.reload()
    await caught_up(page, room)


async def resize(page, size):
    await page.set_viewport_size({"width": size[0], "height": size[1]})


async def faults_at(page, sizes):
    faults = []
    for size in sizes:
        await resize(page, size)
        faults += [(size, fault) for fault in await layout_faults(page)]
    return faults


async def faults_by_scene(page, room, sizes, audited):
    found = {}
    async for scene in tour(room):
        await photograph_builds(room)
        await caught_up(page, room)
        found[scene] = await serious_violations(page) if audited(scene) else []
        found[scene] += await faults_at(page, sizes)
    return found


async def test_every_scene_fits_the_smallest_projector_with_the_most_teams_and_the_longest_names(hall, server):
    room, page = await projector(hall, server, 8, "light", "defeat", **with_long_names())
    audited = {"opening welcome", "invasions captured", "asteroid out", "scoring no-winner"}

    found = await faults_by_scene(page, room, [SMALL], audited.__contains__)

    assert {*audited, "fidler appeal", "fidler defeat"} <= found.keys()
    assert {scene: faults for scene, faults in found.items() if faults} == {}


@pytest.mark.long
@pytest.mark.timeout(1200)
@pytest.mark.parametrize(("theme", "ending"), [("dark", "victory"), ("light", "defeat")])
@pytest.mark.parametrize("teams", [3, 5, 8])
async def test_every_scene_fits_every_projector_and_passes_axe(hall, server, teams, theme, ending):
    room, page = await projector(hall, server, teams, theme, ending)

    found = await faults_by_scene(page, room, SIZES, lambda scene: True)

    assert f"fidler {ending}" in found
    assert {scene: faults for scene, faults in found.items() if faults} == {}


@pytest.mark.long
@pytest.mark.timeout(1200)
@pytest.mark.parametrize(("scenario", "teams"), [("classic", 5), *((scenario, 8) for scenario in HALL_SCENARIOS)])
async def test_no_word_of_any_scene_or_of_the_story_is_cut_with_the_longest_names(hall, server, scenario, teams):
    room, page = await projector(hall, server, teams, "dark", scenario=scenario, **with_long_names())

    found = await faults_by_scene(page, room, [SMALL, PROJECTOR], lambda scene: False)
    console = await hall.open(room, "overseer", LAPTOP)
    await console.get_by_role("button", name="Tell the story on the projector").click()
    await expect(console.get_by_role("button", name="Take it off the projector")).to_be_visible()
    await expect(page.locator(".saga-map")).to_be_visible()
    found["time-lapse"] = await faults_at(page, [SMALL, PROJECTOR])
    story = tell(room.history.in_force())

    def shown(words):
        return page.get_by_text(words).locator("visible=true")

    async def turn_to(words):
        await console.keyboard.press("PageDown")
        await expect(shown(words).first).to_be_visible()
        found[words] = await faults_at(page, [SMALL, PROJECTOR])

    await turn_to(story.ending)
    for chapter in story.chapters:
        await turn_to(chapter.title)
        # A long chapter goes on over more pages.
        for deed in chapter.deeds:
            if deed.heading and not await shown(deed.heading).count():
                await turn_to(deed.heading)
    for words in (*(award.reason for award in story.awards), *story.questions):
        await turn_to(words)

    assert {scene: faults for scene, faults in found.items() if faults} == {}


async def test_every_line_of_a_crowded_scoreboard_can_be_read(hall, server):
    room = await still_room(server, scenario="festival", seed="3", team_count=8)
    await play_until(room, lambda game: game[Scores].finished)
    page = await hall.open(room, "map", SMALL)
    await caught_up(page, room)

    assert await faults_at(page, [SMALL, PROJECTOR]) == []
    rows = zip(room.game[Scores].standings[::-1], await page.locator(".score-lines").all_inner_texts(), strict=True)
    for standing, row in rows:
        assert all(line.label in row for line in standing.lines)


@pytest.mark.parametrize(("teams", "size"), [(3, PROJECTOR), (8, SMALL)])
async def test_the_turns_banner_covers_no_planet_or_headline(hall, server, teams, size):
    room = await still_room(server, team_count=teams, **with_long_names())
    await skip_to(room, "bell")
    page = await hall.open(room, "map", size)
    await caught_up(page, room)
    await page.evaluate(WATCH_FOR_THE_BELL)

    await answer(room, "overseer", NEXT)

    assert await page.evaluate("window.underTheBell") == {"parts": len(room.game[Board].owners) + 2, "hidden": 0}


async def test_planets_names_are_large_enough_to_read_from_the_back(hall, server):
    room, page = await projector(hall, server, 5, "dark")
    await play_to(room, "invasions", "captured")
    await without_the_bell(page, room)

    for size in SIZES:
        await resize(page, size)
        assert await layout_faults(page) == []
        flags = await page.evaluate(FLAGS)
        assert len(flags) == 25
        assert min(flag["size"] for flag in flags) >= 0.024 * size[1]


@pytest.mark.parametrize(
    ("teams", "theme"),
    [
        pytest.param(teams, theme, marks=() if (teams, theme) == (8, "dark") else pytest.mark.long)
        for teams in (3, 5, 8)
        for theme in ("dark", "light")
    ],
)
async def test_in_greyscale_every_planet_shows_an_emblem_that_only_its_owner_has(hall, server, teams, theme):
    room, page = await projector(hall, server, teams, theme)
    await play_to(room, "bell", turn=1)
    await without_the_bell(page, room)
    owners = room.game[Board].owners
    assert owners != room.game[Atlas].homes

    flags = await page.evaluate(FLAGS)
    grey = Image.open(io.BytesIO(await page.screenshot())).convert("L")

    emblems = [flag["emblem"] for flag in flags]
    assert len(set(zip(owners, emblems, strict=True))) == len(set(emblems)) == teams
    for box in (flag["box"] for flag in flags):
        darkest, lightest = grey.crop((box["left"] - 1, box["top"], box["right"] + 1, box["bottom"])).getextrema()
        assert lightest - darkest > 100
