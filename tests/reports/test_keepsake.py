import json
import re

import pytest

from spacequest.reports.chronicle import chronicle
from spacequest.reports.exports import as_keepsake
from spacequest.reports.keepsake import timings
from spacequest.reports.story import tell
from spacequest.rules.map.board import Board
from tests.reports.games import log_of, played
from tests.table import Table


@pytest.mark.parametrize("scenario", ["classic", "festival", "paper-cards"])
def test_the_page_for_parents_has_the_map_and_the_awards_but_no_plot_and_no_scores(scenario):
    history = played(scenario)

    page = as_keepsake(log_of(history)).decode()

    story = json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])["story"]
    assert not re.findall(r"(?i)fidler|alien|asteroid|pledge|treaty|treaties", page)
    assert [award["title"] for award in story["awards"]] == [award.title for award in tell(history.in_force()).awards]
    assert story["moments"][-1]["owners"] == list(history.game[Board].owners)
    assert all(moment["accelerator"] for moment in story["moments"])
    assert story["standings"] == story["reckonings"] == []


def test_timings_set_each_finished_turn_beside_its_plan():
    table = Table(turns=[{"minutes": 5}, {"minutes": 4}, {"minutes": 3}])
    table.skip_to("invasions", turn=1)
    table.wait(7 * 60)
    table.skip_to("invasions", turn=2)

    rows = [(row.turn, row.planned, round(row.taken)) for row in timings(chronicle(table.history.in_force()))]

    assert rows == [(0, None, 0), (1, 5, 7)]
