from secrets import token_hex
from types import SimpleNamespace

import pytest

from spacequest.engine.refusal import Refusal
from spacequest.rules.cards import Purse
from spacequest.rules.flow import Floor
from spacequest.rules.scoring import Scores
from spacequest.rules.solo import CareerSummary
from spacequest.store.careers import EARLIER
from spacequest.twists.goals.solo_campaign.career import Career, progress
from spacequest.twists.salvage.state import SOLO_SEAT, Pilot
from spacequest.web.extensions import Call, Nothing
from spacequest.web.features.saved_games import WhichGame, delete_game, saved_games
from spacequest.web.features.solo import next_game, take_back
from spacequest.web.serve import listening
from tests.rooms import answer, new_room, play_to, play_until
from tests.table import scenario_with

PLAYER = "team:blue"


def call(room, seat=PLAYER):
    return Call(token_hex(8), room.venue, SimpleNamespace(seat=seat), room)


async def finish(room):
    await play_until(room, lambda game: game[Scores].finished)
    return room.game[Career].verdict.progress


async def test_progress_outlives_a_restart_and_any_old_link_leads_to_the_latest_game(tmp_path):
    async with listening(tmp_path, "127.0.0.1", 0) as venue:
        first = await new_room(venue, "solo-campaign")
        old_link = first.token(PLAYER)
        await finish(first)
        second, _ = await venue.admit(await next_game(call(first), Nothing()))
        await answer(second, PLAYER, "stickers.place", [[0, 0, 6]])
        await answer(second, PLAYER, "solo-campaign.next")
        assert (second.game[Floor].stage, second.game[Floor].step) == ("goals", "choose")
        await play_to(second, "solo-campaign")
        await answer(second, PLAYER, "solo-campaign.give-up")
        reached = second.game[Career].verdict.progress

    async with listening(tmp_path, "127.0.0.1", 0) as venue:
        first, _ = await venue.admit(old_link)
        links = [await next_game(call(first), Nothing()) for _ in range(2)]
        third, seat = await venue.admit(links[0])

        assert (progress(third.game), reached.games, seat) == (reached, 2, PLAYER)
        assert links[0] == links[1]
        assert len(venue.library.ids()) == 3


async def career_of_three(venue):
    """Two games given up, and a third at its first step."""
    rooms = [await venue.create(scenario_with("solo-campaign"), "1", "solo")]
    for _ in range(2):
        await play_to(rooms[-1], "solo-campaign")
        await answer(rooms[-1], PLAYER, "solo-campaign.give-up")
        rooms.append((await venue.admit(await next_game(call(rooms[-1]), Nothing())))[0])
    return rooms


@pytest.mark.parametrize("format_1", [False, True])
async def test_a_career_is_one_item_with_its_player_and_progress_and_is_deleted_whole(venue, room, format_1):
    first, middle, latest = await career_of_three(venue)
    await play_to(latest, "solo-campaign")
    for each in (middle, latest) if format_1 else ():
        await each.note(EARLIER, [])
    await venue.shut(latest.id, "")

    listed = {game.summary.id: game.career for game in (await saved_games(call(room), Nothing())).games}
    await delete_game(call(room), WhichGame(middle.id))

    summary = CareerSummary(progress(first.game).call_sign, "Outreach, game 1, turn 1 · 0 of 5 campaigns won")
    assert listed == {room.id: None, latest.id: summary}
    assert venue.library.ids() == [room.id]


async def test_the_first_link_still_leads_to_the_latest_game_once_a_damaged_one_between_is_deleted(venue):
    first, middle, latest = await career_of_three(venue)
    await venue.shut(middle.id, "")
    venue.library.path(middle.id).write_bytes(b"not a game" * 1000)

    await delete_game(call(first), WhichGame(middle.id))

    assert await next_game(call(first), Nothing()) == latest.token(PLAYER)


async def test_there_is_no_next_game_before_the_result_nor_for_a_rival_nor_in_a_hall(venue, room):
    game = await new_room(venue, "solo-campaign")
    for asking in (call(game), call(room)):
        with pytest.raises(Refusal):
            await next_game(asking, Nothing())

    await finish(game)

    with pytest.raises(Refusal):
        await next_game(call(game, "team:green"), Nothing())


async def test_a_pilot_may_play_again_only_once_home_and_starts_afresh(venue):
    room = await new_room(venue, "solo-salvage")
    await play_until(room, lambda game: game[Pilot, SOLO_SEAT].who)
    with pytest.raises(Refusal):
        await next_game(call(room, SOLO_SEAT), Nothing())
    await play_until(room, lambda game: game[Scores].finished)

    again, seat = await venue.admit(await next_game(call(room, SOLO_SEAT), Nothing()))

    assert (seat, again.game[Pilot, seat]) == (SOLO_SEAT, Pilot())
    assert again.history.seed != room.history.seed


async def test_a_placing_can_be_taken_back_but_a_roll_cannot(venue):
    room = await new_room(venue, "solo-campaign")
    await play_to(room, "opening", "stickers")
    await answer(room, PLAYER, "stickers.place", [[0, 0, 6]])

    await take_back(call(room), Nothing())
    assert room.game[Purse, "blue"].total == 6

    await play_to(room, "solo-campaign")
    await answer(room, PLAYER, "solo-campaign.build", "kit")
    with pytest.raises(Refusal):
        await take_back(call(room), Nothing())


async def test_a_team_in_a_hall_can_take_nothing_back(room):
    await play_to(room, "opening", "stickers")
    await answer(room, PLAYER, "stickers.place", [[0, 0, 6]])

    with pytest.raises(Refusal):
        await take_back(call(room), Nothing())
