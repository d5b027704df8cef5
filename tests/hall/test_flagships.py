from spacequest.hall.flagships import has_flagships
from spacequest.reports.story import tell
from tests.table import Table

FINEST = "flagships.finest"


def test_flagships_follow_the_twist_that_shuts_the_station_and_the_finest_is_honoured():
    table = Table().skip_to("alien-fleet", "destroyed")
    assert not has_flagships(table.game)
    table.skip_to("bell")
    assert table.prompt("overseer", FINEST).place == "custom"
    table.skip_to("scoring", "count")
    assert table.prompt("overseer", FINEST).place == "cue"
    table.skip_to("scoring", "no-winner")
    assert table.prompt("overseer", FINEST).place == "cue"
    table.answer("overseer", FINEST, "green")
    assert table.prompt("overseer", FINEST) is None
    awards = tell(table.history.in_force()).awards
    assert [award.team for award in awards if award.title == "The Finest Flagship"] == ["green"]


def test_there_are_none_when_only_the_finale_shuts_the_station():
    table = Table(turns=[{"minutes": 5}, {"minutes": 5, "twist": "fidler"}]).skip_to("scoring")
    assert table.prompt("overseer", FINEST) is None
