import re

from playwright.async_api import expect

from spacequest.engine.parts import PARTS
from spacequest.scenario.load import load_scenario
from spacequest.settings import Scenario
from spacequest.stages.flow import Turn
from tests.browser.evening import button
from tests.browser.hall import LAPTOP, PHONE, serious_violations
from tests.rooms import new_room, skip_to


async def set_up(hall, server, size=LAPTOP):
    page = await hall.visit(f"{server.address}/host#{server.host_token}", size)
    await expect(button(page, "Start the game")).to_be_visible()
    return page


async def test_a_game_is_set_up_saved_as_a_scenario_and_started(hall, server):
    page = await set_up(hall, server)
    running_time = page.locator("output")
    await expect(running_time).to_have_text("1 h 32 min")

    await page.get_by_role("button", name="Short").click()
    await expect(running_time).to_have_text("1 h")
    await button(page, "6").click()
    for fold in await page.locator("summary").all():
        await fold.click()
    await page.get_by_label("Team 1: name").fill("<b>כחול</b> 🚀")
    await page.get_by_label("Team 6: colour").fill("#aa0044")
    await button(page, "On a six").click()
    await page.get_by_label(PARTS["goals"].title).check()
    await button(page, "On paper").click()
    await expect(page.get_by_text(f"Left out on paper cards: {PARTS['goals'].title}")).to_be_visible()
    await expect(page.get_by_label(PARTS["goals"].title)).to_be_disabled()
    await expect(page.get_by_text("One, for photos.")).to_be_visible()
    await button(page, "On screen").click()
    await button(page, "Show spoilers").last.click()
    await page.get_by_label("More minutes for turn 1").click()
    await button(page, "Add a turn").click()
    await page.get_by_label("Turn 2", exact=True).select_option(label="The asteroid")
    await page.get_by_label("Move turn 2 earlier").click()
    await expect(running_time).to_have_text("1 h 10 min")
    await page.get_by_role("button", name=re.compile("^Classic")).click()
    await expect(page.get_by_role("button", name="On a six", pressed=True)).to_be_visible()
    await expect(page.get_by_label("Turn 1", exact=True)).to_have_value("asteroid")
    await expect(page.get_by_text("90 s")).to_be_visible()
    await page.get_by_role("button", name="Short").click()
    assert await serious_violations(page) == []

    await button(page, "Save as a scenario").click()
    await page.get_by_label("The scenario's title").fill("Tuesday juniors")
    async with page.expect_download() as download:
        await button(page, "Save").click()
    await expect(page.get_by_role("button", name="Tuesday juniors", pressed=True)).to_contain_text("version of Short")
    await expect(page.get_by_text("Saved as")).to_be_visible()
    await button(page, "Always").click()
    await expect(page.get_by_text("Saved as")).to_have_count(0)
    await button(page, "Drop my changes: house rules").click()
    await button(page, "Start the game").click()

    await expect(page.get_by_label("Getting ready")).to_contain_text("<b>כחול</b> 🚀")
    (room,) = server.rooms.values()
    scenario = room.game[Scenario]
    assert scenario == load_scenario(str(await (await download.value).path()))
    assert (scenario.title, scenario.rules.defender_captures) == ("Tuesday juniors", "on-six")
    assert (len(scenario.playing), scenario.playing[5].colour, sorted(scenario.modules)) == (
        6,
        "#aa0044",
        ["deals", "goals"],
    )
    assert [(turn.minutes, turn.twist) for turn in scenario.turns[:2]] == [(6, "asteroid"), (8, "")]


async def test_a_running_order_that_cannot_work_is_explained_only_behind_the_spoiler_fold(hall, server):
    page = await set_up(hall, server, PHONE)
    twists = re.compile("asteroid|alien|crystal|fleet battle|takes over", re.IGNORECASE)
    await page.get_by_text("Running order").click()
    assert not twists.search(await page.content())

    await button(page, "Show spoilers").last.click()
    await page.get_by_label("Move turn 9 earlier").click()
    await expect(page.get_by_text("ends the game, so turn 9 is never played")).to_be_visible()
    await expect(button(page, "Start the game")).to_be_disabled()
    assert await page.evaluate("document.documentElement.scrollWidth") == PHONE[0]

    await page.reload()
    await expect(page.get_by_text("Something is wrong with the running order")).to_be_visible()
    assert not twists.search(await page.content())


