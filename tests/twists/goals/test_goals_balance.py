import pytest

from tests.twists.goals.balance import GAMES, count_games, shares

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def counts():
    return count_games(GAMES)


def test_every_game_finishes_and_every_goal_gets_claimed(counts):
    claimed = shares(counts, "claimed", "dealt")

    assert counts["games", "finished"] == GAMES
    assert len(claimed) == 13
    assert min(claimed.values()) > 0.5


def test_no_home_world_wins_under_14_or_over_26_per_cent(counts):
    wins = shares(counts, "won", "held")

    assert len(wins) == 12
    assert {world: share for world, share in wins.items() if not 0.14 <= share <= 0.26} == {}


@pytest.mark.parametrize("fate", ["kept", "on_fights", "on_purchases", "on_planets"])
def test_bots_find_a_time_for_each_use_of_a_marker(counts, fate):
    assert counts["markers", fate] > GAMES / 20
