import pytest

from spacequest.twists.salvage.flight import UNKNOWN
from spacequest.twists.salvage.hexes import COLUMNS, DISTANCE, HEXES, NEIGHBOURS, RAYS
from spacequest.twists.salvage.manoeuvres import FlightOrder, Move, Shot, manoeuvres
from tests.twists.salvage.boards import DOWN_LEFT, DOWN_RIGHT, LEFT, RIGHT, do, fire, fly, given, offered


def hex_at(column, row):
    return row * COLUMNS + column


def test_each_step_along_a_line_is_one_hex_further_and_can_be_retraced():
    assert len(HEXES) == 7 * 9
    assert len(NEIGHBOURS[hex_at(3, 4)]) == 6
    for place in HEXES:
        for direction, ray in enumerate(RAYS[place]):
            for steps, other in enumerate(ray, 1):
                assert DISTANCE[place][other] == steps
                assert RAYS[other][(direction + 3) % 6][steps - 1] == place


def test_values_are_flown_in_order_straight_in_one_of_six_directions():
    flight = given("", "", "", "", "...@", computer=(2, 3, 1))
    assert [(move.direction, len(move.route)) for move in offered(flight, Move)] == [(way, 2) for way in range(6)]
    flight = fly(fly(flight, RIGHT), LEFT)
    assert (flight.ship, flight.value) == (hex_at(2, 4), 1)


def test_edges_and_enemies_block_a_move():
    assert [move.direction for move in offered(given("@.E", computer=(3, 1)), Move)] == [DOWN_RIGHT]


def test_a_number_may_be_skipped_and_is_crossed_off():
    flight = do(given("@", computer=(2, 5)), FlightOrder.SKIP)
    assert (flight.ship, flight.value) == (0, 5)


def test_a_question_mark_is_rolled_and_must_be_flown_however_bad():
    flight = given("@A", "A", computer=(UNKNOWN, 1), missiles=0, quota=0)
    assert manoeuvres(flight) == [FlightOrder.ROLL]
    flight = do(given("@A", "A.I", computer=(UNKNOWN, 1), missiles=0, quota=0), FlightOrder.ROLL, 1)
    assert manoeuvres(flight) == [Move(RIGHT, 1, (1,)), Move(DOWN_RIGHT, 1, (7,))]


def test_a_roll_with_no_possible_move_is_crossed_off():
    flight = do(given("", "", "", "", "...@", computer=(UNKNOWN, 1)), FlightOrder.ROLL, 6)
    assert manoeuvres(flight) == [FlightOrder.SKIP]


def test_running_out_of_values_loses():
    assert fly(given("@", computer=(1,)), RIGHT).ending == "stranded"


def test_missiles_may_follow_the_last_move():
    flight = fly(given(".@", ".", "E", computer=(1,), quota=1), DOWN_LEFT)
    assert flight.ending is None
    assert FlightOrder.GIVE_UP in manoeuvres(flight)
    assert fire(flight, hex_at(0, 2)).ending == "won"


def test_giving_up_is_offered_only_when_the_mission_is_hopeless():
    assert FlightOrder.GIVE_UP not in manoeuvres(given("@..m", missiles=0))
    assert do(given("@", missiles=0), FlightOrder.GIVE_UP).ending == "stranded"


def test_flying_through_an_asteroid_costs_a_shield_once():
    flight = fly(given("@A", computer=(2, 2, 1)), RIGHT)
    assert flight.shields == 1
    assert fly(flight, LEFT).shields == 1


def test_a_shot_asteroid_leaves_the_way_clear():
    assert fly(fire(given("@A", computer=(2, 1)), 1), RIGHT).shields == 2


def test_a_wormhole_keeps_direction_and_remaining_distance_and_can_be_used_again():
    flight = fly(given("@W", "", "", "..W", computer=(3, 3, 1)), RIGHT)
    assert flight.ship == hex_at(4, 3)
    assert fly(flight, LEFT).ship == 0


def test_a_move_that_ends_on_a_wormhole_comes_out_of_the_other():
    flight = fly(given("@W", "", "", "..W"), RIGHT)
    assert flight.ship == hex_at(2, 3)
    assert fly(flight, RIGHT).ship == hex_at(3, 3)


def test_passing_within_one_hex_of_a_mine_costs_one_shield_and_uses_it_up():
    flight = fly(given("@", "..M", computer=(5, 1)), RIGHT)
    assert (flight.shields, "M" in flight.board) == (1, False)
    assert fly(given("@", "", "..M", computer=(5, 1)), RIGHT).shields == 2


def test_a_shot_mine_destroys_everything_within_one_hex_other_mines_included():
    flight = fire(given("@..MEA", "..MA", "..E"), 3, 3)
    assert flight.board == given("@....A", "", "..E").board
    assert (flight.blasted, flight.shields) == (1, 2)


