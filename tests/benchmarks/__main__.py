"""make bench, or some of it: make bench ARGS="classic undo"."""

import asyncio
import sys

import structlog

from tests.benchmarks import chores, features, projector, saves, screens, server

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        *(server.classic, server.bots, server.crowd, server.festival, server.history, server.pilots, server.many_games),
        *(server.arrivals, server.undo, server.undo_behind_pilots),
        *(screens.taps, screens.slow_tablet, screens.weight, screens.outage, projector.projector),
        *(chores.launch, chores.commands, chores.uploads, chores.simulate),
        *(features.moves, features.editor, features.take_home),
        *(saves.shelf, saves.download),
    )
}


async def main(names):
    if unknown := set(names) - BENCHMARKS.keys():
        sys.exit(f"No benchmark is called {unknown.pop()}. Choose from: {', '.join(BENCHMARKS)}.")
    for name in names or BENCHMARKS:
        async for what, figure in BENCHMARKS[name]():
            print(f"| {what} | {figure} |", flush=True)


structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
asyncio.run(main(sys.argv[1:]))
