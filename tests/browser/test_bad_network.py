"""Real browsers behind a proxy that delays, cuts and silently stalls their connections."""

import pytest
from playwright.async_api import expect

from spacequest.engine.dice import Dice
from spacequest.rules.invasions.orders import ORDERS
from spacequest.rules.scoring import Scores
from spacequest.stages.flow import CurrentStep
from tests.browser.clicks import answer, bring_up, prompt_on
from tests.browser.hall import LAPTOP, TABLET
from tests.browser.scenes import still_room
from tests.promises.wires import BadNetwork, eventually
from tests.rooms import play_to, play_until, skip_to

SIZES = {"map": LAPTOP, "team:blue": TABLET, "station": TABLET}
# Only one of two projectors can be the speaker, so their sound buttons may rightly differ.
GAME_TEXT = """() => {
  const app = document.querySelector("#app").cloneNode(true);
  app.querySelector(".projector-tools")?.remove();
  return app.textContent;
}"""


def forgive_lost_connections(hall):
    """Chromium reports every connection that the proxy cuts."""
    hall.problems[:] = [problem for problem in hall.problems if "net::" not in problem and "WebSocket" not in problem]


async def test_when_wifi_drops_silently_screens_say_so_and_an_answer_shows_as_sent_only_once_it_has_arrived(
    hall, server
):
    room = await still_room(server)
    await skip_to(room, "invasions")
    async with BadNetwork(server.address, Dice("1"), worst_delay=0) as network:
        tablet = await hall.visit(network.link(room.link("team:blue")))
        console = await hall.visit(network.link(room.link("overseer")), LAPTOP)
        order = await bring_up(tablet, "invasions.order")
        await expect(prompt_on(console, "cue.next")).to_be_visible()

        network.down = True
        network.stall()
        await order.locator('[data-option="peace"]').click()

        for page in (tablet, console):
            await expect(page.get_by_text("No connection")).to_be_visible()
        await expect(order).to_have_attribute("aria-busy", "true")
        assert ORDERS.given(room.game, "blue") is None

        network.down = False
        network.cut()

        await expect(order).not_to_have_attribute("aria-busy", "true")
        assert [entry.value for entry in room.history.entries if entry.prompt == "invasions.order"] == ["peace"]
        await hall.close()
    forgive_lost_connections(hall)


async def finish_through_cuts(hall, server, stage, stalls):
    room, dice = await still_room(server), Dice("cuts")
    await play_to(room, stage)
    async with BadNetwork(server.address, dice, worst_delay=5) as network:
        pages = {seat: await hall.visit(network.link(room.link(seat)), size) for seat, size in SIZES.items()}
        console = await hall.visit(network.link(room.link("overseer")), LAPTOP)
        await eventually(lambda: len(room.audience.feeds) == len(SIZES) + 1)
        while not room.game[Scores].finished:
            step = room.game[CurrentStep].count
            if step % 6 == 0:
                network.cut(0.7)
            elif stalls and step % 25 == 0:
                network.stall(0.7)
            if step % 3:
                await play_until(room, lambda game, step=step: game[CurrentStep].count > step)
            else:
                await expect(prompt_on(console, "cue.next")).to_have_attribute("data-round", str(step))
                await answer(console, "cue.next")
                await eventually(lambda step=step: room.game[CurrentStep].count > step)

        await eventually(lambda: room.audience.held is None)
        for seat, page in pages.items():
            fresh = await hall.open(room, seat, SIZES[seat])
            await expect(fresh.locator(".link-waiting, .too-old, [aria-busy='true']")).to_have_count(0)
            # Either may still be loading a module's script.
            for _ in range(200):
                if (old := await page.evaluate(GAME_TEXT)) == (new := await fresh.evaluate(GAME_TEXT)):
                    break
                await page.wait_for_timeout(100)
            assert old == new
        await hall.close()
    forgive_lost_connections(hall)


async def test_browsers_finish_the_finale_through_cuts_and_end_equal_to_fresh_ones(hall, server):
    await finish_through_cuts(hall, server, "fidler", stalls=False)


@pytest.mark.long
async def test_browsers_finish_a_whole_game_through_cuts_and_stalls(hall, server):
    await finish_through_cuts(hall, server, "opening", stalls=True)
