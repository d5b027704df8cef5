"""The example in docs/contributing/adding-a-twist.md, run in a copy of the project so that it leaves no trace."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from spacequest import twist_kit

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "contributing" / "adding-a-twist.md").read_text("utf-8")
LISTING = re.compile(r"^`([\w/.]+)`:\n\n```\w+\n(.*?)^```", re.DOTALL | re.MULTILINE)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    for folder in ("server", "scenarios"):
        shutil.copytree(ROOT / folder, project / folder)
    listings = LISTING.findall(GUIDE)
    assert len(listings) == 3 and len(listings[0][1].splitlines()) <= 50
    assert re.findall(r"^from (spacequest\S*)", listings[0][1], re.MULTILINE) == ["spacequest.twist_kit"]
    for name, text in [*listings, ("tests/table.py", (ROOT / "tests" / "table.py").read_text("utf-8"))]:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, "utf-8")
    # The additions, put where the guide says.
    additions = re.search(r"^```python\n(from spacequest.twist_kit import CHAPTERS.*?)^```", GUIDE, re.S | re.M)[1]
    comet = listings[0][1].replace("class Comet(Twist):", f"{additions}\nclass Comet(Twist):")
    comet = comet.replace('if step == "wish":', 'if step == "wish":\n            _crash(decision)')
    (project / listings[0][0]).write_text(f"{comet}\n    attachments = (CHAPTERS.adds(_chapter),)\n", "utf-8")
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


def test_a_crash_is_in_the_news_and_the_story(run):
    script = """
from spacequest.reports.story import tell
from spacequest.rules.telling.news import room_news
from tests.table import Table
for seed in range(20):
    table = Table("comet", str(seed)).skip_to("comet", "passed")
    print(table.sees(room_news), tell(table.history.entries).chapters)
"""
    printed = run("-c", script)

    assert 0 < printed.count("The comet crashed on") == printed.count("It crashed here.") < 20


def test_the_guide_explains_every_name_in_the_kit():
    code = " ".join(re.findall(r"`([^`\n]+)`", GUIDE))

    assert [name for name in vars(twist_kit) if name[0] != "_" and not re.search(rf"\b{name}\b", code)] == []
