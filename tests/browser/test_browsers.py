"""Browsers that block things, and a server that changes under an open page."""

from playwright.async_api import expect

from spacequest.web import sockets
from spacequest.web.messages import read
from tests.browser.clicks import answer, prompt_on
from tests.browser.hall import LAPTOP, UNHURRIED

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });"""
NO_SOCKET = "window.WebSocket = class { constructor() { setTimeout(() => this.onclose()); } close() {} };"


async def test_a_page_bears_blocked_storage_and_an_unread_frame_and_reloads_after_an_upgrade(hall, room, monkeypatch):
    console = await hall.open(room, "overseer", LAPTOP, script=UNHURRIED + NO_STORAGE)
    await expect(prompt_on(console, "cue.next")).to_be_visible()
    assert await console.evaluate("document.body.translate") is False

    with monkeypatch.context() as patch:
        patch.setattr(sockets, "read", lambda frame: read(frame.replace(b"round", b"r0und")))
        await answer(console, "cue.next")
        await expect(console.get_by_role("alert")).to_contain_text("could not read")
    await answer(console, "cue.next")
    assert await console.locator(".link-notice").count() == 0

    async def another_build(route):
        await route.fulfill(body='<script src="/assets/NEW.js"></script>')

    await console.route("**/overseer", another_build, times=1)
    async with console.expect_event("load"):
        for screen in room.audience:
            screen.transport.close()
    await expect(prompt_on(console, "cue.next")).to_be_visible()


async def test_a_browser_that_lets_no_socket_through_is_told_what_to_try(hall, room):
    tablet = await hall.open(room, "team:blue", script=NO_SOCKET)

    await expect(tablet.get_by_text("Try another browser, or turn off iCloud Private Relay")).to_be_visible()
