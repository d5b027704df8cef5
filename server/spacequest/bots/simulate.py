"""Many games played by bots, on every core, to see how a scenario is balanced."""

import gc
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from multiprocessing import Pool
from statistics import fmean

from attrs import frozen

from spacequest.bots.autoplay import autoplay, play_out
from spacequest.bots.paper import play_on_paper
from spacequest.engine import Dice, Event, Game
from spacequest.engine.answers import Answer
from spacequest.engine.asks import count_of
from spacequest.engine.entries import Entry
from spacequest.engine.history import History
from spacequest.engine.seats import OVERSEER
from spacequest.engine.views import prompts
from spacequest.rules.cards.paper import ChangedHands
from spacequest.rules.cards.planets import Added, Spent
from spacequest.rules.cards.purse import Granted
from spacequest.rules.map.board import Board
from spacequest.rules.scoring import Scores, Standing
from spacequest.rules.setup import new_game
from spacequest.settings import Scenario
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import Outcome, War
from spacequest.wiring import load_parts

#: Games handed to a core at a time. Fewer than this are not worth starting a process for.
BATCH = 10
TRIES_FOR_A_STEP = 16


@frozen
class Played:
    finished: bool
    outcome: Outcome | None
    standings: tuple[Standing, ...]
    events: Counter[str]
    owners: tuple[str, ...]
    #: Stickers that each part put into the game, less those it took out.
    stickers: Counter[str]


@frozen
class Balance:
    games: int
    finished: int
    #: The share of games in which Earth was saved.
    saved: float
    #: Each team's share of all wins. A lost game has no winner.
    wins: dict[str, float]
    events: dict[str, int]
    #: The share of games in which it was lost.
    lost: float
    #: The rest are averages for one game.
    scores: dict[str, float]
    planets: dict[str, float]
    #: From the first place's score down to the last's.
    gap: float
    stickers: dict[str, float]


def _stickers(events: Iterable[Event]) -> Counter[str]:
    net: Counter[str] = Counter()
    for happened in events:
        if isinstance(happened, Granted):
            net[happened.source] += happened.count
        elif isinstance(happened, Added | Spent):
            net[happened.source] += count_of(happened.stickers) * (1 if isinstance(happened, Added) else -1)
        elif isinstance(happened, ChangedHands):
            moved = happened.handover
            net[happened.source] += moved.count * (bool(moved.taker) - bool(moved.giver))
    return net


def play(scenario: Scenario, seed: str) -> Played:
    history = (play_on_paper if scenario.rules.cards == "paper" else play_out)(scenario, seed)
    scores = history.game[Scores]
    events = [happened for entry in history.entries for happened in entry.events]
    tags, owners = Counter(happened.tag for happened in events), history.game[Board].owners
    return Played(scores.finished, history.game[War].outcome, scores.standings, tags, owners, _stickers(events))


def game_at(scenario: Scenario, reached: Callable[[Game], bool]) -> tuple[Game, int] | None:
    """A game that bots have played as far as some step, and its time. None if they never come to it."""
    for attempt in range(TRIES_FOR_A_STEP):
        history = new_game(scenario, f"preview/{attempt}")
        # Every other game the overseer presses on alone, which leads to the steps for a team that is silent.
        moves = _pressing_on(history) if attempt % 2 else autoplay(history, Dice(history.seed))
        for entry in chain(history.entries[:1], moves):
            if reached(history.game):
                return history.game, entry.at
    return None


def _pressing_on(history: History) -> Iterator[Entry]:
    while prompt := prompts(history.game, OVERSEER).get(NEXT):
        yield history.answer(Answer(str(len(history.entries)), OVERSEER, NEXT, prompt.round, True, OVERSEER), 0)


def start_worker() -> None:
    """On Windows and macOS a worker process starts empty."""
    # Ctrl-C reaches every process. Only the first answers it, by leaving the pool, which ends the others.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    load_parts()
    # A game is garbage only once it is over, so looking any sooner is wasted.
    gc.freeze()
    gc.set_threshold(50_000)


def simulate(scenario: Scenario, games: int, seed: str) -> Iterator[Played]:
    seeds = [f"{seed}/{number}" for number in range(games)]
    if games <= BATCH:
        yield from map(partial(play, scenario), seeds)
        return
    with Pool(initializer=start_worker) as pool:
        yield from pool.imap(partial(play, scenario), seeds, chunksize=BATCH)


def balance(scenario: Scenario, games: Iterable[Played]) -> Balance:
    events, wins, outcomes, scores, planets, stickers = (Counter[str]() for _ in range(6))
    count, gaps = 0, []
    for game in games:
        count += 1
        events.update(game.events)
        planets.update(game.owners)
        stickers.update(game.stickers)
        if game.finished:
            outcomes[game.outcome or "ended"] += 1
            scores.update({standing.team: standing.score for standing in game.standings})
            wins.update(standing.team for standing in game.standings if standing.place == 1 and game.outcome != "lost")
            gaps += [game.standings[-1].score - last.score for last in game.standings[:1]]
    teams = [team.id for team in scenario.playing]
    return Balance(
        count,
        outcomes.total(),
        outcomes["saved"] / count,
        {team: wins[team] / max(1, wins.total()) for team in teams},
        dict(sorted(events.items())),
        outcomes["lost"] / count,
        {team: scores[team] / max(1, outcomes.total()) for team in teams},
        {team: planets[team] / count for team in teams},
        fmean(gaps or [0]),
        {source: net / count for source, net in stickers.most_common()},
    )
