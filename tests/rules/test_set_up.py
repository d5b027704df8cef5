import pytest

from spacequest.rules.cards.planets import Card, wealth
from spacequest.rules.cards.purse import PLACE, Purse
from spacequest.rules.invasions.orders import routes
from spacequest.rules.map.board import AcceleratorDestroyed, Atlas, holdings, in_reach
from spacequest.rules.table import board_view, hand
from spacequest.stages.teams import teams
from tests.table import Table

SHAPES = sorted([[2, 2, 3, 5], [2, 2, 4, 4], [3, 3, 3, 3], [1, 3, 3, 5], [2, 3, 3, 4]])


def cards_of(table):
    return [table.card(name) for name in table.game[Atlas].names]


def test_five_teams_each_start_with_one_cluster_of_five_planets():
    table = Table()

    assert teams(table.game) == ("blue", "green", "orange", "white", "purple")
    assert [holdings(table.game, team) for team in teams(table.game)] == [
        tuple(range(n, n + 5)) for n in range(0, 25, 5)
    ]


@pytest.mark.parametrize("seed", "abc")
def test_every_team_is_dealt_the_same_five_shapes_and_monor_stays_as_printed(seed):
    table = Table(seed=seed, team_count=8)

    for team in teams(table.game):
        assert sorted(sorted(table.game[Card, planet].strengths) for planet in holdings(table.game, team)) == SHAPES
    assert table.card("Monor") == (5, 3, 2, 2)


def test_the_deal_is_fresh_each_game_and_repeatable_by_seed():
    assert cards_of(Table(seed="a")) == cards_of(Table(seed="a")) != cards_of(Table(seed="b"))


def test_a_team_places_six_more_stickers_as_it_likes_which_makes_66():
    table = Table().skip_to("opening", "stickers")
    monor = table.planet("Monor")

    table.answer("team:blue", PLACE, [[monor, 0, 4], [monor, 3, 2]])

    assert table.card("Monor") == (9, 3, 2, 4)
    assert wealth(table.game, "blue") == 66
    assert table.prompt("team:blue", PLACE) is None


def test_extra_stickers_left_at_the_first_bell_are_placed_for_the_team():
    table = Table().skip_to("invasions", turn=1)

    assert [(wealth(table.game, team), table.game[Purse, team].total) for team in teams(table.game)] == [(66, 0)] * 5


def test_a_team_sees_only_its_own_cards_and_everyone_sees_the_owners():
    table = Table().given_owner("blue", "Fenn")

    assert [card.planet for card in table.sees(hand, "team:blue").cards] == [0, 1, 2, 3, 4, 5]
    assert table.sees(board_view).owners[5] == "blue"


def test_a_planet_reaches_the_two_beside_it_round_the_ring():
    assert set(in_reach(Table().game, 0)) == {24, 1}


def test_a_gamma_reaches_every_other_gamma_while_the_accelerator_stands():
    table = Table()
    assert set(in_reach(table.game, 2)) == {1, 3, 7, 12, 17, 22}

    table.given(AcceleratorDestroyed())

    assert set(in_reach(table.game, 2)) == {1, 3}


def test_each_team_starts_with_six_targets():
    game = Table().game

    assert [len(routes(game, team)) for team in teams(game)] == [6] * 5


def test_a_port_goes_with_its_planet_and_a_cut_off_planet_works_as_usual():
    table = Table().given_owner("blue", "Dorado")
    dorado = table.planet("Dorado")

    assert {target for source, target in routes(table.game, "blue") if source == dorado} == {7, 11, 13, 17, 22}
    assert all(source != dorado for source, _ in routes(table.game, "orange"))


def test_a_gamma_can_still_be_attacked_from_beside_it_without_the_accelerator():
    table = Table().given_owner("blue", "Okra").given(AcceleratorDestroyed())

    assert (table.planet("Okra"), table.planet("Juniper")) in routes(table.game, "blue")


def test_new_card_shapes_reach_every_team_although_monor_is_inherited():
    game = Table(rules={"card_shapes": [[5, 5, 5, 5]] * 5}).game

    assert [wealth(game, team) for team in teams(game)] == [100] * 5


def test_a_scenarios_own_fixed_card_is_dealt_whatever_its_shape():
    assert Table(rules={"fixed_cards": {"Nyx": [9, 0, 0, 1]}}).card("Nyx") == (9, 0, 0, 1)


@pytest.mark.parametrize("count", [3, 8])
def test_any_number_of_teams_makes_one_ring_with_a_port_each(count):
    game = Table(team_count=count).game

    assert set(in_reach(game, 0)) == {5 * count - 1, 1}
    assert [len(routes(game, team)) for team in teams(game)] == [2 + count - 1] * count
