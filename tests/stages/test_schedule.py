from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacequest.engine.answers import Answer
from spacequest.engine.refusal import Refusal
from spacequest.stages.estimates import ending
from spacequest.stages.fitting import Needs, chosen, needs, stretched, twisted
from spacequest.stages.flow import RunningOrder, TurnClock
from spacequest.stages.schedule import MOST_TURNS, plan_view, preview_fit, timing
from tests.table import Table, scenario_with

CLASSIC = scenario_with().turns

#: Minutes for five teams' scores and prizes.
ENDING = 5
FIVE = Needs(5, {})


def in_turn(turn):
    return Table().skip_to("bell", "next", turn)


def offered(table, key):
    """As turn numbers."""
    prompt = table.prompt("overseer", key)
    return [int(option.id) + 1 for option in prompt.ask.options] if prompt else []


def minutes(table):
    return [turn.minutes for turn in table.game[RunningOrder].turns]


def minutes_left(table):
    return round((table.game[TurnClock].ends_at - table.now) / 60_000 + table.sees(timing, "overseer").to_come)


def fit(table, left):
    shown = preview_fit(table.game, left, table.now)
    table.answer("overseer", "schedule.fit", {"minutes": shown.minutes, "at": shown.at})
    return shown


def twists(table):
    return [turn.twist for turn in table.game[RunningOrder].turns if turn.twist]


def test_the_time_to_come_counts_the_later_turns_and_the_ending():
    assert in_turn(7).sees(timing, "overseer").to_come == 7 + 8 + ENDING


def test_the_opening_counts_for_less_as_it_goes():
    table = Table()
    before = table.sees(timing, "overseer").to_come
    table.next()

    assert 63 + ENDING < table.sees(timing, "overseer").to_come < before


def test_running_late_shortens_plain_turns_and_leaves_the_twists():
    table = in_turn(1)

    fit(table, 63 + ENDING - 8)

    assert minutes(table) == [8, 5, 9, 5, 6, 5, 4, 5, 8]
    assert table.game[TurnClock].ends_at == 8 * 60_000


def test_running_very_late_drops_plain_turns_but_not_the_one_inside_a_twist():
    table = in_turn(1)

    fit(table, 1 + 32 + ENDING)

    assert minutes(table) == [1, 9, 6, 5, 4, 8]
    assert table.game[TurnClock].ends_at == 60_000
    assert table.play_to("fidler", turn=6)


def test_twenty_five_minutes_are_recovered_at_turn_three():
    table = Table().skip_to("asteroid")
    left = minutes_left(table) - 25

    shown = fit(table, left)

    assert (shown.late, minutes_left(table)) == (0, left)
    assert [turn.after for turn in shown.turns] == [6, 0, 0, 0, 0, 8]
    assert (minutes(table), twists(table)) == ([8, 7, 9, 6, 8], ["asteroid", "fidler"])
    assert table.play_to("scoring", turn=5)


@pytest.mark.parametrize(("teams", "seconds", "turn"), [(3, 210, 4), (5, 290, 5), (8, 410, 7)])
def test_every_turn_keeps_time_for_the_fights_of_this_many_teams(teams, seconds, turn):
    table = Table(team_count=teams, turns=[{"minutes": 9}] * 3).skip_to("invasions", "plan", 2)

    shown = fit(table, 0)
    assert (shown.clock_before, shown.clock_after) == (9 * 60, seconds)
    assert table.game[TurnClock].ends_at == seconds * 1000

    fit(table, ceil(seconds / 60 + turn + ending(table.game)))
    assert turn <= minutes(table)[2] < turn + 1


def test_a_turn_whose_clock_has_run_out_still_counts_its_fights():
    table = Table().skip_to("invasions", "called", 1)

    assert table.sees(timing, "overseer").fighting == 5 * 40 / 60


def test_a_later_time_brings_back_the_turns_and_the_clock():
    table = Table().skip_to("invasions", "plan", 2)
    left = minutes_left(table)
    fit(table, 0)
    assert twists(table) == ["fidler"]

    fit(table, left)

    assert table.game[RunningOrder].turns == CLASSIC
    assert table.game[TurnClock].ends_at == 7 * 60_000


