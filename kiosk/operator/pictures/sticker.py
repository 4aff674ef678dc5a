"""Gives a prize's picture a border, so that it stands out on a light or a dark background."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from kiosk.operator.pictures.ground import INK, WHITE, is_opaque

_BORDERS = (INK, 0.036), (WHITE, 0.022)
"""Each border's colour and how far it reaches, as a share of the picture's side, outer first."""
_CORNER = 0.1
"""The radius of a photo's corners, as a share of its shorter side."""
_SMOOTHING = 4
"""How many times larger the corners are drawn, before they are reduced."""
_EDGE = 6
"""The opacity, out of 255, that a blurred edge has at two radii from where it was."""


def sticker(image: Image.Image, side: int) -> Image.Image:
    """Return a picture with borders round its outline, as RGBA whose longer side is `side`."""
    margin = round(side * _BORDERS[0][1]) + 2
    times = (side - 2 * margin) / max(image.size)
    size = max(1, round(image.width * times)), max(1, round(image.height * times))
    is_photo = is_opaque(image := image.convert("RGBA"))
    image = image.resize(size, Image.Resampling.LANCZOS)
    if is_photo:
        image.putalpha(_rounded(size))
    image = ImageOps.expand(image, margin, (*INK, 0))
    shape = image.getchannel("A").point(lambda level: min(255, 4 * level))
    result = Image.new("RGBA", image.size, (*INK, 0))
    for colour, reach in _BORDERS:
        result.paste((*colour, 255), mask=_grown(shape, side * reach))
    return Image.alpha_composite(result, image)


def _rounded(size: tuple[int, int]) -> Image.Image:
    """Return the mask of a rectangle with round corners."""
    mask = Image.new("L", (size[0] * _SMOOTHING, size[1] * _SMOOTHING))
    corners = 0, 0, mask.width - 1, mask.height - 1
    ImageDraw.Draw(mask).rounded_rectangle(corners, _CORNER * min(mask.size), fill=255)
    return mask.reduce(_SMOOTHING)


def _grown(mask: Image.Image, pixels: float) -> Image.Image:
    """Return a mask that reaches about this many pixels further in every direction."""
    blurred = mask.filter(ImageFilter.GaussianBlur(pixels / 2))
    solid = blurred.point(lambda level: 255 * (level >= _EDGE))
    return ImageChops.lighter(solid.filter(ImageFilter.GaussianBlur(0.7)), mask)
