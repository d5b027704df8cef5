"""The zips of `make downloads`, as they arrive. `make test-long` builds them first."""

import asyncio
import hashlib
import json
import re
import shutil
import struct
import subprocess
from pathlib import Path

import psutil
import pytest

from spacequest.bots.client import Client
from tests.browser.hall import chromium
from tests.rooms import server_process

DIST = Path(__file__).parents[1] / "dist"
LOAD_LIBRARY, CODE_SIGNATURE = 0x0C, 0x1D


def unzipped(system, folder):
    archive = DIST / f"space-quest-{system}.zip"
    if not archive.exists():
        pytest.skip("run make downloads first, which needs micromamba")
    place = folder / "קיץ at camp"
    subprocess.run(["unzip", "-q", archive, "-d", place], check=True)
    return place / "Space Quest"


def on_linux(folder):
    return ["env", "-i", unzipped("linux", folder) / "Space Quest.sh"]


def under_wine(folder):
    if not shutil.which("wine"):
        pytest.skip("install wine")
    program = unzipped("windows", folder)
    # Wine crashes in it, and Python does without.
    (program / "python/DLLs/_wmi.pyd").unlink()
    settings = ("env", f"WINEPREFIX={folder / 'wine'}", "WINEDEBUG=-all", "LC_ALL=C.UTF-8")
    # Wine hands a program only pipes and terminals.
    piped = ("bash", "-c", 'true | wine "$@" 2> >(cat >&2) | cat', "wine")
    return [*settings, *piped, program / "Space Quest.exe"]


def kill_whatever_serves(folder):
    """Under Wine, Python is not a child of the process that was started."""
    ours = [one for one in psutil.process_iter(["cmdline"]) if str(folder / "data") in (one.info["cmdline"] or ())]
    for process in ours:
        process.kill()
    psutil.wait_procs(ours)


@pytest.mark.long
@pytest.mark.parametrize("launcher", [on_linux, under_wine])
async def test_a_download_plays_a_whole_game_with_a_kill_in_it(tmp_path, launcher):
    command = launcher(tmp_path)
    try:
        async with server_process(tmp_path, "--scenario", "classic", command=command) as first:
            async with Client(first.links["overseer"]) as console:
                await console.answer(console.prompts["cue.next"], True)
                reached = console.view["scene"]["step"]
            kill_whatever_serves(tmp_path)

        async with server_process(tmp_path, command=command) as second:
            async with Client(second.links["overseer"]) as console:
                assert console.view["scene"]["step"] == reached
            bots = [*command, "bots", "--json", *second.links.values()]
            report = await asyncio.to_thread(subprocess.run, bots, check=True, stdout=subprocess.PIPE)
    finally:
        kill_whatever_serves(tmp_path)

    assert (json.loads(report.stdout)["finished"], json.loads(report.stdout)["turn"]) == (True, 9)


@pytest.mark.long
@pytest.mark.parametrize(
    ("system", "way_past"),
    [("windows", "Run anyway"), ("mac-apple", "Open Anyway"), ("mac-intel", "Open Anyway"), ("linux", "as a Program")],
)
async def test_a_download_holds_its_licences_the_hosts_guide_and_one_page_to_start_from(tmp_path, system, way_past):
    folder = unzipped(system, tmp_path)
    libraries, licensed = [*folder.glob("python/**/*.dist-info")], {path.name for path in folder.glob("licences/*")}

    assert {library.name for library in libraries} | {"Space Quest.txt", "pages"} <= licensed
    assert any(name.startswith("python-3") for name in licensed)
    assert (libraries[0].parent / "spacequest/pages/guide/setting-up.html").exists()
    async with chromium() as browser:
        page = await browser.new_page()
        await page.goto((folder / "Start here.html").as_uri())
        assert way_past in await page.inner_text("body")
        assert await page.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * 3
        for paper in ("A4", "Letter"):
            margins = dict.fromkeys(("top", "right", "bottom", "left"), "0.5in")
            assert len(re.findall(rb"/Type /Page\b", await page.pdf(format=paper, margin=margins))) == 1


def load_commands(binary):
    """Of a Mach-O file for one processor: each command's kind and bytes."""
    at = 32
    for _ in range(struct.unpack_from("<I", binary, 16)[0]):
        kind, size = struct.unpack_from("<II", binary, at)
        yield kind, binary[at : at + size]
        at += size


def is_signed_as_it_is(binary):
    (command,) = (body for kind, body in load_commands(binary) if kind == CODE_SIGNATURE)
    signature = binary[struct.unpack_from("<I", command, 8)[0] :]
    directory = signature[struct.unpack_from(">I", signature, 16)[0] :]
    hashes, _, _, pages, end, size, kind, _, page_bits = struct.unpack_from(">IIIIIBBBB", directory, 16)
    digest, page = {1: hashlib.sha1, 2: hashlib.sha256}[kind], 1 << page_bits
    worked_out = b"".join(digest(binary[at : min(at + page, end)]).digest() for at in range(0, end, page))
    return worked_out == directory[hashes : hashes + pages * size]


@pytest.mark.long
@pytest.mark.parametrize("system", ["mac-apple", "mac-intel"])
def test_a_mac_download_has_the_libraries_that_it_loads_and_signatures_that_apple_silicon_accepts(tmp_path, system):
    files = [path for path in unzipped(system, tmp_path).rglob("*") if path.is_file()]
    binaries = {path.name: body for path in files if (body := path.read_bytes()).startswith(b"\xcf\xfa\xed\xfe")}

    loaded = {
        command[24:].rstrip(b"\0").decode()
        for body in binaries.values()
        for kind, command in load_commands(body)
        if kind == LOAD_LIBRARY
    }

    assert "python3.13" in binaries
    assert {name for name in loaded if name.startswith("@") and Path(name).name not in binaries} == set()
    assert system == "mac-intel" or [name for name, body in binaries.items() if not is_signed_as_it_is(body)] == []
