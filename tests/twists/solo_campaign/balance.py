"""How often the bot wins each victory that it aims at: python -m tests.twists.solo_campaign.balance [GAMES]"""

import sys
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from spacequest.bots.autoplay import play_out
from spacequest.twists.goals.solo_campaign.career import Career
from tests.table import scenario_with

GAMES = 60
CAMPAIGNS = scenario_with("solo-campaign").modules["solo-campaign"]["campaigns"]


def attempt(aim):
    """With the other three victories already used, so that only this one will do."""
    campaign, victory, with_goals, games = aim
    won = [other for other in range(4) if other != victory]
    progress = {"campaign": campaign, "won": won, "with_goals": with_goals, "games": 3}
    scenario = scenario_with("solo-campaign", modules={"solo-campaign": {"progress": progress}})
    verdicts = [play_out(scenario, f"balance/{aim[:3]}/{seed}").game[Career].verdict for seed in range(games)]
    return mean(verdict.victory is not None for verdict in verdicts), mean(verdict.points for verdict in verdicts)


def win_rates(with_goals, games):
    """For each campaign, each victory's share of wins and mean points."""
    aims = [(campaign, victory, with_goals, games) for campaign in range(len(CAMPAIGNS)) for victory in range(4)]
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(attempt, aims))
    return [results[first : first + 4] for first in range(0, len(results), 4)]


if __name__ == "__main__":
    for with_goals in (False, True):
        print("With goals and home worlds" if with_goals else "Without goals")
        rates = win_rates(with_goals, int(sys.argv[1]) if sys.argv[1:] else GAMES)
        for campaign, results in zip(CAMPAIGNS, rates, strict=True):
            named = zip(campaign["victories"], results, strict=True)
            each = ", ".join(f"{victory['name']} {share:.0%} ({points:.0f})" for victory, (share, points) in named)
            print(f"  {campaign['name']:11} {mean(share for share, _ in results):4.0%}: {each}")
