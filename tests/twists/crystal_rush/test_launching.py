import pytest

from spacequest.engine.answers import TOO_LATE, Answer
from spacequest.engine.refusal import Refusal
from spacequest.twists.crystal_rush.controls import LAUNCH, LAUNCH_ALL, LAUNCH_FOR, STAY
from spacequest.twists.crystal_rush.convoys import Convoy
from spacequest.twists.crystal_rush.core import last_safe_tick
from spacequest.twists.crystal_rush.rush import Hauls, Rush
from tests.twists.crystal_rush.tables import BLUE, digging, ships, ticks, to_the_end


def test_a_launch_tapped_before_the_tick_counts_for_that_tick():
    table = digging()
    table.wait(9.999)

    table.answer(BLUE, f"{LAUNCH}0")
    table.wait(0.001)

    assert (ships(table)[0].distance, ships(table)[0].cargo) == (9, 0)
    assert ships(table)[1].distance == 0 < ships(table)[1].cargo


def test_a_launch_that_crosses_a_tick_on_its_way_is_not_lost():
    table = digging()
    seen = table.prompt(BLUE, LAUNCH_ALL)
    table.wait(10)

    table.history.answer(Answer("slow", BLUE, seen.key, seen.round, True, BLUE), table.now)

    assert table.game[Convoy, "blue"].digging == ()


def test_a_ship_cannot_launch_twice_or_after_the_explosion():
    table = digging()
    table.answer(BLUE, f"{LAUNCH}0")

    with pytest.raises(Refusal, match=TOO_LATE):
        table.answer(BLUE, f"{LAUNCH}0")
    with pytest.raises(Refusal, match=TOO_LATE):
        to_the_end(table).answer(BLUE, LAUNCH_ALL)


@pytest.mark.parametrize(
    ("safe_beyond", "flown", "is_caught"), [(50, 5, True), (50, 6, False), (65, 7, True), (65, 8, False), (54, 6, True)]
)
def test_a_ship_flies_nine_hexes_a_tick_and_is_safe_only_beyond_the_line(safe_beyond, flown, is_caught):
    last = to_the_end(digging(safe_beyond=safe_beyond)).game[Rush].tick
    table = ticks(digging(safe_beyond=safe_beyond), last - flown)

    table.answer(BLUE, LAUNCH_ALL)
    ticks(table, flown)

    assert table.step in ("caught", "escaped")
    assert ships(table)[0].distance == 9 * flown
    assert bool(ships(table)[0].lost) == is_caught


def test_the_overseer_launches_for_a_team_that_shouts():
    table = digging()

    table.answer("overseer", LAUNCH_FOR, "green")

    assert table.game[Convoy, "green"].digging == ()


def test_a_silent_team_is_flown_home_safely_and_one_that_takes_the_controls_is_not():
    table = digging()
    table.answer("team:green", STAY)

    to_the_end(table).skip_to("bell")

    hauls = {haul.team: haul for haul in table.game[Hauls].hauls}
    assert (hauls["white"].dug_until, hauls["white"].caught) == (10, 0)
    assert hauls["green"].caught == 6


def test_a_launch_by_mistake_can_be_undone_before_the_tick():
    table = digging()
    table.answer(BLUE, LAUNCH_ALL)
    mistake = len(table.history.entries) - 1
    table.answer("team:green", LAUNCH_ALL)

    table.revise(table.history.undo(mistake))

    assert (len(table.game[Convoy, "blue"].digging), table.game[Convoy, "green"].digging) == (6, ())


@pytest.mark.parametrize(("team_count", "tick"), [(3, 9), (4, 9), (5, 10), (8, 10)])
def test_the_autopilot_leaves_sooner_when_fewer_teams_make_the_explosion_less_certain(team_count, tick):
    assert last_safe_tick(digging(team_count=team_count).game) == tick
