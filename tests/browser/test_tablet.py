from playwright.async_api import expect

from spacequest.engine.views import prompts
from spacequest.rules.cards.planets import Card, wealth
from spacequest.rules.cards.purse import Purse
from spacequest.rules.invasions.fights import fight
from spacequest.rules.invasions.orders import ORDERS, OrderOfPlay, options
from spacequest.rules.map.board import holdings
from spacequest.rules.station.trade import Ledger
from spacequest.stages.teams import Teams
from tests.browser import clicks
from tests.browser.hall import PHONE
from tests.browser.scenes import still_room
from tests.rooms import answer, play_to, skip_to


async def planning(server):
    room = await still_room(server)
    await skip_to(room, "invasions", "plan")
    return room, room.game[OrderOfPlay].order[0]


def pay(room, team, stickers):
    return answer(room, "station", f"station.buy/{team}", {"pay": stickers, "what": "robot", "placed_by": "team"})


async def attack(room, team):
    await answer(room, f"team:{team}", "invasions.order", next(iter(options(room.game, team))))
    await skip_to(room, "invasions", "attack")


async def test_stickers_are_tapped_on_taken_back_and_finished_for_us(hall, room):
    await skip_to(room, "opening", "stickers")
    planet = holdings(room.game, "blue")[0]
    before = room.game[Card, planet].strengths
    page = await hall.open(room, "team:blue")

    await page.locator(f'[data-card="{planet}"]').get_by_role("button", name="Weaponry").click(click_count=6)
    await page.get_by_role("button", name="Take back").click()
    await expect(page.get_by_text("1 left to place")).to_be_visible()
    await page.get_by_role("button", name="Choose for us").click()
    await page.get_by_role("button", name="Place 6").click()

    await expect(page.get_by_text("66 Altarian Dollars")).to_be_visible()
    assert room.game[Card, planet].strengths[1] == before[1] + 5
    assert room.game[Purse, "blue"].total == 0


async def test_an_order_outlasts_news_and_tabs_can_be_changed_and_shows_on_a_second_device(hall, server):
    room, team = await planning(server)
    first, second, *_ = options(room.game, team).values()
    phone, tablet = await hall.open(room, f"team:{team}", PHONE), await hall.open(room, f"team:{team}")

    await phone.locator(f'[data-option="{first.id}"]').click()
    await clicks.open_tab(phone, "rules")
    await pay(room, team, 0)
    await phone.get_by_role("button", name="Who will you invade?").click()
    await phone.get_by_role("button", name=first.confirm).click()
    await expect(tablet.locator(".prompt-given")).to_contain_text(first.confirm)

    await clicks.open_tab(tablet, "map")
    await tablet.get_by_role("button", name=f"{second.label}, held by").press("Enter")
    await tablet.get_by_role("button", name=second.confirm).click()
    await expect(phone.locator(".prompt-given")).to_contain_text(second.confirm)
    assert ORDERS.given(room.game, team).option == second.id

    await phone.reload()
    await expect(phone.locator(".prompt-given")).to_contain_text(second.confirm)


async def test_a_fight_comes_to_the_front_of_a_phone_and_unplaced_stickers_wait(hall, server):
    room, team = await planning(server)
    await pay(room, team, 3)
    phone = await hall.open(room, f"team:{team}", PHONE)
    await clicks.open_tab(phone, "rules")

    await attack(room, team)
    await expect(phone.get_by_role("button", name="Roll the die")).to_be_in_viewport()
    await answer(room, "overseer", "invasions.face", 5)
    await phone.reload()
    # The clock stands still, so it still holds the time that the die took.
    await expect(phone.locator('[data-prompt="invasions.pick"]').get_by_role("timer")).to_have_text("0:32")
    await phone.get_by_role("button", name="Technology").click()

    await expect(phone.locator(".bout-rows .lit")).to_contain_text("Technology")
    await expect(phone.locator(".bout-verdict")).to_contain_text(fight(room.game).defender.name)
    await clicks.answer(phone, "stickers.place")
    assert room.game[Purse, team].total == 0


async def test_a_double_tap_orders_once_and_the_team_is_told_to_collect(hall, server):
    room, team = await planning(server)
    before = wealth(room.game, team)
    page = await hall.open(room, f"team:{team}", real_taps=True)
    await clicks.open_tab(page, "station")
    await page.get_by_role("button", name="Basic kit").click()
    await expect(page.get_by_role("button", name="Order", exact=True)).to_be_disabled()
    await page.get_by_role("button", name="Choose for us").click()
    await page.clock.set_fixed_time("2100-01-01")

    await page.get_by_role("button", name="Order", exact=True).dblclick()

    await expect(page.get_by_text("to collect: Basic kit")).to_be_visible()
    assert len(room.game[Ledger, team].trades) == 1
    assert wealth(room.game, team) == before - 2


async def test_the_overseer_gets_a_teams_attention_and_the_team_gets_the_referees(hall, server):
    room, team = await planning(server)
    page = await hall.open(room, f"team:{team}", PHONE)
    await page.locator("[data-option]").first.click()

    await answer(room, "overseer", "eyes.up")
    await expect(page.get_by_role("heading", name="Eyes up!")).to_be_visible()
    await expect(page.get_by_role("button")).to_have_count(0)
    await answer(room, "overseer", "eyes.down")
    await expect(page.locator("[data-option]").first).to_have_attribute("aria-pressed", "true")

    await answer(room, "overseer", "clock.pause")
    await expect(page.get_by_text("Paused")).to_be_visible()
    await answer(room, "overseer", "announce.send", {"to": team, "text": "Less glue, please"})
    await page.get_by_role("button", name="Got it").click()
    await expect(page.get_by_text("Less glue, please")).to_be_hidden()

    await page.get_by_role("button", name="Call the referee").click()
    await expect(page.get_by_text("The referee is on the way")).to_be_visible()
    assert "referee.cancel" in prompts(room.game, f"team:{team}")


async def test_one_phone_reads_its_briefing_votes_gives_pledges_and_sees_its_score(hall, server):
    room = await still_room(server)
    await skip_to(room, "opening", "briefing")
    phone = await hall.open(room, "team:blue", PHONE)
    await expect(phone.get_by_text("My grandmother commanded")).to_be_visible()

    for stage, step, given in (
        ("asteroid", "vote", "Green"),
        ("alien-fleet", "give", "You are giving 1 sticker"),
        ("fidler", "pledge", ""),
    ):
        await play_to(room, stage, step)
        await phone.reload()
        await expect(clicks.prompt_on(phone)).to_have_attribute("data-prompt", f"{stage}.{step}")
        await clicks.answer(phone)
        await phone.reload()
        await clicks.bring_up(phone, next(key for key in prompts(room.game, "team:blue") if key.startswith(stage)))
        await expect(phone.locator(".prompt-given")).to_contain_text(given)

    while not room.summary.finished:
        await answer(room, "overseer", "cue.next")
    await expect(phone.locator(".team-list > li")).to_have_count(len(room.game[Teams].by_id))
    await expect(phone.locator(".team-list > .ours")).to_contain_text("Pledged")
