"""A classic evening played by tapping. The server's state only tells the players what is being asked of them."""

from contextlib import asynccontextmanager

from spacequest.engine.dice import Dice
from spacequest.engine.seats import team_seat
from spacequest.engine.views import prompts
from spacequest.rules.scoring import Scores
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.stages.teams import team_name, teams
from tests import rooms
from tests.browser.clicks import answer, prompt_on

#: The overseer ends these turns' invasions early.
PASSED_TURNS = (4, 6)


async def unhurried_room(server, **changes):
    """No default answers for a team, however slow the machine."""
    return await rooms.new_room(server, rules={"order_seconds": 3600, "choice_seconds": 3600}, **changes)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def next_step(page, room):
    """Waits until the page has caught up with the game."""
    round = room.audience.rounds.sent("overseer", prompts(room.game, "overseer")["cue.next"])
    return page.locator(f'[data-prompt="cue.next"][data-round="{round}"] [data-submit]')


async def until_moved_on(page, count):
    stale = f'[data-prompt="cue.next"]:is([data-round="{count}"], [aria-busy="true"])'
    await page.locator(stale).first.wait_for(state="detached")


class Evening:
    """A team that is not among the `screens` answers straight to the server."""

    def __init__(self, room, screens, generous=True):
        self.room, self.screens, self.generous = room, screens, generous
        self.console = screens["overseer"]

    @asynccontextmanager
    async def at(self, seat):
        yield self.screens[seat]

    async def play(self):
        while not self.room.game[Scores].finished:
            current = self.room.game[CurrentStep]
            if (current.stage, current.step) == ("invasions", "plan") and self.room.game[Turn].number == 1:
                await self._trade()
            for team in self._busy_teams():
                await self._answer_for(team)
            if self.room.game[CurrentStep] == current:
                await self._step(current)

    def _busy_teams(self):
        """Every team plays up to turn 1 and in the finale. In between only Blue does, which keeps the test short."""
        current, turn = self.room.game[CurrentStep], self.room.game[Turn].number
        if turn <= 1 or current.stage == "fidler":
            return teams(self.room.game)
        return () if turn in PASSED_TURNS else ("blue",)

    def _wanted(self, team):
        return next((prompt for prompt in prompts(self.room.game, team_seat(team)).values() if prompt.wanted), None)

    def _pledge(self, prompt):
        return prompt.ask.options[-1 if self.generous else 0].id if prompt.key == "fidler.pledge" else None

    def _has_screen(self, seat):
        return seat in self.screens

    async def _answer_for(self, team):
        seat = team_seat(team)
        if not self._has_screen(seat):
            while prompt := self._wanted(team):
                await rooms.answer(self.room, seat, prompt.key, self._pledge(prompt) or prompt.ask.sample(Dice(team)))
        elif self._wanted(team):
            async with self.at(seat) as screen:
                while prompt := self._wanted(team):
                    await answer(screen, prompt.key, self._pledge(prompt))
                    assert self._wanted(team) != prompt, f"{team}'s taps did not answer {prompt.key}"

    async def _trade(self):
        async with self.at("station") as station:
            for price in ("Basic kit", "Superb"):
                await station.locator('[data-team="blue"]').click()
                await station.get_by_role("button", name=price).click()
                await station.locator("[data-submit]").click()
            await station.get_by_text("You paid").wait_for()

    async def _step(self, current):
        desk = self.screens.get("coordinator", self.console) if current.stage == "invasions" else self.console
        step = next_step(desk, self.room)
        if self.room.game[Turn].number in PASSED_TURNS and current.step == "plan":
            await self.console.locator(".toolbar button", has_text="More").click()
            await prompt_on(self.console, "invasions.pass-rest").locator("[data-submit]").click()
        elif current.step == "attack" and self.room.game[Turn].number == 1:
            await step.wait_for()
            await prompt_on(desk, "invasions.face").locator(f'[data-option="{current.count % 6 + 1}"]').click()
        else:
            await step.click()
        await until_moved_on(desk, current.count)


class ConsoleAlone(Evening):
    def _has_screen(self, seat):
        return True

    @asynccontextmanager
    async def at(self, seat):
        name = "Station" if seat == "station" else f"Act for {team_name(self.room.game, seat.partition(':')[2])}"
        await self.console.locator(":is(.toolbar, .teams) button", has_text=name).click()
        yield self.console.get_by_role("dialog")
        await self.console.locator(".sheet-head > button").last.click()
