from collections import Counter

import pytest

from spacequest.engine.refusal import Refusal
from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import Purse
from spacequest.rules.invasions.stage import fight_view
from spacequest.rules.scoring import score_lines
from spacequest.rules.station.trade import Ledger
from spacequest.twists.goals.settings import GoalsSettings
from spacequest.twists.goals.views import goals_view, own_goals
from spacequest.twists.goals.worlds import Offer, power
from tests.table import Table
from tests.twists.goals.games import BLUE, CREW, GREEN, WEAPONRY, add, buy, launch, racing, ring, roll, sell


def extra_score(table):
    return sum(line.amount for line in score_lines(table.game, "blue")[1:])


def amounts(table):
    return [trade.amount for trade in table.game[Ledger, "blue"].trades]


def purse(table):
    return table.game[Purse, "blue"].total


def test_a_marker_that_is_kept_scores_five():
    assert extra_score(racing(markers=2)) == 10


@pytest.mark.parametrize(("markers", "price"), [(1, 1), (2, 0)])
def test_each_marker_takes_three_off_one_purchase(markers, price):
    table = racing(markers=markers)

    for _ in range(markers):
        table.answer(BLUE, "goals.discount")
    buy(table, "box")
    buy(table, "box")

    assert (amounts(table), extra_score(table)) == ([price, 4], 0)


def test_a_marker_left_on_the_counter_still_scores_and_can_be_taken_back():
    table = racing(markers=1)

    table.answer(BLUE, "goals.discount")
    assert extra_score(table) == 5
    table.answer(BLUE, "goals.take-back")
    buy(table, "box")

    assert (amounts(table), table.sees(own_goals, BLUE).markers) == ([4], 1)


@pytest.mark.parametrize(("markers", "owner"), [(1, "green"), (2, "blue")])
def test_each_marker_adds_two_in_an_invasion(markers, owner):
    table = racing(markers=markers).given_cards(Fenn=(5, 5, 5, 5))
    launch(table)

    for _ in range(markers):
        table.answer(BLUE, "goals.boost")
    assert table.sees(fight_view).attacker.bonus == (2 * markers,) * 4
    roll(table, 3)

    assert table.owner("Fenn") == owner


def test_a_marker_can_be_spent_only_before_the_roll_of_the_teams_own_fight_and_lasts_for_that_fight():
    table = racing(markers=2).given_cards(Fenn=(9, 9, 9, 9))
    assert table.prompt(BLUE, "goals.boost") is None
    table.answer(GREEN, "invasions.order", f"{table.planet('Fenn')}>{table.planet('Vela')}")
    launch(table)

    table.answer(BLUE, "goals.boost")
    roll(table, 5)
    with pytest.raises(Refusal):
        table.answer(BLUE, "goals.boost")
    table.skip_to("invasions", "attack")

    assert table.sees(fight_view).defender.bonus == ()
    table.answer(BLUE, "goals.boost")
    assert table.sees(fight_view).defender.bonus == (2, 2, 2, 2)


def test_a_marker_puts_two_stickers_on_one_home_planet():
    table = racing(markers=1).given_owner("blue", "Fenn")
    vela, brisa = table.planet("Vela"), table.planet("Brisa")
    assert table.prompt(BLUE, f"goals.settle/{table.planet('Fenn')}") is None
    with pytest.raises(Refusal):
        table.answer(BLUE, f"goals.settle/{vela}", [[vela, CREW, 1], [brisa, CREW, 1]])

    table.answer(BLUE, f"goals.settle/{vela}", [[vela, CREW, 1], [vela, WEAPONRY, 1]])

    assert (table.card("Vela"), extra_score(table)) == ((3, 4, 4, 3), 0)
    assert table.prompt(BLUE, f"goals.settle/{vela}") is None


def test_a_marker_cannot_change_a_card_once_the_finale_has_begun():
    table = racing(markers=1, turns=[{"minutes": 5}, {"minutes": 5, "twist": "fidler"}])

    ring(table)

    assert table.prompt(BLUE, f"goals.settle/{table.planet('Vela')}") is None


def test_there_are_six_military_and_six_peaceful_worlds_and_each_says_what_it_does():
    game = Table("goals").game
    worlds = game[GoalsSettings].worlds.values()

    assert Counter(world.side for world in worlds) == {"military": 6, "peaceful": 6}
    assert len({power(game, world) for world in worlds} - {""}) == 12


