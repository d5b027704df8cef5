import errno
import os

import aiohttp
import pytest
from attrs import evolve

from spacequest.engine.refusal import Refusal
from spacequest.scenario.choices import choices_of
from spacequest.scenario.shelf import Shelf
from spacequest.settings import TurnPlan


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "scenarios")


def choices(shelf, name, **changes):
    return evolve(choices_of(name, shelf.load(name)), **changes)


def test_a_scenario_saved_from_another_of_the_hosts_own_stands_alone(shelf, tmp_path):
    shelf.add("base.toml", b'extends = "short"\nblurb = "Six turns"\n[modules.goals]\nmarker_score = 9')
    shelf.add("first.toml", b'extends = "base"\nteam_count = 4\n[modules]\ngoals = true\nsalvage = true')
    chosen = choices(shelf, "first.toml", title="Second", turns=(TurnPlan(5),), modules=("goals",))
    built = shelf.build(chosen)

    second = shelf.save(chosen)

    elsewhere = Shelf(tmp_path / "another laptop")
    elsewhere.add("first.toml", b"team_count = 8")
    assert elsewhere.load(elsewhere.add(second.name, second.read_bytes()).name) == built
    assert (built.team_count, built.modules["goals"]["marker_score"], list(built.modules)) == (4, 9, ["goals"])
    assert built.blurb == "Your own version of Short."


def test_a_full_disk_is_named_and_leaves_no_file(shelf, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)

    with pytest.raises(Refusal, match=r"not saved.*No space left"):
        shelf.save(choices(shelf, "classic"))
    assert list(shelf.folder.iterdir()) == []


@pytest.mark.parametrize("name", ["", "x" * 41])
def test_a_bad_name_stands_in_the_way_only_while_its_team_plays(shelf, name):
    usual = choices(shelf, "classic")
    chosen = evolve(usual, teams=(*usual.teams[:4], evolve(usual.teams[4], name=name), *usual.teams[5:]))

    assert len(shelf.build(evolve(chosen, team_count=4)).playing) == 4
    with pytest.raises(Refusal, match="team's name"):
        shelf.build(chosen)


async def test_a_file_given_to_the_wrong_button_is_named_for_what_it_is(server, room):
    async with aiohttp.ClientSession(server.address, headers={"Authorization": f"Bearer {server.host_token}"}) as http:
        game = await (await http.get(f"/games/{room.id}")).read()

        for body in (game, game.ljust(3_000_000)):
            said = await (await http.post("/scenarios?name=Ours.spacequest", data=body)).text()
            assert said.startswith("Ours.spacequest: This is a saved game") and "Open a saved game" in said
        for name, body in (("Ours.txt", b'title = "Ours"'), ("Ours.toml", b"title = Ours")):
            said = await (await http.post(f"/games?name={name}", data=body)).text()
            assert said.startswith("That is a scenario") and "Open a scenario file" in said
