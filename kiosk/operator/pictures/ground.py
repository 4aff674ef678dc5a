"""Flattens a transparent picture onto a background colour (its ground) that contrasts with it."""

from PIL import Image, ImageChops, ImageFilter, ImageOps

Colour = tuple[int, int, int]

WHITE, INK, SLATE = (255, 255, 255), (27, 15, 51), (128, 120, 150)

_MARGIN, _LEAST_MARGIN = 0.07, 0.03
"""The margin as a share of the picture's shorter side, and its minimum as a share of the longer."""
_FAINT = 8
"""The opacity, out of 255, up to which a pixel counts as clear."""
_CONTRAST = 80
"""The least difference from the ground, out of 255, at which a pixel can be made out."""
_HUE = 0.35
"""How much a difference in one of red, green and blue adds to a difference in brightness."""
_MAY_BE_LOST, _PALE = 0.02, 0.1
"""The share of an outline that may be invisible on a ground, and the share that makes it pale."""
_CARD = 0.9
"""The opaque share from which a picture counts as having its own background."""


def is_opaque(image: Image.Image) -> bool:
    """Return whether an RGBA picture hides all that is behind it."""
    return not ImageChops.invert(image.getchannel("A")).getbbox()


def visible_box(image: Image.Image) -> tuple[int, int, int, int] | None:
    """Return the box round all that can be seen of an RGBA picture, or None if nothing can."""
    return _above(image.getchannel("A"), _FAINT).getbbox()


def flattened(image: Image.Image) -> Image.Image:
    """Return an RGBA picture with an even margin, on the ground that suits it."""
    margin = round(max(1, _MARGIN * min(image.size), _LEAST_MARGIN * max(image.size)))
    image = ImageOps.expand(image, margin, (0, 0, 0, 0))
    return on(image, _ground_for(image))


def on(image: Image.Image, ground: Colour) -> Image.Image:
    """Return an RGBA picture as it looks on a colour."""
    flat = Image.new("RGB", image.size, ground)
    flat.paste(image, mask=image)
    return flat


def _ground_for(image: Image.Image) -> Colour:
    """Return the background: white, ink for a pale picture, or slate for a light and dark one.

    Only the picture's outline is judged, as nothing else touches the background. So thin lettering
    counts for more than a large emblem, and white letters inside a dark badge do not count.
    """
    alpha = image.getchannel("A")
    strongest = max(level for level, count in enumerate(alpha.histogram()) if count)
    shape = _above(alpha, min(64, strongest // 2))
    outline = ImageChops.subtract(shape, _above(shape.filter(ImageFilter.BoxBlur(1)), 254))

    def lost(ground: Colour, hue: float = _HUE) -> float:
        """Return the share of the outline that would be invisible on this background."""
        flat, plain = on(image, ground), Image.new("RGB", image.size, ground)
        red, green, blue = ImageChops.difference(flat, plain).split()
        colour = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        brightness = ImageChops.difference(flat.convert("L"), plain.convert("L"))
        shows = _above(ImageChops.add(brightness, colour.point(lambda it: it * hue)), _CONTRAST)
        near = _above(shows.filter(ImageFilter.BoxBlur(2)), 0)
        return _count(ImageChops.subtract(outline, near)) / max(1, _count(outline))

    grounds = [INK, WHITE] if lost(WHITE, hue=0) > _PALE else [WHITE, INK]
    left, top, right, bottom = shape.getbbox() or (0, 0, 0, 0)
    if _count(shape) < _CARD * (right - left) * (bottom - top):
        grounds.append(SLATE)
    return min(grounds, key=lambda ground: max(lost(ground), _MAY_BE_LOST))


def _above(band: Image.Image, level: int) -> Image.Image:
    """Return a mask of the pixels that are above a level."""
    return band.point([255 * (each > level) for each in range(256)])


def _count(mask: Image.Image) -> int:
    return mask.histogram()[255]
