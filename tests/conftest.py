import pytest

from spacequest.web.serve import listening
from tests.rooms import new_room


@pytest.fixture
async def venue(tmp_path):
    """A real server on loopback, in this process."""
    async with listening(tmp_path, "127.0.0.1", 0) as running:
        yield running


@pytest.fixture
async def room(venue):
    return await new_room(venue)
