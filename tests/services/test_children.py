from spacequest.bots.client import Client
from spacequest.engine.codec import plain
from spacequest.engine.views import seats
from tests.rooms import skip_to

NAME = "Zebediah"


def on_disk(folder):
    return [path.name for path in folder.rglob("*") if path.is_file() and NAME.encode() in path.read_bytes()]


async def test_a_name_reaches_only_the_console_and_its_own_team_and_is_erased_for_good(server, room, tmp_path):
    async with Client(room.link("overseer")) as overseer:
        await overseer.request("keep_names", crews={"blue": [NAME]})
        await skip_to(room, "invasions")
        await server.on_disk(room.save.back_up)

        told = set()
        for seat in seats(room.game):
            async with Client(room.link(seat)) as client:
                told |= {seat} if NAME in repr(client.view) else set()
        assert told == {"overseer", "team:blue"}
        assert NAME not in repr(plain(room.history.entries))
        assert any(name.endswith(".backup") for name in on_disk(tmp_path))

        await overseer.request("erase_children")

        assert on_disk(tmp_path) == []


async def test_a_table_adds_nobody_until_its_columns_are_ticked_and_then_keeps_no_other_column(server, room):
    text = "Holiday club\nAnn Lee\tsesame\tgreen team\nBo Day\tasthma\tFoxes\nCy Ng\t\tOwls"
    ticked = {"text": text, "dropped": [0], "columns": {"names": [0], "team": 2}, "teams": {"Foxes": "green"}}
    async with Client(room.link("overseer")) as overseer:
        assert not any((await overseer.request("read_names", text=text))["crews"].values())

        reading = await overseer.request("read_names", **ticked)
        await overseer.request("keep_names", crews=reading["crews"])

        kept = {team: list(crew) for team, crew in room.notes["children"].items() if crew}
        assert kept == {"green": ["Ann Lee", "Bo Day"], "blue": ["Cy Ng"]}
        assert list(reading["other_teams"]) == ["Foxes", "Owls"]
        assert (await overseer.request("read_names", **ticked))["added"] == 0
        assert (await overseer.request("read_names", text="Cy Ng", namesakes=True))["added"] == 1
