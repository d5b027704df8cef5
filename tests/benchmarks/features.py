"""Paper play, deals, surprises, the editor and what is taken home, each on a small input and a large one."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from functools import partial
from itertools import count
from statistics import median

import aiohttp
from attrs import evolve

from spacequest.bots.client import Client
from spacequest.bots.player import LocalView, choose
from spacequest.engine import Dice, Refusal
from spacequest.engine.codec import plain
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import prompts
from spacequest.rules.scoring import Scores
from spacequest.scenario.choices import choices_of
from spacequest.services.children.crews import MOST_CHILDREN
from spacequest.services.console.take_home import MOST_KEPT
from spacequest.stages.devices import none_yet
from spacequest.stages.flow import SCORING, stage_named
from spacequest.stages.teams import teams
from tests.benchmarks.chores import finished, photo, timed
from tests.benchmarks.load import bench, percentile, record
from tests.benchmarks.saves import host_of
from tests.benchmarks.server import games_of, with_long_history
from tests.table import Table, scenario_with


def on_paper(table):
    """With no tablets, the overseer enters every slip, target and reading."""
    first, dice = table.history.entries[0], Dice("slips")
    table.history.load([evolve(first, events=(*first.events, evolve(none_yet(table.game), state="put-away")))])

    def play(history):
        table.history = history
        while not table.game[Scores].finished:
            offered = prompts(table.game, OVERSEER).values()
            if spoken := next((prompt for prompt in offered if prompt.team and not prompt.given), None):
                with suppress(Refusal):
                    yield table.answer(OVERSEER, spoken.key, spoken.ask.sample(dice))
                    continue
            prompt, value = choose(offered, LocalView(table.game, OVERSEER, table.now), dice)
            yield table.answer(OVERSEER, prompt.key, value)

    return record(table.history, play)


async def moves():
    for team_count in (5, 8):
        paper, classic, lively = (Table(n, team_count=team_count) for n in ("paper-cards", "classic", "on-your-feet"))
        for recording, kinds in (
            (on_paper(paper), {"slips.": "A paper ballot", "reading.": "A reading"}),
            (record(classic.history), {"deals.": "An offer or its answer"}),
            (record(lively.history), {"surprises.": "A move in a surprise"}),
        ):
            async with bench(recording) as server:
                (match,) = server.matches
                await match.connect(server.port, 50)
                await match.play()
            keys = [entry.prompt for entry, _ in recording.commands]
            for start, title in kinds.items():
                waits = [wait for key, wait in zip(keys, match.tally.waits, strict=True) if key.startswith(start)]
                yield (
                    f"{title}, {team_count} teams",
                    f"p50 {median(waits) * 1e3:.1f} ms, worst {max(waits) * 1e3:.1f} ms",
                )


async def beside(match, commands, work):
    """How a game in the hall fares for as long as `work` takes, and how long that is."""
    match.tally.waits.clear()
    began, working = time.perf_counter(), asyncio.create_task(work)
    while not working.done() and (command := next(commands, None)):
        await match.play([command], gap=0.05)
    await working
    return time.perf_counter() - began, f"p99 {percentile(match.tally.waits, 0.99) * 1e3:.1f} ms"


async def editor():
    for name, team_count in (("short", 5), ("festival", 8)):
        async with bench(*games_of("classic", 1)) as server, Client("{}/host#{}".format(*host_of(server))) as set_up:
            (match,), title = server.matches, f"`{name}`, {team_count} teams"
            await match.connect(server.port, 50)
            choices = plain(choices_of(name, scenario_with(name, team_count=team_count)))
            async for what, figure in editing(set_up, choices | {"title": "Ours"}, match):
                yield f"{what}: {title}", figure


async def editing(set_up, choices, match):
    own = (await set_up.request("save_scenario", **choices))["name"]
    commands, numbers = iter(match.recording.commands), count()

    def edit():
        change = {"path": ["title"], "how": "set", "value": f"Ours {next(numbers)}"}
        return set_up.request("edit_scenario", name=own, change=change)

    async def keep_editing():
        for _ in range(20):
            await edit()

    async def try_it():
        progress = await set_up.request("try_scenario", **choices)
        while progress["played"] < progress["games"]:
            progress = await set_up.request("play_on", trial=progress["trial"])

    yield "An edit, saved and checked", await timed(edit)
    yield "A game in the hall during edits", (await beside(match, commands, keep_editing()))[1]
    preview = partial(set_up.request, "preview_step", name=own, spoilers=True)
    yield "The first preview", await timed(partial(preview, page="cast"), runs=1)
    yield "A preview of the opening", await timed(partial(preview, page="cast"))
    yield (
        "A preview of the last step",
        await timed(partial(preview, page=f"script/scoring/{stage_named(SCORING).steps[-1]}")),
    )
    seconds, hall = await beside(match, commands, try_it())
    yield "Try it with bots, and a game in the hall meanwhile", f"{seconds:.1f} s, {hall}"


async def take_home():
    jpeg = photo(1600, 1200)
    for game, children, photos in ((*games_of("classic", 1), 40, 10), (with_long_history("bench"), MOST_CHILDREN, 360)):
        async with bench(finished(game), game) as server:
            match = server.matches[0]
            sales = [seq for seq, entry in enumerate(game.end.entries) if entry.prompt.startswith("station.buy")]
            ids = [f"{sale}-ab" for sale in sales[:photos]]
            with closing(sqlite3.connect(match.path)) as db, db:
                db.executemany("INSERT INTO photos VALUES (?, ?)", ((name, jpeg) for name in ids))
            async with Client(match.link(server.port, OVERSEER)) as console:
                crews = {team: [f"{team} {n}" for n in range(children // 5)] for team in teams(game.end.game)}
                await console.request("keep_names", crews=crews)
            headers = {"Authorization": f"Bearer {match.token(OVERSEER)}"}
            async with aiohttp.ClientSession(host_of(server)[0], headers=headers, raise_for_status=True) as http:
                for title, path, query in (
                    (f"The keepsake with {len(ids[:MOST_KEPT])} photos", "keepsake", {"photo": ids[:MOST_KEPT]}),
                    (f"{children} certificates", "certificates", {}),
                    (f"Downloading {photos} photos", "photos", {}),
                ):
                    yield title, await timed(partial(fetch, http, f"/take-home/{path}", query))


async def fetch(http, path, query):
    async with http.get(path, params=query) as response:
        await response.read()
