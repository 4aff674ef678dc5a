"""A program that reads a picture on standard input, and writes a small, upright PNG.

The kiosk runs it as a process of its own, since decoding a photo takes more memory than all the
rest of the kiosk. Its arguments are the most pixels in a JPEG, in any other picture, and along the
copy's long and short sides, and then 1 for a prize, whose copy alone keeps its transparency. If it
refuses the picture, it writes the reason, as one word, on standard error.
"""

import io
import os
import sys
import warnings
import zlib
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from kiosk.operator.pictures import ground
from kiosk.operator.pictures.animation import fullest_frame
from kiosk.operator.pictures.sticker import sticker

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_JPEGS = ("JPEG", "MPO")
"""The formats that are treated as JPEG. An MPO is a phone's JPEG with extra preview frames."""


def reduced(
    image: Image.Image, long_side: int, short_side: int, is_prize: bool = False
) -> Image.Image | None:
    """Return a picture that has been opened as a small, upright one in sRGB, or None if blank."""

    def size() -> tuple[int, int]:
        return (long_side, short_side) if image.width > image.height else (short_side, long_side)

    image.draft(None, size())  # A JPEG is then decoded at down to an eighth of its size.
    if image.format not in _JPEGS and getattr(image, "is_animated", False):
        image = fullest_frame(image)
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data and image.mode != "RGBA":
        image = image.convert("RGBA")
    elif image.mode in ("1", "P"):
        image = image.convert("RGB")
    if clear := image.mode == "RGBA" and not ground.is_opaque(image):
        if not (box := ground.visible_box(image)):
            return None
        image = image.crop(box)
    image.thumbnail(size(), Image.Resampling.LANCZOS)
    with suppress(Exception):  # Ignore damaged metadata, and keep the picture.
        image = ImageOps.exif_transpose(image)
    image = _in_srgb(image)
    if is_prize:
        return sticker(image, long_side)
    return ground.flattened(image) if clear else image.convert("RGB")


def _in_srgb(image: Image.Image) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            source, target = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, target, outputMode=mode) or image
    return image.convert(mode)


def main(
    most_in_jpeg: int, most_in_others: int, long_side: int, short_side: int, is_prize: int = 0
) -> str | None:
    """Reduce the picture, or return the reason for refusing it."""
    if hasattr(os, "nice"):
        os.nice(10)
    warnings.simplefilter("ignore")
    Image.MAX_IMAGE_PIXELS = most_in_jpeg
    try:
        image = Image.open(sys.stdin.buffer, formats=FORMATS)
        most = most_in_jpeg if image.format in _JPEGS else most_in_others
        if image.width * image.height > most:
            return "enormous"
        copy = reduced(image, long_side, short_side, bool(is_prize))
    except Image.DecompressionBombError:
        return "enormous"
    except UnidentifiedImageError:
        return "unsupported"
    if copy is None:
        return "blank"
    copy.info.clear()
    try:
        copy.save(sys.stdout.buffer, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
        sys.stdout.buffer.flush()
    except OSError:
        return "unstored"
    return None


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
