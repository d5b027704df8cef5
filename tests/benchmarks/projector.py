"""The projector's main thread, in its own CPU time, at 1920 by 1080."""

import asyncio
import json
from bisect import bisect
from collections import Counter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from spacequest.rules.invasions.stage import FOUGHT
from spacequest.serve import listening
from spacequest.stages.flow import CurrentStep
from tests.benchmarks.load import percentile
from tests.browser.hall import PROJECTOR, Hall, chromium
from tests.browser.scenes import caught_up
from tests.rooms import new_room, play_to, play_until

FIGHTS = 3
APPROACH_SECONDS, RESULT_SECONDS, IDLE_SECONDS = 2, 4, 10
# Asking for every frame marks where each begins. It can only add to the cost.
MARK_FRAMES = "() => { const mark = () => { window.marking = requestAnimationFrame(mark) }; mark() }"


def frame_costs(trace):
    """Milliseconds of main-thread CPU from each frame to the next."""
    marks = [event for event in trace if event["name"] == "FireAnimationFrame"]
    thread = marks[0]["pid"], marks[0]["tid"]
    starts = sorted(event["ts"] for event in marks if (event["pid"], event["tid"]) == thread)
    costs = Counter()
    for event in trace:
        if event["name"] == "RunTask" and (event["pid"], event["tid"]) == thread:
            costs[bisect(starts, event["ts"] + event.get("dur", 0))] += event.get("tdur", 0) / 1000
    return list(costs.values())


async def idle_share(page):
    session = await page.context.new_cdp_session(page)
    await session.send("Performance.enable", {"timeDomain": "threadTicks"})

    async def busy_seconds():
        metrics = (await session.send("Performance.getMetrics"))["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    before = await busy_seconds()
    await asyncio.sleep(IDLE_SECONDS)
    return (await busy_seconds() - before) / IDLE_SECONDS


async def projector():
    with TemporaryDirectory() as folder:
        async with listening(Path(folder), "127.0.0.1", 0) as server, chromium() as browser:
            room = await new_room(server)
            await play_to(room, "invasions")
            page = await Hall(browser).open(room, "map", PROJECTOR, motion=True)
            await caught_up(page, room)
            await page.mouse.click(900, 5)

            await browser.start_tracing(
                page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
            )
            await page.evaluate(MARK_FRAMES)
            for _ in range(FIGHTS):
                await play_to(room, "invasions", "attack")
                await asyncio.sleep(APPROACH_SECONDS)
                await play_until(room, lambda game: game[CurrentStep].step in FOUGHT)
                await asyncio.sleep(RESULT_SECONDS)
            await page.evaluate("cancelAnimationFrame(window.marking)")
            costs = frame_costs(json.loads(await browser.stop_tracing())["traceEvents"])
            yield (
                "Projector: main thread a frame, during fights",
                f"mean {mean(costs):.1f} ms, p95 {percentile(costs, 0.95):.1f} ms, worst {max(costs):.0f} ms, "
                f"over {len(costs)} frames",
            )

            await play_to(room, "bell")
            await asyncio.sleep(RESULT_SECONDS)
            yield "Projector: main thread busy between fights, clock running", f"{await idle_share(page):.2%}"