async def test_a_saved_game_is_downloaded_deleted_opened_again_and_resumed(hall, server, room):
    await skip_to(room, "invasions", turn=2)
    page = await set_up(hall, server)
    await button(page, "Saved games").click()
    await expect(page.get_by_label("Classic")).to_contain_text("Turn 2")
    assert await serious_violations(page) == []

    async with page.expect_download() as download:
        await button(page, "Download").click()
    await button(page, "Delete").click()
    await button(page, "Delete for good").click()
    await expect(page.get_by_text("No games yet")).to_be_visible()
    await page.get_by_label("Open a saved game").set_input_files(await (await download.value).path())
    await button(page, "Resume").click()

    await expect(page.get_by_role("heading", name="Turn 2")).to_be_visible()
    assert [(opened.id != room.id, opened.game[Turn].number) for opened in server.rooms.values()] == [(True, 2)]


async def test_a_damaged_game_is_named_and_its_backup_offered(hall, server):
    room = await new_room(server)
    await skip_to(room, "invasions", turn=1)
    room.save.back_up()
    await server.shut(room.id, "")
    room.save.path.write_bytes(b"scribble" * 1000)

    page = await set_up(hall, server)
    await expect(page.get_by_text(f"{room.save.path.name} is damaged")).to_be_visible()
    await button(page, "Go back to the backup from turn 1").click()

    await expect(page.get_by_label("Classic", exact=True)).to_contain_text("Turn 1")


async def test_a_scenario_file_with_mistakes_has_them_listed(hall, server, tmp_path):
    page = await set_up(hall, server, PHONE)
    (tmp_path / "mine.toml").write_text('titel = "Ours"\nteam_count = 2')

    await page.get_by_text("More adventures").click()
    await page.get_by_label("Open a scenario file").set_input_files(tmp_path / "mine.toml")

    await expect(page.get_by_text("mine.toml has 2 mistakes")).to_contain_text("mine.toml, line 2")
    await expect(page.get_by_text("mine.toml has 2 mistakes")).to_be_in_viewport()
    hall.problems.remove(next(problem for problem in hall.problems if "400" in problem))


async def test_one_click_starts_a_marked_rehearsal_in_which_bots_play_the_teams(hall, server):
    page = await set_up(hall, server)

    await button(page, "Rehearse with bots").click()

    console = page.frame_locator('iframe[title="Your console"]')
    await console.get_by_role("button", name="Skip the story").click()
    await expect(page.frame_locator('iframe[title="The projector"]').locator(".rehearsal-ribbon")).to_be_visible()
    (room,) = server.rooms.values()
    await expect(console.locator('[data-prompt="opening.skip"]')).to_have_count(0)
    await page.frame_locator('iframe[title="A team\'s tablet"]').get_by_text("66").first.wait_for()
    assert (await page.locator("iframe").count(), room.time.rate) == (5, 4)
    assert await serious_violations(page) == []

    await page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    await expect(page.locator("iframe:visible")).to_have_count(1)
    await expect(page.locator("iframe:visible")).to_have_css("transform", "matrix(1, 0, 0, 1, 0, 0)")
    await button(page, "Tablet").click()
    await expect(page.locator("iframe:visible")).to_have_attribute("title", "A team's tablet")


async def test_a_solo_game_is_handed_to_another_device(hall, server):
    page = await set_up(hall, server)
    await button(page, "Play alone").click()
    card = page.get_by_label(load_scenario("solo-campaign").title).first

    await button(card, "Play on another device").click()

    await expect(card.get_by_role("img", name="The code for this game")).to_be_visible()
    assert await serious_violations(page) == []
    phone = await hall.visit(await card.get_by_role("link").inner_text(), PHONE)
    await phone.get_by_role("button").first.wait_for()
    (room,) = server.rooms.values()
    assert (room.summary.mode, list(room.audience.feeds)) == ("solo", ["team:blue"])


async def test_the_hall_s_answers_change_the_advice_and_every_running_time(hall, server):
    page = await set_up(hall, server)
    for _ in range(4):
        await page.get_by_label("More children").click()
    await expect(page.get_by_text("We suggest 6 teams")).to_be_visible()
    await button(page, "6").click()
    for _ in range(5):
        await page.get_by_label("Fewer devices").click()
    await button(page, "On paper").click()
    await page.get_by_text("Who does what").click()

    await expect(page.get_by_text("None. They walk up")).to_be_visible()
    await expect(page.locator("output")).to_have_text("1 h 55 min")
    await expect(page.get_by_role("button", name=re.compile("^Classic"))).to_contain_text("1 h 55 min")
