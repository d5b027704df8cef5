"""Each kind of surprise, made and played by clicking."""

import re

import pytest
from playwright.async_api import expect

from spacequest.rules.cards.paper import Handed
from spacequest.rules.cards.planets import wealth
from spacequest.rules.cards.purse import Purse
from spacequest.scenario.load import load_scenario
from spacequest.settings import Scenario
from spacequest.stages.flow import CurrentStep
from spacequest.stages.teams import teams
from tests.browser.clicks import answer, bring_up
from tests.browser.evening import button
from tests.browser.hall import LAPTOP, PHONE, serious_violations
from tests.browser.scenes import caught_up, drawing, layout_faults, still_room
from tests.browser.test_projector_layout import with_long_names
from tests.browser.test_setting_up import set_up
from tests.rooms import new_room, play_until, skip_to


def riches(game):
    return [wealth(game, team) + game[Purse, team].total + game[Handed, team].net for team in teams(game)]


class Host:
    """The console, which also enters the answers of every team that has no tablet."""

    def __init__(self, console, tablets, on_paper):
        self.console, self.tablets, self.on_paper = console, tablets, on_paper

    async def press(self, *names):
        for name in names:
            await self.console.get_by_role("button", name=re.compile(f"^{name}")).click()

    async def make(self, kind, title):
        await button(self.console, "Surprise").click()
        await button(self.console, kind).click()
        await self.console.get_by_label("Title").fill(title)
        await button(self.console, "Go").click()

    async def pick(self, *options):
        for option in options:
            before = await self.console.locator('[data-prompt="surprises.pick"]').get_attribute("data-round")
            await answer(self.console, "surprises.pick", option)
            await expect(self.console.locator('[data-prompt="surprises.pick"]')).not_to_have_attribute(
                "data-round", before
            )

    async def collect(self, key, answers):
        """A team's id is a vote, and a number is so many stickers."""
        if not self.tablets:
            await self.press("Enter the slips")
        for team, value in answers.items():
            if self.tablets:
                await self._on_tablet(self.tablets[team], key, value)
            else:
                await self._on_slip(self.console.locator(f'.slip[data-team="{team}"]'), value)
        if not self.tablets:
            await self.press("Everyone has answered")
        await expect(self.console.locator(".awaited")).to_contain_text("Everyone has answered")

    async def _on_tablet(self, tablet, key, value):
        if isinstance(value, str) or self.on_paper:
            await answer(tablet, key, value)
            return
        prompt = await bring_up(tablet, key)
        for _ in range(value):
            await prompt.locator("[data-fill]").click()
        await prompt.locator("[data-submit]").click()

    async def _on_slip(self, row, value):
        if isinstance(value, str):
            await row.locator(f'[data-option="{value}"]').click()
        else:
            await row.locator("input").first.fill(str(value))
            await button(row, "Enter").click()
        await expect(row).to_contain_text("Entered")


@pytest.mark.parametrize(
    ("cards", "equipped"),
    [
        ("screen", True),
        ("paper", False),
        pytest.param("screen", False, marks=pytest.mark.long),
        pytest.param("paper", True, marks=pytest.mark.long),
    ],
)
async def test_every_kind_is_made_on_the_spot_and_played(hall, server, cards, equipped):
    room = await new_room(server, equipped=equipped, team_count=3, rules={"cards": cards})
    await skip_to(room, "bell", turn=1)
    tablets = {team: await hall.open(room, f"team:{team}", PHONE) for team in teams(room.game) if equipped}
    projector, console = await hall.open(room, "map", LAPTOP), await hall.open(room, "overseer", LAPTOP)
    host, before = Host(console, tablets, cards == "paper"), riches(room.game)

    async def ends_with(show, headline):
        await host.press(show)
        await expect(projector.locator(".headline")).to_have_text(headline)
        assert await layout_faults(projector) == []
        await host.press("On with the game")
        await expect(console.get_by_role("button", name="Ring the bell")).to_be_visible()

    await host.make("Prize", "<b>Tidy</b> cabins")
    await expect(projector.locator(".headline")).to_have_text("<b>Tidy</b> cabins")
    await host.pick("green")
    await ends_with("Show who", "Green!")

    await host.press("Surprise", "Launch tower", "Go$", "Start the countdown")
    await host.pick("orange", "blue")
    await ends_with("Show the result", "Orange won!")

    await host.make("Vote", "Best song")
    await host.press("Open the vote")
    await host.collect("surprises.vote", {"blue": "green", "green": "blue", "orange": "blue"})
    await ends_with("Count the votes", "Blue!")

    await host.make("Auction", "A crate")
    await host.press("Open the bidding")
    await host.collect("surprises.bid", {"blue": 1, "green": 2, "orange": 1})
    await ends_with("Open the bids", "Sold to Green!")

    await host.make("Pot", "The shield")
    await host.press("Pass the pot")
    await host.collect("surprises.gift", {"blue": 1, "green": 1, "orange": 1})
    await ends_with("Count the pot", "Not enough!")

    gains = [now - then for now, then in zip(riches(room.game), before, strict=True)]
    assert gains == [3 + 3 - 1 - 2, 3 + 8 - 2 - 1 - 2, 5 - 1 - 2]


