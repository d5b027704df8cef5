from playwright.async_api import expect

from spacequest.bots.autoplay import play_out
from spacequest.reports.exports import as_page
from spacequest.reports.story import tell
from tests.browser.hall import HOST, LAPTOP, PHONE, TABLET, serious_violations
from tests.reports.games import MARKUP, awkward_teams, log_of
from tests.table import scenario_with

OFF_SCREEN = """[...document.querySelectorAll(".saga :is(h1, h3, li, p, svg)")].filter((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
}).map((element) => element.textContent)"""


def crowded_game():
    return play_out(scenario_with(**awkward_teams(8)), "1")


async def test_the_overseer_tells_the_story_and_every_page_fits_the_projector(hall, server):
    history = crowded_game()
    story = tell(history.in_force())
    room = await server.open(server.library.create(history, "hall", {}))
    console, projector = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "map", TABLET)

    await console.get_by_role("button", name="Tell the story on the projector").click()
    await expect(console.get_by_role("slider")).not_to_have_value("0")
    await console.get_by_role("slider").fill("0")
    await expect(projector.get_by_text(story.moments[0].caption)).to_be_visible()
    await console.get_by_role("slider").fill("3")
    await expect(projector.get_by_text(story.moments[3].caption)).to_be_visible()
    await projector.reload()
    await expect(projector.get_by_text(story.moments[3].caption)).to_be_visible()
    assert await projector.evaluate(OFF_SCREEN) == []
    assert await serious_violations(console) == []

    await console.get_by_role("slider").blur()
    chapters, reasons = [chapter.title for chapter in story.chapters], (award.reason for award in story.awards)
    # Eight teams' votes take several pages.
    votes = chapters.index("Who voted for whom")
    chapters[votes : votes + 1] = "Ballot 1", "Ballot 3", "Ballot 5", "Thrown off:"
    for page, words in enumerate((story.ending, *chapters, *reasons, *story.questions)):
        await console.keyboard.press("PageDown" if page % 2 else "Space")
        await expect(projector.get_by_text(words).locator("visible=true").first).to_be_visible()
        assert await projector.evaluate(OFF_SCREEN) == [], words
    await expect(console.get_by_role("button", name="The end")).to_be_disabled()
    await console.keyboard.press("PageUp")
    await expect(projector.get_by_text(story.questions[-2])).to_be_visible()
    async with console.expect_popup() as opened:
        await console.evaluate("link => { open(link); }", projector.url)
    await expect((await opened.value).get_by_text(story.questions[-2])).to_be_visible()
    await (await opened.value).keyboard.press("PageUp")
    await expect(projector.get_by_text(story.questions[-3])).to_be_visible()

    await console.get_by_role("button", name="Awards").click()
    await expect(projector.get_by_text(story.awards[0].title)).to_be_visible()
    await expect(projector.get_by_text(story.awards[1].title)).to_be_hidden()
    assert await serious_violations(projector) == []
    await console.get_by_role("button", name="Take it off the projector").click()
    await expect(projector.locator(".saga")).to_have_count(0)


async def test_the_exported_page_tells_it_all_from_one_file(hall):
    history = crowded_game()
    story = tell(history.in_force())
    page = await hall.visit("data:text/html,", PHONE)
    await page.route("**/story.html", lambda route: route.fulfill(body=as_page(log_of(history))))
    requests = []
    page.on("request", lambda request: request.url.startswith("http") and requests.append(request.url))

    await page.goto(f"http://{HOST}/story.html")

    await page.get_by_role("button", name="Play").click()
    await expect(page.get_by_role("slider")).not_to_have_value("0")
    await page.get_by_role("slider").fill(str(len(story.moments) - 1))
    await expect(page.get_by_text("The war is over.")).to_be_visible()
    await expect(page.get_by_role("button", name="Play")).to_be_visible()
    shown = await page.locator("main").text_content()
    assert all(words in shown for words in (MARKUP, "rigged", *story.questions, *(a.title for a in story.awards)))
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert await serious_violations(page) == []
    assert len(requests) == 1
