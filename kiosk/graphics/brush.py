"""Painting sprites: shapes in layout units, drawn large and scaled down for smooth edges."""

import math
from collections.abc import Iterable

import pygame
from pygame import Surface

from kiosk.graphics.box import Box, Point

Paint = tuple[int, ...]
"""A colour, with or without alpha."""

CLEAR = (0, 0, 0, 0)


class Brush:
    """A sprite being painted, with (0, 0) at its centre. A shape replaces what is under it."""

    def __init__(self, scale: float, w: float, h: float, *, ground: Paint = CLEAR) -> None:
        self._size = 2 * math.ceil(w * scale / 2), 2 * math.ceil(h * scale / 2)
        over = 4 if max(self._size) < 130 else 2  # Only powers of two scale down to exact colours.
        self._scale = scale * over
        self._surface = Surface((self._size[0] * over, self._size[1] * over), pygame.SRCALPHA)
        self._surface.fill(ground)

    def _point(self, point: Point) -> Point:
        x, y = self._surface.get_rect().center
        return x + point[0] * self._scale, y + point[1] * self._scale

    def _rect(self, box: Box) -> pygame.Rect:
        x, y = self._point((box.x, box.y))
        return pygame.Rect(*map(round, (x, y, box.w * self._scale, box.h * self._scale)))

    def disc(self, paint: Paint, centre: Point, radius: float) -> None:
        pygame.draw.circle(self._surface, paint, self._point(centre), radius * self._scale)

    def oval(self, paint: Paint, centre: Point, w: float, h: float) -> None:
        pygame.draw.ellipse(self._surface, paint, self._rect(Box.around(centre, w, h)))

    def slab(self, paint: Paint, box: Box, radius: float = 0) -> None:
        rounding = round(radius * self._scale)
        pygame.draw.rect(self._surface, paint, self._rect(box), border_radius=rounding)

    def shape(self, paint: Paint, points: Iterable[Point]) -> None:
        pygame.draw.polygon(self._surface, paint, [self._point(point) for point in points])

    def sector(self, paint: Paint, centre: Point, radius: float, start: float, end: float) -> None:
        """A slice between two angles, in turns clockwise from the top."""
        angles = (start + (end - start) * step / 12 for step in range(13))
        self.shape(paint, [centre, *(spoke(centre, radius, angle) for angle in angles)])

    def finish(self) -> Surface:
        return pygame.transform.smoothscale(self._surface, self._size)


def spoke(centre: Point, radius: float, turns: float) -> Point:
    angle = turns * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
