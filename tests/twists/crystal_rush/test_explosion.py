from collections import Counter

import pytest

from spacequest.stages.teams import teams
from spacequest.twists.crystal_rush.controls import LAUNCH_FOR
from spacequest.twists.crystal_rush.core import (
    DECK,
    WORTH,
    Core,
    Drew,
    Pool,
    Pooled,
    Tremors,
    pressure,
    worth,
)
from spacequest.twists.crystal_rush.rush import TICKING, Rush
from spacequest.twists.crystal_rush.views import bridge, rush_view
from tests.twists.crystal_rush.tables import BLUE, digging, emitted, ships, ticks, to_the_end


def test_the_deck_and_what_its_cards_are_worth():
    assert Counter(DECK) == dict.fromkeys(WORTH, 4)
    assert list(WORTH.items()) == [*((str(n), n) for n in range(2, 11)), ("J", 12), ("Q", 14), ("K", 17), ("A", 20)]


def test_each_team_draws_one_card_a_tick_and_sees_only_its_own():
    table = ticks(digging(), 3)
    other = ticks(digging(), 3).given(Drew(("2", "2", "2", "2", "2")))
    table.given(Drew(("2", "A", "A", "A", "A")))

    assert table.sees(bridge, BLUE).cards == table.game[Tremors, "blue"].cards
    assert len(table.sees(bridge, BLUE).cards) == 4
    assert (table.sees(bridge, BLUE), table.sees(rush_view)) == (other.sees(bridge, BLUE), other.sees(rush_view))


@pytest.mark.parametrize("team_count", [3, 5, 8])
@pytest.mark.parametrize("seed", "abc")
def test_hands_are_pooled_once_at_100_and_the_planet_explodes_at_150_a_team(seed, team_count):
    table = digging(seed=seed, team_count=team_count)

    while table.step != "pooled":
        assert max(worth(table.game[Tremors, team].cards) for team in teams(table.game)) < 100
        table.next()
    assert max(table.game[Pool].totals) >= 100
    assert table.sees(rush_view).gauge.pool == table.game[Pool].totals
    assert table.game[Core].drawn == ()
    while table.step in TICKING:
        assert pressure(table.game) < 150 * team_count
        table.next()

    assert pressure(table.game) == worth(card for drew in emitted(table, Drew) for card in drew.cards)
    assert pressure(table.game) >= 150 * team_count
    assert len(emitted(table, Pooled)) == 1


def test_exactly_the_limit_is_enough():
    first_draw = pressure(ticks(digging(), 1).game)

    for limit, step in ((first_draw, "caught"), (first_draw + 1, "digging")):
        table = digging()
        table.history.game = table.game.put(Core(limit))
        assert ticks(table, 1).step == step


def test_no_card_comes_twice_until_the_deck_is_empty_and_then_it_is_reshuffled():
    table = ticks(digging(team_count=8, pool_at=999), 13)

    cards = [card for drew in emitted(table, Drew) for card in drew.cards]

    assert sorted(cards[:52]) == sorted(cards[52:]) == sorted(DECK)


def test_the_blast_is_six_dice_times_ten_and_a_caught_ship_loses_that_many_crystals():
    table = to_the_end(digging())

    rush = table.game[Rush]
    assert len(rush.dice) == 6 and rush.blast == 10 * sum(rush.dice)
    assert [ship.lost for ship in ships(table)] == [min(ship.cargo, rush.blast) for ship in ships(table)]
    assert {ship.lost for ship in ships(table, "green")} == {0}


def test_once_every_ship_is_safe_the_room_is_shown_the_explosion_at_once():
    table = digging()
    for team in teams(table.game):
        table.answer("overseer", LAUNCH_FOR, team)

    assert ticks(table, 5).step == "fleeing"
    assert ticks(table, 1).step == "escaped"
    assert table.game[Rush].tick >= 16


def test_a_secret_threshold_differs_between_games_and_is_not_shown():
    tables = [digging(seed=seed, secret_spread=25) for seed in "abcd"]

    limits = {table.game[Core].limit for table in tables}
    assert len(limits) > 1 and all(625 <= limit <= 875 for limit in limits)
    assert len({table.sees(rush_view).gauge for table in tables}) == 1


@pytest.mark.parametrize(
    ("card", "spread", "expected"), [("9", 0, (16, 16)), ("A", 0, (13, 13)), ("2", 0, (18, 18)), ("9", 25, (13, 19))]
)
def test_a_team_is_told_the_ticks_left_going_by_its_own_cards(card, spread, expected):
    table = ticks(digging(secret_spread=spread), 1)
    table.history.game = table.game.put(Tremors((card,) * 11), "blue")

    assert table.sees(bridge, BLUE).ticks_left == expected