def test_a_left_out_turn_that_has_been_passed_comes_back_after_the_twist_in_play():
    table = in_turn(3)
    fit(table, 1 + 23 + ENDING)
    table.skip_to("alien-fleet", turn=4)

    fit(table, 6 + 7 + 4 + 7 + 7 + 8 + ENDING)

    assert minutes(table)[3:] == [6, 7, 4, 7, 7, 8]


def test_a_turn_skipped_by_hand_stays_out_and_one_added_stays_in():
    table = in_turn(1)
    fit(table, 1 + 32 + ENDING)
    table.answer("overseer", "schedule.skip", "1")
    table.answer("overseer", "schedule.add", "1")

    fit(table, 61 + ENDING)

    assert (minutes(table), twists(table)) == ([8, 7, 7, 7, 6, 7, 4, 7, 8], ["alien-fleet", "fidler"])


def test_the_plan_applied_is_the_plan_shown_however_long_it_was_read():
    table = in_turn(1)
    shown = preview_fit(table.game, 50, table.now)
    table.wait(200)

    table.answer("overseer", "schedule.fit", {"minutes": shown.minutes, "at": shown.at})

    assert minutes(table)[1:] == [turn.after for turn in shown.turns if turn.after]
    assert table.game[TurnClock].ends_at == shown.clock_after * 1000


def test_time_to_spare_lengthens_plain_turns():
    table = in_turn(7)

    fit(table, 4 + 10 + 8 + ENDING)

    assert minutes(table)[7:] == [10, 8]


def test_with_only_the_finale_left_nothing_can_be_cut():
    table = Table().skip_to("fidler")

    assert preview_fit(table.game, 1, table.now).late == 8 + ENDING - 1
    with pytest.raises(Refusal, match="as well as they can"):
        fit(table, 1)


def test_a_game_with_no_finale_keeps_one_turn():
    table = Table(turns=[{"minutes": 7}] * 3)

    fit(table, 0)

    assert minutes(table) == [5]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(["classic", "festival", "gentle"]), st.integers(0, 6), st.integers(-30, 200))
def test_no_fit_splits_a_twist_starves_a_fight_or_overruns_needlessly(name, played, left):
    turns = scenario_with(name).turns

    lengths = stretched(turns, chosen(turns, played, left, FIVE), left)

    assert all(place >= played and length >= needs(turns, FIVE)[place] for place, length in lengths.items())
    for twist in set(twisted(turns).values()):
        first, *later = (place for place, there in twisted(turns).items() if there is twist)
        span = range(max(first, played), max([first, *later]) + 1)
        assert {place in lengths for place in span} <= {first < played or first in lengths}
    assert sum(lengths.values()) <= left or lengths == chosen(turns, played, 0, FIVE)


def test_turns_inside_a_twist_and_the_finale_cannot_be_skipped_or_parted():
    table = in_turn(1)

    assert offered(table, "schedule.skip") == [2, 3, 4, 5, 8]
    assert offered(table, "schedule.add") == [2, 3, 4, 5, 8, 9]


def test_skipping_a_twist_that_spans_turns_takes_all_its_parts():
    table = in_turn(3)

    table.answer("overseer", "schedule.skip", "4")

    assert [turn.stages for turn in table.sees(plan_view, "overseer")[3:-1]] == [("Invasions",)] * 3
    assert table.play_to("scoring", turn=7)


def test_a_doubled_tap_skips_one_turn():
    table = in_turn(1)
    asked = table.prompt("overseer", "schedule.skip").round
    table.answer("overseer", "schedule.skip", "1")

    with pytest.raises(Refusal, match="moved on"):
        table.history.answer(Answer("again", "overseer", "schedule.skip", asked, "1", "overseer"), 0)


def test_turns_can_be_added_up_to_the_limit():
    table = in_turn(8)
    while offered(table, "schedule.add"):
        table.answer("overseer", "schedule.add", "8")

    assert len(minutes(table)) == MOST_TURNS
    assert table.game[RunningOrder].turns[-1].twist == "fidler"
