import pytest

from spacequest.bots.autoplay import play_out
from spacequest.bots.simulate import balance, simulate
from spacequest.engine.parts import PARTS
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.flow import Begun
from tests.table import scenario_with

#: One replaces the card invasions, and the other the whole hall.
LEFT_OUT = {"fleet-campaign", "solo-campaign"}


def test_every_twist_and_module_that_can_share_a_game_plays_in_it_and_in_its_story():
    game = play_out(scenario_with("festival"), "1").game
    extras = {name for name, part in PARTS.items() if part.kind != "core" and part.__module__.startswith("spacequest.")}

    assert extras - game[Begun].stages == LEFT_OUT
    assert len(CHAPTERS(game, (), None)) >= len(extras - LEFT_OUT)


@pytest.mark.long
def test_five_hundred_games_finish_and_no_team_is_favoured():
    festival = scenario_with("festival")

    report = balance(festival, simulate(festival, 500, "1"))

    assert report.finished == 500
    assert all(0.14 <= share <= 0.26 for share in report.wins.values())
