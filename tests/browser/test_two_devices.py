"""Two devices share a team and tap at random, through slow double taps, lost Wi-Fi, undo and restarts.

A second console and a second keeper, on the same bad Wi-Fi, cross their taps with the first ones'.
"""

from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import islice
from secrets import token_hex

import pytest

from spacequest.bots.autoplay import autoplay
from spacequest.bots.client import Client
from spacequest.engine.answers import TOO_LATE
from spacequest.engine.dice import Dice
from spacequest.engine.refusal import Refusal
from spacequest.engine.views import prompts
from spacequest.rules.scoring import Scores
from spacequest.rules.station.trade import Ledger
from spacequest.scenario.layers import bundled
from spacequest.serve import listening
from spacequest.services.projector import suspense
from spacequest.stages.cues import NEXT
from spacequest.stages.flow import CurrentStep
from spacequest.web.screens import Screen
from tests import rooms
from tests.browser.fingers import Finger
from tests.browser.hall import PHONE, TABLET
from tests.browser.scenes import still_room
from tests.browser.test_bad_network import forgive_lost_connections
from tests.promises.wires import BadNetwork
from tests.table import scenario_with

SEAT, BUY = "team:blue", "station.buy/blue"
STANDS = "That tap came too late."
#: Taps that a device gets in which to send something.
PATIENCE = 12

# What can be tapped in the yellow panel, on the cards and on notices. Whatever helps to send is listed more often.
CONTROLS = """() => [...document.querySelectorAll(":is(.team-now, [data-card], [role=alert]) button:enabled")]
  .filter((button) => button.offsetParent && !button.matches(".team-shop"))
  .flatMap((button) => Array(button.matches("[data-submit], [data-fill]") ? 8 : 1).fill(button))"""
AIM = f"""(share) => {{
  const all = ({CONTROLS})(), button = all[Math.floor(share * all.length)];
  if (!button) return null;
  button.scrollIntoView({{ block: "center" }});
  const {{ x, y, width, height }} = button.getBoundingClientRect();
  return new Promise((done) => requestAnimationFrame(() => done([x + width / 2, y + height / 2])));
}}"""
UNDER = """([x, y]) => {
  const button = document.elementFromPoint(x, y)?.closest("button"), prompt = button?.closest("[data-prompt]");
  return [prompt?.dataset.prompt, prompt?.dataset.round, button?.dataset.option ?? button?.textContent];
}"""
LIT = """(key) => [...document.querySelectorAll(`[data-prompt="${key}"] [data-option][aria-pressed=true]`)]
  .map((button) => button.dataset.option)"""


