from playwright.async_api import expect
from structlog.testing import capture_logs

from spacequest.bots.client import Client
from spacequest.stages.flow import CurrentStep
from spacequest.store.recovery import restore
from tests.browser.evening import button
from tests.browser.hall import LAPTOP
from tests.browser.test_setting_up import set_up
from tests.promises.test_faults import break_when
from tests.rooms import answer, new_room, skip_to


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


async def test_a_keeper_comes_back_alone_to_a_restored_game_and_still_hears_of_its_undos(hall, server):
    async def undo_a_sale(room, team):
        await answer(room, "station", f"station.sell/{team}", "kit")
        async with Client(room.link("overseer")) as console:
            await console.request("revise", how="undo", seq=room.saved - 1)

    room = await new_room(server)
    await skip_to(room, "invasions")
    room.save.back_up()
    keeper = await hall.open(room, "station")
    for _ in range(2):
        await undo_a_sale(room, "blue")
    await expect(keeper.get_by_label("From the overseer").get_by_role("listitem")).to_have_count(2)
    await button(keeper, "Got it").click()
    await server.shut(room.id, "")
    room.save.path.write_bytes(b"scribble" * 1000)
    await keeper.reload()
    await expect(keeper.get_by_text("is damaged")).to_be_visible()

    restore(room.save.path)

    await expect(keeper.get_by_text("Who is at the counter?")).to_be_visible()
    await undo_a_sale(await server.open(room.id), "green")
    await expect(keeper.get_by_label("From the overseer")).to_contain_text("Green paid 2")
