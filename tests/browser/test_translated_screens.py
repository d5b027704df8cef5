"""Every scenario on every screen, in a padded pseudo-language and in the bundled ones."""

import asyncio
from pathlib import Path

import msgpack
import pytest
from attrs import define, field
from playwright.async_api import Page, expect

from spacequest.engine import tr
from spacequest.engine.views import seats
from spacequest.scenario.layers import bundled
from spacequest.settings import Scenario
from spacequest.stages.flow import Turn
from tests.browser.evening import button
from tests.browser.hall import HOST, LAPTOP, PHONE, UNHURRIED
from tests.browser.scenes import caught_up, layout_faults, still_room, tour
from tests.browser.test_handheld_fit import MEASURE as HANDHELD_FAULTS
from tests.languages import PSEUDO, english_words, in_language

SIZES = {"map": (1024, 768), "overseer": LAPTOP}
CUT_WORDS = Path(__file__).with_name("cut_words.js").read_text()
# Addresses, and the names of files and of languages, are not translated.
WORDS = """() => {
  const labels = [...document.querySelectorAll("[aria-label], [alt], [placeholder], [title]")].flatMap((element) =>
    ["aria-label", "alt", "placeholder", "title"].map((name) => element.getAttribute(name) ?? ""));
  const drawn = [...document.querySelectorAll("svg text")].map((text) => text.textContent);
  const words = [document.body.innerText, ...labels, ...drawn].join(" ").replace(/http\\S*|\\S*\\.toml/g, "");
  return [...document.querySelectorAll("#app [lang]")].reduce((rest, own) => rest.replace(own.innerText, ""), words);
}"""
# Words that are laid out from left to right have their full stop, or their number, at the wrong end.
BACK_TO_FRONT = """() => [...document.querySelectorAll("#app *")]
  .filter((box) => getComputedStyle(box).direction === "ltr" && getComputedStyle(box).unicodeBidi !== "plaintext")
  .flatMap((box) => [...box.childNodes].map((node) => node.data?.trim() ?? ""))
  .filter((words) => /[א-ת]/.test(words) && /^[\\d+−]|[.?!:…]$/.test(words))
  .map((words) => `${words} is back to front`)"""
# Replies come in order, so once the server has refused a request with no name, it has sent everything before it.
# `roundTrip` says whether the page has asked for more since.
ROUND_TRIP = """{
  const frame = new Uint8Array(FRAME), has = (data, word) => new TextDecoder().decode(data).includes(word);
  const { send } = WebSocket.prototype, sockets = new Set();
  let sent = 0;
  WebSocket.prototype.send = function (data) {
    sockets.add(this);
    if (!has(data, "ping")) sent++;
    send.call(this, data);
  };
  window.roundTrip = async () => {
    const before = sent;
    for (const socket of sockets) {
      if (socket.readyState === WebSocket.OPEN) await new Promise((done) => {
        socket.addEventListener("message", ({ data }) => has(data, "round trip") && done());
        socket.addEventListener("close", done);
        send.call(socket, frame);
      });
    }
    // Preact runs its effects in the task after a frame, and words are fitted in the frame after their font.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(() => setTimeout(done))));
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    return sent > before || !!document.querySelector(".link-waiting, .too-old");
  };
}""".replace("FRAME", str([*msgpack.packb({"type": "request", "id": "round trip", "name": "", "args": {}})]))
TOOLS, MENU = ".toolbar > button:not([aria-pressed])", ".sheet .menu > button"


