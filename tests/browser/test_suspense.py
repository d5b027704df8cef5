"""What a tablet shows while the projector builds up to a result, and once its task is done."""

from playwright.async_api import expect

from spacequest.rules.invasions.fights import fight
from spacequest.stages.cues import NEXT
from tests.browser import clicks
from tests.browser.hall import PHONE
from tests.browser.scenes import caught_up, still_room
from tests.rooms import answer, play_to, skip_to


async def test_a_tablet_learns_each_result_after_the_projector_even_if_it_reloads(hall, server, holds):
    room = await still_room(server, twists={"fidler": {"fixed_strength": 1}})
    await skip_to(room, "opening", "stickers")
    projector, phone = await hall.open(room, "map"), await hall.open(room, "team:blue", PHONE)
    tablet = phone.locator("main")
    await clicks.answer(phone, "stickers.place")
    await expect(tablet).to_contain_text("Wait for the bell")
    await expect(tablet).not_to_contain_text("Place your")

    await play_to(room, "invasions", "attack")
    await caught_up(projector, room)
    await answer(room, "overseer", "invasions.face", 1)
    await expect(phone.get_by_role("img", name="The die is rolling")).to_be_visible()
    holds[-1][1]()
    await expect(phone.locator(".bout-verdict")).to_contain_text(fight(room.game).defender.name)

    await skip_to(room, "fidler", "victory")
    await expect(projector.get_by_role("heading", name="Earth is saved")).to_be_visible()
    await phone.reload()
    await expect(tablet.get_by_role("status")).to_have_text("Watch the big screen!")
    await expect(tablet).not_to_contain_text("saved")
    holds[-1][1]()
    await expect(tablet).to_contain_text("against 1. You did it together.")

    await skip_to(room, "scoring", "place")
    await answer(room, "overseer", NEXT)
    await expect(projector.locator(".score:not(.unknown)")).to_have_count(2)
    await expect(phone.locator(".team-list > li")).to_have_count(1)
    holds[-1][1]()
    await expect(phone.locator(".team-list > li")).to_have_count(2)
