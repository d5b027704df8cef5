"""make pictures: the README's pictures, taken from a real game in turn 2, before any twist has begun."""

import asyncio
import io
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from PIL import Image
from playwright.async_api import expect

from spacequest.serve import listening
from spacequest.stages.flow import CurrentStep
from tests.browser.hall import LAPTOP, TABLET, Hall, chromium
from tests.browser.scenes import caught_up, still_room
from tests.rooms import play_to, play_until

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
WIDESCREEN = (1440, 810)


async def save(page, name):
    await page.evaluate("document.fonts.ready")
    picture = Image.open(io.BytesIO(await page.screenshot())).convert("RGB")
    # Pillow dithers only against a given palette, and without dithering the sky comes out in bands.
    palette = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
    picture.quantize(palette=palette).save(FOLDER / f"{name}.png", optimize=True)


async def film(page, seconds):
    """Frames as fast as they can be taken, each with how long it lasted."""
    frames, end = [], monotonic() + seconds
    while (began := monotonic()) < end:
        picture = Image.open(io.BytesIO(await page.screenshot(type="jpeg", quality=90)))
        await asyncio.sleep(max(0, began + 1 / 12 - monotonic()))
        frames.append((picture, round((monotonic() - began) * 1000)))
    return frames


async def film_an_invasion(hall, server):
    room = await still_room(server, modules={"deals": False})
    await play_to(room, "invasions", "plan", turn=2)
    projector = await hall.open(room, "map", (960, 540), motion=True)
    await caught_up(projector, room)
    await projector.mouse.click(480, 3)
    frames = []
    while not frames or room.game[CurrentStep].step != "captured":
        await play_to(room, "invasions", "attack")
        frames = await film(projector, 5)
        await play_until(room, lambda game: game[CurrentStep].step != "attack")
    (first, *rest), lengths = zip(*frames, *await film(projector, 8.5), strict=True)
    first.save(FOLDER / "invasion.webp", save_all=True, append_images=rest, duration=list(lengths), quality=45)


async def main():
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as data:
        async with listening(Path(data), "127.0.0.1", 0) as server, chromium() as browser:
            hall, room = Hall(browser), await still_room(server)
            await play_to(room, "invasions", "plan", turn=2)
            tablet = await hall.open(room, "team:green", TABLET)
            await expect(tablet.get_by_text("Who will you invade?")).to_be_visible()
            await save(tablet, "tablet")

            await play_to(room, "invasions", "attack", turn=2)
            projector = await hall.open(room, "map", WIDESCREEN)
            await caught_up(projector, room)
            await projector.mouse.click(700, 5)
            await expect(projector.get_by_text("Click for sound")).to_have_count(0)
            console = await hall.open(room, "overseer", LAPTOP)
            await expect(console.get_by_role("button", name="Roll the die")).to_be_visible()
            await save(console, "console")

            await play_to(room, "invasions", "captured")
            await caught_up(projector, room)
            await save(projector, "projector")
            await hall.close()
            await film_an_invasion(Hall(browser), server)


if __name__ == "__main__":
    asyncio.run(main())
