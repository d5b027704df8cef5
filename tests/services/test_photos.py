from io import BytesIO

import aiohttp
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from spacequest.engine.refusal import Refusal
from spacequest.services.children.photos import Album, gallery
from spacequest.services.children.shrinking import MOST_BYTES, shrink
from tests.rooms import answer, new_room, skip_to

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(picture, kind="JPEG", **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def phone_photo(kind="JPEG", size=(400, 300), **options):
    """Taken upright: the sensor's left side is the top, and a tag says so. The top is red."""
    sensor = Image.new("RGB", size, BLUE)
    sensor.paste(RED, (0, 0, size[0] // 2, size[1]))
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = 6
    tags[ExifTags.Base.Model] = "SECRET phone"
    tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (51.0, 30.0, 2.0)}
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return saved(sensor, kind, exif=tags, comment="SECRET", xmp=b"<x>SECRET</x>", icc_profile=profile, **options)


def is_near(pixel, colour):
    return all(abs(got - wanted) < 12 for got, wanted in zip(pixel, colour, strict=True))


AS_PHONES_SAVE = {
    "fifty megapixels": lambda: phone_photo(size=(8160, 6144)),
    "progressive": lambda: phone_photo(progressive=True),
    "with a depth map": lambda: phone_photo("MPO", save_all=True, append_images=[Image.new("RGB", (40, 30))]),
    "with a film clip after it": lambda: phone_photo() + b"\0\0\0\x18ftypmp42SECRET",
    "PNG": lambda: phone_photo("PNG"),
    "WebP": lambda: phone_photo("WEBP"),
}


@pytest.mark.parametrize("kind", AS_PHONES_SAVE)
def test_a_photo_comes_out_small_upright_and_with_nothing_but_the_picture(kind):
    jpeg = shrink(AS_PHONES_SAVE[kind]())

    photo = Image.open(BytesIO(jpeg))
    assert photo.format == "JPEG" and photo.width < photo.height <= 1280
    assert is_near(photo.getpixel((5, 5)), RED) and is_near(photo.getpixel((5, photo.height - 5)), BLUE)
    assert [marker for marker, _ in photo.applist] == ["APP0"]
    assert b"SECRET" not in jpeg


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_way_of_holding_the_camera_is_righted(orientation):
    sensor, tags = Image.new("RGB", (64, 32), BLUE), Image.Exif()
    sensor.paste(RED, (0, 0, 32, 16))
    tags[ExifTags.Base.Orientation] = orientation
    original = saved(sensor, "PNG", exif=tags)

    photo, wanted = Image.open(BytesIO(shrink(original))), ImageOps.exif_transpose(Image.open(BytesIO(original)))

    assert photo.size == wanted.size
    assert all(is_near(photo.getpixel((x, y)), wanted.getpixel((x, y))) for x in (4, -4) for y in (4, -4))


@pytest.mark.parametrize(("mode", "kind"), [("RGBA", "PNG"), ("CMYK", "JPEG")])
def test_no_ink_comes_out_white(mode, kind):
    photo = Image.open(BytesIO(shrink(saved(Image.new(mode, (8, 8)), kind))))

    assert is_near(photo.getpixel((1, 1)), (255, 255, 255))


REFUSED = {
    "empty": (lambda: b"", "not a photo"),
    "a drawing with a script": (lambda: b"<svg><script>alert(1)</script></svg>", "not a photo"),
    "cut short": (lambda: phone_photo()[:-600], "damaged"),
    "HEIC": (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "save JPEG"),
    "66 megapixels": (lambda: saved(Image.new("1", (11000, 6000)), "PNG"), "65 megapixels"),
    "108 megapixels": (lambda: saved(Image.new("1", (12000, 9000)), "PNG"), "65 megapixels"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_cannot_be_shown_is_refused_in_plain_words(kind):
    make, words = REFUSED[kind]

    with pytest.raises(Refusal, match=words):
        shrink(make())


async def fetch(room, token, method, path, body=None):
    headers = {"Authorization": f"Bearer {token}"}
    async with aiohttp.request(method, f"{room.address}{path}", headers=headers, data=body) as response:
        return response.status, await response.read()


async def buy(room, what="robot"):
    await answer(room, "station", "station.buy/blue", {"pay": 5, "what": what, "placed_by": "team"})
    return max(room.state(Album).sales)


def upload(room, sale, body=None, seat="station"):
    return fetch(room, room.token(seat), "PUT", f"/sales/{sale}/photo", body or phone_photo())


def on_show(room):
    return [exhibit.what for exhibit in gallery(room, "map") or ()]


@pytest.fixture
async def sale(room):
    await skip_to(room, "invasions", "plan")
    return await buy(room)


async def test_keepers_add_photos_and_only_this_games_seats_see_them(server, room, sale):
    assert (await upload(room, sale, seat="team:blue"))[0] == 403
    _, name = await upload(room, sale)
    other, path = await new_room(server), f"/photos/{name.decode()}"

    assert await fetch(room, room.token("map"), "GET", path) == (200, shrink(phone_photo()))
    assert (await fetch(room, "", "GET", path))[0] == 401
    assert (await fetch(room, other.token("overseer"), "GET", path))[0] == 404


async def test_an_upload_that_does_not_state_its_length_is_cut_off_at_the_limit(room, sale):
    async def chunks():
        for _ in range(21):
            yield bytes(MOST_BYTES // 20)

    status, words = await upload(room, sale, chunks())

    assert status == 400 and b"too big" in words


async def test_a_photo_leaves_with_its_sale_comes_back_with_it_and_never_passes_to_another(room, sale):
    _, name = await upload(room, sale)

    await room.submit("undo", lambda history, now: history.revise(history.undo(sale), "undo", now))
    assert on_show(room) == []
    assert (await fetch(room, room.token("map"), "GET", f"/photos/{name.decode()}"))[0] == 404
    assert b"undone" in (await upload(room, sale))[1]

    await room.submit("redo", lambda history, now: history.revise(history.redo(), "redo", now))
    assert on_show(room) == ["robot"]

    await room.submit("again", lambda history, now: history.revise(history.undo(sale), "again", now))
    await buy(room)
    assert on_show(room) == []


async def test_a_retaken_photo_replaces_the_first_and_outlives_a_restart(server, room, sale):
    await upload(room, sale)
    _, name = await upload(room, sale)

    await server.shut(room.id, "restart")
    room = await server.open(room.id)

    assert [exhibit.id for exhibit in gallery(room, "map")] == [name.decode()]


async def test_erasing_leaves_no_trace_in_any_file(room, sale, tmp_path):
    await upload(room, sale)
    room.save.back_up()
    trace = shrink(phone_photo())[:600]

    def traces():
        return [path.name for path in tmp_path.rglob("*") if path.is_file() and trace in path.read_bytes()]

    assert traces()
    await room.erase()

    assert on_show(room) == [] and traces() == []


async def test_a_photo_stays_with_a_sale_whose_stickers_an_undo_has_placed_elsewhere(room):
    await skip_to(room, "invasions", "plan")
    await answer(room, "overseer", "corrections.owner", {"planet": "7", "team": "blue", "reason": "A slip"})
    gift = room.saved - 1
    for _ in range(3):
        await answer(room, "station", "station.buy/blue", {"pay": 7, "what": "robot", "placed_by": "station"})
        await upload(room, room.saved - 1)

    await room.submit("undo", lambda history, now: history.revise(history.undo(gift), "undo", now))

    assert room.history.entries[-2].instead_of and on_show(room) == ["robot"] * 3
