"""From a photo as a camera saved it to a small JPEG that holds nothing but the picture."""

import warnings
from contextlib import suppress
from io import BytesIO

from spacequest.engine import Refusal, marked, tr

MOST_BYTES = 32 * 1024 * 1024
MOST_PIXELS = 65_000_000
LONGEST_SIDE = 1280
FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftypmif1")
ORIENTATION_TAG = 0x0112
#: Pillow's own `exif_transpose` also writes the tags back, and fails on the malformed ones that some cameras save.
RIGHTING = {
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}

TOO_BIG = marked("That photo is too big. The most is 32 MB and 65 megapixels.")
NOT_A_PHOTO = marked("That file is not a photo, or it is damaged. Try taking the picture again.")
HEIC = marked("That photo is a HEIC file, which cannot be shown. Set the camera to save JPEG, and try again.")


def shrink(original: bytes, longest_side: int = LONGEST_SIDE) -> bytes:
    """The right way up, with no location, comment or other metadata. Raises Refusal."""
    # Pillow takes longer to import than the server takes to start.
    from PIL import Image, ImageCms

    # It warns on the terminal of a huge picture or odd metadata, and both are dealt with here.
    warnings.filterwarnings("ignore", module="PIL")

    try:
        with Image.open(BytesIO(original), formats=FORMATS) as photo:
            if photo.width * photo.height > MOST_PIXELS:
                raise Refusal(tr(TOO_BIG))
            photo.thumbnail((longest_side, longest_side))
            upright = photo.convert("RGBA")
            if turn := RIGHTING.get(photo.getexif().get(ORIENTATION_TAG, 1)):
                upright = upright.transpose(Image.Transpose[turn])
            profile = photo.info.get("icc_profile")
    except Image.DecompressionBombError as error:
        raise Refusal(tr(TOO_BIG)) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refusal(tr(HEIC) if original[4:12] in HEIC_BRANDS else tr(NOT_A_PHOTO)) from error

    bare = Image.new("RGB", upright.size, "white")
    bare.paste(upright, mask=upright)
    if profile:
        # Phones shoot in wide colour, which looks washed out once its profile has gone.
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(bare, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    jpeg = BytesIO()
    bare.save(jpeg, "JPEG", quality=80, icc_profile=None)
    return jpeg.getvalue()
