from secrets import token_hex
from types import SimpleNamespace

import pytest

from spacequest.engine.refusal import Refusal
from spacequest.rules.cards.purse import Purse
from spacequest.rules.scoring import Scores
from spacequest.serve import listening
from spacequest.services.setup.saved_games import WhichGame, delete_game, saved_games
from spacequest.services.setup.solo_games import next_game, take_back
from spacequest.stages.flow import CurrentStep
from spacequest.stages.solo import CareerSummary
from spacequest.store.careers import EARLIER
from spacequest.twists.goals.solo_campaign.career import Career, progress
from spacequest.twists.salvage.state import SOLO_SEAT, Pilot
from spacequest.web.operations import Call, Nothing
from tests.rooms import answer, new_room, play_to, play_until
from tests.table import scenario_with

PLAYER = "team:blue"


def call(server, room, seat=PLAYER):
    return Call(token_hex(8), server, SimpleNamespace(seat=seat), room)


async def finish(room):
    await play_until(room, lambda game: game[Scores].finished)
    return room.game[Career].verdict.progress


async def test_progress_outlives_a_restart_and_any_old_link_leads_to_the_latest_game(tmp_path):
    async with listening(tmp_path, "127.0.0.1", 0) as server:
        first = await new_room(server, "solo-campaign")
        old_link = first.token(PLAYER)
        await finish(first)
        second, _ = await server.admit(await next_game.run(call(server, first), Nothing()))
        await answer(second, PLAYER, "stickers.place", [[0, 0, 6]])
        await answer(second, PLAYER, "solo-campaign.next")
        assert (second.game[CurrentStep].stage, second.game[CurrentStep].step) == ("goals", "choose")
        await play_to(second, "solo-campaign")
        await answer(second, PLAYER, "solo-campaign.give-up")
        reached = second.game[Career].verdict.progress

    async with listening(tmp_path, "127.0.0.1", 0) as server:
        first, _ = await server.admit(old_link)
        links = [await next_game.run(call(server, first), Nothing()) for _ in range(2)]
        third, seat = await server.admit(links[0])

        assert (progress(third.game), reached.games, seat) == (reached, 2, PLAYER)
        assert links[0] == links[1]
        assert len(server.library.ids()) == 3


async def career_of_three(server):
    """Two games given up, and a third at its first step."""
    rooms = [await server.create(scenario_with("solo-campaign"), "1", "solo")]
    for _ in range(2):
        await play_to(rooms[-1], "solo-campaign")
        await answer(rooms[-1], PLAYER, "solo-campaign.give-up")
        rooms.append((await server.admit(await next_game.run(call(server, rooms[-1]), Nothing())))[0])
    return rooms


@pytest.mark.parametrize("format_1", [False, True])
async def test_a_career_is_one_item_with_its_player_and_progress_and_is_deleted_whole(server, room, format_1):
    first, middle, latest = await career_of_three(server)
    await play_to(latest, "solo-campaign")
    for each in (middle, latest) if format_1 else ():
        await each.note(EARLIER, [])
    await server.shut(latest.id, "")

    listed = {game.summary.id: game.career for game in (await saved_games.run(call(server, room), Nothing())).games}
    await delete_game.run(call(server, room), WhichGame(middle.id))

    summary = CareerSummary(progress(first.game).call_sign, "Outreach, game 1, turn 1 · 0 of 5 campaigns won")
    assert listed == {room.id: None, latest.id: summary}
    assert server.library.ids() == [room.id]


async def test_the_first_link_still_leads_to_the_latest_game_once_a_damaged_one_between_is_deleted(server):
    first, middle, latest = await career_of_three(server)
    await server.shut(middle.id, "")
    server.library.path(middle.id).write_bytes(b"not a game" * 1000)

    await delete_game.run(call(server, first), WhichGame(middle.id))

    assert await next_game.run(call(server, first), Nothing()) == latest.token(PLAYER)


async def test_there_is_no_next_game_before_the_result_nor_for_a_rival_nor_in_a_hall(server, room):
    game = await new_room(server, "solo-campaign")
    for asking in (call(server, game), call(server, room)):
        with pytest.raises(Refusal):
            await next_game.run(asking, Nothing())

    await finish(game)

    with pytest.raises(Refusal):
        await next_game.run(call(server, game, "team:green"), Nothing())


async def test_a_pilot_may_play_again_only_once_home_and_starts_afresh(server):
    room = await new_room(server, "solo-salvage")
    await play_until(room, lambda game: game[Pilot, SOLO_SEAT].who)
    with pytest.raises(Refusal):
        await next_game.run(call(server, room, SOLO_SEAT), Nothing())
    await play_until(room, lambda game: game[Scores].finished)

    again, seat = await server.admit(await next_game.run(call(server, room, SOLO_SEAT), Nothing()))

    assert (seat, again.game[Pilot, seat]) == (SOLO_SEAT, Pilot())
    assert again.history.seed != room.history.seed


async def test_a_placing_can_be_taken_back_but_a_roll_cannot(server):
    room = await new_room(server, "solo-campaign")
    await play_to(room, "opening", "stickers")
    await answer(room, PLAYER, "stickers.place", [[0, 0, 6]])

    await take_back.run(call(server, room), Nothing())
    assert room.game[Purse, "blue"].total == 6

    await play_to(room, "solo-campaign")
    await answer(room, PLAYER, "solo-campaign.build", "kit")
    with pytest.raises(Refusal):
        await take_back.run(call(server, room), Nothing())


async def test_a_team_in_a_hall_can_take_nothing_back(server, room):
    await play_to(room, "opening", "stickers")
    await answer(room, PLAYER, "stickers.place", [[0, 0, 6]])

    with pytest.raises(Refusal):
        await take_back.run(call(server, room), Nothing())
