"""Deals, surprises and sittings where they meet lost Wi-Fi, a slow double tap, a second device or a team change."""

import pytest
from playwright.async_api import expect

from spacequest.engine.dice import Dice
from spacequest.rules.cards.planets import wealth
from spacequest.stages.flow import CurrentStep
from tests.browser import clicks
from tests.browser.evening import button
from tests.browser.fingers import Finger
from tests.browser.hall import LAPTOP, PHONE, TABLET
from tests.browser.scenes import still_room
from tests.browser.test_bad_network import forgive_lost_connections
from tests.browser.test_deals import compose
from tests.browser.test_surprises import Host
from tests.browser.test_taps import answers
from tests.promises.wires import BadNetwork
from tests.rooms import answer, skip_to

pytestmark = pytest.mark.long


async def at_the_bell(server):
    room = await still_room(server, team_count=3)
    await skip_to(room, "bell", turn=1)
    return room


async def offer_up_to_sending(page, *picks):
    await clicks.open_tab(page, "deals")
    composer = clicks.prompt_on(page, "deals.offer")
    for pick in picks:
        await composer.locator(f'[data-option="{pick}"]').click()
    return composer.locator("[data-submit]")


async def test_an_offer_an_acceptance_and_a_bid_sent_without_wifi_each_arrive_once(hall, server):
    room = await at_the_bell(server)
    before = wealth(room.game, "green")
    host = Host(await hall.open(room, "overseer", LAPTOP), {}, False)
    async with BadNetwork(server.address, Dice("1"), worst_delay=0) as network:
        blue, green = [await hall.visit(network.link(room.link(f"team:{team}")), PHONE) for team in ("blue", "green")]

        async def send_without_wifi(page, submit, key):
            await expect(page.get_by_text("No connection")).to_be_hidden()
            await expect(submit).to_be_enabled()
            network.down = True
            network.stall()
            await submit.click()
            network.cut()
            await expect(page.get_by_text("No connection")).to_be_visible()
            assert answers(room, key) == []
            network.down = False
            await expect(page.get_by_text("No connection")).to_be_hidden()
            await expect(page.locator('[data-prompt][aria-busy="true"]')).to_have_count(0)
            assert len(answers(room, key)) == 1

        await send_without_wifi(blue, await offer_up_to_sending(blue, "green", "stickers:3", "peace:2"), "deals.offer")
        offer = await clicks.bring_up(green, "deals.answer/blue")
        await offer.locator('[data-option="accept"]').click()
        await send_without_wifi(green, offer.locator("[data-submit]"), "deals.answer/blue")
        await expect(blue.get_by_text("Green shook on it!")).to_be_visible()
        assert wealth(room.game, "green") == before + 3

        await host.make("Auction", "A crate")
        await host.press("Open the bidding")
        bid = await clicks.bring_up(green, "surprises.bid")
        await bid.locator("[data-fill]").click()
        await send_without_wifi(green, bid.locator("[data-submit]"), "surprises.bid")
        await hall.close()
    forgive_lost_connections(hall)


async def tap_twice(room, finger, control, gap):
    """The first tap must do one thing, and the second nothing."""
    await expect(control).to_be_visible()
    done = len(room.history.entries)
    await finger.tap(await finger.press(control), after=gap)
    await finger.settle()
    assert len(new := [entry.prompt for entry in room.history.entries[done:]]) == 1, new


@pytest.mark.parametrize("gap", [0.3, 0.7])
async def test_a_slow_double_tap_offers_accepts_and_enters_a_deal_once(hall, server, gap):
    room = await at_the_bell(server)
    blue, green = [await Finger.on(hall, room.link(f"team:{team}"), PHONE) for team in ("blue", "green")]
    console = await Finger.on(hall, room.link("overseer"), LAPTOP)

    async def pick(finger, key, *options):
        prompt = clicks.prompt_on(finger.page, key)
        for option in options:
            await finger.press(prompt.locator(f'[data-option="{option}"]'))
        await tap_twice(room, finger, prompt.locator("[data-submit]"), gap)

    await blue.press(blue.page.locator('[data-tab="deals"]'))
    await pick(blue, "deals.offer", "green", "stickers:3", "peace:2")
    await pick(green, "deals.answer/blue", "accept")
    await console.press(button(console.page, "Enter a deal"))
    await pick(console, "deals.enter", "blue", "orange", "stickers:3", "nothing")


