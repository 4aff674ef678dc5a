"""Draws rounded panels, shaded plates and halos at any size, by tiling one small sprite."""

import pygame
from pygame import Rect, Surface

from kiosk.graphics.box import Box
from kiosk.graphics.colours import POLISHED_GOLD, Colour, darker, gradient, lighter, theme
from kiosk.graphics.render.brush import Brush
from kiosk.graphics.render.draw_calls import DrawCall, Piece, Region

HALO = 22
"""Units that a halo reaches to each side of a panel's edge."""
TILE = 64
"""The length in pixels of the straight part of a halo's sprite, which is tiled."""
_PLATE_TILE = 32
"""The same for a plate's sprite."""
_LEAST_RADIUS = 2
"""The least radius of the corners inside a plate, in pixels."""
_OUTLINE = 5
"""The thickness of a plate's dark outline, in units."""


def corners(_scale: float, fill: Colour | None, edge: Colour, radius: int, line: int) -> Surface:
    """Paint a panel's four corners as one sprite. Sizes are in pixels, so that lines are sharp."""
    box = Box.around((0, 0), 2 * max(radius, line), 2 * max(radius, line))
    brush = Brush(1, box.w, box.h, background=(*edge, 0))
    brush.rect(edge, box, radius)
    if radius > line:
        brush.rect(fill or (*edge, 0), box.inset(line), radius - line)
    return brush.finish()