async def test_one_is_written_at_set_up_and_kept_in_a_saved_scenario(hall, server):
    page = await set_up(hall, server, PHONE)
    await page.get_by_text("Running order").click()
    await button(page, "Show spoilers").last.click()

    await page.get_by_label("Turn 1", exact=True).select_option(label="Paper fleet")
    await button(page, "Invasions afterwards").click()
    await page.get_by_label("Turn 2", exact=True).select_option(label="Vote…")
    await page.get_by_label("Title", exact=True).fill("Supper")
    await page.get_by_label("Options").fill("Pizza, Soup")
    assert await serious_violations(page) == []
    await button(page, "Keep it").click()
    await button(page, "Change it").click()
    await page.get_by_label("More: Stickers").click()
    await button(page, "Keep it").click()
    await button(page, "Save as a scenario").click()
    await page.get_by_label("The scenario's title").fill("Tuesday")
    async with page.expect_download() as download:
        await button(page, "Save").click()
    await expect(page.get_by_role("button", name="Tuesday", pressed=True)).to_be_visible()
    await button(page, "Start the game").click()

    await expect(button(page, "Surprise")).to_be_visible()
    (room,) = server.rooms.values()
    scenario = room.game[Scenario]
    assert scenario == load_scenario(str(await (await download.value).path()))
    assert (scenario.turns[0].twist, scenario.turns[0].invasions) == ("paper-fleet", True)
    vote = {"kind": "vote", "title": "Supper", "options": ["Pizza", "Soup"], "stickers": 4}
    assert scenario.twists[scenario.turns[1].twist] == vote


async def test_a_planned_picture_is_shown_while_its_surprise_is_introduced(hall, server, tmp_path):
    (tmp_path / "cabin.jpg").write_bytes(drawing("cabin"))
    (tmp_path / "ours.toml").write_text(
        'turns = [{ minutes = 5, twist = "tidy" }]\n[twists.tidy]\nkind = "prize"\ntitle = "Tidy"\n'
        'picture = "cabin.jpg"'
    )
    room = await new_room(server, str(tmp_path / "ours.toml"))
    await skip_to(room, "surprises")
    projector = await hall.open(room, "map", LAPTOP)

    await expect(projector.get_by_alt_text("Tidy")).to_have_js_property("naturalWidth", 400)
    await skip_to(room, "surprises", "result")
    await expect(projector.get_by_alt_text("Tidy")).to_have_count(0)


@pytest.mark.long
async def test_every_scene_fits_the_smallest_projector_with_eight_long_names(hall, server):
    room = await still_room(server, scenario="on-your-feet", team_count=8, **with_long_names())
    projector, seen = await hall.open(room, "map"), 0
    for _ in range(14):
        await play_until(
            room, lambda game, seen=seen: (now := game[CurrentStep]).stage == "surprises" and now.count > seen
        )
        seen = room.game[CurrentStep].count
        await caught_up(projector, room)
        assert await layout_faults(projector) == [], room.game[CurrentStep]
