"""A fault in our own code costs one command, and never the game."""

import asyncio

import pytest
from structlog.testing import capture_logs

from spacequest.bots.client import Client
from spacequest.engine.entries import Entry
from spacequest.engine.events import EVENTS
from spacequest.engine.refusal import Refusal
from spacequest.engine.seats import TEAM
from spacequest.engine.sections import private, public
from spacequest.rules.opening import Opening
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import CurrentStep
from spacequest.stages.turns import PAUSE, Pause
from spacequest.web.commands import FAULT
from tests.promises.wires import eventually
from tests.rooms import answer, new_room


@pytest.fixture(autouse=True)
def without_tracebacks():
    """Drawing each one takes a second."""
    with capture_logs():
        yield


def break_when(monkeypatch, what, holds):
    """Gives the opening a section, prompts or seats that go wrong in any game for which `holds` is true."""
    if what in ("prompts", "seats"):
        sound = getattr(Opening, what)
        monkeypatch.setattr(Opening, what, lambda part, game, *seat: 1 / 0 if holds(game) else sound(part, game, *seat))
        return
    section = {
        "public": public("bad")(lambda game: 1 / 0 if holds(game) else None),
        "private": private("bad", TEAM)(lambda game, seat: 1 / 0 if holds(game) else None),
        "unpackable": private("bad", TEAM)(lambda game, seat: frozenset("a") if holds(game) else None),
    }[what]
    monkeypatch.setattr(Opening, "sections", (*Opening.sections, section))


@pytest.mark.parametrize("what", ["public", "private", "unpackable", "prompts", "seats"])
async def test_a_command_that_cannot_be_drawn_is_refused_alone_and_every_seat_stays_in_step(server, monkeypatch, what):
    break_when(monkeypatch, what, lambda game: game[Pause].on)
    room = await new_room(server)
    count = room.game[CurrentStep].count

    async with Client(room.link("team:blue")) as tablet, Client(room.link("map")) as projector:
        sent = answer(room, "overseer", PAUSE), answer(room, "overseer", NEXT)
        bad, good = await asyncio.gather(*sent, return_exceptions=True)
        await eventually(lambda: projector.view["scene"]["count"] == count + 1)
        await eventually(lambda: tablet.view["turn"] == projector.view["turn"])

    assert (str(bad), good) == (FAULT, None)
    assert not room.game[Pause].on
    assert (await server.on_disk(room.save.history)).game == room.game == room.history.game


@pytest.mark.parametrize("odd", [frozenset("a"), "yes"])
async def test_a_command_that_cannot_be_saved_and_read_back_is_refused_and_the_room_goes_on(room, odd):
    def change(history, now):
        entry = Entry("odd", now, (EVENTS["history.revised"](fresh_dice=odd),))
        history.load([*history.entries, entry])
        return entry

    with pytest.raises(Refusal, match=FAULT):
        await room.submit("odd", change)
    await answer(room, "overseer", NEXT)

    assert room.saved == len(room.history.entries) == 2


@pytest.mark.parametrize("what", ["public", "prompts"])
async def test_a_saved_game_that_cannot_be_drawn_opens_and_the_console_undoes_the_step(server, monkeypatch, what):
    first = await new_room(server)
    await answer(first, "overseer", NEXT)
    await server.shut(first.id, "")
    break_when(monkeypatch, what, lambda game: game[CurrentStep].count == first.game[CurrentStep].count)

    room = await server.open(first.id)
    async with Client(room.link("overseer")) as console:
        assert console.view["trouble"] == {"fault": True}
        await console.request("revise", how="undo", seq=console.view["recent"]["actions"][0]["seq"])

        assert "trouble" not in console.view and NEXT in console.prompts
