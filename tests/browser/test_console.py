import re

import pytest
from playwright.async_api import expect

from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import Purse
from spacequest.rules.invasions.fights import Fight
from spacequest.stages.flow import CurrentStep, RunningOrder
from tests import rooms
from tests.browser.clicks import answer
from tests.browser.evening import button, next_step, unhurried_room, until_moved_on
from tests.browser.hall import LAPTOP, PHONE, serious_violations
from tests.browser.scenes import caught_up, still_room
from tests.rooms import play_to, skip_to


@pytest.fixture
async def room(server):
    return await unhurried_room(server)


def sheet(page):
    return page.get_by_role("dialog")


async def held(page, hold):
    await hold.hover()
    await page.mouse.down()


async def test_the_space_bar_and_a_clicker_take_the_next_step_and_nothing_else(hall, room):
    console = await hall.open(room, "overseer", LAPTOP)
    await button(console, "Mute").click()
    await expect(button(console, "Mute")).to_have_attribute("aria-pressed", "true")

    for count, key in enumerate(("Space", "PageDown"), 1):
        await console.keyboard.press(key)
        await until_moved_on(console, count)
    await expect(console.get_by_role("heading", name="Simon says")).to_be_visible()
    await button(console, "Cards").click()
    await sheet(console).press("PageDown")
    await sheet(console).press("Escape")
    await button(console, "Pause").click()
    await button(console, "Start the clock").wait_for()

    assert room.game[CurrentStep].count == 3
    await expect(button(console, "Mute")).to_have_attribute("aria-pressed", "true")


async def test_secrets_show_only_while_held(hall, room):
    await skip_to(room, "invasions")
    console = await hall.open(room, "overseer", LAPTOP)
    secrets = {"Hold for totals": str(wealth(room.game, "blue")), "Hold to peek": "The asteroid"}

    for name, secret in secrets.items():
        await held(console, button(console, name))
        await expect(console.get_by_text(secret, exact=True).first).to_be_visible()
        await console.mouse.up()
        await expect(console.get_by_text(secret, exact=True)).to_have_count(0)

    await button(console, "Cards").click()
    monor = sheet(console).locator('[data-card="2"] .strength-value')
    await expect(monor).to_have_text(["?"] * 4)
    await held(console, button(sheet(console), "Hold to peek"))
    await expect(monor).to_have_text(["5", "3", "3", "3"])


async def test_eyes_up_announcements_and_a_call_for_the_referee(hall, room):
    await skip_to(room, "invasions")
    console, blue = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "team:blue")

    await button(console, "Eyes up").click()
    await expect(blue.get_by_role("heading", name="Eyes up!")).to_be_visible()
    await button(console, "Answer for Blue").click()
    await answer(sheet(console), "invasions.order", "peace")
    await button(sheet(console), "Close").click()
    await expect(button(console, "Answer for Blue")).to_have_count(0)
    await button(console, "Carry on").click()

    await button(console, "Announce").click()
    await answer(console, "announce.send", {"to": "blue", "text": "<b>Glue</b> down"})
    await expect(blue.get_by_text("<b>Glue</b> down")).to_be_visible()
    await button(blue, "Got it").click()
    await expect(button(console, "Take down")).to_have_count(0)

    await blue.get_by_role("button", name=re.compile("referee", re.IGNORECASE)).click()
    await expect(console.get_by_text("are calling the referee")).to_contain_text("Blue")
    await button(console, "Seen to").click()
    await expect(console.get_by_text("are calling the referee")).to_have_count(0)


async def test_finish_by_fits_the_turns_and_turns_can_be_skipped_and_added(hall, room):
    await skip_to(room, "invasions")
    await rooms.answer(room, "overseer", "clock.pause")
    console = await hall.open(room, "overseer", LAPTOP)
    await console.evaluate(
        "Object.assign(Date.prototype, {getHours: () => 23, getMinutes: () => 20, getSeconds: () => 0})"
    )
    await button(console, "+1 min").click()
    await expect(console.get_by_text("Ends 00:29")).to_be_visible()

    await button(console, "Finish by…").click()
    await sheet(console).get_by_label("Another time").fill("00:19")
    await button(console, "Use this time").click()
    await sheet(console).press("Escape")
    await expect(console.get_by_text("10 min late")).to_be_visible()
    await button(console, "Finish by 00:19…").click()
    await expect(sheet(console).get_by_label("The plan")).to_contain_text("7 → 5 min")
    await expect(sheet(console)).not_to_contain_text("alien")
    assert room.game[RunningOrder].turns[1].minutes == 7
    await button(console, "Use this plan").click()
    await expect(sheet(console).get_by_text("Ends 00:19, on time")).to_be_visible()

    await sheet(console).get_by_role("button", name="Skip or add turns").click()
    turns = sheet(console).get_by_label("The running order").locator(".turn-number")
    await button(console, "Skip: turn 3").click()
    await expect(turns).to_have_count(7)
    await button(console, "Add before turn 8").click()
    await expect(turns).to_have_count(8)
    assert [(turn.twist, turn.minutes) for turn in room.game[RunningOrder].turns[3:]] == [
        ("alien-fleet", 6),
        ("", 5),
        ("", 4),
        ("", 5),
        ("", 7),
        ("fidler", 8),
    ]


