"""A result reaches the players' screens only once the projector has told it."""

from secrets import token_hex

import msgpack
import pytest
from websockets.frames import Frame
from websockets.streams import StreamReader

from spacequest.bots.autoplay import autoplay
from spacequest.engine.codec import plain
from spacequest.engine.dice import Dice
from spacequest.engine.entries import Entry
from spacequest.engine.patches import patched
from spacequest.engine.views import prompts, seats, view
from spacequest.rules.cards.purse import Granted
from spacequest.rules.invasions.orders import OrderOfPlay
from spacequest.services.projector.suspense import WITHOUT_PROJECTOR
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import GRACE, CurrentStep
from spacequest.stages.turns import PAUSE
from spacequest.web.screens import Screen
from tests.rooms import answer, new_room, skip_to


class Seated:
    """A screen with no socket, so that what it has been sent is known the moment a command is done."""

    def __init__(self, room, seat, device="browser"):
        self.view = {}
        room.join(Screen(self, seat, seat, device))

    def write(self, frame):
        stream = StreamReader()
        stream.feed_data(frame)
        with pytest.raises(StopIteration) as parsed:
            next(Frame.parse(stream.read_exact, mask=False))
        message = msgpack.unpackb(parsed.value.value.data)
        if "sections" in message:
            self.view = patched({} if message["type"] == "view" else self.view, message["sections"])

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return 0

    def shows(self, room, seat):
        truth = msgpack.unpackb(msgpack.packb(plain(room.audience.rounds.applied(seat, view(room.game, seat)))))
        return truth.items() <= self.view.items() and "suspense" not in self.view

    @property
    def sections(self):
        return {name: section for name, section in self.view.items() if name[0] != "?" and name != "suspense"}


async def about_to_roll(server):
    room = await new_room(server)
    await room.note("speed", 0)
    await skip_to(room, "invasions", "plan")
    seat = f"team:{room.game[OrderOfPlay].order[0]}"
    await answer(room, seat, "invasions.order", prompts(room.game, seat)["invasions.order"].ask.options[0].id)
    await answer(room, "overseer", NEXT)
    return room, seat


async def test_a_fight_reaches_staff_at_once_and_players_when_the_projector_has_told_it(server, holds):
    room, seat = await about_to_roll(server)
    projector, desk, tablet = (Seated(room, each) for each in ("map", "coordinator", seat))
    before = tablet.sections
    assert "?invasions.roll" in tablet.view

    await answer(room, "overseer", "invasions.face", 1)

    assert projector.shows(room, "map") and desk.shows(room, "coordinator")
    assert tablet.sections == before
    assert "?invasions.roll" not in tablet.view
    assert tablet.view["suspense"] == {"projected": True}
    assert Seated(room, seat, "reloaded").view == tablet.view
    assert "result" not in Seated(room, "station").view["fight"]
    assert Seated(room, "map", "reloaded").shows(room, "map")
    seconds, release = holds[-1]
    assert seconds == projector.view["scene"]["suspense"] + GRACE

    release()

    assert tablet.shows(room, seat) and tablet.view["fight"]["result"]


async def test_a_team_places_stickers_and_is_paused_while_the_result_is_kept_from_it(server, holds):
    room, _ = await about_to_roll(server)
    team = room.game[OrderOfPlay].order[-1]
    seat = f"team:{team}"
    await room.submit("gift", lambda history, now: given(history, now, Granted(team, 2, 9, "test")))
    Seated(room, "map")
    tablet = Seated(room, seat)
    await answer(room, "overseer", "invasions.face", 1)

    await answer(room, seat, "stickers.place", [[tablet.view["?stickers.place"]["ask"]["slots"][0]["id"], 0, 1]])
    await answer(room, "overseer", PAUSE)

    assert (tablet.view["hand"]["unplaced"], tablet.view["?stickers.place"]["title"]) == (1, "Place 1 sticker")
    assert tablet.view["turn"]["paused"] and "result" not in tablet.view["fight"]
    holds[-1][1]()
    assert tablet.shows(room, seat)


def given(history, now, *events):
    history.load([*history.entries, Entry("given", now, events, outside_undo=True)])
    return history.entries[-1]


