"""A save from an earlier version is brought up to date, and survives changes to settings, script and wording."""

import json
import shutil
import sqlite3
from contextlib import closing

import msgpack
import pytest
from attrs import field, frozen

from spacequest.bots.autoplay import play_out
from spacequest.engine.entries import Entry
from spacequest.engine.events import Upgrade
from spacequest.engine.history import History
from spacequest.engine.parts import PARTS
from spacequest.engine.refusal import Refusal
from spacequest.engine.words import PHRASES, Phrase, Words
from spacequest.rules.cards.purse import PLACED_STICKERS
from spacequest.rules.telling.news import Told
from spacequest.settings import Scenario
from spacequest.store import save as save_module
from spacequest.store.records import FORMAT, from_record, to_record
from spacequest.store.save import SaveFile
from tests.saves.keep import SAVES, standing
from tests.table import Table, scenario_with

HALF_PLAYED = SAVES / "classic-1-half.spacequest"


def format_and_log(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], db.execute("SELECT * FROM log").fetchall()


@pytest.mark.parametrize("kept", sorted(SAVES.glob("*-1-half.spacequest")), ids=lambda path: path.stem)
def test_a_format_1_save_is_rewritten_when_it_is_opened_for_play(kept, tmp_path):
    path = shutil.copyfile(kept, tmp_path / kept.name)

    SaveFile(path).close()

    assert format_and_log(path)[0] == FORMAT
    with closing(SaveFile(path, read_only=True)) as save:
        assert standing(save.history().game) == json.loads(kept.with_suffix(".json").read_text())


def test_an_upgrade_step_that_fails_leaves_the_file_untouched(tmp_path, monkeypatch):
    path = shutil.copyfile(HALF_PLAYED, tmp_path / "game.spacequest")
    monkeypatch.setattr(type(PARTS["bell"]), "upgrades", (Upgrade(1, "turn.began", lambda _: 1 / 0),))

    with pytest.raises(Refusal):
        SaveFile(path)

    assert path.read_bytes() == HALF_PLAYED.read_bytes()


def test_a_rewrite_that_fails_half_way_leaves_a_whole_format_1_save(tmp_path, monkeypatch):
    path = shutil.copyfile(HALF_PLAYED, tmp_path / "game.spacequest")
    before, rewrite = format_and_log(path), SaveFile._rewrite

    def until_the_disk_fails(records):
        yield from list(records)[:20]
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr(save_module.SaveFile, "_rewrite", lambda save, rows: rewrite(save, until_the_disk_fails(rows)))
    with pytest.raises(Refusal):
        SaveFile(path)

    assert format_and_log(path) == before


def reopened_after(change):
    saved = msgpack.unpackb(to_record(Table().history.entries[0]))
    change(saved["events"][0][1]["scenario"])
    return History("1", [from_record(msgpack.packb(saved))]).game


def test_a_save_made_before_a_setting_or_a_script_step_existed_takes_todays():
    def as_an_earlier_version_saved_it(scenario):
        del scenario["rules"]["choice_seconds"], scenario["twists"]["asteroid"]["reward"]
        del scenario["script"]["fidler"]["appeal"], scenario["script"]["scoring"]
        scenario["rules"]["since_dropped"] = 3

    assert reopened_after(as_an_earlier_version_saved_it)[Scenario] == Table().game[Scenario]


def test_a_renamed_setting_keeps_the_value_that_was_saved(monkeypatch):
    @frozen
    class Renamed:
        prize: int = field(metadata={"was": "reward"})

    game_before = Table(twists={"asteroid": {"reward": 17}})
    record = to_record(game_before.history.entries[0])
    monkeypatch.setattr(type(PARTS["asteroid"]), "settings", Renamed)

    assert History("1", [from_record(record)]).game[Renamed].prize == 17


def test_rewording_a_phrase_rewords_the_games_already_saved(monkeypatch):
    record = to_record(Entry("placed", 0, (Told(PLACED_STICKERS(team="Blue", count=2)),)))
    assert b"placed 2" not in record

    monkeypatch.delitem(PHRASES, PLACED_STICKERS.name)
    Phrase(PLACED_STICKERS.name, "Stuck on by {team}: {count}")

    assert from_record(record).events[0].line == "Stuck on by Blue: 2"


def plain_text_in(saved):
    if isinstance(saved, dict | list):
        return [text for item in (saved.values() if isinstance(saved, dict) else saved) for text in plain_text_in(item)]
    return [saved] if isinstance(saved, str) else []


@pytest.mark.parametrize("name", ["festival", "fleet-campaign", "solo-campaign"])
def test_a_log_holds_no_words_but_its_scenarios_own_and_names_every_action(name):
    first, *later = play_out(scenario_with(name), "words").entries
    own = {*plain_text_in(msgpack.unpackb(to_record(first)))}
    for entry in later:
        saved = msgpack.unpackb(to_record(entry))
        assert [
            text for text in plain_text_in(saved["events"] if entry.events else []) if " " in text and text not in own
        ] == []
        # A step's button is a line of the scenario, with its placeholders filled.
        assert entry.outside_undo or isinstance(entry.label, Words) or entry.prompt.endswith(".next"), entry.prompt
