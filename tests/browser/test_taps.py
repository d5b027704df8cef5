"""A tap does what its owner chose, or nothing."""

from playwright.async_api import expect

from spacequest.engine.dice import Dice
from spacequest.engine.views import prompts
from spacequest.rules.cards.readings import READ
from spacequest.rules.invasions.walking_up import TARGET
from spacequest.stages.flow import CurrentStep
from spacequest.stages.turns import TurnClock
from spacequest.twists.crystal_rush.convoys import Convoy
from spacequest.twists.salvage.events import Bought
from spacequest.twists.salvage.state import SOLO_SEAT
from spacequest.twists.salvage.trips import LAUNCH
from spacequest.web.messages import LARGEST_FRAME
from tests import rooms
from tests.browser.clicks import answer, bring_up
from tests.browser.evening import button
from tests.browser.fingers import Finger
from tests.browser.hall import LAPTOP, PHONE
from tests.browser.scenes import still_room
from tests.browser.test_bad_network import forgive_lost_connections
from tests.browser.test_salvage import with_event
from tests.promises.wires import BadNetwork


def answers(room, key):
    return [entry.value for entry in room.history.entries if entry.prompt == key]


async def test_an_invasion_stands_through_a_slow_double_tap_and_a_second_phone(hall, server):
    room = await still_room(server, rules={"extra_stickers": 0})
    await rooms.skip_to(room, "invasions", "plan")
    seat = next(seat for seat in ("team:blue", "team:green") if "invasions.order" in prompts(room.game, seat))
    first, second, *_ = (option.id for option in prompts(room.game, seat)["invasions.order"].ask.options)
    one, other = [await Finger.on(hall, room.link(seat), PHONE) for _ in range(2)]
    peace = one.page.locator('[data-option="peace"]')

    await one.press(one.page.locator(f'[data-option="{first}"]'))
    await other.press(other.page.locator(f'[data-option="{second}"]'))
    late, place = await other.aim(other.page.locator('[data-option="peace"]')), await peace.bounding_box()
    invade = await one.press(one.page.locator("[data-submit]"), after=0.2)
    await one.tap(invade, after=0.7)
    await other.settle()
    await expect(other.page.locator('[data-option="peace"]')).to_be_disabled()
    await other.tap(late, after=0.3)
    for finger in (one, other):
        await finger.settle()
        await expect(finger.page.locator('.prompt [aria-pressed="true"]')).to_have_attribute("data-option", first)

    assert answers(room, "invasions.order") == [first]
    assert await peace.bounding_box() == place
    await other.tap(late, after=0.8)
    await other.settle()
    assert answers(room, "invasions.order") == [first, "peace"]


async def test_a_slow_double_tap_on_the_keypad_enters_one_number_and_a_tie_can_still_be_entered(hall, server):
    room = await still_room(server, equipped=False, rules={"cards": "paper"})
    await rooms.skip_to(room, "invasions", "called")
    await rooms.answer(room, "overseer", TARGET, prompts(room.game, "overseer")[TARGET].ask.options[0].id)
    await rooms.answer(room, "overseer", "invasions.face", 2)
    desk = await Finger.on(hall, room.link("coordinator"), PHONE)

    eight = await desk.press(desk.page.locator('.reading [data-option="8"]'))
    await desk.tap(eight, after=0.5)
    await desk.settle()
    assert answers(room, READ) == []

    await desk.tap(eight, after=0.8)
    await desk.settle()
    assert answers(room, READ) == [{"n0": 8, "n1": 8}]


async def test_a_slow_second_press_of_the_yellow_button_does_not_pick_a_strength_for_a_team(hall, server):
    room = await still_room(server)
    await rooms.play_to(room, "invasions", "attack")
    console = await Finger.on(hall, room.link("overseer"), LAPTOP)

    roll = await console.press(button(console.page, "Roll the die"))
    await console.settle()
    assert await console.page.evaluate("([x, y]) => !!document.elementFromPoint(x, y).closest('[data-option]')", roll)
    await console.tap(roll, after=1.5)
    await console.settle()
    assert room.game[CurrentStep].step == "choose"

    await console.tap(roll, after=0.8)
    await console.settle()
    assert len(answers(room, "invasions.pick")) == 1


