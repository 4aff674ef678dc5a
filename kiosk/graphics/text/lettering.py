"""Painting one glyph: flat, or raised like the letters of a fairground sign."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Surface

from kiosk.graphics.colours import POLISHED_GOLD, Colour, gradient, theme

Style = Literal["flat", "raised", "gold"]
"""How a glyph is painted. Flat and raised ones are cream, and are tinted for other colours."""

RAISED_FROM = 68
"""The size from which light text is raised."""
OUTLINE = 0.06
"""The thickness of a raised glyph's outline, as a fraction of its size."""
DEPTH = 0.07
"""How far its side shows below its face, as a fraction of its size."""
TRACKING = 0.05
"""The extra space between raised glyphs, as a fraction of their size."""

_DARK = 300
"""Text whose red, green and blue add up to less than this would be lost in a dark outline."""
_SIDES = {"raised": (128, 112, 158), "gold": (138, 59, 6)}
_FACES = {"raised": ((0.2, theme.white), (1.0, theme.cream)), "gold": POLISHED_GOLD}


@lru_cache(256)
def style_and_tint(size: int, colour: Colour) -> tuple[Style, Colour]:
    """Return the style of text of this size and colour, and the tint that comes nearest to it.

    The commonest colours need no tint, which draws about ten times as fast in software.
    """
    is_raised = size >= RAISED_FROM and sum(colour) >= _DARK
    if is_raised and colour == theme.gold:
        return "gold", theme.white
    pairs = zip(colour, theme.cream, strict=True)
    red, green, blue = (min(255, round(255 * wanted / (cream or 1))) for wanted, cream in pairs)
    return "raised" if is_raised else "flat", (red, green, blue)


def raised(
    font: pygame.Font, piece: str, style: Style, top: int, bottom: int
) -> tuple[Surface, int]:
    """Paint a raised glyph, shaded from the row `top` to the row `bottom`.

    Return it with the width in pixels of the margin that its outline adds to the left and top.
    """
    edge, depth = (max(1, round(font.point_size * share)) for share in (OUTLINE, DEPTH))
    face, side = (font.render(piece, True, colour) for colour in (theme.white, _SIDES[style]))
    font.outline = edge
    outline = font.render(piece, True, theme.ink)
    font.outline = 0
    surface = Surface((outline.width, outline.height + depth), pygame.SRCALPHA)
    surface.blits([(outline, (0, down)) for down in (0, depth // 2, depth)])
    surface.blits([(side, (edge, edge + down)) for down in (depth, 2 * depth // 3, depth // 3)])
    stops = [((top + (bottom - top) * at) / face.height, colour) for at, colour in _FACES[style]]
    face.blit(gradient(face.size, stops), special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(face, (edge, edge))
    return surface, edge
