"""What the projector shows and plays: through reloads, under the coordinator's direction, and from a scenario."""

import re

import pytest
from playwright.async_api import expect

from spacequest.rules.invasions.duel import CLASH
from spacequest.rules.invasions.fights import fight
from spacequest.services.projector.speaker import speaker
from spacequest.stages.cues import NEXT
from spacequest.stages.teams import Teams
from tests.browser.hall import LAPTOP
from tests.browser.scenes import caught_up, drawing, photograph_builds, still_room, tour
from tests.rooms import answer, play_to, skip_to

SIZE = (1024, 768)

COUNT_NOTES = """{
  window.notes = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
}"""
PICTURE = """[...document.querySelectorAll(".projector > :not(.bell, .projector-tools)")]
  .map((part) => `${part.textContent} ${part.querySelectorAll("*").length}`).join()"""
# Effects run just after the frame that draws them.
NOTES = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => setTimeout(() => done(window.notes)))))"
REFUSE_SOUND = """() => {
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    return this.muted ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
  };
  addEventListener("ended", ({ target }) => { window.played = target.muted ? "muted" : "aloud"; }, true);
}"""
OLD_SAFARI = """delete Document.prototype.fullscreenEnabled; delete Element.prototype.requestFullscreen;
Element.prototype.webkitRequestFullscreen = () => { window.filled = true; };"""
FILM = """async () => {
  const canvas = document.createElement("canvas");
  const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: "video/webm" });
  const film = new Promise((done) => { recorder.ondataavailable = ({ data }) => done(data.arrayBuffer()); });
  const painter = setInterval(() => canvas.getContext("2d").fillRect(0, 0, 9, 9), 30);
  recorder.onstart = () => setTimeout(() => recorder.stop(), 200);
  recorder.start();
  const bytes = [...new Uint8Array(await film)];
  clearInterval(painter);
  return bytes;
}"""


@pytest.fixture
async def room(server):
    return await still_room(server, twists={"fidler": {"fixed_strength": 777}})


async def make_speaker(page):
    await page.mouse.click(500, 5)
    await expect(page.get_by_role("button", name=re.compile("sound"))).to_have_count(0)


async def listening_projector(hall, room, **options):
    await answer(room, "overseer", "music.volume", "off")
    page = await hall.open(room, "map", SIZE, **options)
    await page.add_init_script(COUNT_NOTES)
    await page.evaluate(f"() => {COUNT_NOTES}")
    await caught_up(page, room)
    await make_speaker(page)
    return page


async def check_reloads(hall, room, wanted):
    page = await listening_projector(hall, room)
    reloaded = set()
    async for scene in tour(room):
        if wanted(scene):
            await caught_up(page, room)
            await expect(page.locator(".deal-stamp")).to_have_count(0)
            before = await page.evaluate(PICTURE)
            await page.reload()
            await caught_up(page, room)
            await make_speaker(page)
            assert (scene, await page.evaluate(PICTURE), await page.evaluate(NOTES)) == (scene, before, 0)
            await expect(page.locator(".bell")).to_have_count(0)
            reloaded.add(scene)
    return reloaded


async def test_a_reload_shows_the_same_picture_in_silence(hall, room):
    scenes = {"invasions captured", "asteroid reveal", "alien-fleet destroyed", "fidler defeat"}

    assert await check_reloads(hall, room, scenes.__contains__) == scenes


@pytest.mark.long
@pytest.mark.timeout(1200)
async def test_a_reload_of_any_scene_shows_the_same_picture_in_silence(hall, room):
    assert len(await check_reloads(hall, room, lambda scene: True)) > 45


async def test_a_projector_opened_during_a_reveal_gives_away_no_later_step(hall, room):
    await play_to(room, "asteroid", "reveal")
    page = await hall.open(room, "map", SIZE)
    await expect(page.locator(".ballot.shown")).to_have_count(1)
    await expect(page.locator(".vote-target")).to_have_count(1)

    await play_to(room, "fidler", "reveal")
    await page.reload()
    await expect(page.locator(".pledge-card.shown")).to_have_count(1)
    await skip_to(room, "fidler", "shortfall")
    await expect(page.locator(".pledge-card.shown")).to_have_count(5)
    await expect(page.locator(".projector")).not_to_contain_text("777")
    await answer(room, "overseer", NEXT)
    await expect(page.locator(".projector")).to_contain_text("against 777")

    await skip_to(room, "scoring", "place")
    await page.reload()
    await expect(page.locator(".score.unknown")).to_have_count(4)
    await expect(page.locator(".score-lines")).to_contain_text("Pledged")


