from pathlib import Path

import pytest

from spacequest.engine.codec import plain
from spacequest.engine.refusal import Refusal
from spacequest.hall.music import music
from spacequest.scenario.load import load_scenario
from spacequest.scenario.saved import completed
from spacequest.scenario.shelf import Shelf
from spacequest.stages.cues import scene
from tests.table import Table, scenario_with


def cues(table):
    return [(cue.after, cue.pieces[0].mood, cue.quiet) for cue in table.sees(music).cues]


def test_the_mood_follows_the_evening_and_a_step_that_names_none_keeps_it():
    table = Table()
    for stage, step, mood in [
        ("opening", "ruins", "story"),
        ("invasions", "plan", "suspense"),
        ("invasions", "attack", "battle"),
        ("invasions", "captured", "battle"),
        ("bell", "next", "building"),
        ("invasions", "plan", "suspense"),
        ("asteroid", "reward", "triumph"),
        ("fidler", "fortress", "menace"),
    ]:
        assert (step, cues(table.play_to(stage, step))[-1][1]) == (step, mood)


def test_building_hurries_for_the_last_minute_and_stops_hurrying_at_nought():
    pieces = Table().skip_to("bell", "next").sees(music).cues[-1].pieces

    assert [(each.mood, each.seconds_left) for each in pieces] == [("building", None), ("hurry", 60), ("suspense", 0)]


@pytest.mark.parametrize(("strength", "step", "mood"), [(1, "victory", "triumph"), (777, "defeat", "sorrow")])
def test_the_music_does_not_change_until_the_projector_has_shown_the_result(strength, step, mood):
    table = Table(twists={"fidler": {"fixed_strength": strength}}).skip_to("fidler", "reveal")
    while table.step != step:
        before = cues(table)[-1][1]
        table.next()

    assert cues(table)[:2] == [(0, before, False), (table.sees(scene).suspense, mood, True)]
    assert before != mood


def test_it_is_quiet_for_a_line_or_a_sound_and_for_the_whole_of_an_actors_step():
    opening = {"welcome": {"say": "x" * 120}, "accident": {"who": "", "say": ""}, "station": {"music": "silence"}}
    table = Table(script={"opening": opening})

    assert cues(table) == [(0, "story", True), (14, "story", False)]
    assert cues(table.skip_to("opening", "teleporter")) == [(0, "story", True)]
    assert cues(table.skip_to("opening", "accident")) == [(0, "menace", True), (4, "menace", False)]
    assert cues(table.skip_to("opening", "ruins")) == [(0, "silence", True)]


def test_the_endings_music_gives_way_to_talk():
    assert cues(Table().skip_to("scoring", "no-winner"))[-1][1:] == ("story", True)


@pytest.mark.parametrize(
    "hush", [("clock.pause",), ("eyes.up",), ("direction.blackout", "on"), ("direction.muted", "on")]
)
def test_there_is_none_while_the_room_is_hushed(hush):
    table = Table().skip_to("invasions")
    assert table.sees(music).volume == "medium"

    table.answer("overseer", *hush)

    assert table.sees(music).volume == "off"


def test_the_volume_survives_a_rewind_and_a_restart():
    table = Table().skip_to("invasions")
    bell = len(table.history.entries) - 1
    table.answer("coordinator", "music.volume", "low")

    table.revise(table.history.rewind(bell))
    # This replays the log from its start.
    table.given()

    assert table.sees(music).volume == table.prompt("overseer", "music.volume").chosen == "low"


def test_a_game_saved_before_there_was_music_takes_the_usual_moods():
    saved = plain(scenario_with())
    del saved["script"]["fidler"]["victory"]["music"]

    assert completed(saved)["script"]["fidler"]["victory"]["music"] == "triumph"


def test_a_scenarios_track_is_checked_and_travels_in_its_zip(tmp_path):
    here, there = Shelf(tmp_path), Shelf(tmp_path / "there")
    (tmp_path / "ours.toml").write_text('[music]\nbattle = "drums.mp3"')
    with pytest.raises(Refusal, match=r'line 2, music.battle: The file "drums.mp3" is missing'):
        load_scenario(str(tmp_path / "ours.toml"))
    (tmp_path / "drums.mp3").write_bytes(b"ID3 drums")
    (sent := tmp_path / "sent" / "file").parent.mkdir()

    here.export("ours.toml", sent)

    scenario = there.load(there.add_file("sent.zip", sent).name)
    assert Path(scenario.media[scenario.music.battle]).read_bytes() == b"ID3 drums"