async def test_an_order_that_was_on_its_way_when_its_target_changed_hands_is_not_given(hall, server):
    room = await still_room(server)
    await rooms.skip_to(room, "invasions", "plan")
    async with BadNetwork(server.address, Dice("1"), worst_delay=0) as wifi:
        phone = await Finger.on(hall, wifi.link(room.link("team:blue")), PHONE)
        await phone.press(phone.page.locator('[data-option="2>7"]'))
        wifi.stall()
        await phone.tap(await phone.aim(phone.page.locator("[data-submit]")))
        await rooms.answer(room, "overseer", "corrections.owner", {"planet": "7", "team": "white", "reason": "Oops"})

        wifi.cut()

        await expect(phone.page.locator(".link-notice")).to_contain_text("Juniper has changed hands")
        assert answers(room, "invasions.order") == []
        await phone.press(phone.page.locator("[data-submit]"))
        assert answers(room, "invasions.order") == ["2>7"]
        await hall.close()
    forgive_lost_connections(hall)


async def test_a_slow_double_tap_on_a_one_tap_purchase_buys_once(hall, server):
    room = await still_room(server, scenario="solo-salvage")
    await rooms.play_until(room, lambda game: LAUNCH in prompts(game, SOLO_SEAT))
    await room.submit("rich", lambda history, now: with_event(history, Bought(SOLO_SEAT, "rank", price=-20)))
    phone = await Finger.on(hall, room.link(SOLO_SEAT), PHONE)
    await phone.press(phone.page.get_by_role("button", name="Hangar"))
    before = room.saved

    point = await phone.press(phone.page.get_by_role("button", name="Buy Extra missile"))
    await phone.tap(point, after=0.7)
    await phone.settle()

    assert room.saved == before + 1
    await phone.tap(point, after=0.4)
    await phone.settle()
    assert room.saved == before + 2


async def test_an_answer_too_long_for_a_frame_is_refused_on_the_page_and_the_next_is_sent(hall, room):
    console = await hall.open(room, "overseer", LAPTOP)
    await button(console, "Announce").click()
    await console.evaluate("addEventListener('focusin', ({ target }) => target.removeAttribute('maxlength'))")

    await answer(console, "announce.send", {"to": "blue", "text": "x" * LARGEST_FRAME})

    await expect(console.locator(".link-notice")).to_contain_text("too long to send")
    await answer(console, "announce.send", {"text": "Tea"})
    assert answers(room, "announce.send") == [{"to": "blue", "text": "Tea"}]


async def test_a_slow_double_tap_does_not_skip_a_drum_roll(hall, server):
    room = await still_room(server)
    await rooms.skip_to(room, "asteroid", "vote")
    console, count = await Finger.on(hall, room.link("overseer"), LAPTOP), room.game[CurrentStep].count

    await console.tap(await console.press(console.page.locator('[data-prompt="cue.next"] button')), after=0.7)

    await console.settle()
    assert room.game[CurrentStep].count == count + 1


async def test_the_console_ignores_a_bounce_but_keeps_up_with_quick_presses(hall, server):
    room = await still_room(server, scenario="crystal-rush")
    console = await Finger.on(hall, room.link("overseer"), LAPTOP)
    page, step = console.page, console.page.locator('[data-prompt="cue.next"] button')

    await console.tap(await console.press(step), after=0.2)
    await page.keyboard.press("PageDown")
    await console.settle()
    assert room.game[CurrentStep].count == 2
    await console.press(step, after=0.4)
    assert room.game[CurrentStep].count == 3

    await rooms.play_until(room, lambda game: "crystal-rush.launch-for" in prompts(game, "overseer"))
    await console.settle()
    ends_at, more = room.game[TurnClock].ends_at, await console.aim(button(page, "+1 min"))
    await console.tap(more)
    await button(page, "+1 min").evaluate("button => { button.click(); button.click(); }")
    await console.settle()
    assert answers(room, "clock.adjust") == ["add"] * 3
    assert room.game[TurnClock].ends_at >= ends_at + 180_000

    green = await console.aim(page.locator('[data-option="green"]'))
    await rooms.answer(room, "team:blue", "crystal-rush.launch-all")
    await console.settle()
    await console.tap(green, after=0.1)
    await console.settle()
    assert answers(room, "crystal-rush.launch-for") == ["green"]
    assert not room.game[Convoy, "green"].digging

    await console.tap(await console.press(button(page, "More")), after=0.7)
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(step).to_be_visible()


async def test_only_a_convoy_that_could_fly_can_be_sent(hall, server):
    room = await still_room(server, scenario="crystal-rush")
    await rooms.skip_to(room, "crystal-rush", "convoys")
    shop = await bring_up(await hall.open(room, "team:blue", PHONE), "crystal-rush.own-convoy")
    send, crew = shop.locator("[data-submit]"), shop.locator('[data-item="crew"] button').last
    fewer, more = (shop.locator('[data-item="small"] button').nth(at) for at in (0, 1))
    await expect(send).to_be_disabled()

    for control in (more, more, crew, crew):
        await control.click()
    await expect(crew).to_be_disabled()
    await expect(send).to_be_enabled()
    await fewer.click()

    await expect(send).to_be_disabled()
