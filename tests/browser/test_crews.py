import pytest
from playwright.async_api import expect

from spacequest.stages.devices import NONE_YET, has_device
from tests.browser.evening import button
from tests.browser.hall import LAPTOP, PHONE, PROJECTOR
from tests.promises.wires import eventually
from tests.rooms import answer, new_room, skip_to
from tests.services.test_photos import phone_photo


async def test_a_team_rests_then_merges_and_its_tablet_and_children_follow(hall, room):
    await room.note("children", {"blue": ["Ann"], "green": ["Bo"]})
    await skip_to(room, "invasions", "plan")
    console, tablet = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "team:green", PHONE)
    await button(console, "Sit out…").click()
    await console.get_by_label("Sit out: Green").click()
    await expect(tablet.get_by_role("heading", name="Resting")).to_be_visible()

    await answer(room, "overseer", "teams.merge", {"team": "green", "into": "blue"})
    await expect(tablet.get_by_role("heading", name="Blue", exact=True)).to_be_visible()
    await button(console, "Close").click()
    await expect(console.locator(".team-line", has_text="10 planets")).to_contain_text("Bo")
    await expect(console.locator(".team-line")).to_have_count(4)

    await room.submit("undo", lambda log, now: log.revise(log.undo(len(log.entries) - 1), "undo", now))
    await expect(tablet.get_by_role("heading", name="Green", exact=True)).to_be_visible()


@pytest.mark.parametrize("gets_its_own", [False, True])
async def test_a_team_that_was_joined_by_one_with_a_tablet_has_only_its_own_after_an_undo(hall, server, gets_its_own):
    room = await new_room(server, equipped=False)
    await skip_to(room, "invasions", "plan")
    tablet = await hall.open(room, "team:green", PHONE)
    await eventually(lambda: has_device(room.game, "green"))
    merge = len(room.history.entries)
    await answer(room, "overseer", "teams.merge", {"team": "green", "into": "white"})
    await eventually(lambda: has_device(room.game, "white"))
    if gets_its_own:
        await hall.open(room, "team:white", PHONE)

    await room.submit("undo", lambda log, now: log.revise(log.undo(merge), "undo", now))

    await expect(tablet.get_by_role("heading", name="Green", exact=True)).to_be_visible()
    await eventually(lambda: any(entry.prompt == NONE_YET for entry in room.history.entries[: room.saved]))
    await eventually(lambda: has_device(room.game, "white") == gets_its_own)
    assert has_device(room.game, "green")


async def test_a_flagship_photographed_at_the_console_joins_the_attack(hall, room):
    await skip_to(room, "fidler", "pledge")
    console, projector = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "map", PROJECTOR)
    await console.get_by_role("button", name="Flagships: 0 of 5").click()
    photo = {"name": "ship.jpg", "mimeType": "image/jpeg", "buffer": phone_photo()}
    await console.get_by_label("Photo: The flagship of Green").set_input_files(photo)
    await expect(projector.locator(".flagship image")).to_have_count(1)
    await expect(projector.locator(".flagship .emblem-shape")).to_have_count(4)

    await room.erase("children")
    await expect(projector.locator(".flagship .emblem-shape")).to_have_count(5)
