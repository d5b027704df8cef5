"""Walking a projector through every scene of a real game, and measuring what it shows."""

import io
import random
from pathlib import Path
from secrets import token_hex

import aiohttp
from PIL import Image, ImageDraw
from playwright.async_api import expect

from spacequest.bots.autoplay import autoplay
from spacequest.engine.dice import Dice
from spacequest.services.children.photos import Album
from spacequest.stages.flow import CurrentStep
from tests.rooms import new_room

MEASURE = Path(__file__).with_name("layout_faults.js").read_text()


async def still_room(server, **changes):
    """Its clock stands still, so no timer moves the game on while a slow machine measures it."""
    room = await new_room(server, **changes)
    await room.note("speed", 0)
    return room


async def tour(room):
    """Bots play the whole game. Yields the name of each scene the first time it comes up."""
    seen, moves = set(), autoplay(room.history, Dice(room.history.seed))
    while True:
        current = room.game[CurrentStep]
        if (scene := f"{current.stage} {current.step}") not in seen:
            seen.add(scene)
            yield scene
        if room.summary.finished:
            return
        await room.submit(token_hex(8), lambda history, now: next(moves))


async def caught_up(page, room):
    """Wait until the projector shows the present step, with its scripts and fonts."""
    await expect(
        page.locator(f'.projector[data-count="{room.game[CurrentStep].count}"][aria-busy="false"]')
    ).to_be_attached()
    await page.evaluate("document.fonts.ready.then(() => new Promise(done => requestAnimationFrame(done)))")


async def layout_faults(page):
    """Words that overlap or leave the screen, and names that lie over a planet."""
    return await page.evaluate(MEASURE)


def drawing(seed):
    """Stands in for a photo of a junk model."""
    dice, picture, file = random.Random(seed), Image.new("RGB", (400, 300), "#b9a488"), io.BytesIO()
    pen = ImageDraw.Draw(picture)
    for _ in range(7):
        x, y = dice.randrange(60, 260), dice.randrange(30, 190)
        pen.rectangle((x, y, x + dice.randrange(30, 110), y + 80), f"hsl({dice.randrange(360)},70%,55%)", "black", 3)
    picture.save(file, "JPEG")
    return file.getvalue()


async def photograph_builds(room, most=12):
    """The keeper adds a photo to each sale so far. Returns how many there are."""
    album = room.state(Album)
    async with aiohttp.ClientSession(headers={"Authorization": f"Bearer {room.token('station')}"}) as keeper:
        for sale in list(album.sales)[:most]:
            if str(sale) not in album.photos:
                await keeper.put(f"{room.address}/sales/{sale}/photo", data=drawing(sale), raise_for_status=True)
    return len(album.photos)