async def test_the_next_cue_or_an_undo_ends_the_wait_at_once(server, holds):
    room, seat = await about_to_roll(server)
    Seated(room, "map")
    tablet = Seated(room, seat)

    await answer(room, "overseer", "invasions.face", 1)
    await room.submit("undo", lambda history, now: history.revise(history.undo(room.saved - 1), "undo", now))
    assert tablet.shows(room, seat) and "?invasions.roll" in tablet.view

    await answer(room, "overseer", "invasions.face", 1)
    assert "suspense" in tablet.view
    await answer(room, "overseer", NEXT)
    assert tablet.shows(room, seat)


async def test_undoing_a_sale_or_fixing_the_die_keeps_the_result_back(server, holds):
    room, seat = await about_to_roll(server)
    Seated(room, "map")
    tablet, sale = Seated(room, seat), room.saved
    await answer(room, "station", f"station.sell/{room.game[OrderOfPlay].order[-1]}", "kit")
    await answer(room, "overseer", "invasions.face", 1)

    await room.submit("undo", lambda history, now: history.revise(history.undo(sale), "undo", now))
    assert "suspense" in tablet.view and "result" not in tablet.view["fight"]

    await room.submit("fix", lambda history, now: history.revise(history.fix(sale + 1, 2), "fix", now))
    assert "suspense" in tablet.view and "result" not in tablet.view["fight"]
    holds[-1][1]()
    assert tablet.shows(room, seat)


async def test_a_team_that_must_pick_has_its_whole_time_from_when_it_is_asked(server, holds):
    room, seat = await about_to_roll(server)
    Seated(room, "map")
    tablet = Seated(room, seat)

    await answer(room, "overseer", "invasions.face", 5)

    assert "?invasions.pick" not in tablet.view
    seconds, release = holds[-1]
    release()
    assert tablet.view["?invasions.pick"]["deadline"] - room.time.now() - round(seconds * 1000) == 30_000


async def test_bots_alone_never_wait_and_a_tablet_with_no_projector_only_for_its_die(server, holds):
    room, seat = await about_to_roll(server)
    Seated(room, "map", device="")
    bot = Seated(room, seat, device="")
    await answer(room, "overseer", "invasions.face", 5)
    assert bot.shows(room, seat) and not holds

    tablet = Seated(room, seat)
    await answer(room, "overseer", NEXT)

    assert (tablet.view["suspense"], holds[-1][0]) == ({"projected": False}, WITHOUT_PROJECTOR)


FIGHTS = {"opening practice-result", "invasions captured", "invasions held", "invasions choose", "scoring place"}
CLASSIC = {*FIGHTS, "asteroid reveal", "alien-fleet defeat", "fidler reveal", "fidler victory", "scoring winner"}


@pytest.mark.parametrize(
    ("scenario", "expected"),
    [
        ("classic", CLASSIC),
        pytest.param("salvage", CLASSIC, marks=pytest.mark.long),
        pytest.param("festival", {"crystal-rush result", "fleet-battle fire"}, marks=pytest.mark.long),
        pytest.param("fleet-campaign", {"fleet-campaign fire"}, marks=pytest.mark.long),
    ],
)
async def test_no_result_of_a_whole_game_changes_a_players_screen_early(server, holds, scenario, expected):
    room = await new_room(server, scenario, twists={"fidler": {"fixed_strength": 0}})
    await room.note("speed", 0)
    screens = {seat: Seated(room, seat) for seat in seats(room.game)}
    players = [seat for seat in screens if seat not in ("overseer", "coordinator", "map")]
    moves, told = autoplay(room.history, Dice("1")), set()

    while not room.summary.finished:
        before, begun = {seat: screens[seat].sections for seat in players}, len(holds)
        await room.submit(token_hex(8), lambda history, now: next(moves))
        if len(holds) > begun:
            told.add(f"{room.game[CurrentStep].stage} {room.game[CurrentStep].step}")
            assert {seat: screens[seat].sections for seat in players} == before
            holds[-1][1]()
            assert all(screens[seat].shows(room, seat) for seat in players)

    assert expected <= told