@pytest.mark.parametrize("gap", [0.3, 0.7])
async def test_a_slow_double_tap_moves_each_surprise_and_a_sitting_on_by_one_step(hall, server, gap):
    room = await at_the_bell(server)
    console = await Finger.on(hall, room.link("overseer"), LAPTOP)
    tablet, page = await Finger.on(hall, room.link("team:blue"), PHONE), console.page

    for kind, key in ("Prize", ""), ("Challenge", ""), ("Vote", "vote"), ("Auction", "bid"), ("Pot", "gift"):
        await console.press(button(page, "Surprise"))
        await console.press(button(page, kind))
        await page.get_by_label("Title").fill(kind)
        await tap_twice(room, console, button(page, "Go"), gap)
        while room.game[CurrentStep].stage == "surprises":
            await tablet.settle()
            if await (ours := clicks.prompt_on(tablet.page, f"surprises.{key}")).count():
                await tablet.press(ours.locator("[data-option], [data-fill]").first)
                await tap_twice(room, tablet, ours.locator("[data-submit]"), gap)
            if await (places := clicks.prompt_on(page, "surprises.pick")).count():
                await tap_twice(room, console, places.locator('[data-option="green"]'), gap)
            await tap_twice(room, console, clicks.prompt_on(page, "cue.next").locator("[data-submit]"), gap)
        assert not key or len(answers(room, f"surprises.{key}")) == 1

    await console.press(page.locator(".toolbar button", has_text="More"))
    await tap_twice(room, console, clicks.prompt_on(page, "sitting.end").locator("[data-submit]"), gap)
    for name in "Start the next sitting", "Play on":
        await tap_twice(room, console, page.get_by_label("Between sittings").get_by_role("button", name=name), gap)


async def test_two_phones_of_a_team_and_two_consoles_do_each_thing_once(hall, server):
    room = await at_the_bell(server)
    one, other = [await hall.open(room, "team:blue", PHONE) for _ in range(2)]
    ours, theirs = [await hall.open(room, "overseer", LAPTOP) for _ in range(2)]

    await offer_up_to_sending(other, "orange", "stickers:3", "nothing")
    await (await offer_up_to_sending(one, "green", "stickers:3", "peace:2")).click()
    await expect(button(other, "Take it back")).to_be_visible()
    await button(other, "Take it back").click()
    await expect(clicks.prompt_on(one, "deals.offer").locator('[data-option="green"]')).to_be_visible()

    await answer(room, "team:green", "deals.offer", {"other": "blue", "gives": "stickers:3", "gets": "nothing"})
    await (await clicks.bring_up(other, "deals.answer/green")).locator('[data-option="accept"]').click()
    await clicks.answer(one, "deals.answer/green", "accept")
    await expect(clicks.prompt_on(other, "deals.answer/green")).to_have_count(0)

    await button(theirs, "Surprise").click()
    await button(theirs, "Prize").click()
    await theirs.get_by_label("Title").fill("Tidy cabins")
    await Host(ours, {}, False).make("Auction", "A crate")
    await Host(ours, {}, False).press("Open the bidding")
    await expect(theirs.get_by_label("Title")).to_have_value("Tidy cabins")

    await (await clicks.bring_up(other, "surprises.bid")).locator("[data-fill]").click()
    bid = await clicks.bring_up(one, "surprises.bid")
    for _ in range(2):
        await bid.locator("[data-fill]").click()
    await bid.locator("[data-submit]").click()
    await expect(bid).not_to_have_attribute("aria-busy", "true")
    await expect(other.get_by_text("Your bid: 2 stickers")).to_be_visible()
    assert [len(answers(room, key)) for key in ("deals.offer", "deals.answer/green", "surprises.bid")] == [2, 1, 1]


async def test_previously_outlasts_a_double_tap_on_resume_and_a_second_console(hall, server):
    room = await at_the_bell(server)
    await answer(room, "overseer", "sitting.end")
    ours, theirs = [await Finger.on(hall, room.link("overseer"), LAPTOP) for _ in range(2)]
    late = await theirs.aim(button(theirs.page, "Start the next sitting"))

    await tap_twice(room, ours, button(ours.page, "Resume"), 0.7)
    await theirs.settle()
    await theirs.tap(late, after=0.7)
    await theirs.settle()

    await expect(button(theirs.page, "Play on")).to_be_visible()
    assert answers(room, "clock.resume") == []


@pytest.mark.parametrize("change", [("teams.rest", "green"), ("teams.merge", {"team": "green", "into": "orange"})])
async def test_a_team_that_leaves_takes_its_offers_and_its_treaty_off_every_screen(hall, server, change):
    room = await at_the_bell(server)
    treaty = {"team": "blue", "other": "green", "gives": "peace:2", "gets": "nothing"}
    await answer(room, "overseer", "deals.enter", treaty)
    await answer(room, "team:green", "deals.offer", {"other": "blue", "gives": "stickers:3", "gets": "nothing"})
    blue, projector = await hall.open(room, "team:blue", PHONE), await hall.open(room, "map", TABLET)
    green = await hall.open(room, "team:green", PHONE)
    await clicks.open_tab(blue, "deals")
    await compose(blue, "deals.offer", "green", "stickers:3", "nothing")
    await expect(projector.locator(".treaty-ribbon")).to_have_count(1)

    await answer(room, "overseer", *change)

    await expect(projector.locator(".treaty-ribbon")).to_have_count(0)
    await expect(clicks.prompt_on(blue, "deals.offer")).to_be_visible()
    await expect(blue.locator('[data-prompt="deals.answer/green"], [data-option="green"]')).to_have_count(0)
    await expect(blue.get_by_text("To the end of turn")).to_have_count(0)
    await expect(green.get_by_text("An offer from Blue")).to_be_hidden()
    await expect(green.get_by_text("No connection")).to_be_hidden()
