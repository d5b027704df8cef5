"""How loud the music is, rendered offline; and when the projector plays it."""

import subprocess
import wave
from pathlib import Path
from statistics import mean
from typing import get_args

import pytest
from playwright.async_api import expect

from spacequest.files import PAGES
from spacequest.settings import Mood
from tests.browser.hall import LAPTOP
from tests.browser.scenes import caught_up, still_room
from tests.browser.test_projector import COUNT_NOTES, NOTES, SIZE, make_speaker
from tests.rooms import answer, skip_to

MOODS = [mood for mood in get_args(Mood) if mood != "silence"]
#: The music has faded in after this many seconds.
SETTLED = 2
WATCH_TRACKS = """() => {
  const { play } = Audio.prototype;
  Audio.prototype.play = function () { window.track = this; return play.call(this); };
}"""


@pytest.fixture(scope="module")
def bundle():
    # The program itself, since the one in .bin needs Node on the PATH.
    (esbuild,) = (PAGES.parent / "node_modules").glob("@esbuild/*/bin/esbuild")
    return subprocess.check_output([esbuild, "--bundle", Path(__file__).with_name("offline_music.ts")], text=True)


@pytest.fixture
async def studio(browser, bundle):
    page = await browser.new_page()
    await page.evaluate(bundle)
    yield page
    await page.close()


async def measure(studio, *moods, seconds=6, **take):
    measured = await studio.evaluate("take => measure(take)", {"moods": moods, "seconds": seconds, **take})
    return measured["peak"], measured["decibels"][SETTLED:]


async def test_every_mood_is_about_as_loud_drops_under_speech_and_never_clips(studio):
    assert await studio.evaluate("Object.keys(SCORES)") == MOODS
    levels = {}
    for mood in MOODS:
        peak, decibels = await measure(studio, mood, seconds=8, effects=True)
        levels[mood] = mean(decibels[:3])
        assert peak < 1, mood
        assert max(decibels[3:]) > levels[mood] + 5, mood
    assert all(-30 < level < -22 for level in levels.values()), levels

    _, ducked = await measure(studio, "battle", seconds=5, quiet=True)
    assert 10 < levels["battle"] - mean(ducked) < 14


async def test_one_mood_fades_into_the_next_with_no_gap_and_then_into_silence(studio):
    _, decibels = await measure(studio, "building", "battle", "silence", seconds=12)

    assert all(-30 < level < -22 for level in decibels[:6]), decibels
    assert decibels[-1] < -80


@pytest.mark.long
@pytest.mark.parametrize("mood", MOODS)
async def test_five_minutes_of_a_mood_hold_their_level(studio, mood):
    peak, decibels = await measure(studio, mood, seconds=300)

    assert peak < 0.7
    assert -40 < min(decibels) < max(decibels) < -19


async def test_only_the_speaker_plays_and_a_scenarios_track_takes_a_moods_place(hall, server, tmp_path):
    with wave.open(str(tmp_path / "ours.wav"), "wb") as track:
        track.setparams((1, 2, 8000, 0, "NONE", ""))
        track.writeframes(bytes(80_000))
    (tmp_path / "broken.mp3").write_text("not music")
    (tmp_path / "ours.toml").write_text(
        '[music]\nstory = "ours.wav"\nhurry = "ours.wav"\nmenace = "broken.mp3"\n[script.opening]\naccident.sound = ""'
    )
    room = await still_room(server, scenario=str(tmp_path / "ours.toml"))
    first, second = [await hall.open(room, "map", SIZE) for _ in range(2)]
    console = await hall.open(room, "coordinator", LAPTOP)
    await first.evaluate(WATCH_TRACKS)
    await second.evaluate(f"() => {COUNT_NOTES}")
    await make_speaker(first)
    await second.mouse.click(500, 5)
    await first.wait_for_function("() => window.track?.currentTime > 0")

    await console.get_by_role("combobox", name="Music").select_option("Off")
    await first.wait_for_function("() => track.paused")
    await console.reload()
    await expect(console.get_by_role("combobox", name="Music")).to_have_value("off")

    await skip_to(room, "opening", "accident")
    await caught_up(first, room)
    await first.evaluate(NOTES)
    await first.evaluate(f"() => {COUNT_NOTES}")
    await answer(room, "overseer", "music.volume", "high")
    await first.wait_for_function("() => window.notes > 0")
    assert await second.evaluate(NOTES) == 0

    await first.evaluate("window.track = undefined")
    await answer(room, "overseer", "music.volume", "off")
    await skip_to(room, "bell", "next")
    await answer(room, "overseer", "music.volume", "high")
    for _ in range(7):
        await caught_up(first, room)
        assert not await first.evaluate("window.track")
        await answer(room, "overseer", "clock.adjust", "take")
    await first.wait_for_function("() => window.track")
