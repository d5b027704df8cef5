import pytest

from spacequest.bots.remote import play_links
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import seats
from spacequest.rules.scoring import Scores


async def test_bots_play_a_whole_game_over_sockets_and_every_acknowledged_command_is_on_disk(server, room):
    report = await play_links([room.link(seat) for seat in seats(room.game)], "1", 0)

    saved = await server.on_disk(room.save.history)
    assert (report.finished, report.turn) == (True, 9)
    assert report.scores == {standing.team: standing.score for standing in room.game[Scores].standings}
    assert set(report.acknowledged) <= saved.commands
    assert saved.game == room.game


async def test_bots_given_the_set_up_link_say_that_it_has_no_seat(server):
    with pytest.raises(Refusal, match="no seat"):
        await play_links([f"{server.address}/host#{server.host_token}"], "1", 0)