@pytest.mark.parametrize(("teams", "different"), [(5, 10), (8, 12)])
def test_each_team_is_dealt_one_world_of_each_kind_with_the_goals_in_sight(teams, different):
    table = Table("goals", team_count=teams).skip_to("goals", "choose")
    offers = [table.game[Offer, team].worlds for team in table.sees(goals_view).racers]

    sides = {tuple(table.game[GoalsSettings].worlds[world].side for world in offer) for offer in offers}
    assert sides == {("military", "peaceful")}
    assert len({world for offer in offers for world in offer}) == different
    assert table.sees(goals_view).goals


def test_a_team_keeps_the_world_it_chose_last_and_silence_keeps_the_peaceful_one():
    table = Table("goals").skip_to("goals", "choose")
    military, peaceful = table.game[Offer, "blue"].worlds

    table.answer(BLUE, "goals.keep", peaceful)
    table.answer(BLUE, "goals.keep", military)
    assert table.sees(goals_view).worlds == ()
    table.next()

    assert [world.side for world in table.sees(goals_view).worlds] == ["military", *["peaceful"] * 4]


@pytest.mark.parametrize(
    ("world", "attack", "defence"),
    [("spearhead", (1, 1, 1, 1), ()), ("bastion", (), (2, 2, 2, 2)), ("ironforge", (0, 2, 0, 0), (0, 2, 0, 0))],
)
def test_a_worlds_bonus_in_a_fight(world, attack, defence):
    table = racing(world=world).given_cards(Fenn=(9, 9, 9, 9))
    table.answer(GREEN, "invasions.order", f"{table.planet('Fenn')}>{table.planet('Vela')}")

    launch(table)
    assert table.sees(fight_view).attacker.bonus == attack
    roll(table, 1)
    table.skip_to("invasions", "attack")

    assert table.sees(fight_view).defender.bonus == defence


def test_the_bazaar_cheapens_the_first_purchase_of_each_turn():
    table = racing(world="bazaar")

    buy(table, "kit")
    buy(table, "kit")
    ring(table)
    buy(table, "kit")

    assert amounts(table) == [1, 2, 1]


def test_tinkers_moon_adds_to_the_first_sale_of_each_turn_but_not_to_junk():
    table = racing(world="workshop")

    for pay in (0, 5, 5):
        sell(table, pay)

    assert amounts(table) == [0, 6, 5]


def test_evergarden_pays_at_the_start_of_each_of_the_first_six_turns():
    table = racing(world="garden", turns=[{"minutes": 5}] * 8)

    table.skip_to("scoring")

    assert wealth(table.game, "blue") == 60 + 6


@pytest.mark.parametrize(
    ("world", "order", "figure"), [("haven", "peace", "per_peace"), ("lookout", "scout", "per_scouting")]
)
def test_a_world_that_pays_for_an_order(world, order, figure):
    table = racing(world=world)

    table.answer(BLUE, "invasions.order", order)
    table.next()

    assert purse(table) == getattr(table.game[GoalsSettings].worlds[world], figure) > 0


def test_quiet_haven_is_paid_when_the_overseer_passes_for_the_rest():
    table = racing(world="haven")

    table.answer("overseer", "invasions.pass-rest")

    assert purse(table) == table.game[GoalsSettings].worlds["haven"].per_peace


def test_corsair_cove_pays_for_a_capture():
    table = racing(world="corsair").given_cards(Fenn=(1, 1, 1, 1))

    launch(table)
    roll(table, 1)

    assert (purse(table), wealth(table.game, "blue")) == (3, 64)


def test_the_crown_scores_for_each_different_original_colour_held():
    assert extra_score(racing(world="crown").given_owner("blue", "Fenn", "Okra", "Kiln")) == 3 * 3


def test_the_academy_scores_for_each_specialist():
    table = racing(world="academy")

    add(table, "Vela", CREW, 3)
    add(table, "Vela", WEAPONRY, 3)
    add(table, "Brisa", CREW, 3)

    assert extra_score(table) == 2 * 2


@pytest.mark.parametrize(("rival", "scores"), [(6, True), (7, True), (8, False)])
def test_the_arsenal_scores_for_the_highest_weaponry_ties_included(rival, scores):
    table = racing(world="arsenal").given_cards(Vela=(1, 7, 1, 1), Kiln=(1, rival, 1, 1))

    assert extra_score(table) == scores * table.game[GoalsSettings].worlds["arsenal"].score_for_top_weaponry
