import pytest

from spacequest.twists.salvage import monsters
from spacequest.twists.salvage.encounters import Gift, meet
from spacequest.twists.salvage.flight import Fittings
from spacequest.twists.salvage.hangar import PRICES, Boost, fit_out, price, rank
from tests.twists.salvage.boards import given

SECTOR = given("@").sector


def dice(*faces):
    return iter(faces).__next__


def test_a_new_ship_has_two_shields_and_four_missiles():
    flight = fit_out(SECTOR, (), Boost())
    assert (flight.shields, flight.missiles, flight.fittings) == (2, 4, Fittings())


@pytest.mark.parametrize(("ware", "tiers"), [("shields", 3), ("missiles", 3), ("range", 2), ("double-shot", 1)])
def test_tiers_are_bought_in_order_until_there_are_no_more(ware, tiers):
    assert [price((ware,) * owned, ware) for owned in range(tiers + 1)] == [*PRICES[ware], None]


def test_every_upgrade_is_fitted():
    everything = tuple(ware for ware, tiers in PRICES.items() for _ in tiers)
    flight = fit_out(SECTOR, everything, Boost())
    assert (flight.shields, flight.missiles, flight.fittings) == (5, 7, Fittings(True, True, True, 2))
    assert (rank(()), rank(everything)) == ("Cadet", "Admiral")


def test_a_boost_changes_the_counters_but_never_below_nothing():
    flight = fit_out(SECTOR, (), Boost(shields=-3, missiles=2, credits=1))
    assert (flight.shields, flight.missiles, flight.credits) == (0, 6, 1)


@pytest.mark.parametrize(("face", "credits"), list(enumerate((3, 3, 2, 1, 1, 2), 1)))
def test_robots_give_credits_by_a_die_and_one_more_to_a_robot(face, credits):
    assert meet("robot", "human", dice(face)).credits == credits
    assert meet("robot", "robot", dice(face)).credits == credits + 1


def test_humans_give_two_missiles_for_the_next_sector_and_three_to_a_human():
    assert meet("human", "alien", dice()) == Gift(boost=Boost(missiles=2))
    assert meet("human", "human", dice()) == Gift(boost=Boost(missiles=3))


def test_aliens_roll_for_a_gift_or_a_penalty():
    shield_lost = Boost(shields=-1)
    expected = [shield_lost, shield_lost, Boost(missiles=1), Boost(credits=1), Boost(missiles=-1), shield_lost]
    assert [meet("alien", "robot", dice(face)).boost for face in range(1, 7)] == expected


def test_an_alien_pilot_gets_the_best_of_two_rolls():
    assert meet("alien", "alien", dice(6, 3)) == Gift((6, 3), boost=Boost(missiles=1))


def test_a_roll_reaches_monsters_in_its_row_or_its_column():
    second_row, second_column, neither = 6 + 4, 6 * 4 + 1, 0
    assert monsters.in_reach(monsters.Swarm((neither, second_row, second_column)), 2) == [second_row, second_column]


def test_a_swarm_is_over_once_the_eighth_roll_has_struck():
    swarm = monsters.hatch("seed")
    for _ in range(7):
        swarm = monsters.rolled(swarm, 1, aiming=False)
    assert not swarm.over
    swarm = monsters.rolled(swarm, min(monsters.faces_of(swarm.monsters[0])), aiming=True)
    assert not swarm.over
    swarm = monsters.struck(swarm, monsters.best_strike(swarm))
    assert (swarm.over, len(swarm.struck), len(swarm.monsters)) == (True, 1, 6)
