import pytest
from attrs import astuple

from spacequest.scenario.choices import running_time
from spacequest.scenario.staffing import staffing
from spacequest.stages.devices import none_yet
from spacequest.stages.estimates import TALK
from spacequest.stages.schedule import preview_fit, timing, turn_lengths
from tests.table import Table, scenario_with


def hall(children=40, adults=8, devices=7):
    return {"children": children, "adults": adults, "devices": devices}


def minutes(teams=5, devices=10, cards="screen"):
    scenario = scenario_with(team_count=teams, hall=hall(devices=devices), rules={"cards": cards})
    return sum(astuple(running_time(scenario)))


def test_more_teams_fewer_devices_and_paper_cards_each_take_longer():
    assert minutes(3) < minutes(5) == 92 < minutes(6) < minutes(8)
    assert minutes(8) < minutes(8, devices=6) < minutes(8, devices=0) < minutes(8, devices=0, cards="paper")


def test_the_console_starts_from_the_figure_that_set_up_gave():
    table = Table(team_count=8, hall=hall(devices=0))
    assert table.sees(timing, "overseer").to_come + TALK == pytest.approx(minutes(8, devices=0), abs=1)


def test_after_the_first_bell_it_counts_the_devices_and_teams_that_are_really_there():
    table = Table(team_count=8).skip_to("invasions", "plan")
    equipped = table.sees(timing, "overseer").to_come
    bare = table.given(none_yet(table.game)).sees(timing, "overseer").to_come
    table.answer("overseer", "teams.rest", "blue")
    assert equipped < table.sees(timing, "overseer").to_come < bare


def after_two_turns(pace):
    table = Table()
    for turn in (1, 2):
        table.skip_to("bell", turn=turn)
        table.now += round(turn_lengths(table.game)[turn - 1] * pace * 60_000)
    table.next()
    return table


def test_slow_turns_move_the_expected_end_and_finish_by_allows_for_them():
    steady, slow = after_two_turns(1), after_two_turns(1.5)
    expected = steady.sees(timing, "overseer")
    # 22.5 minutes for 15, steadied by 10 more of each.
    assert (expected.slower, slow.sees(timing, "overseer").slower) == (0, 30)
    assert slow.sees(timing, "overseer").to_come == pytest.approx((expected.to_come - 5) * 1.3 + 5)

    left = round(expected.to_come) + 9
    assert not preview_fit(steady.game, left, steady.now).changes
    slow.answer("overseer", "schedule.fit", {"minutes": left, "at": slow.now})
    assert left - 1 <= slow.sees(timing, "overseer").to_come + 9 <= left


def test_turns_that_were_rung_through_do_not_set_the_pace():
    assert after_two_turns(0.1).sees(timing, "overseer").slower == 0


@pytest.mark.parametrize(("children", "adults", "teams"), [(9, 1, 3), (40, 8, 5), (48, 8, 6), (48, 3, 5), (200, 30, 8)])
def test_teams_are_suggested_from_the_children_and_the_adults(children, adults, teams):
    assert staffing(scenario_with(hall=hall(children, adults))).suggested_teams == teams


@pytest.mark.parametrize("adults", range(1, 14))
def test_every_adult_has_one_job(adults):
    duties = staffing(scenario_with(hall=hall(adults=adults))).adults
    assert sum(int(d.who.split()[0]) if d.who[0].isdigit() else d.who != "No team leaders" for d in duties) == adults


def test_two_devices_go_to_the_station_and_the_map():
    where = {duty.who: duty.does for duty in staffing(scenario_with(hall=hall(devices=2))).devices}
    assert [where[who][:4] for who in ("Teams", "Station", "Coordinator")] == ["None", "One,", "One,"]
