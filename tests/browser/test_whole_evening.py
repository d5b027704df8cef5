from playwright.async_api import expect

from spacequest.engine.seats import CLOCK
from spacequest.rules.scoring import Scores
from spacequest.stages.flow import Turn, War
from spacequest.stages.teams import team_name
from tests.browser.evening import ConsoleAlone, Evening, unhurried_room
from tests.browser.hall import PHONE, TABLET
from tests.rooms import play_to

WHOLE_GAME = {
    "stickers.place",
    "station.sell/blue",
    "station.buy/blue",
    "invasions.order",
    "invasions.face",
    "asteroid.vote",
    "alien-fleet.give",
    "fidler.pledge",
}


async def screens_for(hall, room, *seats):
    return {seat: await hall.open(room, seat, TABLET if seat in ("overseer", "map") else PHONE) for seat in seats}


def answered(room):
    return {entry.prompt for entry in room.history.entries if entry.by != CLOCK}


def winner(room):
    return team_name(room.game, room.game[Scores].standings[-1].team)


async def test_a_hall_plays_a_whole_game_and_saves_the_earth(hall, server):
    room = await unhurried_room(server)
    screens = await screens_for(hall, room, "overseer", "coordinator", "station", "team:blue", "map")

    await Evening(room, screens).play()

    assert (room.game[Turn].number, room.game[War].outcome) == (9, "saved")
    assert answered(room) >= WHOLE_GAME
    assert {entry.by for entry in room.history.entries[1:]} >= set(screens) - {"map"}
    await expect(screens["overseer"].get_by_text("the big prize goes to")).to_contain_text(winner(room))
    await expect(screens["map"].get_by_text(f"Victory to {winner(room)}")).to_be_visible()


async def test_a_hall_that_keeps_its_best_planets_loses(hall, server):
    room = await unhurried_room(server)
    await play_to(room, "fidler", "plea")
    screens = await screens_for(hall, room, "overseer", "team:blue", "map")

    await Evening(room, screens, generous=False).play()

    assert room.game[War].outcome == "lost"
    for seat in ("overseer", "map"):
        await expect(screens[seat].get_by_text("Nobody wins").first).to_be_visible()


async def test_a_phone_alone_runs_a_whole_game(hall, server):
    room = await unhurried_room(server)
    phone = await hall.open(room, "overseer", PHONE)

    await ConsoleAlone(room, {"overseer": phone}).play()

    assert (room.game[Turn].number, room.game[War].outcome) == (9, "saved")
    assert answered(room) >= WHOLE_GAME
    assert {entry.by for entry in room.history.entries[1:]} == {"overseer"}
    await expect(phone.get_by_text("the big prize goes to")).to_contain_text(winner(room))
    assert await phone.evaluate("document.documentElement.scrollWidth") == PHONE[0]
