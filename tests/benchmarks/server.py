"""The server under load. Each function yields (what, figure) rows."""

import asyncio
import subprocess
import time
from statistics import median

from spacequest.engine.dice import Dice
from spacequest.engine.history import History
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import prompts, seats
from spacequest.rules.setup import new_game
from spacequest.stages.teams import teams
from tests.benchmarks.load import Recording, bench, percentile, record
from tests.rooms import SPACEQUEST
from tests.table import Table, scenario_with

GAMES = 5


def games_of(name, count):
    return [record(new_game(scenario_with(name), f"bench {number}")) for number in range(count)]


async def whole_games(title, recordings, screens):
    """Each game has a freshly started server, as an evening does, so nothing is warm."""
    cpu, memory, tallies = 0, 0, []
    for recording in recordings:
        async with bench(recording) as server:
            (match,) = server.matches
            await match.connect(server.port, screens)
            before = server.cpu_seconds()
            await match.play()
            cpu += server.cpu_seconds() - before
            memory = max(memory, server.megabytes())
            tallies.append(match.tally)
    waits = [wait for tally in tallies for wait in tally.waits]
    yield f"{title}: CPU a command", f"{cpu / len(waits) * 1e6:.0f} µs"
    yield (
        f"{title}: command to last screen",
        f"p50 {median(waits) * 1e3:.1f} ms, p99 {percentile(waits, 0.99) * 1e3:.1f} ms",
    )
    yield f"{title}: bytes an update", f"{sum(t.size for t in tallies) / sum(t.updates for t in tallies):.0f}"
    yield f"{title}: memory at the end", f"{memory:.0f} MB"


def classic():
    return whole_games("classic, 50 screens", games_of("classic", GAMES), 50)


async def bots(games=GAMES):
    """The same server and screens, but `spacequest bots` decides each move. Its connecting counts too."""
    cpu = commands = 0
    for recording in games_of("classic", games):
        async with bench(recording) as server:
            (match,), before = server.matches, server.cpu_seconds()
            links = [match.link(server.port, seat) for seat in seats(recording.start.game)]
            await match.connect(server.port, 50 - len(links))
            command = *SPACEQUEST, "bots", "--seed", "1", *links
            await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True, timeout=120)
            cpu += server.cpu_seconds() - before
            commands += len(match.saved_entries())
    yield "classic, 50 screens, played by `bots`: CPU a command", f"{cpu / commands * 1e6:.0f} µs"


def crowd():
    return whole_games("classic, 500 screens", games_of("classic", 3), 500)


def festival():
    return whole_games("festival, 50 screens", games_of("festival", 3), 50)


def with_long_history(seed):
    """A classic game whose first turn has had nine games' worth of trading."""
    table = Table(seed=seed).skip_to("invasions")
    for _ in range(360):
        for team in ("blue", "green", "orange", "white", "purple"):
            table.answer("station", f"station.buy/{team}", {"pay": 2, "what": "robot", "placed_by": "station"})
            table.answer("station", f"station.sell/{team}", "kit")
    return record(table.history)


def history():
    recordings = [with_long_history(f"bench {number}") for number in range(GAMES)]
    return whole_games("classic, 50 screens, ten times the history", recordings, 50)


async def many_games():
    async with bench(*games_of("classic", 20)) as server:
        for match in server.matches:
            await match.connect(server.port, 10)
            await match.play(match.recording.commands[:150])
            match.tally.waits.clear()

        async def play(match, offset):
            await asyncio.sleep(offset)
            await match.play(match.recording.commands[150:180], gap=1)

        await asyncio.gather(*(play(match, number / 20) for number, match in enumerate(server.matches)))
        waits = [wait for match in server.matches for wait in match.tally.waits]
        yield "20 games of 10 screens", f"p99 {percentile(waits, 0.99) * 1e3:.1f} ms, {server.megabytes():.0f} MB"


async def arrivals():
    for screens in (50, 500):
        async with bench(*games_of("classic", 1)) as server:
            await server.matches[0].connect(server.port, 9)
            before = server.cpu_seconds()
            await server.matches[0].connect(server.port, screens)
            yield f"{screens} screens connecting: CPU each", f"{(server.cpu_seconds() - before) / screens * 1e3:.1f} ms"


