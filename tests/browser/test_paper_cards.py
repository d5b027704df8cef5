"""Real cards and stickers, with a console, a projector and perhaps a coordinator."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import expect

from spacequest.engine.seats import COORDINATOR, OVERSEER, STATION
from spacequest.rules.cards.readings import READ
from spacequest.rules.invasions.fights import fight
from spacequest.rules.invasions.walking_up import TARGET
from spacequest.rules.map.board import Board
from spacequest.rules.scoring import Scores
from spacequest.stages.flow import CurrentStep, War
from spacequest.twists.alien_fleet.threat import Threat
from tests.browser.clicks import answer, open_tab
from tests.browser.evening import button
from tests.browser.hall import LAPTOP, PHONE, serious_violations
from tests.browser.no_tablets import REAL_DICE, SCREEN_DICE, NoTablets
from tests.reports.games import awkward_teams
from tests.rooms import new_room, play_to, skip_to

MOST_TAPS = 34
PAPER = {"cards": "paper"}
FORCE, SCORES = (3, 0, 11, 4), (61, 48, 55, 130, 39, 52)
MAP_IS_CLEAR = """() => document.querySelector(".war-map").getBoundingClientRect().bottom
  <= document.querySelector(".notices").getBoundingClientRect().top + 1"""


class PaperCards(NoTablets):
    def on_the_cards(self, step):
        """None is whichever planet is listed first."""
        return {
            "read": (4, 4 - self.room.game[CurrentStep].count % 2),
            "collected": FORCE,
            "sizes": (11, 24) * 6,
            "turn-over": (None, 24 if self.generous else 11),
            "tally": SCORES,
        }[step]

    async def invade(self, step, die):
        await (self.answer(self.desk, READ, "") if step == "read" else super().invade(step, die))

    async def answer(self, page, key, control, what=""):
        if key != READ:
            return await super().answer(page, key, control, what)
        *first, last = self.on_the_cards(self.room.game[CurrentStep].step)
        for at, number in enumerate(first):
            await self.tap(self.shown(page, READ).locator(await self.key_for(page, at, number)).first)
        return await super().answer(page, key, await self.key_for(page, len(first), last), what)

    async def key_for(self, page, at, number):
        keys = page.locator(f'.reading [data-field="n{at}"]')
        await keys.first.wait_for()
        if number is None:
            return "[data-option]"
        while str(number) not in (shown := await keys.all_inner_texts()):
            await self.tap(button(page, "Lower" if number < int(shown[0]) else "Higher"))
            await expect(keys.first).not_to_have_text(shown[0])
        return f'[data-option="{number}"]'


@pytest.mark.long
@pytest.mark.parametrize("desk_seat", [OVERSEER, COORDINATOR])
async def test_six_teams_play_classic_on_paper_to_both_endings_in_few_taps(hall, server, desk_seat):
    room = await new_room(server, equipped=False, team_count=6, rules=PAPER)
    console, projector = await hall.open(room, OVERSEER, LAPTOP), await hall.open(room, "map", PHONE[::-1])
    desk = console if desk_seat == OVERSEER else await hall.open(room, COORDINATOR, PHONE)
    evening = PaperCards(room, console, desk)

    await evening.play()

    assert (room.game[War].outcome, room.game[Threat].force) == ("saved", FORCE)
    await expect(projector.get_by_text("Victory to White")).to_be_visible()
    assert [standing.score for standing in room.game[Scores].standings] == sorted(SCORES)
    assert 24 < evening.taps[SCREEN_DICE] <= evening.taps[REAL_DICE] <= MOST_TAPS
    entries = room.history.entries
    assert {entry.by for entry in entries if entry.prompt == READ} == {desk_seat}

    shown = next(seq for seq, entry in enumerate(entries) if any(e.tag == "fidler.pledge-shown" for e in entry.events))
    await room.submit("rewind", lambda history, now: history.revise(history.rewind(shown), "rewind", now))
    await PaperCards(room, console, desk, generous=False).play()

    assert room.game[War].outcome == "lost"
    await expect(projector.get_by_text("Nobody wins").first).to_be_visible()


async def test_the_keys_stay_in_sight_for_eight_long_names_and_the_numbers_outlast_a_reload(hall, server):
    room = await new_room(server, equipped=False, rules=PAPER, **awkward_teams(8))
    await play_to(room, "fidler", "sizes")
    console = await hall.open(room, OVERSEER, LAPTOP)
    keys, toolbar = [await console.locator(part).bounding_box() for part in (".reading-keys", ".toolbar")]
    await console.locator('[data-field="n0"][data-option="11"]').click()

    await console.reload()

    await expect(console.locator('[data-figure="n1"]')).to_have_attribute("aria-pressed", "true")
    await console.locator('[data-figure="n0"]').click()
    await expect(console.locator('[data-figure="n0"] > b')).to_have_text("11")
    assert keys["y"] + keys["height"] <= toolbar["y"]


async def test_a_slip_is_fixed_in_two_taps_and_the_station_takes_a_photo_with_no_money(hall, server):
    room = await new_room(server, equipped=False, rules=PAPER)
    await skip_to(room, "invasions", "called")
    desk, projector = await hall.open(room, COORDINATOR, PHONE), await hall.open(room, "map", PHONE[::-1])
    await answer(desk, TARGET)
    await answer(desk, "invasions.face", 2)
    await expect(projector.locator(".verdict-figure")).to_have_text(["?", "?"])
    assert await serious_violations(desk) == []

    await desk.locator('[data-field="n0"][data-option="8"]').click()
    await desk.locator('[data-field="n1"][data-option="3"]').click()

    target = fight(room.game).defender
    await expect(projector.locator(".handover")).to_contain_text(f"hand the {target.name} card to")
    await projector.wait_for_function(MAP_IS_CLEAR)
    await expect(projector.locator(".head-to-head b")).to_have_text([*"??83????"])

    await button(desk, "Fix the reading").click()
    await desk.locator('[data-field="n0"][data-option="2"]').click()

    await expect(desk.get_by_role("dialog")).to_contain_text(f"hand the {target.name} card to")
    await expect(projector.locator(".verdict-figure")).to_have_text(["2", "3"])
    await expect(projector.locator(".handover")).to_contain_text(f"card to {target.team.title()}")
    assert room.game[Board].owners[target.planet] == target.team

    console = await hall.open(room, OVERSEER, PHONE)
    await button(console, "Sit out…").click()
    await button(console, "Merge two teams…").click()
    await answer(console, "teams.merge", {"team": "green", "into": "blue"})
    await expect(console.get_by_role("dialog")).to_contain_text("and Quill cards to Blue")

    station, photo = await hall.open(room, STATION, PHONE), BytesIO()
    Image.new("RGB", (40, 30), "red").save(photo, "JPEG")
    await station.locator('[data-team="blue"]').click()
    await station.locator('[data-option="robot"]').click()
    await button(station, "On to the photo").click()
    file = {"name": "robot.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    await station.locator(".keeper-receipt input").set_input_files(file)
    await open_tab(station, "gallery")
    await expect(station.get_by_alt_text("Blue’s robot")).to_be_visible()
