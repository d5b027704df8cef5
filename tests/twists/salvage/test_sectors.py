from functools import reduce

import pytest

from spacequest.engine.dice import Dice
from spacequest.twists.salvage.autopilot import best_manoeuvre
from spacequest.twists.salvage.flight import UNKNOWN, after, places_of
from spacequest.twists.salvage.galaxy import HALL, SOLO, chart
from spacequest.twists.salvage.hangar import Boost, fit_out
from spacequest.twists.salvage.hexes import BOTTOM_ROW, DISTANCE, LINES
from spacequest.twists.salvage.manoeuvres import manoeuvres, perform
from spacequest.twists.salvage.sectors import Mission, generate, play, winning_line

MISSIONS = [*(Mission(enemies) for enemies in range(2, 7)), *(Mission(enemies, grab=True) for enemies in range(2, 6))]
UPGRADES = ("shields", "shields", "missiles", "missiles", "range", "double-shot")


def legally(flight, step):
    assert step.manoeuvre in manoeuvres(flight)
    return play(flight, step)


@pytest.mark.parametrize("count", [90, pytest.param(1000, marks=pytest.mark.long)])
def test_every_generated_sector_is_well_formed_and_winnable_with_the_best_dice_and_no_upgrades(count):
    for number in range(count):
        mission = MISSIONS[number % len(MISSIONS)]
        sector = generate(f"sector {number}", mission)
        assert sector.start in BOTTOM_ROW
        assert len(sector.computer) == 20
        assert 4 <= sector.computer.count(UNKNOWN) <= 6
        assert [sector.board.count(thing) for thing in "WEI"] == [2, mission.enemies, mission.grab]
        assert all(sector.start not in LINES[enemy] for enemy in places_of(sector.board, "E"))
        assert all(DISTANCE[sector.start][mine] > 1 for mine in places_of(sector.board, "M"))
        assert reduce(legally, winning_line(sector), fit_out(sector, (), Boost())).ending == "won"


def test_a_seed_always_gives_the_same_sector():
    assert generate("one", Mission(4)) == generate("one", Mission(4)) != generate("two", Mission(4))


def wins(mission, bought, sectors=40):
    won = 0
    for number in range(sectors):
        flight, dice = fit_out(generate(str(number), mission), bought, Boost()), Dice(str(number))
        while not flight.ending:
            manoeuvre = best_manoeuvre(flight)
            assert manoeuvre in manoeuvres(flight)
            flight = after(flight, perform(flight, manoeuvre, dice.roll))
        won += flight.ending == "won"
    return won / sectors


def test_early_sectors_are_kind_and_late_ones_need_upgrades():
    assert wins(Mission(2), ()) > 0.7
    assert wins(Mission(6), ()) < 0.4 < wins(Mission(6), UPGRADES)


@pytest.mark.parametrize(("plan", "size", "most"), [(SOLO, 49, 6), (HALL, 12, 3)])
def test_a_galaxy_grows_harder_outwards_and_every_sector_and_piece_can_be_reached(plan, size, most):
    for number in range(10):
        galaxy = chart(number, plan)
        completed = []
        while opened := galaxy.open_sites(completed):
            completed.append(opened[-1])
        assert sorted(completed) == list(range(1, size + 1))
        assert len(galaxy.found(completed)) == 6
        enemies = [site.enemies for site in galaxy.sites]
        assert (enemies, enemies[0], enemies[-1]) == (sorted(enemies), 2, most)
        assert {site.kind for site in galaxy.sites} == {"blast", "grab", "monsters", "human", "robot", "alien"}


def test_only_the_start_and_sectors_joined_to_a_completed_one_are_open():
    galaxy = chart(7, SOLO)
    assert galaxy.open_sites([]) == [1]
    assert galaxy.open_sites([1]) == list(galaxy.site(1).lanes)


def test_a_piece_is_found_when_every_sector_joined_to_it_is_complete():
    galaxy = chart(7, SOLO)
    piece = galaxy.pieces[0]
    assert (galaxy.found(piece.sites[1:]), galaxy.found(piece.sites)) == ([], [piece])


def test_a_galaxy_number_always_gives_the_same_map():
    assert chart(5, SOLO) == chart(5, SOLO)
    assert chart(5, SOLO).sites != chart(6, SOLO).sites
