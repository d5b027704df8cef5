"""Many games played by bots, on every core, to see how a scenario is balanced."""

from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from attrs import frozen

from spacequest.bots.autoplay import play_out
from spacequest.rules.flow import Outcome, War
from spacequest.rules.scenario import Scenario
from spacequest.rules.scoring import Scores, Standing

#: Games handed to a core at a time. Fewer than this are not worth starting a process for.
BATCH = 10


@frozen
class Played:
    finished: bool
    outcome: Outcome | None
    standings: tuple[Standing, ...]
    events: Counter[str]


@frozen
class Balance:
    games: int
    finished: int
    #: The share of games in which Earth was saved.
    saved: float
    #: Each team's share of all wins. A lost game has no winner.
    wins: dict[str, float]
    events: dict[str, int]


def _play(scenario: Scenario, seed: str) -> Played:
    history = play_out(scenario, seed)
    scores = history.game[Scores]
    events = Counter(happened.tag for entry in history.entries for happened in entry.events)
    return Played(scores.finished, history.game[War].outcome, scores.standings, events)


def simulate(scenario: Scenario, games: int, seed: str) -> Iterator[Played]:
    seeds = [f"{seed}/{number}" for number in range(games)]
    if games <= BATCH:
        yield from map(partial(_play, scenario), seeds)
        return
    with ProcessPoolExecutor() as pool:
        yield from pool.map(partial(_play, scenario), seeds, chunksize=BATCH)


def balance(scenario: Scenario, games: Iterable[Played]) -> Balance:
    played = list(games)
    events: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    for game in played:
        events.update(game.events)
        wins.update(standing.team for standing in game.standings if standing.place == 1 and game.outcome != "lost")
    return Balance(
        len(played),
        sum(game.finished for game in played),
        sum(game.outcome == "saved" for game in played) / len(played),
        {team.id: wins[team.id] / max(1, wins.total()) for team in scenario.playing},
        dict(sorted(events.items())),
    )