def test_pickups_work_once():
    flight = fly(fly(given("@csm", computer=(4, 4, 1)), RIGHT), LEFT)
    assert (flight.credits, flight.shields, flight.missiles) == (1, 3, 5)


def test_credits_picked_up_are_kept_win_or_lose_and_only_a_win_pays_the_reward():
    assert fly(given("@cI", computer=(2,), quota=0), RIGHT).earnings == 1 + 3
    assert fly(given("@c.I", computer=(2,), quota=0), RIGHT).earnings == 1


@pytest.mark.parametrize(
    ("row", "stars"),
    [
        ("@.cI", ("mission", "unharmed", "credit")),
        ("@..I", ("mission", "unharmed")),
        ("@AsI", ("mission",)),
        ("@c..I", ()),
    ],
)
def test_a_win_earns_a_star_and_one_each_for_losing_no_shield_and_picking_up_a_credit(row, stars):
    assert fly(given(row, computer=(3,), quota=0), RIGHT).stars == stars


@pytest.mark.parametrize("distance", range(2, 7))
def test_a_missile_hits_on_a_roll_of_at_least_the_distance_and_is_spent_either_way(distance):
    flight = given("@" + "." * (distance - 1) + "E")
    hit, miss = fire(flight, distance, distance), fire(flight, distance, distance - 1)
    assert (hit.blasted, hit.missiles, miss.blasted, miss.missiles) == (1, 3, 0, 3)


def test_a_neighbour_is_hit_without_a_roll_and_its_hex_can_then_be_flown():
    assert fly(fire(given("@E"), 1), RIGHT).ship == 1


def test_any_number_of_missiles_may_be_fired_between_moves_while_they_last():
    flight = given("@..E")
    for _ in range(4):
        flight = fire(flight, 3, 1)
    assert (flight.spent, offered(flight, Shot)) == (0, [])


def test_missiles_need_a_straight_line_and_are_stopped_by_asteroids():
    assert offered(given("@.AE", ".E"), Shot) == [Shot(2, 2)]


@pytest.mark.parametrize(("roll", "shields"), [(2, 2), (3, 1)])
def test_an_enemy_whose_line_is_crossed_at_three_hits_on_three_even_through_asteroids(roll, shields):
    assert fly(given("E", "A", ".A", "@", computer=(2, 1)), RIGHT, roll).shields == shields


def test_an_enemy_fires_once_a_move_from_the_nearest_hex_crossed():
    flight = given("@.....E", computer=(4, 1))
    assert (fly(flight, RIGHT, 1).shields, fly(flight, RIGHT, 2).shields) == (2, 1)


def test_a_destroyed_enemy_fires_no_more():
    assert fly(fire(given("@..E"), 3, 6), RIGHT).shields == 2


def test_a_hit_with_no_shield_loses_there_and_then():
    assert fly(given("@A", shields=1), RIGHT).ending is None
    flight = fly(given("@Ac", computer=(2, 1), shields=0), RIGHT)
    assert (flight.ending, flight.credits, manoeuvres(flight)) == ("destroyed", 0, [])


def test_a_shield_picked_up_on_the_way_takes_the_next_hit():
    assert fly(given("@sA", computer=(2, 1), shields=0), RIGHT).ending is None


def test_blasting_the_quota_wins():
    flight = fire(given("E@E", quota=2), 0)
    assert flight.ending is None
    assert fire(flight, 2).ending == "won"


def test_the_item_is_grabbed_in_passing():
    assert fly(given("@IA", computer=(3, 1), quota=0, shields=0), RIGHT).ending == "won"


def test_double_shot_rolls_twice_for_one_missile_but_not_for_enemies():
    flight = given("@...E", double_shot=True)
    assert (fire(flight, 4, 1, 4).blasted, fire(flight, 4, 3, 3).blasted, fire(flight, 4, 4, 1).missiles) == (1, 0, 3)
    assert fly(flight, RIGHT, 1).shields == 2


def test_the_battering_ram_goes_through_asteroids_unharmed():
    assert fly(given("@AA", computer=(3, 1), battering_ram=True), RIGHT).shields == 2


def test_nav_control_chooses_any_value_for_a_question_mark_but_cannot_skip_it():
    flight = given("@", computer=(UNKNOWN, 1), nav_control=True)
    assert {move.distance for move in offered(flight, Move)} == {1, 2, 3, 4, 5, 6}
    assert offered(flight, FlightOrder) == []


@pytest.mark.parametrize("extra", [1, 2])
def test_range_adds_to_the_roll(extra):
    flight = given("@....E", range=extra)
    assert (fire(flight, 5, 5 - extra).blasted, fire(flight, 5, 4 - extra).blasted) == (1, 0)


def test_range_reaches_beyond_six_hexes():
    rows = ("@", "", "", "", "", "", "", "...E")
    assert offered(given(*rows), Shot) == []
    assert offered(given(*rows, range=1), Shot) == [Shot(hex_at(3, 7), 6)]
