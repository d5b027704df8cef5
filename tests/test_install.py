"""Installed away from the checkout, with no Node to hand, the package plays a whole game and serves its pages."""

import asyncio
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.rooms import server_process

CHECKOUT = Path(__file__).parents[1]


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
            script = await (await http.get(re.search(r'src="(.*?)"', page)[1])).text()

    assert (json.loads(report)["finished"], json.loads(report)["turn"]) == (True, 9)
    assert len(script) > 1000
    assert "Classic" in run("spacequest", "export", "--data", tmp_path / "data", "--format", "html")
    assert list(programs.parent.rglob("spacequest/pages/licences/preact.txt"))
