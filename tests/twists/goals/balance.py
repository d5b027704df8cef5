"""How goals, markers and home worlds fare among bots: python -m tests.twists.goals.balance [GAMES]"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from spacequest.bots.autoplay import play_out
from spacequest.rules.scoring import Scores
from spacequest.twists.goals.markers import Markers
from spacequest.twists.goals.race import Race
from spacequest.twists.goals.worlds import Home
from tests.table import scenario_with

GAMES = 2000


def count_game(seed):
    game = play_out(scenario_with("goals"), f"balance/{seed}").game
    counts = Counter({("games", "finished"): int(game[Scores].finished)})
    standings = game[Scores].standings
    winners = [standing.team for standing in standings if standing.place == 1]
    for standing in standings:
        world, markers = game[Home, standing.team].world, game[Markers, standing.team]
        counts["held", world] += 1
        counts["won", world] += (standing.team in winners) / len(winners)
        counts["score", world] += standing.score
        for fate in ("kept", "on_fights", "on_purchases", "on_planets"):
            counts["markers", fate] += getattr(markers, fate)
    for card in game[Race].goals:
        counts["dealt", card.goal] += 1
        counts["claimed", card.goal] += bool(card.claimed_by)
        counts["turn", card.goal] += card.closed_in or 0
    return counts


def count_games(games):
    total = Counter()
    with ProcessPoolExecutor() as pool:
        for counts in pool.map(count_game, range(games), chunksize=20):
            total.update(counts)
    return total


def shares(counts, part, whole):
    return {
        name: counts[part, name] / count for (kind, name), count in sorted(counts.items()) if kind == whole and count
    }


if __name__ == "__main__":
    counts = count_games(int(sys.argv[1]) if sys.argv[1:] else GAMES)
    print(f"{counts['games', 'finished']} games finished")
    for world, share in shares(counts, "won", "held").items():
        print(f"{world:14} first in {share:.1%}, mean score {shares(counts, 'score', 'held')[world]:.1f}")
    for goal, share in shares(counts, "claimed", "dealt").items():
        print(f"{goal:14} claimed in {share:.0%}, mean turn {shares(counts, 'turn', 'claimed').get(goal, 0):.1f}")
    print({fate: count for (kind, fate), count in counts.items() if kind == "markers"})
