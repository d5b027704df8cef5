"""What a person in the hall waits for, measured in Chromium against the real server process."""

import asyncio
import time
from statistics import median

from playwright.async_api import expect

from spacequest.engine.dice import Dice
from spacequest.rules.invasions.orders import OrderOfPlay
from tests.benchmarks.load import Recording, bench, percentile
from tests.browser.clicks import answer, bring_up
from tests.browser.hall import HOST, PHONE, PROJECTOR, UNHURRIED, Hall, chromium, first_load
from tests.promises.wires import BadNetwork
from tests.table import Table

TAPS, LOADS, SLOWER = 60, 5, 6
NOW = "(performance.timeOrigin + performance.now())"
NOTE_TAPS = f"addEventListener('click', () => {{ window.tappedAt = {NOW} }}, true)"
# A message posted from an animation frame is handled just after that frame has been painted.
NEXT_PAINT = f"""() => {{ window.painted = new Promise(done => {{
  const stage = document.querySelector('.projector');
  const watcher = new MutationObserver(() => {{
    watcher.disconnect();
    requestAnimationFrame(() => {{
      const {{ port1, port2 }} = new MessageChannel();
      port1.onmessage = () => done({NOW});
      port2.postMessage(0);
    }});
  }});
  watcher.observe(stage, {{ attributeFilter: ['data-count'] }});
}}) }}"""
# A tap has had its response once a frame is painted with no answer still on its way.
STOPWATCH = """{
  const paintedOnce = (ready) => new Promise(done => requestAnimationFrame(function look() {
    if (!ready()) return requestAnimationFrame(look);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now());
    port2.postMessage(0);
  }));
  window.usable = paintedOnce(() => document.querySelector('[data-prompt]'));
  window.waits = [];
  addEventListener('click', async ({ timeStamp }) => {
    waits.push(await paintedOnce(() => !document.querySelector('[aria-busy="true"]')) - timeStamp);
  }, true);
}"""


def about_to_roll():
    table = Table().skip_to("invasions")
    attacker = f"team:{table.game[OrderOfPlay].order[0]}"
    table.answer(attacker, "invasions.order", table.prompt(attacker, "invasions.order").ask.options[0].id)
    table.next()
    return Recording(table.history, [], table.history), attacker


async def taps():
    """The attacker taps Roll, and the projector starts the die. The overseer undoes it, and they go again."""
    recording, attacker = about_to_roll()
    async with bench(recording) as server, chromium() as browser:
        (match,), hall, waits = server.matches, Hall(browser), []
        await match.connect(server.port, 48)
        projector = await hall.visit(match.link(server.port, "map"), PROJECTOR, motion=True)
        tablet = await hall.visit(match.link(server.port, attacker))
        await tablet.evaluate(NOTE_TAPS)
        for number in range(TAPS):
            roll = await bring_up(tablet, "invasions.roll")
            await expect(projector.locator('[data-scene="invasions attack"]')).to_be_attached()
            await asyncio.sleep(0.5)
            await projector.evaluate(NEXT_PAINT)
            await roll.locator("[data-submit]").click()
            waits.append(await projector.evaluate("window.painted") - await tablet.evaluate("window.tappedAt"))
            undo = {"how": "undo", "seq": len(recording.start.entries) + 1 + 2 * number}
            reply = await match.players["overseer"][0].send(
                {"type": "request", "id": f"u{number}", "name": "revise", "args": undo}
            )
            assert reply["type"] == "done", reply
    yield (
        "Tap on a tablet to paint on the projector",
        f"p50 {median(waits):.0f} ms, p95 {percentile(waits, 0.95):.0f} ms",
    )


async def slowed(browser, link):
    """A device that has never seen the game, with its CPU slowed."""
    tablet = await Hall(browser).visit("about:blank", PHONE, motion=True, script=UNHURRIED + STOPWATCH)
    devtools = await tablet.context.new_cdp_session(tablet)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    await tablet.goto(link.replace("127.0.0.1", HOST))
    return tablet, await tablet.evaluate("window.usable")


async def slow_tablet():
    """A team changes its order and looks through its tabs."""
    table = Table().skip_to("invasions")
    async with bench(Recording(table.history, [], table.history)) as server, chromium() as browser:
        (match,), loads = server.matches, []
        await match.connect(server.port, 49)
        for more in reversed(range(LOADS)):
            tablet, milliseconds = await slowed(browser, match.link(server.port, "team:blue"))
            loads.append(milliseconds)
            if more:
                await tablet.context.close()
        yield f"A tablet {SLOWER} times slower: cold load to usable", f"{median(loads) / 1e3:.2f} s"
        while len(waits := await tablet.evaluate("window.waits")) < TAPS:
            await answer(tablet, "invasions.order")
            for tab in reversed(await tablet.locator("[data-tab]").all()):
                await tab.click()
    yield (
        f"A tablet {SLOWER} times slower: tap to response",
        f"p50 {median(waits):.0f} ms, p95 {percentile(waits, 0.95):.0f} ms",
    )


async def weight():
    recording, attacker = about_to_roll()
    async with bench(recording) as server, chromium() as browser:
        loaded = await first_load(await Hall(browser).visit(server.matches[0].link(server.port, attacker)))
    yield "A tablet's first load, with fonts and headers", f"{sum(e['transferSize'] for e in loaded) / 1000:.0f} KB"


async def outage():
    recording, attacker = about_to_roll()
    async with bench(recording) as server, chromium() as browser:
        (match,) = server.matches
        async with BadNetwork(f"http://127.0.0.1:{server.port}", Dice("outage"), 0) as network:
            tablet = await Hall(browser).visit(network.link(match.link(server.port, attacker)))
            await bring_up(tablet, "invasions.roll")
            network.down, began = True, time.perf_counter()
            network.stall()
            await tablet.get_by_text("No connection").wait_for()
            yield "Silent Wi-Fi to the tablet saying so", f"{time.perf_counter() - began:.1f} s"

            await match.connect(server.port, 1)
            await match.players["overseer"][0].send(
                {
                    "type": "request",
                    "id": "back",
                    "name": "revise",
                    "args": {"how": "rewind", "seq": len(recording.start.entries) - 1},
                }
            )
            network.down, began = False, time.perf_counter()
            await tablet.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            await tablet.locator('[data-prompt="invasions.order"]').wait_for()
            yield "A tablet waking to being current", f"{(time.perf_counter() - began) * 1e3:.0f} ms"
