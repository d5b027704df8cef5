"""A pirate night, made by clicking alone, passed on as one file, and played on another laptop."""

import re

from playwright.async_api import expect

from spacequest.engine import tr
from spacequest.serve import listening
from spacequest.services.setup import trials
from spacequest.settings import Scenario
from tests.browser.evening import button
from tests.browser.hall import LAPTOP
from tests.browser.scenes import caught_up, drawing, layout_faults, tour
from tests.languages import in_language

STEPS = {"Land ho!": "{hero} sights an island.", "The map": "X marks the spot.", "Mutiny": "Trust nobody."}


async def set_up(hall, server):
    return await hall.visit(f"{server.address}/host#{server.host_token}", LAPTOP)


async def open_page(host, page):
    await host.locator(f'button[data-page="{page}"]').click()
    await expect(host.locator(f'main[data-page="{page}"]')).to_be_visible()


def field(host, path):
    return host.locator(f'[data-path="{path}"]')


async def write(host, path, text):
    await field(host, path).locator("textarea").fill(text)
    await field(host, path).locator("textarea").blur()


async def drop_picture(host, path, seed):
    picture = {"name": "IMG_1.JPG", "mimeType": "image/jpeg", "buffer": drawing(seed)}
    await field(host, path).locator("input").set_input_files(picture)
    await expect(field(host, path).locator("img")).to_be_visible()


async def build_a_pirate_night(host):
    await button(host, "Make it your own").click()
    await write(host, "title", "Pirate night")
    await write(host, "names/hero", "Anne")
    await field(host, "notes").locator("textarea").fill("Buy more gold paper.")
    await host.reload()
    await open_page(host, "cast")
    for role in ("hero", "keeper"):
        await field(host, f"cast/{role}/pronoun").locator("select").select_option("She")
    await drop_picture(host, "cast/hero/photo", 7)
    await open_page(host, "scenery")
    await write(host, "scenery/title", "Skull Island")
    for seed, picture in enumerate(("backdrop", "centrepiece")):
        await drop_picture(host, f"scenery/{picture}", seed)
    await open_page(host, "teams")
    await write(host, "teams/0/planets/0", "Fenn")
    await expect(host.get_by_text('Two planets are called "Fenn"')).to_be_visible()
    await write(host, "teams/0/planets/0", "Tortuga")
    await open_page(host, "station")
    await host.get_by_label("Add to Materials").click()
    await write(host, "station/materials/6/name", "Rope")
    await open_page(host, "script/opening/welcome")
    projector = host.frame_locator('iframe[title="The projector"]')
    for number, (headline, caption) in enumerate(STEPS.items(), 1):
        step = f"script/opening/step-{number}"
        await button(host, "Add a step after").click()
        await write(host, f"{step}/headline", headline)
        await field(host, f"{step}/caption").locator("textarea").click()
        if caption.startswith("{hero}"):
            await button(host, "Hero").click()
        await host.keyboard.type(caption.removeprefix("{hero}"))
        await drop_picture(host, f"{step}/picture", number)
        await expect(projector.get_by_text(caption.replace("{hero}", "Anne"))).to_be_visible()
        await expect(projector.locator("img:not(.backdrop)")).to_be_visible()
    await expect(host.locator('button[data-page="turns"]')).to_have_count(0)
    await button(host, "Show spoilers").click()
    await open_page(host, "turns")
    await button(host.get_by_role("main"), "Challenge").click()
    await write(host, "twists/our-challenge-1/title", "Walk the plank")
    await expect(host.locator("main h2")).to_have_text("Walk the plank")
    await drop_picture(host, "twists/our-challenge-1/picture", 9)


async def test_a_pirate_night_is_built_by_clicking_passed_on_and_played_to_its_end(hall, server, tmp_path):
    host = await set_up(hall, server)
    await expect(button(host, "Make it your own")).to_be_enabled()
    await build_a_pirate_night(host)
    await host.reload()
    await expect(host.get_by_role("heading", name="Pirate night")).to_be_visible()
    async with host.expect_download() as downloading:
        await button(host, "Download to pass on").click()
    download = await downloading.value
    assert download.suggested_filename.endswith(".zip")

    async with listening(tmp_path / "another laptop", "127.0.0.1", 0) as other:
        host = await set_up(hall, other)
        await host.get_by_text("More adventures").click()
        await host.get_by_label("Open a scenario file").set_input_files(await download.path())
        await expect(host.locator(".scenario-card.selected")).to_contain_text("Pirate night")
        await button(host, "Start the game").click()
        await expect(host.locator(".cue")).to_be_visible()
        (room,) = other.rooms.values()
        await room.note("speed", 0)
        projector, pictures, scenes = await hall.open(room, "map"), 0, []
        await expect(projector.get_by_role("heading", name="Skull Island")).to_be_visible()
        await expect(projector).to_have_title("Skull Island")
        joining = await hall.visit(f"{other.address}/join")
        await expect(joining.get_by_role("heading", name="Skull Island")).to_be_visible()
        await joining.close()
        await expect(projector.locator("img.backdrop, .holding image[x='-150']")).to_have_count(2)
        async for scene in tour(room):
            scenes.append(scene)
            if scene.startswith(("opening step-", "surprises challenge")):
                await caught_up(projector, room)
                await expect(projector.locator("img:not(.backdrop)")).to_be_visible()
                assert await layout_faults(projector) == []
                pictures += 1
        await hall.close()

    played = room.game[Scenario]
    assert (pictures, room.summary.finished, played.notes) == (4, True, "Buy more gold paper.")
    assert (played.teams[0].planets[0], played.station.materials[-1].name) == ("Tortuga", "Rope")
    assert (played.turns[1].twist, played.twists["our-challenge-1"]["title"]) == ("our-challenge-1", "Walk the plank")


async def test_a_hebrew_line_that_begins_with_a_placeholder_or_a_latin_name_runs_right_to_left(hall, server):
    host = await hall.visit(f"{server.address}/host?language=he#{server.host_token}", LAPTOP)
    with in_language("he"):
        edit, usual_button = tr("Make it your own"), tr("Next")
    await button(host, edit).click()
    await write(host, "names/hero", "Noa")

    await open_page(host, "script/opening/accident")

    caption = field(host, "script/opening/accident/caption").locator("textarea")
    await expect(caption).to_have_value(re.compile(r"^\{hero\}"))
    await expect(caption).to_have_css("direction", "rtl")
    await expect(field(host, "script/opening/accident/button").locator("textarea")).to_have_value(usual_button)
    shown = host.frame_locator("iframe").first.locator(".caption", has_text="Noa")
    await expect(shown).to_have_css("direction", "rtl")


async def test_bots_try_the_game_and_the_kit_prints_from_set_up(hall, server, monkeypatch):
    monkeypatch.setattr(trials, "GAMES", 3)
    host = await set_up(hall, server)

    await host.set_viewport_size({"width": 1366, "height": 700})
    await button(host, "Try it with bots").click()
    await expect(host.get_by_text("Every game reached its end.")).to_be_visible()
    await expect(host.locator(".trial")).to_be_in_viewport(ratio=0.95)
    await expect(host.get_by_text("beats the finale")).to_have_count(0)
    await host.get_by_text("More adventures").click()
    await host.get_by_role("button", name="spoilers").first.click()
    await expect(host.get_by_text("beats the finale")).to_be_visible()
    await host.get_by_text("Print the kit").click()
    await host.locator('[data-sheet="price-list"] button').click()
    await expect(host.frame_locator(".paper-frame").get_by_text("Basic kit")).to_be_attached()
