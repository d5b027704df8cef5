import re

import pytest
from playwright.async_api import expect

from spacequest.reports.paper import SHEETS, print_sheet, sheets_for
from tests.browser.hall import LAPTOP, serious_violations
from tests.languages import in_language
from tests.reports.games import awkward_teams
from tests.table import Table

# A headless browser has no print dialog, so this notes what would have been in it.
NOTE_PRINTS = """window.print = () => {
  const { fontFamily } = getComputedStyle(document.querySelector("h1"));
  const fonts = [...document.fonts].filter(({ status }) => status === "loaded").length;
  top.printed = { text: document.body.textContent, address: location.href, fontFamily, fonts };
}"""
PAGES_FOR_EIGHT_TEAMS = {"planet-cards": 8, "ballots": 8, "map": 1, "leaders-manual": 1, "price-list": 1, "kit-list": 1}


async def test_the_console_prints_and_saves_with_no_token_in_any_address(hall, room):
    console = await hall.open(room, "overseer", LAPTOP)
    await console.context.add_init_script(NOTE_PRINTS)
    addresses = []
    console.on("request", lambda request: addresses.append(request.url))
    await console.get_by_role("button", name="More").click()
    await console.get_by_role("dialog").get_by_role("button", name="Print and export").click()
    await expect(console.get_by_role("button", name=re.compile("^Print: "))).to_have_count(len(sheets_for(room.game)))
    assert await serious_violations(console) == []

    await console.get_by_role("button", name="Print: Seat cards").click()
    await expect(console.locator("iframe")).to_have_count(1)
    printed = await console.evaluate(
        "new Promise(function look(done) { window.printed ? done(printed) : setTimeout(look, 20, done); })"
    )

    assert room.link("team:blue") in printed["text"]
    assert printed["address"].endswith("/paper/frame")
    assert printed["fontFamily"].startswith("Orbitron") and printed["fonts"] == 12
    for button, name, words in (
        ("Save: Where the game stands", "secret-state.html", "Monor"),
        ("Save the story as a web page", "space-quest-story.html", "The war is not over yet"),
        ("Save the log for a spreadsheet", "space-quest-log.csv", '\ufeff"seq"'),
        ("Save the log as JSON", "space-quest-log.json", '{"format": 1'),
    ):
        async with console.expect_download() as saving:
            await console.get_by_role("button", name=button).click()
        file = await saving.value
        assert file.suggested_filename == name and words in (await file.path()).read_text("utf-8")
    assert not any(room.token("overseer") in address for address in addresses)


@pytest.mark.parametrize(
    ("paper", "language"),
    [
        ("Letter", "en"),
        *(pytest.param(*case, marks=pytest.mark.long) for case in (("A4", "en"), ("Letter", "es"), ("Letter", "he"))),
    ],
)
async def test_the_pack_fits_the_paper(hall, paper, language):
    with in_language(language):
        game = Table(**awkward_teams(8)).game
        sheets = {name: print_sheet(SHEETS[name], game).decode() for name in PAGES_FOR_EIGHT_TEAMS}
    page = await hall.visit("data:text/html,")

    for name, pages in PAGES_FOR_EIGHT_TEAMS.items():
        await page.set_content(sheets[name])
        assert len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper))) == pages, name
        assert await page.evaluate("document.body.scrollWidth <= document.body.clientWidth"), name
