import asyncio

import pytest

from spacequest.serve import listening
from tests.rooms import new_room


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
