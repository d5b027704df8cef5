import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spacequest.engine.act import Answer
from spacequest.engine.refusal import Refusal
from spacequest.rules.flow import Plan, TurnClock
from spacequest.rules.schedule import ENDING, MOST_TURNS, fitted, plan_view, timing
from tests.table import Table, scenario_with

CLASSIC = scenario_with().turns


def in_turn(turn):
    return Table().skip_to("bell", "next", turn)


def offered(table, key):
    """As turn numbers."""
    prompt = table.prompt("overseer", key)
    return [int(option.id) + 1 for option in prompt.ask.options] if prompt else []


def minutes(table):
    return [turn.minutes for turn in table.game[Plan].turns]


def story(turns):
    """Each twist with its length, and the length of the turn in which the aliens arrive."""
    arrival = next(place for place, turn in enumerate(turns) if turn.twist == "alien-fleet") + 2
    return [(turn.twist, turn.minutes) for place, turn in enumerate(turns) if turn.twist or place == arrival]


def test_the_time_to_come_counts_the_later_turns_and_the_ending():
    assert in_turn(7).sees(timing, "overseer").to_come == 7 + 8 + ENDING


def test_the_opening_counts_for_less_as_it_goes():
    table = Table()
    before = table.sees(timing, "overseer").to_come
    table.next()

    assert 61 + ENDING < table.sees(timing, "overseer").to_come < before


def test_running_late_shortens_plain_turns_and_leaves_the_twists():
    table = in_turn(1)

    table.answer("overseer", "schedule.fit", 61 + ENDING - 8)

    assert minutes(table) == [8, 5, 7, 5, 6, 5, 4, 5, 8]


def test_running_very_late_drops_plain_turns_but_not_the_one_inside_a_twist():
    table = in_turn(1)

    table.answer("overseer", "schedule.fit", 20)

    assert minutes(table) == [8, 7, 6, 4, 4, 8]
    assert table.game[TurnClock].ends_at == 60_000
    assert table.play_to("fidler", turn=6)


def test_time_to_spare_lengthens_plain_turns():
    table = in_turn(7)

    table.answer("overseer", "schedule.fit", 4 + 10 + 8 + ENDING)

    assert minutes(table)[7:] == [10, 8]


def test_with_only_the_finale_left_fitting_says_why_it_cannot_help():
    table = Table().skip_to("fidler")

    with pytest.raises(Refusal, match="keep their time"):
        table.answer("overseer", "schedule.fit", 1)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.integers(0, 9), st.integers(-30, 200))
def test_no_fit_touches_the_past_or_the_story_and_none_overruns_needlessly(played, left):
    plan = fitted(CLASSIC, played, left)

    assert plan[:played] == CLASSIC[:played]
    assert story(plan) == story(CLASSIC)
    assert sum(turn.minutes for turn in plan[played:]) <= left or plan == fitted(CLASSIC, played, 0)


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
    assert table.game[Plan].turns[-1].twist == "fidler"
