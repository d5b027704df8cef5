import pytest

from tests.browser.hall import Hall, chromium


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture
async def hall(browser, server):
    devices = Hall(browser)
    yield devices
    problems = list(devices.problems)
    await devices.close()
    assert problems == []
