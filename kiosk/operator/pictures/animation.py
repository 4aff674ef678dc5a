"""Choosing the one frame that stands for an animated GIF, PNG or WebP."""

from contextlib import suppress
from itertools import islice

from PIL import Image, ImageChops, ImageSequence, ImageStat

from kiosk.operator.pictures.ground import SLATE, on

_MOST_PIXELS, _MOST_FRAMES = 150 * 10**6, 600
"""How much of an animation is looked at."""
_JUDGED_SIZE = 160, 160
"""The size at which frames are compared. It is small enough to smooth a GIF's dithering away."""
_LONG = 1000
"""The duration, in milliseconds, from which a frame counts as one that is meant to be read."""


def fullest_frame(image: Image.Image) -> Image.Image:
    """Return the frame with the most detail as RGBA, which avoids one that is fading in or out."""
    most = min(_MOST_FRAMES, max(2, _MOST_PIXELS // (image.width * image.height)))
    best, best_score = image.convert("RGBA"), 0.0
    with suppress(Exception):  # If the file is damaged, use the frames before the damage.
        for each in islice(ImageSequence.Iterator(image), most):
            frame = each.convert("RGBA")
            held = min(each.info.get("duration", 0), _LONG) / _LONG
            if (score := _detail(frame) * (1 + held / 4)) >= best_score:
                best, best_score = frame, score
    return best


def _detail(frame: Image.Image) -> float:
    """Return how many edges a frame has, and how strong they are."""
    small = on(frame.resize(_JUDGED_SIZE, Image.Resampling.BOX), SLATE)
    edges = ImageChops.difference(small, ImageChops.offset(small, 1))
    return sum(ImageStat.Stat(edges).mean)