@define
class Inspector:
    """Of one page. By fault, `found` has the first place with it."""

    page: Page
    language: str
    found: dict = field(factory=dict)
    fetching: list = field(factory=list)

    @classmethod
    async def of(cls, hall, link, size, language):
        inspector = cls(await hall.visit("data:text/html,", size, script=UNHURRIED + ROUND_TRIP), language)
        inspector.page.on("request", lambda request: inspector.fetching.append(request))
        await inspector.page.goto(link.replace("127.0.0.1", HOST))
        await expect(inspector.page.locator(".link-waiting, .too-old")).to_have_count(0)
        return inspector

    async def settle(self):
        while await self.page.evaluate("roundTrip()") or self.fetching:
            while self.fetching:
                request = self.fetching.pop()
                if request.resource_type in ("script", "stylesheet", "font"):
                    await request.sizes()

    async def look(self, place):
        await self.settle()
        if await self.page.locator("#app > .projector").count():
            faults = await layout_faults(self.page)
        else:
            faults = await self.page.evaluate(CUT_WORDS)
            if await self.page.locator(".handheld:not(.staff *, .sheet *)").count():
                faults += await self.page.evaluate(HANDHELD_FAULTS)
        if self.language == PSEUDO:
            faults += english_words(await self.page.evaluate(WORDS))
        if self.language == "he":
            faults += await self.page.evaluate(BACK_TO_FRONT)
        for fault in faults:
            self.found.setdefault(fault, place)

    async def press(self, selector, at):
        await self.page.locator(selector).nth(at).dispatch_event("click")

    async def look_behind(self, selector, place):
        """Presses each in turn."""
        for at in range(await self.page.locator(selector).count()):
            await self.press(selector, at)
            await self.look(f"{place}, {selector} {at}")

    async def look_at_tabs_and_sheets(self, place):
        await self.look_behind("[data-tab]", place)
        if await self.page.locator("[data-tab]").count():
            await self.press("[data-tab]", 0)
        if await self.page.locator(TOOLS).count():
            await self.look_behind(TOOLS, place)
            for at in range(await self.page.locator(MENU).count()):
                await self.press(MENU, at)
                await self.look(f"{place}, {MENU} {at}")
                await self.press(TOOLS, -1)
            await self.page.keyboard.press("Escape")


async def faults_in_a_game(hall, server, name, language):
    """By seat and fault, the first scene that has it. A seat is opened for each sort of page, as the game adds them."""
    inspectors, explored = {}, set()
    with in_language(language, server):
        room = await still_room(server, scenario=name)
    solo = room.game[Scenario].solo
    async for scene in tour(room):
        for seat in seats(room.game).values():
            if seat.page not in inspectors and solo in ("", seat.id):
                inspectors[seat.page] = await Inspector.of(
                    hall, room.link(seat.id), SIZES.get(seat.id, PHONE), language
                )
        if "map" in inspectors:
            await caught_up(inspectors["map"].page, room)
        await asyncio.gather(*(inspector.look(scene) for inspector in inspectors.values()))
        # In the first turn, in a later one, and at the end.
        part = "end" if room.summary.finished else min(room.game[Turn].number, 3) if room.game[Turn].number else None
        if part in (1, 3, "end") and part not in explored:
            explored.add(part)
            await asyncio.gather(*(inspector.look_at_tabs_and_sheets(scene) for inspector in inspectors.values()))
    assert inspectors and "end" in explored
    return {(seat, fault): place for seat, each in inspectors.items() for fault, place in each.found.items()}


@pytest.mark.long
@pytest.mark.timeout(1200)
@pytest.mark.parametrize(
    ("name", "language"), [*((name, PSEUDO) for name in bundled()), ("festival", "he"), ("classic", "es")]
)
async def test_no_word_on_any_screen_is_untranslated_or_clipped(hall, server, name, language):
    assert await faults_in_a_game(hall, server, name, language) == {}


@pytest.mark.long
@pytest.mark.timeout(600)
@pytest.mark.parametrize("language", [PSEUDO, "es"])
async def test_no_word_at_set_up_or_in_the_editor_is_untranslated_or_clipped(hall, server, language):
    with in_language(language, server):
        spoilers, edit = tr("Show spoilers"), tr("Make it your own")
    host = await Inspector.of(hall, f"{server.address}/host?language={language}#{server.host_token}", LAPTOP, language)
    await host.settle()
    await host.look_behind("header .tabs > *", "set-up")
    await host.press("header .tabs > *", 0)
    await host.look_behind("summary", "set-up")
    await button(host.page, spoilers).first.click()
    await host.look("set-up with spoilers")

    await button(host.page, edit).click()
    await expect(host.page.locator("main[data-page]")).to_be_visible()
    pages = await host.page.locator("button[data-page]").evaluate_all("all => all.map(({ dataset }) => dataset.page)")
    # The steps of a stage have the same form, so one stands for all.
    for page in {page.rpartition("/")[0] or page: page for page in pages}.values():
        await host.press(f'button[data-page="{page}"]', 0)
        await host.look(f"the editor, {page}")

    assert host.found == {}
