import re

from playwright.async_api import expect

from spacequest.services.devices import laptop
from spacequest.services.devices.addresses import Adapter
from spacequest.stages.flow import Turn
from tests.browser.hall import HOST, LAPTOP, PHONE, serious_violations
from tests.rooms import skip_to

COUNT_INPUT = """for (const kind of ["click", "keydown"]) addEventListener(kind, () => noteInput(kind), true);"""


def button(page, name):
    return page.get_by_role("button", name=name)


async def knock(hall, server, seat):
    device = await hall.visit(server.address, PHONE)
    await button(device, seat).click()
    await device.locator(".join-code").wait_for()
    return device


async def test_from_launch_to_turn_1_with_eight_devices_takes_at_most_15_taps_and_no_typing(hall, server):
    console, inputs = await hall.visit("about:blank", LAPTOP), []
    await console.expose_function("noteInput", lambda kind: inputs.append(kind))
    await console.add_init_script(COUNT_INPUT)
    address = server.address.replace("127.0.0.1", HOST)
    await console.goto(f"{address}/host#{server.host_token}")

    await button(console, "Start the game").click()
    async with console.context.expect_page() as opened:
        await button(console, "Open the projector").click()
    await expect((await opened.value).get_by_text(server.address.removeprefix("http://"))).to_be_visible()
    # Tabs of one browser, which are far cheaper than a browser each.
    devices = (await hall.visit("about:blank", PHONE)).context
    for seat in ("Blue", "Green", "Orange", "White", "Purple", "Station", "Station", "Map coordinator"):
        device = await devices.new_page()
        await device.goto(address)
        await button(device, seat).click()
        await button(console, f"Admit {seat}").click()
        await device.wait_for_url(re.compile("/(team|station|coordinator)#"))
    await expect(console.locator(".seat-lights .lit")).to_have_count(8)
    for step in ("Skip the story", "Everyone is ready", "Ring the bell"):
        await button(console, step).click()

    await expect(console.get_by_role("heading", name="Turn 1")).to_be_visible()
    (room,) = server.rooms.values()
    assert room.game[Turn].number == 1
    assert set(inputs) == {"click"}
    assert len(inputs) <= 15


async def test_two_devices_that_want_one_team_are_told_apart_by_their_numbers(hall, server, room):
    console = await hall.open(room, "overseer", PHONE)
    owner, cheat = await knock(hall, server, "Blue"), await knock(hall, server, "Blue")
    await expect(console.get_by_text("check the number on its screen")).to_have_count(2)
    assert await serious_violations(console) == await serious_violations(cheat) == []

    await button(console, f"Turn away number {await cheat.locator('.join-code').inner_text()}").click()
    await button(console, f"Admit Blue, number {await owner.locator('.join-code').inner_text()}").click()

    await owner.wait_for_url(f"**/team#{room.token('team:blue')}")
    await expect(cheat.get_by_text("The overseer said no")).to_be_visible()
    await button(cheat, "Ask again").click()
    await button(console, f"Turn away number {await cheat.locator('.join-code').inner_text()}").click()
    await expect(cheat.get_by_text("The overseer said no")).to_be_visible()
    await button(cheat, "Pick another seat").click()
    await expect(button(cheat, "Blue")).to_contain_text("has a device")
    assert await serious_violations(cheat) == []


async def test_the_device_board_flashes_throws_off_and_revokes(hall, room):
    console = await hall.open(room, "overseer", LAPTOP)
    await button(console, "Devices").click()
    blue = console.get_by_role("dialog").get_by_label("Blue", exact=True)
    first = await hall.open(room, "team:blue", PHONE)
    await expect(blue.get_by_text("Connected")).to_have_count(1)
    second = await hall.open(room, "team:blue", PHONE)
    await expect(blue.get_by_text("Connected")).to_have_count(2)

    await button(blue, "Flash").last.click()
    await expect(button(second, "This screen is Blue")).to_be_visible()
    await expect(button(first, "This screen is")).to_have_count(0)
    await button(blue, "Throw off").last.click()
    await expect(second.get_by_text("took this device out of the game")).to_be_visible()

    await button(blue, "Link").click()
    assert await serious_violations(console) == []
    assert room.token("overseer") not in await console.content()
    await button(blue, "Revoke this link").click()
    await button(blue, "Yes, revoke it").click()
    await expect(first.get_by_text("This link has been replaced")).to_be_visible()
    await expect(blue.get_by_role("link")).to_contain_text(room.token("team:blue"))

    third = await hall.open(room, "team:blue", PHONE)
    await expect(blue.get_by_text("Connected")).to_have_count(1)
    await third.close()
    await expect(blue.get_by_text("Last heard at")).to_be_visible()