async def test_one_screen_rings_the_bell_and_both_flash(hall, room):
    await skip_to(room, "bell")
    assert speaker(room, "overseer") is None
    first = await listening_projector(hall, room)
    second = await hall.open(room, "map", SIZE)
    await second.evaluate(f"() => {COUNT_NOTES}")
    await caught_up(second, room)
    await second.mouse.click(500, 5)
    assert speaker(room, "overseer").audible
    for page in (first, second):
        await page.evaluate(
            "() => { window.setTimeout = ((real) => (run, ms) => ms > 2500 ? 0 : real(run, ms))(setTimeout) }"
        )

    await answer(room, "overseer", NEXT)

    for page in (first, second):
        await expect(page.locator(".bell")).to_contain_text("Turn 1")
    assert await first.evaluate(NOTES) > 0
    assert await second.evaluate(NOTES) == 0

    await second.get_by_role("button", name="Play sound here").click()
    await expect(first.get_by_role("button", name="Play sound here")).to_be_attached()


async def test_nothing_is_heard_while_muted_nor_of_what_happened_while_offline(hall, room):
    page = await listening_projector(hall, room)
    await answer(room, "overseer", "direction.muted", "on")
    await skip_to(room, "opening", "summons")
    await caught_up(page, room)
    assert await page.evaluate(NOTES) == 0
    await answer(room, "overseer", "direction.muted", "off")

    await page.evaluate("() => { window.Real = WebSocket; window.WebSocket = class { close() {} } }")
    for screen in list(room.audience):
        screen.transport.abort()
    await skip_to(room, "asteroid", "sighted")
    await page.evaluate("() => { window.WebSocket = Real; document.dispatchEvent(new Event('visibilitychange')) }")
    await caught_up(page, room)
    await make_speaker(page)
    assert await page.evaluate(NOTES) == 0

    await play_to(room, "asteroid", "reveal")
    await page.wait_for_function("() => window.notes > 0")


async def test_the_camera_dives_to_a_battle_and_the_old_flag_flies_until_it_is_decided(hall, room):
    await skip_to(room, "invasions")
    page = await hall.open(room, "map", SIZE, motion=True)
    await caught_up(page, room)
    await page.evaluate("""() => {
      const [real, clear, held] = [setTimeout, clearTimeout, new Map()];
      let last = 0;
      window.setTimeout = (run, ms) => (ms >= 800 ? (held.set(--last, { run, ms }), last) : real(run, ms));
      window.clearTimeout = (id) => held.delete(id) || clear(id);
      window.isHeld = (ms) => [...held.values()].some((timer) => Math.round(timer.ms) === ms);
      window.pass = (ms) => held.forEach((timer, id) => Math.round(timer.ms) === ms && held.delete(id) && timer.run());
    }""")

    async def reach(ms):
        await page.wait_for_function("(ms) => isHeld(ms)", arg=ms)
        await page.evaluate("(ms) => pass(ms)", ms)

    await play_to(room, "invasions", "attack")
    await expect(page.locator(".map-route")).to_be_attached()
    await reach(2500)
    await expect(page.locator(".war-map")).to_have_count(0)
    await expect(page.locator(".battle .head-to-head")).to_be_visible()

    await play_to(room, "invasions", "captured")
    await caught_up(page, room)
    duel, teams = fight(room.game), room.game[Teams].by_id
    banner = page.locator(".battle-side-1 .battle-banner")
    await reach(1600)
    stickers = duel.attacker.value(duel.strength) + duel.defender.value(duel.strength)
    await expect(page.locator(".force")).to_have_count(stickers)
    await expect(page.locator(".force.lands")).to_have_count(duel.margin(duel.strength))
    await expect(banner).to_have_css("--team", teams[duel.defender.team].colour)
    await expect(page.get_by_role("heading", name="Fire!")).to_be_visible()

    await reach(round(CLASH * 1000))
    await expect(banner).to_have_css("--team", teams[duel.attacker.team].colour)
    await expect(page.get_by_role("heading", name=f"{duel.defender.name} falls")).to_be_visible()

    await reach(3400)
    planet = page.locator(".map-planet").nth(duel.defender.planet)
    await expect(planet).to_have_attribute("aria-label", re.compile(teams[duel.attacker.team].name))
    await expect(page.locator(".battle")).to_have_count(0)

    await skip_to(room, "fidler", "shortfall")
    await page.wait_for_function("() => isHeld(4100)")
    await reach(1200)
    await expect(page.locator(".force").first).to_be_attached()
    colours = await page.locator(".force > svg > g").evaluate_all("(all) => all.map((craft) => craft.style.color)")
    assert len(set(colours)) == len(teams) + 1
    await reach(4100)
    await expect(page.get_by_role("heading", name="The shield holds!")).to_be_visible()
    await expect(page.locator(".fidler-odds .danger")).to_have_text("?")


