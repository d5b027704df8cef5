"""Firefox, and Safari's engine."""

import pytest

from spacequest.rules.invasions.stage import FOUGHT
from spacequest.stages.flow import CurrentStep, Turn, War
from tests.browser.evening import Evening, unhurried_room
from tests.browser.hall import PHONE, TABLET
from tests.browser.scenes import still_room
from tests.browser.test_whole_evening import WHOLE_GAME, answered, winner
from tests.browser.webdriver import firefox, webkit
from tests.rooms import play_to, play_until

pytestmark = [pytest.mark.long, pytest.mark.parametrize("launch", [firefox, webkit])]
SCREENS = {"overseer": TABLET, "coordinator": PHONE, "station": PHONE, "team:blue": PHONE, "map": TABLET}
# How many animations each phase has, noted as it begins, because a slow test would miss it.
WATCH_THE_BATTLE = """() => { window.battleTold = new Promise((done) => {
  const phases = {};
  new MutationObserver(() => {
    const battle = document.querySelector(".battle");
    if (battle) phases[battle.dataset.phase] ??= battle.getAnimations({ subtree: true }).length;
    if ("over" in phases) done(phases);
  }).observe(document.body, { subtree: true, attributes: true, childList: true });
}); }"""


async def test_a_hall_plays_a_whole_game(server, tmp_path_factory, launch):
    room = await unhurried_room(server)
    async with launch(tmp_path_factory.mktemp("browser")) as browser:
        screens = {seat: await browser.open(room, seat, size) for seat, size in SCREENS.items()}

        await Evening(room, screens).play()

        await screens["map"].get_by_text(f"Victory to {winner(room)}").wait_for()
        for seat, screen in screens.items():
            assert await screen.evaluate("() => problems") == [], seat
            assert await screen.evaluate("() => document.documentElement.scrollWidth <= innerWidth"), seat
    assert (room.game[Turn].number, room.game[War].outcome) == (9, "saved")
    assert answered(room) >= WHOLE_GAME


async def test_the_projector_plays_a_battle_through_to_its_result(server, tmp_path_factory, launch):
    room = await still_room(server, modules={"deals": False})
    await play_to(room, "invasions", "attack")
    async with launch(tmp_path_factory.mktemp("browser"), motion=True) as browser:
        projector = await browser.open(room, "map", (800, 450))
        await projector.locator(".battle").wait_for()
        await projector.evaluate(WATCH_THE_BATTLE)

        await play_until(room, lambda game: game[CurrentStep].step in FOUGHT)

        assert (await projector.evaluate("() => battleTold"))["clash"] > 10
        assert await projector.evaluate("() => problems") == []
