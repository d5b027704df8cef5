import pytest

from spacequest.engine.refusal import Refusal
from spacequest.hall.sittings import between_sittings
from spacequest.reports.paper import SHEETS, print_sheet
from spacequest.rules.map.board import planet_name
from spacequest.rules.telling.news import room_news
from spacequest.stages.schedule import FinishingTime
from spacequest.stages.turns import RESUME, Pause
from tests.promises.invariants import restarted
from tests.table import Table


def recalled(table):
    table.answer("overseer", "sitting.end")
    table.answer("overseer", "sitting.begin")
    lines = table.sees(between_sittings).previously
    table.answer("overseer", RESUME)
    return lines


def test_ending_for_today_stops_the_clock_and_the_tablets_and_ranks_teams_by_planets_after_a_restart_too():
    table = Table().skip_to("invasions", "plan")
    table.given_owner("green", planet_name(table.game, 0))
    table.answer("overseer", "schedule.finish-by", 20 * 60)

    table.answer("overseer", "sitting.end")
    table.history = restarted(table.history)

    ranks = [(row.team, row.place, row.planets) for row in table.sees(between_sittings).standings]
    assert (ranks[0], ranks[1][1:], ranks[-1]) == (("green", 1, 6), (2, 5), ("blue", 5, 4))
    assert table.game[Pause].on and table.game[FinishingTime].at is None
    with pytest.raises(Refusal, match="stopped for today"):
        table.answer("team:blue", "invasions.order", "peace")
    table.answer("overseer", RESUME)
    table.answer("team:blue", "invasions.order", "peace")
    assert table.sees(between_sittings) is None


def test_previously_is_still_told_after_an_undo_has_moved_the_game_from_where_it_stopped():
    table = Table().skip_to("invasions", "plan")
    last = len(table.history.entries) - 1
    table.answer("overseer", "sitting.end")
    table.revise(table.history.undo(last))
    assert table.sees(between_sittings) is None

    table.answer("overseer", "sitting.begin")

    assert table.sees(between_sittings).previously


def test_previously_tells_only_the_last_sitting():
    table = Table().skip_to("bell", turn=3)
    planet = planet_name(table.game, 0)
    table.given_owner("green", planet)

    first, second = recalled(table), recalled(table.skip_to("bell", turn=4))

    assert len(first) == 2 and "mined" in first[0] and first[1] == f"Green gained {planet}."
    assert second == ("The teams watched each other, and no flag changed.",)


def test_a_treaty_signed_during_a_twist_does_not_take_the_place_of_its_news():
    table = Table().skip_to("asteroid", "reward")

    table.answer("overseer", "deals.enter", {"team": "blue", "other": "green", "gives": "peace:1", "gets": "nothing"})

    assert "Treaty" in table.sees(room_news)[0]
    assert ["mined" in line for line in recalled(table)] == [True]


def test_neither_previously_nor_the_poster_depends_on_cards_or_on_what_is_to_come():
    usual, other = Table(), Table(seed="2", turns=[{"minutes": 5}] * 2)
    shown = []
    for table in (usual, other):
        table.skip_to("bell", turn=1).answer("overseer", "sitting.end")
        table.answer("overseer", "sitting.begin")
        shown.append((table.sees(between_sittings), print_sheet(SHEETS["standings"], table.game)))

    assert shown[0] == shown[1]
