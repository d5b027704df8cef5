import re
from pathlib import Path

import aiohttp
from playwright.async_api import expect

from spacequest.files import PAGES
from tests.browser.hall import LAPTOP, PHONE

DOCS = Path(__file__).parents[2] / "docs"


def test_the_guide_is_every_page_for_hosts_and_each_link_leads_to_a_heading_of_it():
    pages = {path.stem: path.read_text("utf-8") for path in PAGES.glob("guide/*.html")}

    assert pages.keys() == {path.stem for path in DOCS.glob("*.md")}
    for name, page in pages.items():
        for target, heading in re.findall(r'<a href="([^"#]*)#?([^"]*)"', page):
            assert (f' id="{heading}"' if heading else "<h1") in pages.get(target or name, ""), (name, target, heading)


async def test_the_guide_opens_from_set_up_and_for_nobody_else(hall, server, room):
    set_up = await hall.visit(f"{server.address}/host#{server.host_token}", LAPTOP)

    async with set_up.context.expect_page() as opened:
        await set_up.get_by_role("link", name="Host’s guide").click()
    guide = await opened.value
    await guide.locator("nav").get_by_role("link", name="Hosting").click()
    await guide.locator('main a[href="paper#paper-cards"]').first.click()

    await expect(guide.locator(":target")).to_have_text("Paper cards")
    await guide.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    await guide.locator("nav").get_by_role("link", name="Fleets", exact=True).click()
    await guide.wait_for_url("**/fleets")
    assert await guide.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    await guide.emulate_media(media="print")
    await expect(guide.locator("nav")).to_be_hidden()
    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {room.token('team:blue')}"}) as child:
        assert (await child.post(f"{server.address}/guide/unlock")).status == 403
        assert (await child.get(f"{server.address}/guide/rules")).status == 401