async def pilots():
    """Forty pilot bots, in a process of their own, make two moves a second each while the teams change their orders."""
    table = Table("salvage").skip_to("invasions", turn=8)
    for number in range(40):
        airlock = f"airlock:{teams(table.game)[number % 5]}"
        table.answer(airlock, "salvage.enlist", table.prompt(airlock, "salvage.enlist").default)

    def give_orders(history):
        table.history, dice = history, Dice("orders")
        for seat in [f"team:{team}" for team in teams(table.game)] * 60:
            yield table.answer(seat, "invasions.order", table.prompt(seat, "invasions.order").ask.sample(dice))

    async with bench(record(table.history, give_orders)) as server:
        (match,) = server.matches
        await match.connect(server.port, 14)
        links = [match.link(server.port, seat) for seat in seats(table.game) if seat.startswith("pilot:")]
        flying = await asyncio.create_subprocess_exec(*SPACEQUEST, "bots", "--pace", "0.5", "--seed", "1", *links)
        try:
            await asyncio.sleep(3)
            await match.play(gap=0.07)
        finally:
            flying.kill()
            await flying.wait()
        moves = sum(entry.seat.startswith("pilot:") for entry in match.saved_entries())
    yield (
        "40 pilots flying: the main game",
        f"p99 {percentile(match.tally.waits, 0.99) * 1e3:.1f} ms, beside {moves} moves",
    )


async def undo():
    for name in ("classic", "festival"):
        (played,) = games_of(name, 1)
        entries = played.end.entries[:-1]
        actions = [seq for seq, entry in enumerate(entries) if seq and not entry.outside_undo]
        async with bench(Recording(History(played.end.seed, entries), [], played.end)) as server:
            (match,) = server.matches
            await match.connect(server.port, 50)
            waits = {"undo": [], "rewind": [], "redo": []}
            for number, seq in enumerate(actions[:: len(actions) // 40] + actions[-120::8]):
                for how in ("undo", "redo", "rewind", "redo"):
                    request = {"type": "request", "id": f"{number} {len(waits[how])} {how}", "name": "revise"}
                    sent = time.perf_counter()
                    await match.players[OVERSEER][0].send(request | {"args": {"how": how, "seq": seq}})
                    waits[how].append(time.perf_counter() - sent)
                    await asyncio.sleep(0.02)
        yield f"{name}: slowest undo, rewind and redo", ", ".join(f"{max(w) * 1e3:.0f} ms" for w in waits.values())


async def undo_behind_pilots():
    table, dice = Table("salvage").skip_to("invasions", turn=8), Dice("pilots")
    for number in range(40):
        airlock = f"airlock:{teams(table.game)[number % 5]}"
        table.answer(airlock, "salvage.enlist", table.prompt(airlock, "salvage.enlist").default)
    table.answer(OVERSEER, "clock.adjust", "add")
    seq, pilots = len(table.history.entries) - 1, [seat for seat in seats(table.game) if seat.startswith("pilot:")]
    while len(table.history.entries) <= seq + 30_000:
        if len(table.history.entries) % 300 == 0:
            table.answer(OVERSEER, "clock.adjust", "add")
        seat = dice.pick(pilots)
        if moves := [prompt for prompt in prompts(table.game, seat).values() if prompt.key.startswith("salvage.")]:
            table.answer(seat, moves[-1].key, moves[-1].ask.sample(dice))
    async with bench(Recording(table.history, [], table.history)) as server:
        (match,) = server.matches
        await match.connect(server.port, 14)
        waits = []
        for number, how in enumerate(("undo", "redo", "rewind", "redo")):
            request = {"type": "request", "id": str(number), "name": "revise", "args": {"how": how, "seq": seq}}
            sent = time.perf_counter()
            reply = await match.players[OVERSEER][0].send(request)
            waits.append(time.perf_counter() - sent)
            assert reply["type"] == "done", reply
    yield "Slowest undo, rewind or redo behind 30,000 pilot moves", f"{max(waits) * 1e3:.0f} ms"
