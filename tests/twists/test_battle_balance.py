"""Bulk simulation of Crystal Rush and the two fleet games. With -s it prints the figures that the docs quote."""

from collections import Counter, defaultdict
from functools import cache
from statistics import mean

import pytest

from spacequest.bots.autoplay import play_out
from spacequest.engine.seats import team_of
from spacequest.rules.scoring import Scores
from spacequest.rules.setup import new_game
from spacequest.stages.teams import teams
from spacequest.twists.crystal_rush.rush import Hauls, Rush
from spacequest.twists.fleets.battle.wreck import Wrecks
from spacequest.twists.fleets.campaign.module import FleetCampaign, admiralty
from spacequest.twists.fleets.campaign.navy import CampaignSettings
from spacequest.twists.fleets.campaign.sieges import Battles
from spacequest.twists.fleets.campaign.yards import BUILD, MUSTER
from tests.table import scenario_with

pytestmark = [pytest.mark.long, pytest.mark.timeout(3600)]

GAMES = 500


def play(scenario):
    return [play_out(scenario, f"balance/{number}").game for number in range(GAMES)]


@cache
def played(name):
    return play(scenario_with(name))


def show(title, figures):
    print(f"\n{title}")
    for name, figure in sorted(figures.items()):
        print(f"  {name}: {figure:.3f}")
    return figures


def share_of_firsts(contests):
    """For each label, how often an entrant with it came first. A contest is pairs of label and score."""
    firsts = defaultdict(list)
    for entrants in contests:
        best = max(score for _, score in entrants)
        level = sum(score == best for _, score in entrants)
        for label, score in entrants:
            firsts[label].append((score == best) / level)
    return {label: mean(shares) for label, shares in firsts.items()}


def mean_by(pairs):
    values = defaultdict(list)
    for label, value in pairs:
        values[label].append(value)
    return {label: mean(figures) for label, figures in values.items()}


@pytest.mark.parametrize("name", ["crystal-rush", "fleet-battle", "fleet-campaign"])
def test_every_game_finishes_and_each_team_comes_first_in_15_to_25_per_cent(name):
    games = played(name)

    firsts = share_of_firsts([[(s.team, -s.place) for s in game[Scores].standings] for game in games])

    assert all(game[Scores].finished for game in games)
    assert all(0.15 <= share <= 0.25 for share in show(f"{name}: first place", firsts).values())


def test_no_ready_made_convoy_always_wins():
    rushes = [game[Hauls].hauls for game in played("crystal-rush")]

    firsts = share_of_firsts([[(haul.convoy, haul.saved - haul.cost) for haul in hauls] for hauls in rushes])

    show("Stickers by convoy", mean_by((haul.convoy, haul.stickers) for hauls in rushes for haul in hauls))
    assert len(firsts) == 3
    assert all(0.1 < share < 0.3 for share in show("Best haul by convoy", firsts).values())


def test_safety_earns_substantial_a_fair_gamble_decisive_and_a_long_shot_astounding():
    games = played("crystal-rush")
    hauls = [haul for game in games for haul in game[Hauls].hauls if haul.team not in game[Rush].helped]

    ends = show("Explodes on tick", {t: n / GAMES for t, n in Counter(game[Rush].tick for game in games).items()})
    show("Caught, by last tick dug", mean_by((haul.dug_until, bool(haul.caught)) for haul in hauls))
    show("Stickers, by last tick dug", mean_by((haul.dug_until, haul.stickers) for haul in hauls))
    result = show("Result if clear", mean_by((h.dug_until, h.saved - h.cost) for h in hauls if not h.caught))

    assert sum(ends.get(tick, 0) for tick in (16, 17, 18)) > 0.99
    assert 151 <= result[10] <= 300 < result[11] <= 500
    assert "Astounding Victory" in {haul.band for haul in hauls if haul.dug_until == 12}


def test_no_fleet_always_wins_the_wreck():
    battles = [game[Wrecks].fought[0].spoils for game in played("fleet-battle")]
    pay = [[(" ".join(s.fleet), s.for_kills + s.for_zones) for s in spoils] for spoils in battles]

    show("Stickers by fleet", mean_by(entrant for entrants in pay for entrant in entrants))

    assert all(0.1 <= share <= 0.3 for share in show("Most stickers by fleet", share_of_firsts(pay)).values())


def test_no_one_ship_always_wins_the_campaign(monkeypatch):
    """Each team buys one kind of ship only, and flies it as the bots usually do."""
    scenario, usual = scenario_with("fleet-campaign"), FleetCampaign.play
    designs = new_game(scenario, "").game[CampaignSettings].ships
    favourites = {}

    def single_minded(self, prompt, view, dice):
        if not prompt.wanted or prompt.key not in (MUSTER, BUILD):
            return usual(self, prompt, view, dice)
        kind = favourites[team_of(view.seat)]
        if prompt.key == MUSTER:
            berths = [option.id for option in prompt.ask.options if option.id.endswith(kind)]
            return dict(Counter(dice.pick(berths) for _ in range(prompt.ask.budget // designs[kind].cost)))
        # The batch with most of that kind, and then with fewest others: so it saves up if it must.
        return {
            yard: str(batches.index(max(batches, key=lambda batch: (batch.count(kind), -len(batch)))))
            for yard, batches in view(admiralty).batches.items()
        }

    monkeypatch.setattr(FleetCampaign, "play", single_minded)
    contests = []
    for number in range(GAMES):
        favourites.update({team.id: [*designs][(at + number) % len(designs)] for at, team in enumerate(scenario.teams)})
        standings = play_out(scenario, f"balance/{number}").game[Scores].standings
        contests.append([(favourites[standing.team], -standing.place) for standing in standings])

    assert all(0.1 <= share <= 0.3 for share in show("First place by ship bought", share_of_firsts(contests)).values())


def test_in_the_campaign_attacks_both_succeed_and_fail():
    games = played("fleet-campaign")
    sieges = [siege for game in games for siege in game[Battles].sieges]

    figures = {
        "battles a game": len(sieges) / GAMES,
        "share that take the planet": mean(siege.verdict == "taken" for siege in sieges),
        "ships lost by a team": mean(len(game[Battles].losses) / len(teams(game)) for game in games),
    }

    assert 0.3 < show("The campaign", figures)["share that take the planet"] < 0.75
