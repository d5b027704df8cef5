"""A classic evening played by tapping. The server's state only tells the players what is being asked of them."""

from contextlib import asynccontextmanager

from playwright.async_api import expect

from spacequest.engine.seats import team_seat
from spacequest.engine.views import prompts
from spacequest.rules.board import team_name, teams
from spacequest.rules.flow import Floor, Turn
from spacequest.rules.scoring import Scores
from tests.browser.clicks import answer, prompt_on
from tests.rooms import new_room


async def unhurried_room(venue, **changes):
    """No default answers for a team, however slow the machine."""
    return await new_room(venue, rules={"order_seconds": 3600, "choice_seconds": 3600}, **changes)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def next_step(page, room):
    """Waits until the page has caught up with the game."""
    return page.locator(f'[data-prompt="cue.next"][data-round="{room.game[Floor].count}"] [data-submit]')


async def until_moved_on(page, count):
    await expect(page.locator(f'[data-prompt="cue.next"][data-round="{count}"]')).to_have_count(0)
    await expect(page.locator('[data-prompt="cue.next"][aria-busy="true"]')).to_have_count(0)


class Evening:
    """Every seat has a screen of its own."""

    def __init__(self, room, screens, generous=True):
        self.room, self.screens, self.generous = room, screens, generous
        self.console = screens["overseer"]

    @asynccontextmanager
    async def at(self, seat):
        yield self.screens[seat]

    async def play(self):
        while not self.room.game[Scores].finished:
            floor = self.room.game[Floor]
            if (floor.stage, floor.step) == ("invasions", "plan") and self.room.game[Turn].number == 1:
                await self._trade()
            for team in self._busy_teams():
                await self._answer_for(team)
            if self.room.game[Floor] == floor:
                await self._step(floor)

    def _busy_teams(self):
        """Everyone invades in turn 1, and then one team a turn, which keeps the evening short."""
        everyone, turn = teams(self.room.game), self.room.game[Turn].number
        invading = self.room.game[Floor].stage == "invasions" and self.room.game[Floor].step != "choose"
        return [everyone[turn % len(everyone)]] if invading and turn > 1 else everyone

    def _wanted(self, team):
        return next((prompt for prompt in prompts(self.room.game, team_seat(team)).values() if prompt.wanted), None)

    async def _answer_for(self, team):
        if not self._wanted(team):
            return
        async with self.at(team_seat(team)) as screen:
            while prompt := self._wanted(team):
                pledge = prompt.ask.options[-1 if self.generous else 0].id if prompt.key == "fidler.pledge" else None
                await answer(screen, prompt.key, pledge)
                assert self._wanted(team) != prompt, f"{team}'s taps did not answer {prompt.key}"

    async def _trade(self):
        async with self.at("station") as station:
            for price in ("Basic kit", "Superb"):
                await station.locator('[data-team="blue"]').click()
                await station.get_by_role("button", name=price).click()
                await station.locator("[data-submit]").click()
            await expect(station.get_by_text("You paid")).to_be_visible()

    async def _step(self, floor):
        desk = self.screens.get("coordinator", self.console) if floor.stage == "invasions" else self.console
        step = next_step(desk, self.room)
        if floor.step == "attack" and self.room.game[Turn].number == 1:
            await step.wait_for()
            await prompt_on(desk, "invasions.face").locator(f'[data-option="{floor.count % 6 + 1}"]').click()
        else:
            await step.click()
        await until_moved_on(desk, floor.count)


class ConsoleAlone(Evening):
    @asynccontextmanager
    async def at(self, seat):
        name = "Station" if seat == "station" else f"Act for {team_name(self.room.game, seat.partition(':')[2])}"
        await self.console.locator(":is(.toolbar, .teams) button", has_text=name).click()
        yield self.console.get_by_role("dialog")
        await self.console.locator(".sheet-head > button").last.click()