def panel(
    sprite: Region, place: Rect, fill: Colour | None, edge: Colour, line: int, alpha: int
) -> list[DrawCall]:
    """Return the draw calls for a panel: the `corners` sprite, with plain colour in between."""
    corner = min(sprite.area.w // 2, place.w // 2, place.h // 2)
    upright, level = place.inflate(0, -2 * corner), place.inflate(-2 * corner, 0)
    sides = [
        Rect(upright.x, upright.y, line, upright.h),
        Rect(upright.right - line, upright.y, line, upright.h),
        Rect(level.x, level.y, level.w, line),
        Rect(level.x, level.bottom - line, level.w, line),
    ]
    inside = [
        upright.inflate(-2 * line, 0),
        Rect(level.x, level.y + line, level.w, corner - line),
        Rect(level.x, upright.bottom, level.w, corner - line),
    ]
    calls = [DrawCall(sprite.texture, _corners(sprite.area, place, corner), alpha=alpha)]
    for colour, rects in ((edge, sides), (fill, inside)):
        if colour and (pieces := [(rect, rect) for rect in rects if rect.w > 0 < rect.h]):
            calls.append(DrawCall(None, pieces, colour, alpha))
    calls[0].hole = upright
    for call in calls[1:2]:
        call.hole = _inside(place, line)
    if fill and alpha == 255 and len(calls[-1].pieces) == len(inside):
        calls[-1].solid = inside[0]
    return calls


def plate_ends(
    scale: float, h: int, fill: Colour, edge: Colour | None, radius: float, line: float
) -> Surface:
    """Paint a plate's sprite, `h` pixels high: its two ends, and one tile between them."""
    corner, outline = min(round(radius * scale), h // 2), round(_OUTLINE * scale)
    rings = [(0, theme.ink), *[(outline, edge)] * bool(edge)]
    rings.append((outline + round(line * scale) * bool(edge), fill))
    end = max(corner, rings[-1][0] + _LEAST_RADIUS)  # So that no curve reaches into the tile.
    size = 2 * end + _PLATE_TILE, h + h % 2
    box, surface = Box(-size[0] / 2, -size[1] / 2, size[0], h), Surface(size, pygame.SRCALPHA)
    for inset, colour in rings:
        assert colour
        brush = Brush(1, *size, background=(*theme.white, 0))
        brush.rect(theme.white, box.inset(inset), max(_LEAST_RADIUS, corner - inset))
        ring = brush.finish()
        ring.blit(gradient(size, _shading(colour)), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(ring)
    return surface


def _shading(colour: Colour) -> tuple[tuple[float, Colour], ...]:
    """Return the gradient stops of a colour that is lit from above. A light colour gets a gloss."""
    if colour == theme.gold:
        return POLISHED_GOLD
    if sum(colour) > 420:
        return (0, lighter(colour, 0.55)), (0.45, colour), (1, darker(colour, 0.12))
    return (0, lighter(colour, 0.07)), (0.4, colour), (1, darker(colour, 0.35))


def plate(sprite: Region, place: Rect, rim: int = 0, *, stretched: bool = False) -> DrawCall:
    """Return the draw call for a plate: both ends of its sprite, with the middle tiled between.

    Given a `rim`, only that many pixels of the middle's top and bottom are drawn. A `stretched`
    middle is one piece, which is faster on a GPU and slower in software.
    """
    area = sprite.area
    end = min((area.w - _PLATE_TILE) // 2, place.w // 2)
    pieces = _ends(area, place, end)
    bands = ((0, rim), (area.h - rim, rim)) if rim else ((0, area.h),)
    for y, h in bands if place.w > 2 * end else ():
        tile = Rect(area.centerx - _PLATE_TILE // 2, area.y + y, _PLATE_TILE, h)
        middle = Rect(place.x + end, place.y + y, place.w - 2 * end, h)
        pieces += [(tile.inflate(-4, 0), middle)] if stretched else tiled(tile, middle)
    call = DrawCall(sprite.texture, pieces)
    if rim:
        call.hole = call.bounds.inflate(-2 * end, -2 * rim)
    elif place.w > 2 * end:
        call.solid = call.bounds.inflate(-2 * end, -4)  # Its outermost rows are smoothed.
    return call


def tiled(tile: Rect, place: Rect) -> list[Piece]:
    """Return the pieces that fill a place from left to right with a tile of the same height."""
    parts = (place.clip(x, place.y, tile.w, tile.h) for x in range(place.x, place.right, tile.w))
    return [(Rect(tile.topleft, part.size), part) for part in parts]


def widened(area: Rect, place: Rect, end: int) -> list[Piece]:
    """Return the pieces that fit a sprite to a wider place, by tiling what is between its ends."""
    middle = tiled(area.inflate(-2 * end, 0), place.inflate(-2 * end, 0))
    return _ends(area, place, end) + middle


def _ends(area: Rect, place: Rect, end: int) -> list[Piece]:
    return [
        (Rect(x, area.y, end, area.h), Rect(to, place.y, end, area.h))
        for x, to in ((area.x, place.x), (area.right - end, place.right - end))
    ]


def halo(scale: float, colour: Colour, radius: int) -> Surface:
    """Paint a halo's sprite, which is brightest on the panel's edge and fades to either side."""
    side = 2 * (HALO + max(radius, HALO)) + TILE / scale
    box = Box.around((0, 0), side, side)
    brush = Brush(scale, side, side, background=(*colour, 0))
    for depth in range(2 * HALO + 1):
        strength = (1 - abs(depth - HALO) / HALO) ** 2
        brush.rect(
            (*colour, round(170 * strength)), box.inset(depth), max(0, radius + HALO - depth)
        )
    return brush.finish()


def glow(sprite: Region, place: Rect, depth: int) -> list[DrawCall]:
    """Return the draw calls for a halo: its corners, and sides tiled `depth` pixels deep."""
    area = sprite.area
    corner = min((area.w - TILE) // 2, place.w // 2, place.h // 2)
    pieces = _corners(area, place, corner)
    for x in range(place.x + corner, place.right - corner, TILE):
        size = min(TILE, place.right - corner - x), min(depth, corner)
        for y, to_y in ((area.y, place.y), (area.bottom - size[1], place.bottom - size[1])):
            pieces.append((Rect((area.centerx - TILE // 2, y), size), Rect((x, to_y), size)))
    for y in range(place.y + corner, place.bottom - corner, TILE):
        size = min(depth, corner), min(TILE, place.bottom - corner - y)
        for x, to_x in ((area.x, place.x), (area.right - size[0], place.right - size[0])):
            pieces.append((Rect((x, area.centery - TILE // 2), size), Rect((to_x, y), size)))
    call = DrawCall(sprite.texture, pieces)
    call.hole = _inside(place, corner)
    return [call]


def _inside(place: Rect, corner: int) -> Rect:
    return place.inflate(-2 * corner, -2 * corner)


def _corners(area: Rect, place: Rect, size: int) -> list[Piece]:
    def squares(rect: Rect) -> list[Rect]:
        xs, ys = (rect.left, rect.right - size), (rect.top, rect.bottom - size)
        return [Rect(x, y, size, size) for y in ys for x in xs]

    return list(zip(squares(area), squares(place), strict=True))