async def test_a_fight_is_undone_without_the_sale_made_during_it_and_keeps_its_die(hall, room):
    await skip_to(room, "invasions")
    await rooms.answer(room, "team:blue", "invasions.order", "2>7")
    await skip_to(room, "invasions", "attack")
    await rooms.answer(room, "overseer", "cue.next")
    face = room.game[Fight].duel.face
    await rooms.answer(room, "station", "station.buy/white", {"pay": 5, "what": "rocket", "placed_by": "team"})
    console = await hall.open(room, "overseer", LAPTOP)

    await button(console, "Undo").nth(1).click()
    await expect(sheet(console)).to_contain_text("Every screen goes to “Invasion”")
    await expect(sheet(console).get_by_label("Roll new dice")).not_to_be_checked()
    await button(console, "Undo it").click()
    await expect(button(console, "Roll the die")).to_be_visible()
    await next_step(console, room).click()
    await expect(button(console, "Roll the die")).to_have_count(0)

    assert (room.game[Fight].duel.face, room.game[Purse, "white"].total) == (face, 5)


async def test_a_rewind_across_a_bell_is_previewed_and_can_be_redone(hall, room):
    await play_to(room, "invasions", turn=2)
    before = room.game
    console = await hall.open(room, "overseer", PHONE)

    await button(console, "Earlier").click()
    await button(console, "Turn 1").click()
    await button(console, "Rewind").last.click()
    await expect(sheet(console)).to_contain_text("back before the first bell")
    await expect(console.get_by_label("Cards and stickers to move")).to_contain_text(re.compile(r"take \d off"))
    assert room.game == before
    await console.get_by_label("Roll new dice").check()
    await sheet(console).locator("[data-submit]").click()
    await expect(sheet(console)).to_contain_text("make them match")
    await button(console, "Close").click()
    await expect(console.get_by_role("heading", name="Opening")).to_be_visible()
    assert room.history.entries[-1].events[0].fresh_dice

    await button(console, "Redo").click()
    await sheet(console).locator("[data-submit]").click()
    await expect(console.get_by_role("heading", name="Turn 2")).to_be_visible()
    assert room.game == before


async def test_a_card_is_corrected_with_a_reason(hall, room):
    console = await hall.open(room, "overseer", LAPTOP)
    await button(console, "Cards").click()
    await button(console.locator('[data-card="2"]'), "Correct stickers").click()
    await button(console, "Less: Spaceships").click()
    await button(console, "More: Technology").click()
    await expect(sheet(console)).to_contain_text("Monor (Blue): take 1 off Spaceships, put 1 on Technology.")

    await button(console, "Entered by mistake").click()
    await button(console, "Correct the card").click()

    await expect(console.get_by_text("Monor was corrected: Entered by mistake")).to_be_visible()


async def test_fairness_names_an_idle_team_grants_relief_and_knows_the_finale(hall, room):
    await skip_to(room, "invasions", turn=2)
    console = await hall.open(room, "overseer", LAPTOP)

    await button(console, "Fairness 5").click()
    await expect(sheet(console).get_by_text("Has not traded yet")).to_have_count(5)
    await held(console, button(sheet(console), "Hold to peek"))
    await expect(sheet(console)).to_contain_text("weakest planets add up to")
    await console.mouse.up()
    await answer(console, "fairness.relief", {"team": "green", "count": 4})

    assert room.game[Purse, "green"].total == 4


