"""Installed away from the checkout, with no Node to hand, the package plays a whole game and serves its pages."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import aiohttp
import pytest

from tests.rooms import server_process

CHECKOUT = Path(__file__).parents[1]
UV = (sys.executable, "-m", "uv")
#: Between them, these use every library, and play a whole game over sockets.
USE_LIBRARIES = ("tests/web", "tests/services", "tests/test_cli.py")


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def from_a_wheel(folder):
    run("git", "clone", CHECKOUT, folder / "clone")
    run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, folder / "clone")
    return next(folder.glob("*.whl"))


def from_a_git_url(folder):
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.long
@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
async def test_an_installed_copy_plays_a_whole_game(tmp_path, monkeypatch, source):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(sys.executable, "-m", "venv", programs.parent)
    run(programs / "pip", "install", "-c", CHECKOUT / "constraints.txt", source(tmp_path))
    monkeypatch.setenv("PATH", str(programs))

    async with server_process(tmp_path, "--scenario", "classic", command=[programs / "spacequest"]) as server:
        report = await asyncio.to_thread(run, "spacequest", "bots", "--json", *server.links.values(), cwd=tmp_path)
        async with aiohttp.ClientSession(server.links["map"].partition("/map")[0], raise_for_status=True) as http:
            page = await (await http.get("/map")).text()
            entry = re.search(r'src="(.*?)"', page)[1]
            script = await (await http.get(entry)).text()
            for chunk in re.findall(r'"(\./\w+\.js)"', script):
                script += await (await http.get(urljoin(entry, chunk))).text()

    assert (json.loads(report)["finished"], json.loads(report)["turn"]) == (True, 9)
    assert "Click for sound" in script
    assert "Classic" in run("spacequest", "export", "--data", tmp_path / "data", "--format", "html")
    assert list(programs.parent.rglob("spacequest/pages/licences/preact.txt"))


def oldest_libraries(folder):
    run(*UV, "venv", "--python", sys.executable, folder)
    return "--resolution", "lowest-direct"


def newest_python(folder):
    if not shutil.which("micromamba"):
        pytest.skip("install micromamba, which fetches the newest Python")
    where = ("--root-prefix", folder.with_name("cache"), "--prefix", folder)
    run("micromamba", "create", "--yes", *where, "--override-channels", "--channel", "conda-forge", "python")
    return ()


@pytest.mark.long
@pytest.mark.parametrize("environment", [oldest_libraries, newest_python])
def test_the_server_passes_its_tests_at_each_end_of_what_it_declares(tmp_path, environment):
    python, options = tmp_path / "python/bin/python", environment(tmp_path / "python")
    run(*UV, "pip", "install", "--python", python, *options, "--requirement", CHECKOUT / "pyproject.toml")
    run(*UV, "pip", "install", "--python", python, "pytest", "pytest-asyncio", "pytest-timeout", "hypothesis")
    print(run(*UV, "pip", "freeze", "--python", python), run(python, "--version"))

    tests = [python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "--basetemp", tmp_path / "tests", *USE_LIBRARIES]
    subprocess.run(tests, cwd=CHECKOUT, env=os.environ | {"PYTHONPATH": str(CHECKOUT / "server")}, check=True)
