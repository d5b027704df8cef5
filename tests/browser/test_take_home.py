from pathlib import Path
from zipfile import ZipFile

from playwright.async_api import expect

from spacequest.services.children.photos import Album
from spacequest.services.children.shrinking import shrink
from tests.browser.evening import button
from tests.browser.hall import HOST, LAPTOP, PHONE, serious_violations
from tests.browser.test_story import crowded_game
from tests.services.test_photos import phone_photo


async def saved_by(console, name):
    async with console.expect_download() as download:
        await button(console, name).click()
    return Path(await (await download.value).path())


async def test_only_ticked_photos_go_to_parents_and_every_child_gets_a_certificate(hall, server):
    room = await server.open(server.library.create(crowded_game(), "hall", {}))
    headers = {"Authorization": f"Bearer {room.token('overseer')}"}
    console = await hall.open(room, "overseer", PHONE)
    for sale in [*room.state(Album).sales][:3]:
        await console.request.put(f"{server.address}/sales/{sale}/photo", data=shrink(phone_photo()), headers=headers)

    await button(console, "A page for parents").click()
    await expect(button(console, "Save the page")).to_be_in_viewport()
    await console.locator(".take-home-photos input").nth(1).check()
    page = await saved_by(console, "Save the page")
    names = ZipFile(await saved_by(console, "Save all the photos")).namelist()
    assert names == ["הכחולים-001.jpg", "b-Go-script-002.jpg", "b-Go-script-003.jpg"]

    parent = await hall.visit("data:text/html,", PHONE)
    await parent.route("**/home.html", lambda route: route.fulfill(body=page.read_bytes()))
    await parent.goto(f"http://{HOST}/home.html")
    await expect(parent.locator(".saga-photos img")).to_have_js_property("naturalWidth", 300)
    await expect(parent.locator(".saga-awards li")).to_have_count(8)
    await expect(parent.locator(".saga-lapse li")).to_have_count(8)
    await expect(parent.get_by_label("Planets held")).to_have_count(0)
    assert await serious_violations(parent) == []
    assert await parent.locator(".clip").evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")
    await parent.evaluate("addEventListener('beforeprint', () => window.ink = getComputedStyle(document.body).color)")
    await parent.pdf()
    assert await parent.evaluate("ink") == "rgb(9, 13, 38)"
    await expect(parent.locator("body")).to_have_css("color", "rgb(242, 244, 255)")

    for sheet, rows, count in (("certificates", ".certificate", 40), ("timings", "tbody tr", 11)):
        reply = await console.request.get(f"{server.address}/take-home/{sheet}", headers=headers)
        paper = await hall.visit("data:text/html,", LAPTOP)
        await paper.set_content(await reply.text())
        await expect(paper.locator(rows)).to_have_count(count)


async def test_erasing_closes_the_choice_of_photos(hall, server):
    room = await server.open(server.library.create(crowded_game(), "hall", {}))
    headers = {"Authorization": f"Bearer {room.token('overseer')}"}
    console = await hall.open(room, "overseer", LAPTOP)
    sale = next(iter(room.state(Album).sales))
    await console.request.put(f"{server.address}/sales/{sale}/photo", data=shrink(phone_photo()), headers=headers)
    await expect(button(console, "Save all the photos")).to_be_visible()
    await button(console, "A page for parents").click()
    await console.locator(".take-home-photos input").check()

    await button(console, "Erase names and photos").click()

    await expect(button(console, "Save the page")).to_have_count(0)
    assert b"data:image/jpeg" not in (await saved_by(console, "A page for parents")).read_bytes()
