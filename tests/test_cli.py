import asyncio
import json
import os
import subprocess
import sys

import pytest
from attrs import evolve
from click.testing import CliRunner

from spacequest.bots.balance_report import fairness
from spacequest.bots.simulate import balance, simulate
from spacequest.cli import main
from spacequest.reports.paper import SHEETS, print_sheet
from spacequest.store.library import Library
from tests.reports.games import HEBREW, awkward_teams, played
from tests.rooms import SPACEQUEST, new_room, play_to
from tests.table import Table, scenario_with


def run(*arguments):
    """A fault other than a refusal is raised, which on a terminal would be a traceback."""
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def test_check_says_that_a_good_scenario_is_ready():
    result = run("check", "classic")

    assert result.exit_code == 0 and "5 teams, 9 turns" in result.stdout


def test_check_names_the_file_and_every_mistake(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('extends = "classic"\n[rules]\nextra_stickers = "six"\n[station]\nmost_pai = 3\n')

    result = run("check", file)

    assert result.exit_code == 1
    assert all(words in result.stderr for words in ("mine.toml", "extra_stickers", "most_pai"))


@pytest.mark.parametrize(
    "arguments",
    [
        "check missing.toml",
        "check .",
        "check junk",
        "simulate junk",
        "simulate classic --games 0",
        "simulate classic --games 99999999999",
        "print missing --out pack",
        "print classic --out junk",
        "print classic --out junk/pack",
        "export --data nowhere --format json",
        "export --data junk --format csv",
        "export --data damaged --format json",
        "export --format pdf",
        "serve --scenario junk --data data --host 127.0.0.1 --port 0 --no-browser",
        "serve --data junk/data --host 127.0.0.1 --port 0 --no-browser",
        "serve --scenario= --data nowhere --host 127.0.0.1 --port 0 --no-browser",
        "serve --scenario classic --links junk/links.json --data nowhere --host 127.0.0.1 --port 0 --no-browser",
        "bots not-a-link",
        "bots http://[127.0.0.1/team#x",
        "bots http://127.0.0.1:99999/team#x",
        "bots not-a-link --pace nan",
    ],
)
def test_a_mistake_is_explained_without_a_traceback(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "junk").write_bytes(b"\xff\x00[")
    (tmp_path / "damaged" / "games").mkdir(parents=True)
    Library(tmp_path / "damaged").path("0000abcd").write_bytes(b"not a save" * 200)

    result = run(*arguments.split())

    assert result.exit_code != 0 and "Error: " in result.stderr and not result.stdout
    assert not (tmp_path / "nowhere").exists() and not (tmp_path / "pack").exists()


def test_print_writes_the_pack_with_the_cards_that_the_same_seed_deals(tmp_path):
    out = tmp_path / "new" / "pack"

    assert run("print", "classic", "--out", out, "--seed", 7).exit_code == 0

    assert {path.stem for path in out.iterdir()} == {
        sheet.name for sheet in SHEETS.values() if not (sheet.live or sheet.paper)
    }
    assert (out / "planet-cards.html").read_bytes() == print_sheet(SHEETS["planet-cards"], Table(seed="7").game)


async def test_export_reads_a_running_game_changes_nothing_and_writes_utf_8_to_any_pipe(server):
    room = await new_room(server, **awkward_teams(3))
    await play_to(room, "bell")
    await server.create(scenario_with(), "2", "rehearsal")
    saved = await server.on_disk(room.save.path.read_bytes)

    command = [*SPACEQUEST, "export", "--data", server.library.folder, "--format", "json"]
    output = await asyncio.to_thread(subprocess.check_output, command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})

    log = json.loads(output.decode())
    assert log["format"] == 1 and {event["command"] for event in log["events"]} == room.history.commands
    assert HEBREW in output.decode()
    assert room.token("overseer").encode() not in output and server.host_token.encode() not in output
    assert await server.on_disk(room.save.path.read_bytes) == saved


def test_export_names_a_later_save_that_will_not_open_instead_of_exporting_an_earlier_game(tmp_path):
    library = Library(tmp_path)
    library.create(Table().history, "hall", {})
    later = library.path(library.create(Table().history, "hall", {}))
    later.write_bytes(b"not a save" * 200)

    result = run("export", "--data", tmp_path, "--format", "json")

    assert result.exit_code == 1 and f"{later.name} is damaged" in result.stderr


def test_export_says_why_it_passes_over_a_rehearsal(tmp_path):
    Library(tmp_path).create(Table().history, "rehearsal", {})

    assert "only rehearsals and solo games" in run("export", "--data", tmp_path, "--format", "json").stderr


def test_export_writes_the_story_as_one_page(tmp_path):
    Library(tmp_path).create(played(), "hall", {})

    page = run("export", "--data", tmp_path, "--format", "html").stdout

    assert page.startswith("<!doctype html>") and "rigged" in page and "data:font/woff2" in page


def test_simulate_prints_json_alone_and_repeats_with_a_seed():
    first, second = (run("simulate", "classic", "--games", 2, "--seed", 3, "--json") for _ in range(2))

    report = json.loads(first.stdout)
    assert first.stdout == second.stdout and not first.stderr
    assert (report["games"], report["finished"], report["events"]["game.finished"]) == (2, 2, 2)
    assert sum(report["planets"].values()) == 25 and report["stickers"]["asteroid"] == 15


def test_simulate_reports_in_words_and_takes_no_name_for_markup(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('extends = "classic"\ntitle = "[/red] :rocket:"\n')

    report = run("simulate", file, "--games", 1).stdout

    assert "[/red] :rocket:: 1 game, all finished." in report and "Purple" in report and "Too few games" in report


def test_a_team_is_called_unfair_only_beyond_what_luck_explains():
    scenario = scenario_with()
    report = evolve(balance(scenario, simulate(scenario, 1, "1")), games=1000, finished=1000, lost=0)
    wins = dict.fromkeys(report.wins, 0.2)

    assert fairness(scenario, evolve(report, wins=wins | {"blue": 0.23, "green": 0.17})).startswith("No team")
    assert fairness(scenario, evolve(report, wins=wins | {"blue": 0.25, "green": 0.15})).startswith(
        "Blue win too often and Green win too seldom"
    )


def test_launching_does_not_load_what_only_reports_need():
    probe = "import sys, spacequest.cli, spacequest.serve; print(*sys.modules)"

    assert not {"jinja2", "PIL"} & set(subprocess.check_output([sys.executable, "-c", probe], text=True).split())
