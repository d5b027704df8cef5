"""Devices get in only by what a camera would read, before and after the laptop's address changes."""

import io
from urllib.parse import urlsplit

import aiohttp
import pytest
import zxingcpp
from PIL import Image
from playwright.async_api import expect

from spacequest.engine.views import seats
from spacequest.serve import listening
from spacequest.services.setup.house_bots import notes_for
from spacequest.twists.goals.solo_campaign.career import progress
from tests.browser.clicks import answer
from tests.browser.evening import button
from tests.browser.hall import HOST, LAPTOP, NEXT_HOST, PHONE, TABLET
from tests.rooms import new_room
from tests.table import scenario_with


async def scan(page, whole=False):
    await page.locator(".qr").first.scroll_into_view_if_needed()
    picture = Image.open(io.BytesIO(await page.screenshot(full_page=whole, animations="disabled")))
    return {code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)}


async def scan_seat_cards(paper, room):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {room.token('overseer')}"}) as console:
        cards = await console.get(f"http://127.0.0.1:{urlsplit(room.address).port}/paper/seat-cards")
        await paper.set_content(await cards.text())
    await paper.emulate_media(media="print")
    return await scan(paper, whole=True)


def known_as(server, host):
    server.move_to(server.address.replace("127.0.0.1", host))


async def test_a_hall_scans_its_way_back_in_at_a_new_address(hall, tmp_path):
    paper, tablet = await hall.visit("data:text/html,", (720, 960)), await hall.visit("data:text/html,", PHONE)
    async with listening(tmp_path / "laptop", "127.0.0.1", 0) as server:
        known_as(server, HOST)
        room = await new_room(server)
        links = {room.link(seat) for seat in seats(room.game) if seat != "overseer"}
        assert await scan_seat_cards(paper, room) == links

    async with listening(tmp_path / "laptop", "127.0.0.1", 0) as server:
        known_as(server, NEXT_HOST)
        room = await server.open(room.id)
        console, projector = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "map", TABLET)
        (code,) = await scan(projector)
        assert code.startswith(f"http://{NEXT_HOST}:") and await scan(console) == {code}
        await tablet.goto(code)
        await tablet.get_by_role("button", name="Blue").click()
        await console.get_by_role("button", name="Admit Blue").click()
        await tablet.wait_for_url(room.link("team:blue"))

        await console.get_by_role("button", name="Check the hall").click()
        await expect(console.get_by_text("printed for another address")).to_be_visible()
        (card,) = await scan_seat_cards(paper, room) & {room.link("station")}
        await expect(console.get_by_text("printed for another address")).to_have_count(0)
        await tablet.goto(card)
        await expect(tablet.get_by_role("banner")).to_contain_text("Station")
        await hall.close()


@pytest.mark.long
async def test_a_solo_player_is_handed_their_career_at_a_new_address(hall, tmp_path):
    scenario = scenario_with("solo-campaign")
    async with listening(tmp_path / "laptop", "127.0.0.1", 0) as server:
        room = await server.create(scenario, "3", "solo", **notes_for("solo", scenario))
        phone = await hall.open(room, "team:blue", PHONE)
        await button(phone, "Begin Outreach").click()
        await answer(phone, "solo-campaign.next")
        reached, call_sign = await phone.get_by_role("heading").all_inner_texts(), progress(room.game).call_sign
        await phone.goto("about:blank")

    async with listening(tmp_path / "laptop", "127.0.0.1", 0) as server:
        known_as(server, NEXT_HOST)
        # A browser keeps nothing from one address to the next, so a fresh game can only say whom to ask.
        await phone.goto((await server.create(scenario, "4", "solo")).link("team:blue"))
        await expect(phone.get_by_text("find your call sign in Saved games")).to_be_visible()
        set_up = await hall.visit(f"{server.address}/host#{server.host_token}", TABLET)
        await button(set_up, "Saved games").click()
        await button(set_up.get_by_role("region", name=call_sign), "Hand over").click()
        (code,) = await scan(set_up)
        await phone.goto(code)

        assert code.startswith(f"http://{NEXT_HOST}:")
        await expect(phone.get_by_role("heading")).to_have_text(reached)
        await hall.close()
