from playwright.async_api import expect
from structlog.testing import capture_logs

from spacequest.stages.flow import CurrentStep
from tests.browser.evening import button
from tests.browser.hall import LAPTOP
from tests.browser.test_setting_up import set_up
from tests.promises.test_faults import break_when
from tests.rooms import answer, new_room


async def test_a_game_that_cannot_be_drawn_is_undone_from_its_console_and_another_starts_only_when_agreed(
    hall, server, monkeypatch
):
    first = await new_room(server)
    await answer(first, "overseer", "cue.next")
    await server.shut(first.id, "")
    break_when(monkeypatch, "prompts", lambda game: game[CurrentStep].count == first.game[CurrentStep].count)

    with capture_logs():
        console = await hall.open(await server.open(first.id), "overseer", LAPTOP)
        await expect(console.get_by_text("A fault in Space Quest")).to_be_visible()
        await console.get_by_role("button", name="Undo").first.click()
        await console.get_by_role("dialog").get_by_role("button", name="Undo").first.click()
        await expect(console.get_by_text("A fault in Space Quest")).to_be_hidden()

    page = await set_up(hall, server)
    await button(page, "Start the game").click()
    await expect(page.get_by_text("Another game has a screen connected")).to_be_visible()
    assert server.library.ids() == [first.id]
    await button(page, "Start a new game anyway").click()
    await page.wait_for_url("**/overseer#*")
    assert len(server.library.ids()) == 2
