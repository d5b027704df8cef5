from playwright.async_api import expect


async def test_a_link_that_the_server_does_not_know_says_so(hall, room):
    page = await hall.visit(f"{room.address}/play#{room.id}.wrong")

    await expect(page.get_by_text("This link does not work any more")).to_be_visible()


async def test_a_seat_with_no_module_on_show_is_told_to_wait(hall, room):
    page = await hall.visit(f"{room.address}/play#{room.token('map')}")

    await expect(page.get_by_text("Nothing to do here yet")).to_be_visible()
