"""The example in docs/adding-a-twist.md, run in a copy of the project so that it does not stay registered here."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LISTING = re.compile(r"^`([\w/.]+)`:\n\n```\w+\n(.*?)^```", re.DOTALL | re.MULTILINE)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for folder in ("server", "scenarios"):
        shutil.copytree(ROOT / folder, project / folder)
    listings = LISTING.findall((ROOT / "docs" / "adding-a-twist.md").read_text("utf-8"))
    assert len(listings) == 3 and len(listings[0][1].splitlines()) <= 50
    assert re.findall(r"^from (spacequest\S*)", listings[0][1], re.MULTILINE) == ["spacequest.twist_kit"]
    for name, text in [*listings, ("tests/table.py", (ROOT / "tests" / "table.py").read_text("utf-8"))]:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, "utf-8")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join((str(project / "server"), str(project)))}

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=project, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return python


def test_its_own_test_passes(run):
    assert "1 passed" in run("-m", "pytest", "tests/twists/test_comet.py")


def test_bots_play_it_to_the_end(run):
    report = json.loads(run("-m", "spacequest", "simulate", "comet", "--games", "2", "--json"))

    assert (report["finished"], report["events"]["comet.wish"]) == (2, 10)
