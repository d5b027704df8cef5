import pytest

from spacequest.engine.refusal import Refusal
from spacequest.rules.telling.debrief import CHAPTERS
from spacequest.stages.cues import scene
from spacequest.twists.crystal_rush.controls import CUT_SHORT
from spacequest.twists.crystal_rush.convoys import Convoy
from spacequest.twists.crystal_rush.rush import Hauls, Rush
from spacequest.twists.crystal_rush.settings import NAME
from tests.promises.invariants import restarted
from tests.table import scenario_with
from tests.twists.crystal_rush.tables import choosing, digging, new_table, ticks, to_the_end


def test_cutting_it_short_brings_every_ship_home_with_its_crystals():
    table = ticks(digging(), 10)
    dug = table.game[Convoy, "blue"].saved

    table.answer("overseer", CUT_SHORT)
    table.skip_to("bell")

    assert next(haul for haul in table.game[Hauls].hauls if haul.team == "blue").saved == dug > 0


def test_cutting_it_short_before_the_first_tick_pays_nobody():
    table = choosing()

    table.answer("overseer", CUT_SHORT)

    assert table.sees(scene).stage == "bell"
    assert CHAPTERS(table.game, (), None) == CHAPTERS(new_table().game, (), None)


def test_a_restart_in_mid_rush_and_an_undone_tick_change_no_card():
    table = ticks(digging(), 12)
    game = table.game
    assert restarted(table.history).game == game

    table.revise(table.history.undo(len(table.history.entries) - 1))

    assert table.game[Rush].tick == 11
    assert ticks(table, 1).game == game


def test_the_debrief_tells_who_stayed_too_long():
    table = to_the_end(digging()).skip_to("bell")

    chapter = next(chapter for chapter in CHAPTERS(table.game, (), None) if chapter.title == "The Crystal Rush")

    assert "The blast caught 6 ships" in chapter.deeds[-1].text
    assert ("blue", "Just One More Tick") in [(award.team, award.title) for award in chapter.awards]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"speed": 0}, "1 or more"),
        ({"richness": []}, "1 or more"),
        ({"convoys": []}, "at least one ready-made convoy"),
        ({"budget": 400}, "costs over 400"),
        ({"bands": []}, "Every band"),
        ({"safe_beyond": 500}, "raise the speed"),
    ],
)
def test_a_setting_that_would_break_the_rush_is_named(settings, words):
    with pytest.raises(Refusal, match=words):
        scenario_with(NAME, twists={NAME: settings})