class Team:
    def __init__(self, hall, folder, seed):
        self.hall, self.folder, self.dice = hall, folder, Dice(seed)
        self.port, self.running = rooms.free_port(), AsyncExitStack()
        #: Every reason that the team's devices were refused for.
        self.refusals = []

    async def begin(self, scenario, stack):
        await stack.enter_async_context(self.running)
        await self._serve()
        self.room = await still_room(self.server, scenario=scenario, seed=str(self.dice.roll(1000)))
        self.wifi = await stack.enter_async_context(BadNetwork(self.server.address, Dice("wifi"), worst_delay=0))
        stack.push_async_callback(self.hall.close)
        link = self.room.link(SEAT)
        self.phone = await Finger.on(self.hall, self.wifi.link(link), PHONE)
        self.tablet = await Finger.on(self.hall, link, TABLET)

    @asynccontextmanager
    async def second(self, seat):
        finger = await Finger.on(self.hall, self.wifi.link(self.room.link(seat)), PHONE)
        yield finger
        await finger.page.context.close()

    async def _serve(self):
        self.server = await self.running.enter_async_context(listening(self.folder, "127.0.0.1", self.port))

    def answers(self):
        return [
            entry for entry in self.room.history.entries if entry.by == SEAT and not entry.command.startswith("bot-")
        ]

    def standing(self):
        return {key: (p.given, p.chosen, p.default) for key, p in prompts(self.room.game, SEAT).items() if p.given}

    def connected(self):
        return (self.tablet,) if self.wifi.down else (self.phone, self.tablet)

    async def settle(self):
        for finger in self.connected():
            await finger.settle()

    async def aim(self, finger):
        return await finger.page.evaluate(AIM, (self.dice.roll(1000) - 1) / 1000)

    async def tap_about(self, finger, taps=PATIENCE, twice=False):
        """Until something is sent."""
        for _ in range(taps):
            before = len(self.answers())
            if not (point := await self.aim(finger)):
                break
            await finger.tap(point)
            await finger.settle()
            sent = self.answers()[before:]
            if twice:
                await finger.tap(point, after=self.dice.between(1, 9) / 10)
                await finger.settle()
                assert self.answers()[before:] == sent, "the second half of a double tap answered"
            if sent:
                await self.check_both_agree(sent[0].prompt)
                break

    async def check_both_agree(self, key):
        await self.settle()
        if (prompt := prompts(self.room.game, SEAT).get(key)) and prompt.chosen:
            for finger in self.connected():
                assert await finger.page.evaluate(LIT, key) in ([], [prompt.chosen])

    async def double_tap(self):
        await self.tap_about(self.dice.pick((self.phone, self.tablet)), twice=True)

    async def draft(self):
        await self.tap_about(self.dice.pick((self.phone, self.tablet)), taps=2)

    async def race(self):
        quick, slow = self.dice.shuffled((self.phone, self.tablet))
        await self.tap_about(slow, taps=1)
        if point := await self.aim(slow):
            await slow.page.evaluate("tapClock += 2000")
            meant = await slow.page.evaluate(UNDER, point)
            await self.tap_about(quick)
            await slow.settle()
            found, before = await slow.page.evaluate(UNDER, point), self.answers()
            await slow.tap(point, after=0.3)
            await slow.settle()
            assert found == meant or self.answers() == before, f"a tap meant for {meant} answered {found}"

    async def lose_wifi(self):
        self.wifi.down = True
        self.wifi.stall()
        for _ in range(PATIENCE):
            if await self.phone.page.locator('[aria-busy="true"]').count() or not (point := await self.aim(self.phone)):
                break
            await self.phone.tap(point)
        before = self.standing()
        await self.tap_about(self.tablet)
        chosen = {key: answer for key, answer in self.standing().items() if answer != before.get(key)}
        refused, self.wifi.down = len(self.refusals), False
        self.wifi.cut()
        await self.settle()
        assert self.standing() | chosen == self.standing(), "a queued tap replaced a later answer"
        if self.refusals[refused:]:
            assert await self.phone.page.locator(".link-notice").all_text_contents() == self.refusals[-1:]

    async def revise(self, how, seq):
        async with Client(self.room.link("overseer")) as console:
            preview = await console.request("preview", how=how, seq=seq)
            await console.request("revise", how=how, seq=seq, count=preview["count"])

    async def undo(self, how="undo"):
        await self.draft()
        await self.revise(how, self.dice.pick([*islice(self.room.history.latest_actions(), 8)]))

    async def rewind(self):
        await self.undo("rewind")

    async def redo(self):
        if not self.room.history.redoable():
            await self.undo()
        await self.draft()
        # The game may have gone another way since.
        with suppress(Refusal):
            await self.revise("redo", self.dice.pick(self.room.history.redoable()))

    async def second_console(self):
        """Its press is still on its way when the first console takes that step, and undoes it."""
        if NEXT not in prompts(self.room.game, "overseer"):
            return
        async with self.second("overseer") as phone:
            point = await phone.aim(phone.page.locator(f'[data-prompt="{NEXT}"] button'))
            self.wifi.stall()
            await phone.tap(point)
            await rooms.answer(self.room, "overseer", NEXT)
            await self.revise("undo", self.room.saved - 1)
            saved = self.room.saved
            self.wifi.cut()
            await phone.settle()
            assert self.room.saved == saved, "a queued press took the step again"
            assert await phone.page.locator(".link-notice").all_text_contents() == [TOO_LATE]

    async def second_keeper(self):
        """Its purchase is on its way while the first keeper buys from the same team, which has a draft open."""
        if BUY not in prompts(self.room.game, "station"):
            return
        await self.draft()
        async with self.second("station") as phone:
            before = self.room.game[Ledger, "blue"].trades
            for control in (".revision-notices button", '[data-team="blue"]', '[data-option="Good"]'):
                for found in await phone.page.locator(control).all():
                    await phone.press(found)
            self.wifi.stall()
            await phone.tap(await phone.aim(phone.page.locator(".keeper-counter [data-submit]")))
            await rooms.answer(self.room, "station", BUY, {"pay": 7, "what": "robot", "placed_by": "station"})
            self.wifi.cut()
            await phone.settle()
            assert len(self.room.game[Ledger, "blue"].trades) == len(before) + 2
            assert "for their build" in await phone.page.locator(".keeper-receipt").inner_text()

    async def restart(self):
        await self.draft()
        before = self.standing()
        await self.running.aclose()
        await self._serve()
        self.room = await self.server.open(self.room.id)
        await self.settle()
        assert self.standing() == before
        await rooms.answer(self.room, "overseer", "clock.resume")

    async def move_on(self):
        """Bots take the game to its next step."""
        moves, count = autoplay(self.room.history, self.dice), self.room.game[CurrentStep].count
        while self.room.game[CurrentStep].count == count and not self.room.game[Scores].finished:
            await self.room.submit(token_hex(8), lambda history, now: next(moves))

    async def play(self, mishaps):
        """`mishaps` gives those for each step at which the team is asked something."""
        while not self.room.game[Scores].finished:
            if wanted := [key for key, prompt in prompts(self.room.game, SEAT).items() if prompt.wanted]:
                if (due := mishaps(wanted[0])) is None:
                    return
                for mishap in due:
                    await self.settle()
                    await mishap(self)
                    nonsense = [why for why in self.refusals if why != TOO_LATE and not why.startswith(STANDS)]
                    assert not nonsense, f"offered at {self.room.game[CurrentStep]}"
            await self.move_on()


