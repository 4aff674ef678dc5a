"""Packing small sprites into shared textures, so that a GPU draws many in one batch."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from kiosk.graphics.render.draw_calls import Region, Texture
from kiosk.host.modes import Size

_COLUMN = 512
"""The width of the columns that a texture is divided into. Wider rows would be left part empty."""


class _Space(NamedTuple):
    """A free rectangle of a texture, which shrinks as it is filled."""

    texture: Texture
    area: Rect


class Atlas:
    """A texture atlas: textures of one size, filled with sprites in rows and never emptied.

    Each sprite has a transparent border of one pixel, so that its neighbours do not bleed in when
    it is scaled, and its edges are smooth when it is turned.
    """

    def __init__(self, new_texture: Callable[[Size], Texture], size: Size) -> None:
        self._new_texture, self._size = new_texture, size
        self._rows: list[_Space] = []
        """The free part of each row, newest first."""
        self._columns: list[_Space] = []
        """The part of each column that has no rows yet."""
        self.whites: dict[Texture, Rect] = {}
        """A white pixel in each texture. Stretching it fills a rectangle within the same batch."""

    def add(self, surface: Surface) -> Region:
        """Upload a surface that is no wider than a column, and return where it is."""
        w, h = surface.width + 2, surface.height + 2
        high = h + -h % 4
        fitting = (s for s in self._rows if high <= s.area.h <= 1.1 * high and s.area.w >= w)
        texture, free = next(fitting, None) or self._new_row(high)
        area = Rect(free.x, free.y, w, h)
        free.x, free.w = free.x + w, free.w - w
        border = pygame.transform.scale(surface, area.size)  # Filtering mixes in its colours too.
        border.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MULT)
        texture.pixels.update(border, tuple(area))
        area = area.inflate(-2, -2)
        texture.pixels.update(surface, tuple(area))  # Given a Rect, pygame ignores its position.
        return Region(texture, area)

    def _new_row(self, high: int) -> _Space:
        if all(column.area.h < high for column in self._columns):
            self._add_texture()
        texture, free = next(column for column in self._columns if column.area.h >= high)
        self._rows.insert(0, _Space(texture, Rect(free.x, free.y, free.w, high)))
        free.y, free.h = free.y + high, free.h - high
        return self._rows[0]

    def _add_texture(self) -> None:
        texture, (w, h) = self._new_texture(self._size), self._size
        self._columns += [_Space(texture, Rect(x, 3, _COLUMN, h - 3)) for x in range(0, w, _COLUMN)]
        white = Surface((3, 3))
        white.fill("white")
        texture.pixels.update(white, (0, 0, 3, 3))
        self.whites[texture] = Rect(1, 1, 1, 1)
