import pytest

from spacequest.twists.crystal_rush.settings import RushSettings
from tests.twists.crystal_rush.tables import new_table


@pytest.fixture(scope="session")
def settings():
    return new_table().game[RushSettings]