async def test_staff_direct_the_projector(hall, room):
    await play_to(room, "bell", turn=1)
    page = await hall.open(room, "map", SIZE)
    await caught_up(page, room)

    await answer(room, "coordinator", "direction.light", "on")
    await expect(page.locator("html")).to_have_attribute("data-theme", "light")
    await answer(room, "coordinator", "direction.spotlight", "2")
    await expect(page.locator(".spotlit")).to_contain_text("Monor")
    await expect(page.locator(".map-planet.dim")).to_have_count(24)
    await answer(room, "coordinator", "direction.spotlight", "off")
    await answer(room, "coordinator", "direction.replay")
    await expect(page.locator(".battle")).to_contain_text(re.compile(f"{fight(room.game).defender.name}.*Replay"))
    await answer(room, "overseer", "clock.pause")
    await expect(page.locator(".banners")).to_contain_text("Paused")
    await answer(room, "overseer", "eyes.up")
    await answer(room, "overseer", "announce.send", {"to": "*", "text": "<b>Supper</b> is ready"})
    await expect(page.locator(".banner")).to_contain_text(["<b>Supper</b> is ready", "Eyes up!"])
    await page.wait_for_function("""() => document.querySelector(".above-notices").getBoundingClientRect().bottom
      <= document.querySelector(".banner").getBoundingClientRect().top""")
    await answer(room, "coordinator", "direction.blackout", "on")
    await expect(page.locator(".blackout")).to_be_visible()


async def test_the_builds_in_the_gallery_come_back_as_war_machines(hall, room):
    await play_to(room, "bell", turn=2)
    photos = await photograph_builds(room, most=3)
    page = await hall.open(room, "map", SIZE)
    await expect(page.locator(".gallery img")).to_have_count(photos)

    await skip_to(room, "fidler", "fortress")

    await expect(page.locator(".war-machine img")).to_have_count(3)


async def test_a_scenario_brings_its_own_picture_and_clip(hall, server, room, tmp_path):
    recorder = await hall.open(room, "map", SIZE)
    (tmp_path / "our lab.jpg").write_bytes(drawing(1))
    (tmp_path / "jump.webm").write_bytes(bytes(await recorder.evaluate(FILM)))
    scenario = tmp_path / "ours.toml"
    scenario.write_text(
        'extends = "classic"\n[script.opening]\nteleporter.picture = "our lab.jpg"\naccident.clip = "jump.webm"\n'
    )
    ours = await still_room(server, scenario=str(scenario))
    page = await hall.open(ours, "map", SIZE)
    await make_speaker(page)
    await page.evaluate(REFUSE_SOUND)

    await answer(ours, "overseer", NEXT)
    await expect(page.get_by_role("img", name="One small test")).to_have_js_property("naturalWidth", 400)
    await answer(ours, "overseer", NEXT)
    await page.wait_for_function("() => window.played")

    await expect(page.locator("video")).to_have_count(0)
    await expect(page.get_by_role("heading", name="Wrong way!")).to_be_visible()
    assert await page.evaluate("played") == "muted"


async def test_a_clicker_at_the_projector_works_the_console_that_opened_it(hall, room):
    console, stranger = await hall.open(room, "overseer", LAPTOP), await hall.open(room, "map", SIZE)
    async with console.expect_popup() as opened:
        await console.get_by_role("button", name="Open the projector").click()
    page = await opened.value
    await page.add_init_script(OLD_SAFARI)
    await page.reload()
    await page.get_by_role("button", name="Full screen").click()
    assert await page.evaluate("window.filled")
    await stranger.keyboard.press("PageDown")

    await page.keyboard.press("PageDown")
    await expect(page.locator('[data-scene="opening teleporter"]')).to_be_attached()
    await console.mouse.click(1, 1)
    await page.keyboard.press(".")

    await expect(page.locator(".blackout")).to_be_visible()
    assert [(entry.by, entry.prompt) for entry in room.history.entries[1:]] == [
        ("overseer", NEXT),
        ("overseer", "direction.blackout"),
    ]
