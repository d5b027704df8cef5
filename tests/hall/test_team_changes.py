import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts, seats
from spacequest.reports.story import tell
from spacequest.rules.cards.paper import handovers
from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import Granted, Purse
from spacequest.rules.cards.readings import READ
from spacequest.rules.invasions.orders import OrderOfPlay, options
from spacequest.rules.map.board import holdings
from spacequest.rules.scoring import Scores, score_lines
from spacequest.scenario.load import bundled
from spacequest.stages.cues import waiting
from spacequest.stages.teams import all_teams, teams
from spacequest.twists.fidler.pledges import Assault
from tests.promises.invariants import check_state, check_views, restarted
from tests.table import Table, scenario_with


def merge(table, team, into):
    return table.answer("overseer", "teams.merge", {"team": team, "into": into})


def test_a_team_that_sits_out_is_not_called_or_attacked_and_is_called_last_when_it_is_back():
    table = Table().skip_to("invasions", "plan")
    first, *others = table.game[OrderOfPlay].order
    entry = table.answer("overseer", "teams.rest", first)
    assert "are sitting out" in entry.label
    assert table.game[OrderOfPlay].uncalled == tuple(others)
    assert first not in {option.team for team in others for option in options(table.game, team).values()}
    assert table.prompt("station", f"station.buy/{first}") is None
    table.answer("overseer", "teams.return", first)
    assert table.game[OrderOfPlay].uncalled == (*others, first)
    assert first in table.sees(waiting)


def test_a_merge_hands_over_planets_stickers_and_links_and_can_be_undone():
    table = Table().skip_to("invasions", "plan").given(Granted("green", 3, 2, "station"))
    before = table.game
    merge(table, "green", "blue")
    assert len(holdings(table.game, "blue")) == 10
    assert wealth(table.game, "blue") == wealth(before, "green") + wealth(before, "blue")
    assert table.game[Purse, "blue"].total == 3
    assert "team:green" not in seats(table.game) and seats(table.game)["team:blue"].absorbed == ("team:green",)
    table.revise(table.history.undo(len(table.history.entries) - 1))
    assert table.game == before


@pytest.mark.parametrize(
    ("where", "why"), [(("invasions", "called"), "are having their go"), (("fidler", "pledge"), "in the middle")]
)
def test_teams_do_not_change_in_a_fight_or_a_ballot(where, why):
    table = Table().skip_to(*where)
    with pytest.raises(Refusal, match=why):
        table.answer("overseer", "teams.rest", "green")
    with pytest.raises(Refusal, match=why):
        merge(table, "green", "blue")


def test_on_paper_a_merge_says_which_cards_change_hands():
    table = Table(rules={"cards": "paper"})
    merge(table, "green", "blue")
    assert table.sees(handovers) == ("Green hand the Fenn, Okra, Juniper, Sorrel and Quill cards to Blue",)


def test_on_paper_the_final_count_asks_a_team_that_sat_out_the_finale_for_one_card_fewer():
    table = Table("short", rules={"cards": "paper"})
    table.answer("overseer", "teams.rest", "green")
    table.play_to("scoring", "tally")
    titles = [field.title for field in table.prompt("overseer", READ).ask.fields]
    assert [title for title in titles if "weakest" in title] == ["Green: 4 cards, leaving out the weakest"]
    table.play_to("scoring", "count")
    assert [line.label for line in score_lines(table.game, "green")] == ["Stickers on 4 planets"]


def test_two_teams_always_play():
    table = Table(team_count=3)
    one, two, three = teams(table.game)
    table.answer("overseer", "teams.rest", one)
    with pytest.raises(Refusal, match="nobody to play against"):
        table.answer("overseer", "teams.rest", two)
    with pytest.raises(Refusal, match="nobody to play against"):
        merge(table, two, three)
    merge(table, one, two)
    assert teams(table.game) == (two, three)


@pytest.mark.parametrize("name", [name for name in bundled() if not scenario_with(name).solo])
def test_a_game_ends_well_with_one_team_resting_and_one_merged(name):
    table = Table(name).play_to("bell", "next")
    resting, gone, into, *_ = teams(table.game)
    table.answer("overseer", "teams.rest", resting)
    merge(table, gone, into)
    planets = holdings(table.game, resting)
    for number, _ in enumerate(autoplay(table.history, Dice("changed"))):
        assert holdings(table.game, resting) == planets
        assert {resting, gone}.isdisjoint(table.sees(waiting))
        assert all(prompt.outside_undo for prompt in prompts(table.game, f"team:{resting}").values())
        check_state(table.game)
        if number % 20 == 0:
            check_views(table.game)
    scores = {standing.team: standing for standing in table.game[Scores].standings}
    assert scores.keys() == set(all_teams(table.game)) - {gone}
    if pledges := table.game[Assault].pledges:
        assert tuple(pledge.team for pledge in pledges) == teams(table.game)
        # On paper cards, staff leave its weakest out of the final count.
        assert name == "paper-cards" or any(
            line.amount < 0 and "Sat out" in line.label for line in scores[resting].lines
        )
    story = tell(table.history.in_force())
    assert gone not in {award.team for award in story.awards}
    assert any(deed.team == gone and "joined" in deed.text for deed in story.chapters[0].deeds)
    assert restarted(table.history).game == table.game
