import pytest
from attrs import evolve

from spacequest.engine.answers import TOO_LATE
from spacequest.engine.refusal import Refusal
from spacequest.rules.cards.planets import Added
from spacequest.stages.cues import waiting
from spacequest.stages.teams import teams
from spacequest.twists.crystal_rush.controls import CONVOY, LAUNCH_ALL, OWN_CONVOY, STAY
from spacequest.twists.crystal_rush.convoys import Convoy, after_tick, buy, rate
from spacequest.twists.crystal_rush.rush import Rush
from spacequest.twists.crystal_rush.settings import NAME
from tests.twists.crystal_rush.tables import BLUE, choosing, digging, new_table, ships, ticks


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"large": 4}, "at most 3"),
        ({"small": 7}, "at most 6"),
        ({"large": 3, "small": 3, "crew": 1}, "You have 450 to spend"),
        ({"large": 1, "crew": 3}, "room for only 2 extra crews"),
        ({"small": 1, "crew": 2}, "room for only 1 extra crew"),
        ({}, "at least one ship"),
    ],
)
def test_an_illegal_convoy_is_refused_in_plain_words(order, words):
    with pytest.raises(Refusal, match=words):
        choosing().answer(BLUE, OWN_CONVOY, order)


@pytest.mark.parametrize(
    ("order", "cost"), [({"large": 3, "small": 3}, 450), ({"small": 6}, 300), ({"large": 1, "crew": 2}, 120)]
)
def test_a_convoy_at_each_limit_sets_out_and_its_crew_count_in_its_cost(order, cost):
    table = choosing()
    table.answer(BLUE, OWN_CONVOY, order)
    table.next()

    assert table.game[Convoy, "blue"].cost == cost


def test_a_choice_can_be_changed_until_the_convoys_set_out_and_not_after():
    table = choosing()
    table.answer(BLUE, CONVOY, "1")
    table.answer(BLUE, CONVOY, "2")
    table.next()

    assert table.game[Convoy, "blue"].name == "The swarm"
    with pytest.raises(Refusal, match=TOO_LATE):
        table.answer(BLUE, CONVOY, "1")


def test_the_team_in_last_place_gets_one_more_small_freighter_free():
    table = new_table()
    richer = [Added(team, ((5 * at, 0, 1),), "corrections") for at, team in enumerate(teams(table.game)) if at]
    table.given(*richer).skip_to(NAME, "ready")

    assert [ship.size for ship in ships(table)] == ["small", *(ship.size for ship in ships(table, "green"))]
    assert table.game[Convoy, "blue"].cost == table.game[Convoy, "green"].cost


def test_nobody_is_last_when_all_are_level():
    assert choosing().game[Rush].helped == ()


@pytest.mark.parametrize(
    ("order", "seam", "expected"),
    [
        ({"large": 1}, 2, (6, "labs")),
        ({"large": 1}, 99, (50, "crew")),
        ({"large": 1, "crew": 1}, 99, (52, "transporters")),
    ],
)
def test_the_scarcest_of_labs_crew_and_transporters_sets_the_rate(settings, order, seam, expected):
    assert rate(settings, evolve(buy(settings, "", order), seam=seam)) == expected


def test_a_crystal_takes_five_spaces_and_small_ships_are_filled_first(settings):
    convoy = evolve(buy(settings, "", {"large": 1, "small": 1}), seam=99)

    for _ in range(2):
        convoy = after_tick(settings, convoy)
    assert [ship.cargo for ship in convoy.ships] == [settings.small.hold // 5, 36]
    for _ in range(9):
        convoy = after_tick(settings, convoy)
    assert [ship.cargo * 5 for ship in convoy.ships] == [settings.small.hold, settings.large.hold]


def test_a_tick_comes_by_itself_every_ten_seconds():
    table = digging()

    table.wait(29.9)
    assert table.game[Rush].tick == 2
    table.wait(0.1)
    assert table.game[Rush].tick == 3


def test_the_overseer_is_told_when_every_team_has_decided_for_this_tick():
    table = digging()
    for team in teams(table.game):
        table.answer(f"team:{team}", LAUNCH_ALL if team == "blue" else STAY)
    assert table.sees(waiting) == ()

    assert ticks(table, 1).sees(waiting) == teams(table.game)[1:]