@pytest.fixture
async def team(hall, tmp_path_factory, monkeypatch):
    async with AsyncExitStack() as stack:

        async def seated(scenario, seed):
            team, send = Team(hall, tmp_path_factory.mktemp("hall"), f"{scenario}/{seed}"), Screen.send

            def overheard(screen, message):
                if message["type"] == "refused" and screen.seat == SEAT:
                    team.refusals.append(message["reason"])
                send(screen, message)

            monkeypatch.setattr(Screen, "send", overheard)
            # A result held back in real seconds would make one run differ from the next.
            monkeypatch.setattr(suspense, "WITHOUT_PROJECTOR", 0)
            await team.begin(scenario, stack)
            return team

        yield seated
    forgive_lost_connections(hall)


async def test_each_mishap_once(team):
    blue = await team("fleet-campaign", "quick")
    undoing = [Team.undo, Team.redo, Team.rewind, Team.double_tap]
    mishaps = iter([[Team.double_tap], [Team.race, Team.lose_wifi], undoing, [Team.second_console, Team.restart]])

    await blue.play(lambda key: next(mishaps, None))

    assert blue.answers()


@pytest.mark.long
@pytest.mark.parametrize("seed", "ab")
@pytest.mark.parametrize("scenario", [name for name in bundled() if not scenario_with(name).solo])
async def test_a_whole_game_of_mishaps(team, scenario, seed):
    blue, met = await team(scenario, seed), Counter()
    kinds = [*[Team.double_tap, Team.race] * 3, *[Team.draft, Team.lose_wifi, Team.undo] * 2, Team.restart]
    kinds += [Team.rewind, Team.redo, Team.second_console, Team.second_keeper]

    def mishaps(key):
        """Each kind of question gets its share, however often it is asked."""
        met[key] += 1
        if met[key] > 4:
            return []
        # A question that is asked only once might otherwise meet nothing but undos and restarts.
        return [*(blue.dice.pick(kinds) for _ in range(3)), *[Team.double_tap] * (met[key] == 1)]

    await blue.play(mishaps)

    assert len({entry.prompt for entry in blue.answers()}) > 2, met
