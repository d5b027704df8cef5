import pytest

from spacequest.rules.cards.purse import Granted
from spacequest.twists.crystal_rush.rush import Hauls
from spacequest.twists.crystal_rush.settings import NAME
from spacequest.twists.crystal_rush.views import rush_view
from tests.twists.crystal_rush.tables import digging, emitted, to_the_end


@pytest.mark.parametrize(
    ("least", "most", "name", "stickers"),
    [
        (-9999, -201, "Devastating Defeat", 0),
        (-200, -126, "Crushing Defeat", 0),
        (-125, -76, "Brutal Defeat", 0),
        (-75, -26, "Tactical Defeat", 0),
        (-25, -1, "Marginal Defeat", 0),
        (0, 0, "Break Even", 1),
        (1, 50, "Marginal Victory", 2),
        (51, 150, "Tactical Victory", 3),
        (151, 300, "Substantial Victory", 4),
        (301, 500, "Decisive Victory", 6),
        (501, 9999, "Astounding Victory", 10),
    ],
)
def test_both_edges_of_every_band(settings, least, most, name, stickers):
    for result in (least, most):
        assert (settings.band(result).name, settings.band(result).stickers) == (name, stickers)


def test_results_are_shown_and_paid_one_at_a_time_from_the_worst():
    table = to_the_end(digging())
    assert table.sees(rush_view).hauls == ()

    table.next()
    assert [haul.team for haul in table.sees(rush_view).hauls] == ["blue"]
    table.skip_to("bell")

    hauls = table.game[Hauls].hauls
    results = [haul.saved - haul.cost for haul in hauls]
    assert results == sorted(results)
    paid = {grant.team: grant.count for grant in emitted(table, Granted) if grant.source == NAME}
    assert paid == {haul.team: haul.stickers for haul in hauls if haul.stickers}
    assert len(paid) == 4
