"""Every scenario on every screen, in a padded pseudo-language and in the bundled ones."""

import pytest
from playwright.async_api import expect

from spacequest.engine.views import seats
from spacequest.scenario.layers import bundled
from spacequest.settings import Scenario
from spacequest.stages.flow import CurrentStep
from tests.browser.hall import LAPTOP, PHONE
from tests.browser.scenes import caught_up, layout_faults, still_room, tour
from tests.browser.test_handheld_fit import MEASURE as HANDHELD_FAULTS
from tests.languages import PSEUDO, english_words, in_language

SIZES = {"map": (1024, 768), "overseer": LAPTOP}
# Addresses are in no language.
WORDS = """() => {
  const labels = [...document.querySelectorAll("[aria-label], [alt], [placeholder], [title]")].flatMap((element) =>
    ["aria-label", "alt", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""));
  const drawn = [...document.querySelectorAll("svg text")].map((text) => text.textContent);
  return [document.body.innerText, ...labels, ...drawn].join(" ").replace(/http\\S*/g, "");
}"""
CLIPPED = """() => [...document.querySelectorAll("#app *:not(svg *, .unseen, .clip, input, textarea)")]
  .filter((box) => box.checkVisibility() && box.innerText && /hidden|clip/.test(getComputedStyle(box).overflowX))
  .filter((box) => [...box.childNodes].some((node) => node.data?.trim()) && box.scrollWidth > box.clientWidth + 1)
  .map((box) => `${box.innerText} is clipped`)
  .concat(document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [])"""


async def faults_of(page, seat, language):
    await page.evaluate("document.fonts.ready.then(() => new Promise(done => requestAnimationFrame(done)))")
    if seat == "map":
        faults = await layout_faults(page)
    else:
        faults = await page.evaluate(HANDHELD_FAULTS if await page.locator(".handheld").count() else CLIPPED)
    return faults + (english_words(await page.evaluate(WORDS)) if language == PSEUDO else [])


async def faults_in_a_game(hall, server, name, language):
    """By seat and fault, the first scene that has it. A seat is opened for each sort of page, as the game adds them."""
    found, pages = {}, {}
    with in_language(language, server):
        room = await still_room(server, scenario=name)
    solo = room.game[Scenario].solo
    async for scene in tour(room):
        for seat in seats(room.game).values():
            if seat.page not in pages and solo in ("", seat.id):
                pages[seat.page] = await hall.open(room, seat.id, SIZES.get(seat.id, PHONE))
                await expect(pages[seat.page].locator(".link-waiting, .too-old")).to_have_count(0)
        if "map" in pages:
            await caught_up(pages["map"], room)
        if "team" in pages and not solo:
            await expect(pages["team"].locator(f'main[data-count="{room.game[CurrentStep].count}"]')).to_be_attached()
        for seat, page in pages.items():
            for fault in await faults_of(page, seat, language):
                found.setdefault((seat, fault), scene)
    assert pages
    return found


@pytest.mark.long
@pytest.mark.timeout(1200)
@pytest.mark.parametrize(
    ("name", "language"), [*((name, PSEUDO) for name in bundled()), ("festival", "he"), ("classic", "es")]
)
async def test_no_word_on_any_screen_is_untranslated_or_clipped(hall, server, name, language):
    assert await faults_in_a_game(hall, server, name, language) == {}
