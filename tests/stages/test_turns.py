import pytest

from spacequest.engine.codec import plain
from spacequest.engine.views import prompts, view
from spacequest.rules.map.board import Board
from spacequest.rules.scoring import result_view
from spacequest.rules.station.counter import doors
from spacequest.stages.flow import RunningOrder, Turn, TurnClock, War, agenda
from tests.table import Table


def test_the_classic_running_order():
    game = Table().game

    assert [turn.minutes for turn in game[RunningOrder].turns] == [8, 7, 9, 7, 6, 7, 4, 7, 8]
    assert [agenda(game, turn) for turn in range(1, 10)] == [
        (stage,)
        for stage in (
            *("invasions", "invasions", "asteroid", "invasions", "alien-fleet"),
            *("invasions", "alien-fleet", "invasions", "fidler"),
        )
    ]


def test_the_station_and_the_ports_through_the_evening():
    table = Table()

    def at(stage, turn):
        table.skip_to(stage, turn=turn)
        return table.sees(doors), table.game[Board].accelerator

    assert at("opening", 0) == ("not-yet", True)
    assert [at("bell", turn) for turn in range(1, 7)] == [("open", True)] * 6
    assert at("alien-fleet", 7) == ("last-orders", True)
    assert [at("invasions", 8), at("fidler", 9)] == [("shut", False)] * 2


def test_any_turn_can_be_given_invasions_or_denied_them():
    turns = [{"minutes": 5, "twist": "asteroid", "invasions": True}, {"minutes": 5, "invasions": False}]
    game = Table(turns=turns).game

    assert [agenda(game, 1), agenda(game, 2)] == [("asteroid", "invasions"), ()]


@pytest.mark.parametrize(("auto_bell", "turn"), [(False, 1), (True, 2)])
def test_the_clock_only_prompts_the_overseer_unless_the_bell_rings_by_itself(auto_bell, turn):
    table = Table(rules={"auto_bell": auto_bell}).skip_to("bell", turn=1)

    table.wait(8 * 60)

    assert table.game[Turn].number == turn


def test_the_overseer_adds_and_takes_a_minute():
    table = Table().skip_to("invasions")

    ends = [
        table.answer("overseer", "clock.adjust", way) and table.game[TurnClock].ends_at
        for way in ("add", "take", "take")
    ]

    assert ends == [540_000, 480_000, 420_000]


def test_a_scenario_without_fidler_ends_at_its_last_bell():
    table = Table(turns=[{"minutes": 5}]).skip_to("bell", turn=1)

    table.next()

    assert table.game[War].outcome == "ended"
    assert [standing.score for standing in table.skip_to("scoring", "winner").sees(result_view).standings] == [66] * 5


@pytest.mark.parametrize("seat", ["team:blue", "map", "station", "coordinator"])
def test_only_the_overseer_is_told_how_many_turns_there_are(seat):
    short, long = (Table(turns=[{"minutes": 5}] * count).skip_to("bell", turn=2).game for count in (2, 9))

    assert plain(view(short, seat)) == plain(view(long, seat))


def test_the_projected_map_takes_no_command():
    table = Table()

    while not table.game[War].outcome:
        assert not prompts(table.game, "map")
        table.next()


def test_the_history_names_a_step_of_the_story_by_what_it_put_on_screen():
    table = Table().skip_to("opening", "accident")

    assert table.next().label == "On screen: The last of the crew"
