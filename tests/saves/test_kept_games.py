"""Games saved by earlier versions open whole, and a half-played one can be finished."""

import json

import aiohttp
import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.engine.dice import Dice
from spacequest.reports.story import tell
from spacequest.rules.map.board import Board
from spacequest.rules.scoring import Scores
from spacequest.stages.teams import teams
from tests.promises.invariants import check_views
from tests.saves.keep import SAVES, standing


@pytest.mark.parametrize("path", sorted(SAVES.glob("*.spacequest")), ids=lambda path: path.stem)
async def test_a_kept_game_opens_as_it_stood_and_plays_on_to_its_story(server, path):
    async with aiohttp.ClientSession(server.address, raise_for_status=True) as http:
        reply = await http.post(
            "/games", data=path.read_bytes(), headers={"Authorization": f"Bearer {server.host_token}"}
        )
        history = (await server.open(await reply.text())).history

    assert standing(history.game) == json.loads(path.with_suffix(".json").read_text())
    check_views(history.game)

    for _ in autoplay(history, Dice("kept")):
        pass
    assert history.game[Scores].finished
    story = tell(history.in_force())
    assert story.moments[-1].owners == history.game[Board].owners
    assert {each.team: each.score for each in story.standings}.items() >= standing(history.game)["scores"].items()
    assert [award.team for award in story.awards] == list(teams(history.game))