async def test_a_device_that_is_thrown_off_stays_out_in_every_tab_until_it_is_admitted_again(hall, server, room):
    console = await hall.open(room, "overseer", LAPTOP)
    child = await knock(hall, server, "Blue")
    await button(console, "Admit Blue").click()
    await child.wait_for_url("**/team#*")
    await button(console, "Devices").click()

    await button(console.get_by_role("dialog").get_by_label("Blue", exact=True), "Throw off").click()

    await expect(child.get_by_text("took this device out of the game")).to_be_visible()
    tab = await child.context.new_page()
    await tab.goto(child.url)
    await expect(tab.get_by_text("took this device out of the game")).to_be_visible()
    await tab.get_by_role("link", name="Ask to join").click()
    await expect(button(tab, "Blue")).to_be_visible()
    await expect(tab.get_by_text("Go back to")).to_have_count(0)
    await button(tab, "Blue").click()
    await console.keyboard.press("Escape")
    await expect(console.get_by_text("You threw this device off this seat")).to_be_visible()
    await button(console, "Admit Blue").click()
    await expect(tab.get_by_role("heading", name="Blue", level=1)).to_be_visible()


async def test_the_hall_check_says_what_to_try_and_changes_the_address(hall, server, room, monkeypatch):
    console = await hall.open(room, "overseer", LAPTOP)
    projector = await hall.open(room, "map")
    # Only the words in links change: nothing connects to these.
    found = [Adapter("10.8.0.2", "tun0", "vpn"), Adapter("192.168.56.1", "vboxnet0", "virtual")]
    monkeypatch.setattr(laptop, "adapters", lambda: list(found))
    laptop.laptop(server).everywhere = True

    await button(console, "Check the hall").click()

    address, bell = console.get_by_label("The right address"), console.get_by_label("The bell heard")
    await expect(address).to_contain_text("Tablets cannot reach a VPN")
    found.insert(0, Adapter("192.168.1.20", "wlan0", "wifi"))
    await button(address, "Check again").click()
    await expect(address).to_contain_text("Passed")
    await button(address, "Use 192.168.56.1").click()
    await expect(projector.get_by_text("192.168.56.1")).to_be_visible()
    await expect(console.get_by_label("Every device reached")).to_contain_text("turn its mobile data off")
    await projector.mouse.click(5, 5)
    await button(bell, "Ring a test bell").click()
    await button(bell, "No sound").click()
    await expect(bell).to_contain_text("HDMI")
    await button(console, "Too faint or small").click()
    await expect(console.get_by_label("The map read from the back")).to_contain_text("light theme")
    assert await serious_violations(console) == []
    await button(console, "Flash every screen").click()
    await expect(button(projector, "This screen is Projected map")).to_be_visible()


async def test_the_device_board_puts_the_code_on_the_big_screen_and_closes_and_opens_joining(hall, room):
    await skip_to(room, "invasions")
    console, projector = await hall.open(room, "overseer", PHONE), await hall.open(room, "map")
    await button(console, "Devices").click()
    board, code = console.get_by_role("dialog"), projector.get_by_role("img", name="The code for joining")

    await button(board, "Put the code on the big screen").click()
    await expect(code).to_be_in_viewport(ratio=1)
    await button(board, "Take the code down").click()
    await expect(code).to_have_count(0)

    await button(board, "Close joining").click()
    await expect(board.get_by_text("Joining is closed")).to_be_visible()
    await button(board, "Open joining").click()

    await expect(board.get_by_role("img", name="The code for joining")).to_be_visible()
