"""Draws a prize: the organiser's picture of it, or else the gift.

A prize is given by its `size`, which is its place in the list of sizes, or `CONSOLATION`. These
functions may be used in a `cached_drawing` or `stage.keep`, but not in a `layer`.
"""

from kiosk.graphics import Box, Colour, Stage, props, theme
from kiosk.graphics.render.draw_calls import DrawCall
from kiosk.graphics.render.stickers import SIDES
from kiosk.graphics.stage import cached_drawing

TINY, SMALL, MEDIUM, LARGE = SIDES
"""The sides, in units, of the squares that a picture can fill."""
_GIFT_WIDTHS = {TINY: 34, SMALL: 96, MEDIUM: 140, LARGE: 0}


def exists(stage: Stage, size: int) -> bool:
    """Return whether the organiser's picture of a prize is ready to be drawn."""
    return (size, TINY) in stage.stickers.sprites


@cached_drawing
def draw(stage: Stage, size: int, box: Box, tint: Colour = theme.white) -> None:
    """Draw a prize in the middle of a box, at the largest of the four sides that fits.

    Its colours are multiplied by `tint`. For a side in between, use `stage.transformed`.
    """
    side = max(each for each in SIDES if each <= max(TINY, min(box.w, box.h) + 0.5))
    if sprite := stage.stickers.sprites.get((size, side)):
        place = sprite.area.move_to(center=stage.pixels(box).center)
        stage.calls.append(DrawCall(sprite.texture, ((sprite.area, place),), tint))
    else:
        stage.sprite(props.GIFT, at=box.centre, width=_GIFT_WIDTHS[side], tint=tint)
