"""Changing an answer from two devices, and what the projector shows of the asteroid's tie and the aliens' card."""

import re

from playwright.async_api import expect

from spacequest.engine.codec import plain
from spacequest.engine.dice import Dice
from spacequest.rules.invasions.orders import ORDERS, OrderOfPlay
from spacequest.twists.alien_fleet.threat import GIFT
from tests.browser.clicks import bring_up
from tests.browser.hall import LAPTOP
from tests.browser.scenes import caught_up, layout_faults, still_room
from tests.browser.test_bad_network import forgive_lost_connections
from tests.promises.wires import BadNetwork
from tests.rooms import skip_to
from tests.table import scenario_with

SIDEWAYS_PHONE = (640, 360)


async def test_an_offline_tablets_order_does_not_replace_a_newer_one(hall, server):
    room = await still_room(server)
    await skip_to(room, "invasions")
    team = room.game[OrderOfPlay].order[0]
    stale, newer = ORDERS.prompt(room.game, team).ask.options[:2]
    async with BadNetwork(server.address, Dice("1"), worst_delay=0) as network:
        offline = await bring_up(await hall.visit(network.link(room.link(f"team:{team}"))), ORDERS.key)
        online = await bring_up(await hall.open(room, f"team:{team}"), ORDERS.key)
        network.down = True
        network.stall()
        for prompt, option in ((offline, stale), (online, newer)):
            await prompt.locator(f'[data-option="{option.id}"]').click()
            await prompt.locator("[data-submit]").click()
        await expect(online).to_contain_text("You can still change your mind")

        network.down = False
        network.cut()

        await expect(offline.page.get_by_role("alert")).not_to_be_empty()
        await expect(offline.locator(f'[data-option="{newer.id}"]')).to_have_attribute("aria-pressed", "true")
        assert ORDERS.given(room.game, team).option == newer.id
        await hall.close()
    forgive_lost_connections(hall)


async def test_dice_show_for_a_tie_a_gift_is_made_on_a_sideways_phone_and_the_aliens_card_is_face_down(hall, server):
    turns = [{"minutes": 5, "twist": twist} for twist in ("asteroid", "alien-fleet")] + [{"minutes": 5}] * 2
    room = await still_room(server, turns=turns)
    await skip_to(room, "asteroid", "rolled")
    projector = await hall.open(room, "map", LAPTOP)
    await caught_up(projector, room)
    await expect(projector.locator(".council .die")).to_have_count(5)
    assert await layout_faults(projector) == []

    await skip_to(room, "alien-fleet", "give")
    gift = await bring_up(await hall.open(room, "team:blue", SIDEWAYS_PHONE), GIFT.key)
    stickers = gift.page.locator("button.strength:enabled").first
    await expect(gift.locator("button.strength").nth(15)).to_be_in_viewport(ratio=1)
    await expect(gift.locator("button.now:enabled")).to_have_count(0)
    await stickers.click()
    await gift.get_by_role("button", name="Give 1").click()
    await expect(gift.page.get_by_text("You are giving 1 sticker")).to_be_visible()
    await bring_up(gift.page, GIFT.key)
    await expect(gift.locator("[data-submit]:enabled")).to_have_count(0)

    theirs = projector.locator(".head-to-head b:last-child")
    await skip_to(room, "alien-fleet", "battle")
    await expect(theirs).to_have_text(["?"] * 4)
    await skip_to(room, "alien-fleet", "defeat")
    await expect(projector.locator(".verdict-figure")).to_have_text([re.compile(r"\d")] * 2)
    await expect(theirs).to_have_count(0)


async def test_a_name_in_hebrew_does_not_turn_an_english_headline_round(hall, server):
    teams = [{**plain(team), "name": f"נמרים {team.planets[0]}"} for team in scenario_with().playing]
    room = await still_room(server, teams=teams)
    await skip_to(room, "asteroid", "out")
    projector = await hall.open(room, "map", LAPTOP)

    await expect(projector.get_by_role("heading", name="are out")).to_have_css("direction", "ltr")