async def test_names_are_previewed_dealt_moved_and_erased(hall, room):
    await skip_to(room, "bell", "next")
    console, blue = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "team:blue")
    await button(console, "More").click()
    await button(console, "Children").click()
    paste = sheet(console).get_by_role("textbox")

    await paste.fill("x" * 41)
    await expect(sheet(console)).to_contain_text("at most 40 characters")
    await paste.fill("Tonight\nנועה\tsesame\n<b>Al</b>\nSam\nSam\tasthma\nDi\nEd")
    await expect(sheet(console)).to_contain_text("Tick the column of names")
    await expect(console.get_by_label("Blue’s children")).to_have_count(0)
    await console.get_by_label("Column 1: Name").check()
    await console.get_by_label("Drop row 1").click()
    await expect(sheet(console)).to_contain_text("More than once: Sam")
    await button(console, "Add 6 children").click()
    await button(console, "<b>Al</b>").click()
    await button(sheet(console), "Blue").click()
    await expect(console.get_by_label("Blue’s children").get_by_role("listitem")).to_have_text(
        ["נועה", "Ed", "<b>Al</b>"]
    )
    await expect(blue.get_by_text("General:")).to_contain_text("נועה")
    await skip_to(room, "bell", "next", turn=2)
    await expect(blue.get_by_text("General:")).to_contain_text("Ed")

    await button(console, "Erase names and photos").click()
    await console.get_by_role("button", name="Erase them anyway").click()
    await expect(sheet(console)).to_contain_text("Erased from this game")
    await expect(blue.get_by_text("General:")).to_have_count(0)


async def test_the_coordinator_directs_the_projector_and_corrects_an_owner(hall, room):
    await play_to(room, "invasions", "captured")
    desk = await hall.open(room, "coordinator", LAPTOP)
    await expect(desk.get_by_text("No projector is connected")).to_be_visible()
    projector = await hall.open(room, "map")
    await projector.locator("main").click()
    await expect(desk.get_by_text("Sound is on")).to_be_visible()

    await button(desk, "Mute").click()
    await expect(desk.get_by_text("Sound is muted")).to_be_visible()
    await button(desk, "Light colours").click()
    await expect(projector.locator("html")).to_have_attribute("data-theme", "light")
    await desk.get_by_label("Spotlight", exact=True).select_option(label="Nyx")
    await button(desk, "Replay the last fight").click()
    await expect(projector.get_by_text("Replay")).to_be_visible()
    await button(desk, "Blackout").click()
    await expect(projector.locator(".blackout")).to_be_visible()

    await button(desk, "Correct an owner").click()
    await desk.get_by_label("Which planet?").select_option("1")
    await button(sheet(desk), "White").click()
    await button(desk, "The referee’s ruling").click()
    await button(desk, "Give Brisa to White").click()
    await expect(sheet(desk)).to_have_count(0)
    assert room.history.entries[-1].label == "Brisa was given to White: The referee’s ruling"


@pytest.mark.parametrize(
    ("seat", "size", "ways"),
    [
        ("overseer", LAPTOP, ["Cards", "Undo", "Finish by…", "Fairness", "Act for Blue"]),
        ("overseer", PHONE, ["More", "More>Children", "Earlier"]),
        ("coordinator", PHONE, ["Correct an owner"]),
    ],
)
async def test_staff_screens_are_accessible_and_fit(hall, room, seat, size, ways):
    await play_to(room, "invasions", "attack")
    page = await hall.open(room, seat, size)
    await next_step(page, room).wait_for()

    assert await serious_violations(page) == []
    assert await page.evaluate("document.documentElement.scrollWidth") == size[0]
    for way in ways:
        for name in way.split(">"):
            await button(page, name).first.click()
        await sheet(page).locator(".sheet-body button").first.wait_for()
        assert await serious_violations(page) == [], way
        await page.keyboard.press("Escape")


async def test_the_overseer_is_told_to_hold_a_result_until_the_projector_has_reached_it(hall, server):
    room = await still_room(server)
    await play_to(room, "fidler", "pledge")
    await caught_up(await hall.open(room, "map"), room)
    console = await hall.open(room, "overseer", LAPTOP)
    await expect(console.get_by_text("Say this")).to_be_visible()
    await console.clock.install()
    await console.clock.pause_at(await console.evaluate("Date.now() / 1000 + 1"))

    await play_to(room, "fidler", "reveal")

    await expect(console.get_by_text("Wait for the big screen")).to_be_visible()
    await expect(console.locator(".cue-line")).not_to_have_css("filter", "none")
    await console.clock.resume()
    await expect(console.locator(".cue-line")).to_have_css("filter", "none")
