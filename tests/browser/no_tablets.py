"""A hall with no tablets, played by tapping. The server's state only stands in for what the children say and write."""

from collections import Counter

from playwright.async_api import expect

from spacequest.engine.views import prompts
from spacequest.rules.invasions.walking_up import TARGET
from spacequest.rules.scoring import Scores
from spacequest.stages.flow import CurrentStep, Turn
from spacequest.twists.fidler.pledges import PLEDGES
from tests.browser.clicks import prompt_on
from tests.browser.evening import button

#: Every team invades: with a real die that always lets a side pick, with the screen's die, and after being called.
REAL_DICE, SCREEN_DICE, CALLED = 1, 2, 4


class NoTablets:
    """The `desk` is the coordinator's screen, or the console again."""

    def __init__(self, room, console, desk, generous=True):
        self.room, self.console, self.desk, self.generous = room, console, desk, generous
        #: By turn.
        self.taps = Counter()

    async def look(self, page, what):
        """Called wherever there is something new on a screen."""

    async def tap(self, control):
        self.taps[self.room.game[Turn].number] += 1
        await control.click()

    def offered(self, key):
        return prompts(self.room.game, "overseer").get(key)

    def shown(self, page, key):
        """A prompt as it now stands, once the page has caught up."""
        seat = "overseer" if page is self.console else "coordinator"
        round = self.room.audience.rounds.sent(seat, prompts(self.room.game, seat)[key])
        return page.locator(f'[data-prompt="{key}"][data-round="{round}"]').last

    async def answer(self, page, key, control, what=""):
        prompt = self.shown(page, key)
        await prompt.wait_for()
        await self.look(page, what)
        settled = prompt.and_(page.locator('[aria-busy="false"]'))
        gone, saved = await settled.evaluate("e => e.dataset.round"), self.room.saved
        await self.tap(prompt.locator(control).first)
        await expect(page.locator(f'[data-prompt="{key}"][data-round="{gone}"]')).to_have_count(0)
        assert self.room.saved > saved

    async def play(self):
        while not self.room.game[Scores].finished:
            current = self.room.game[CurrentStep]
            on_offer = prompts(self.room.game, "overseer").values()
            rows = [prompt for prompt in on_offer if prompt.place == "slips" and not prompt.given]
            die = next((prompt for prompt in on_offer if prompt.fixable), None)
            if current.stage == "invasions":
                await self.invade(current.step, die)
            elif ballots := [row for row in rows if row.key.startswith("slips.enter")]:
                await self.enter_slips(ballots)
            elif rows and current.stage == "opening":
                await self.place_stickers(rows)
            elif die:
                await self.answer(self.desk, die.key, '[data-option="5"], [data-option="0"]')
            else:
                await self.answer(self.console, "cue.next", "[data-submit]")

    async def invade(self, step, die):
        turn = self.room.game[Turn].number
        if turn not in (REAL_DICE, SCREEN_DICE, CALLED):
            await self.console.locator(".toolbar button", has_text="More").click()
            await self.answer(self.console, "invasions.pass-rest", "[data-submit]", "more")
        elif step == "called":
            await self.open_with_yellow(self.desk, "Tap the target for")
            await self.answer(self.desk, TARGET, "[data-option]", "sheet")
            await expect(self.desk.get_by_role("dialog")).to_have_count(0)
        elif self.offered(TARGET) and turn != CALLED:
            await self.answer(self.desk, TARGET, "[data-option]")
        elif step == "choose":
            await self.answer(self.desk, die.key, "[data-option]")
        elif die and turn == REAL_DICE:
            await self.answer(self.desk, die.key, f'[data-option="{5 + self.room.saved % 2}"]')
        else:
            await self.answer(self.desk, "cue.next", "[data-submit]")

    async def open_with_yellow(self, page, words):
        """The space bar opens what there is to do, and answers for nobody."""
        saved = self.room.saved
        await expect(page.locator(".cue-next .now")).to_contain_text(words)
        await self.look(page, "")
        await page.keyboard.press("Space")
        await expect(page.get_by_role("dialog")).to_be_visible()
        assert self.room.saved == saved

    async def place_stickers(self, rows):
        await self.open_with_yellow(self.console, "Place their stickers")
        for row in rows:
            await self.answer(self.console, row.key, "button:has-text('evenly')", "sheet")
        await expect(self.console.get_by_role("dialog")).to_have_count(0)

    async def enter_slips(self, rows):
        await self.open_with_yellow(self.desk, "Enter the slips")
        for number, row in enumerate(rows):
            await self.answer(self.desk, row.key, await self.copy_slip(row), f"sheet{min(number, 2)}")
            await expect(prompt_on(self.desk, row.key).locator("[data-option]:visible, input")).to_have_count(0)
        await self.look(self.desk, "entered")
        await self.tap(button(self.desk, "Everyone has answered"))

    async def copy_slip(self, row):
        """Returns the control that sends it."""
        if row.key.endswith(PLEDGES.key):
            by_strength = PLEDGES.question(self.room.game, row.team).ask.options
            return f'[data-option="{by_strength[-1 if self.generous else 0].id}"]'
        if row.ask.kind == "choice":
            return "[data-option]"
        if row.ask.fields[0].ask.kind == "number":
            await prompt_on(self.desk, row.key).locator("input").first.fill("2")
        return "[data-submit]"
