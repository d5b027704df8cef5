import asyncio

import pytest

from spacequest.engine import Game
from spacequest.serve import listening
from spacequest.stages.teams import Teams
from tests.rooms import new_room


@pytest.fixture(autouse=True)
def no_slice_for_a_mistyped_team(monkeypatch):
    """In play, any key gets its class's default. Here a slice that is "Keyed by team" needs a team, or all or none."""
    default = Game.__missing__

    def checked(game, key):
        kind, team = key if type(key) is tuple else (key, "")
        if team not in ("", "*") and (kind.__doc__ or "").startswith("Keyed by team") and team not in game[Teams].by_id:
            raise LookupError(f"{kind.__name__} of an unknown team, {team!r}")
        return default(game, key)

    monkeypatch.setattr(Game, "__missing__", checked)


@pytest.fixture
async def server(tmp_path):
    """A real server on loopback, in this process."""
    async with listening(tmp_path, "127.0.0.1", 0) as running:
        yield running


@pytest.fixture
async def room(server):
    return await new_room(server)


@pytest.fixture
async def holds(monkeypatch):
    """The seconds and the release of each suspense that players are kept in. None runs out until the test says so."""
    loop, begun = asyncio.get_running_loop(), []
    call_later = loop.call_later

    def intercept(seconds, callback, *args, **options):
        if getattr(callback, "__qualname__", "") == "HeldResult.release":
            begun.append((seconds, callback))
            seconds = 3600
        return call_later(seconds, callback, *args, **options)

    monkeypatch.setattr(loop, "call_later", intercept)
    return begun
