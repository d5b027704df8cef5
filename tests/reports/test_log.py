import csv
import io
import json

from attrs import evolve

from spacequest.engine.entries import Entry
from spacequest.reports.exports import EXPORTS
from spacequest.reports.log import Log, as_csv, as_json
from spacequest.rules.setup import new_game
from tests.reports.games import HEBREW, MARKUP, awkward_teams, log_of, played
from tests.table import Table, scenario_with


def events_of(log):
    return json.loads(as_json(log))["events"]


def test_every_event_is_a_numbered_row_with_its_command():
    history = played()

    rows = events_of(log_of(history))

    assert [(row["command"], row["type"]) for row in rows] == [
        (entry.command, happened.tag) for entry in history.entries for happened in entry.events
    ]
    assert [row["seq"] for row in rows] == list(range(1, len(rows) + 1))
    assert (rows[0]["turn"], rows[-1]["turn"], rows[-1]["type"]) == (0, 9, "game.finished")


def test_a_command_with_no_events_still_has_a_row():
    assert events_of(Log([Entry("quiet", 0, ())], frozenset()))[0]["command"] == "quiet"


def test_an_undo_is_in_the_log_and_marks_what_it_took_out_until_it_is_redone():
    table = Table()
    step = table.next()
    table.revise(table.history.undo(1))

    rows = events_of(log_of(table.history))
    assert {row["command"] for row in rows if row["undone"]} == {step.command}
    assert (rows[-1]["type"], rows[-1]["data"]["undone"]) == ("history.revised", [1])

    table.revise(table.history.redo())
    assert not any(row["undone"] for row in events_of(log_of(table.history)))


def test_a_spreadsheet_shows_names_as_typed_and_runs_none():
    log = log_of(Table(**awkward_teams(3)).play_to("bell", turn=1).history)

    sheet = as_csv(log)

    rows = list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"), newline="")))
    assert sheet.startswith(b"\xef\xbb\xbf") and sheet.endswith(b'"\r\n')
    assert [json.loads(row["data"]) for row in rows[1:]] == [row["data"] for row in events_of(log)[1:]]
    assert {f"{HEBREW} placed 6 stickers", f"'{MARKUP} placed 6 stickers"} <= {row["label"] for row in rows}
    assert not any(cell.startswith(tuple("=+-@")) for row in rows for cell in row.values())


def test_no_export_holds_the_seed():
    table = Table(seed="a-very-secret-seed").play_to("bell", turn=1)

    assert not any(b"a-very-secret-seed" in export(log_of(table.history)) for export in EXPORTS.values())


def test_the_longest_scenario_fits_a_spreadsheets_cell_and_only_json_has_its_script():
    log = log_of(Table("festival").history)

    created = next(csv.DictReader(io.StringIO(as_csv(log).decode("utf-8-sig"), newline="")))["data"]

    whole = events_of(log)[0]["data"]["scenario"]
    assert len(created) < 32_767
    assert whole.pop("script") and json.loads(created)["scenario"] == whole


def test_no_export_of_a_live_game_says_where_its_pictures_are_on_the_laptop():
    history = new_game(evolve(scenario_with(), media={"a.png": "/home/jo/a.png"}), "1")

    assert not any(b"/home/jo" in export(log_of(history)) for export in EXPORTS.values())
