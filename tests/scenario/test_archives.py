"""A scenario with its pictures as one .zip, as Space Quest, a Mac and Windows make them."""

import io
import unicodedata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import aiohttp
import pytest

from spacequest.engine.refusal import Refusal
from spacequest.scenario import archive
from spacequest.scenario.load import load_scenario
from spacequest.scenario.shelf import Shelf

PIRATES = 'title = "Pirates"\n[script.opening.welcome]\npicture = "art/pièce.png"\n'
PICTURE = b"a picture"


def zipped(folder, files):
    with ZipFile(path := folder / "Pirates.zip", "w", ZIP_DEFLATED) as made:
        for name, content in files.items():
            made.writestr(name, content)
    return path


@pytest.mark.parametrize(
    "files",
    [
        {"pirates.toml": PIRATES, "art/pièce.png": PICTURE},
        {
            "Pirate night/": "",
            "Pirate night/pirates.toml": PIRATES,
            unicodedata.normalize("NFD", "Pirate night/art/pièce.png"): PICTURE,
            "Pirate night/.DS_Store": "x",
            "__MACOSX/Pirate night/._pirates.toml": "\0",
        },
        {"night\\pirates.toml": PIRATES, "night\\art\\pièce.png": PICTURE, "night\\Thumbs.db": "x"},
        {"base.toml": PIRATES, "ours.toml": 'extends = "base"', "art/pièce.png": PICTURE},
    ],
    ids=["flat", "mac", "windows", "extending"],
)
def test_it_opens_with_its_picture_and_goes_on_to_another_laptop(tmp_path, files):
    here, there = Shelf(tmp_path / "here"), Shelf(tmp_path / "there")
    (sent := tmp_path / "sent" / "file").parent.mkdir()
    given = zipped(tmp_path, files)

    assert here.export(here.add_file(given.name, given).name, sent)

    for scenario in (load_scenario(str(given)), there.load(there.add_file("sent.zip", sent).name)):
        picture = scenario.media[scenario.script["opening"]["welcome"].picture]
        assert (scenario.title, Path(picture).read_bytes()) == ("Pirates", PICTURE)


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"../pirates.toml": PIRATES}, "points outside"),
        ({"/pirates.toml": PIRATES}, "points outside"),
        ({"a\\..\\..\\pirates.toml": PIRATES}, "points outside"),
        ({"notes.txt": "hello"}, "no scenario in it"),
        ({"one.toml": PIRATES, "two.toml": PIRATES}, "one scenario at a time"),
        ({"pirates.toml": PIRATES}, r"Pirates.zip.pirates.toml, line 3.*is missing"),
        ({"pirates.toml": PIRATES, "big.png": bytes(5000)}, "at most"),
    ],
)
def test_a_bad_one_is_refused_by_name_and_nothing_is_kept(tmp_path, monkeypatch, files, words):
    monkeypatch.setattr(archive, "LARGEST_ARCHIVE", 4000)
    given, shelf = zipped(tmp_path, files), Shelf(tmp_path / "shelf")

    for read in (lambda: load_scenario(str(given)), lambda: shelf.add_file(given.name, given)):
        with pytest.raises(Refusal, match=words):
            read()

    assert not shelf.folder.exists() and not (tmp_path / "pirates.toml").exists()


def zipped_without_saying(tmp_path, name, encoding, picture):
    """The folder and a spare file are called `name`, in an encoding that the zip does not give."""
    stand_in = "@" * len(spelt := name.encode(encoding))
    files = {
        "night.toml": f'scenery.backdrop = "{picture}"',
        picture.replace(name, stand_in): PICTURE,
        f"{stand_in}.docx": "x",
    }
    given = zipped(tmp_path, {f"{stand_in}/{file}": content for file, content in files.items()})
    given.write_bytes(given.read_bytes().replace(stand_in.encode(), spelt))
    return str(given)


@pytest.mark.parametrize(
    ("name", "encoding", "picture"),
    [("tête", "utf-8", "tête.jpg"), ("tête", "cp850", "sea.jpg"), ("карта", "cp866", "sea.jpg")],
)
def test_a_macs_names_are_read_and_a_windows_folders_name_does_not_matter(tmp_path, name, encoding, picture):
    given = zipped_without_saying(tmp_path, name, encoding, picture)

    assert Path(load_scenario(given).media[picture]).read_bytes() == PICTURE


def test_a_picture_named_in_a_windows_code_page_is_refused_with_the_cause(tmp_path):
    with pytest.raises(Refusal, match=r"Windows zipped .*te\.jpg.* which alphabet"):
        load_scenario(zipped_without_saying(tmp_path, "tête", "cp850", "tête.jpg"))


def test_one_that_is_cut_short_is_called_damaged(tmp_path):
    given = zipped(tmp_path, {"pirates.toml": PIRATES})
    given.write_bytes(given.read_bytes()[:-30])

    with pytest.raises(Refusal, match="damaged or cut short"):
        load_scenario(str(given))


async def test_a_downloaded_game_carries_its_media(server, tmp_path):
    long_picture = bytes(range(256)) * 20_000
    scenario = load_scenario(str(zipped(tmp_path, {"pirates.toml": PIRATES, "art/pièce.png": long_picture})))
    room, host = await server.create(scenario), {"Authorization": f"Bearer {server.host_token}"}

    async with aiohttp.ClientSession(server.address, raise_for_status=True) as http:
        file = await (await http.get(f"/games/{room.id}", headers=host)).read()
        copy = await server.open(await (await http.post("/games", data=io.BytesIO(file), headers=host)).text())
        shown = await http.get("/media/art/pièce.png", headers={"Authorization": f"Bearer {copy.token('map')}"})

        assert await shown.read() == long_picture
    assert copy.save.db.execute("SELECT count(*) FROM photos").fetchone() == (0,)
