"""Painting sprites: shapes in layout units, drawn large and scaled down for smooth edges."""

import math
from collections.abc import Iterable

import pygame
from pygame import Surface

from kiosk.graphics.box import Box, Point

Paint = tuple[int, ...]
"""A colour as (red, green, blue) or (red, green, blue, alpha), each from 0 to 255."""

CLEAR = (0, 0, 0, 0)
"""Fully transparent."""


class Brush:
    """A sprite being painted, in layout units with (0, 0) at its centre, x right and y down.

    Use one in a painter for `Stage.shape`: make it with the painter's `scale`, paint, and return
    `finish()`. Each shape replaces the pixels under it, alpha included, and is not blended.
    """

    def __init__(self, scale: float, w: float, h: float, *, background: Paint = CLEAR) -> None:
        """Start a sprite of `w` × `h` units, at `scale` pixels to the unit, on `background`.

        To avoid a dark fringe, make `background` the colour of the shape's edge with an alpha of 0.
        """
        self._size = 2 * math.ceil(w * scale / 2), 2 * math.ceil(h * scale / 2)
        # Only powers of two scale down to exact colours.
        samples = 4 if max(self._size) < 130 else 2
        self._scale = scale * samples
        self._surface = Surface((self._size[0] * samples, self._size[1] * samples), pygame.SRCALPHA)
        self._surface.fill(background)

    def _point(self, point: Point) -> Point:
        x, y = self._surface.get_rect().center
        return x + point[0] * self._scale, y + point[1] * self._scale

    def _rect(self, box: Box) -> pygame.Rect:
        x, y = self._point((box.x, box.y))
        return pygame.Rect(*map(round, (x, y, box.w * self._scale, box.h * self._scale)))

    def disc(self, paint: Paint, centre: Point, radius: float) -> None:
        """Paint a filled circle."""
        pygame.draw.circle(self._surface, paint, self._point(centre), radius * self._scale)

    def oval(self, paint: Paint, centre: Point, w: float, h: float) -> None:
        """Paint a filled ellipse, `w` wide and `h` high."""
        pygame.draw.ellipse(self._surface, paint, self._rect(Box.around(centre, w, h)))

    def rect(self, paint: Paint, box: Box, radius: float = 0) -> None:
        """Paint a filled rectangle, with corners rounded to `radius`."""
        rounding = round(radius * self._scale)
        pygame.draw.rect(self._surface, paint, self._rect(box), border_radius=rounding)

    def polygon(self, paint: Paint, points: Iterable[Point]) -> None:
        """Paint a filled polygon."""
        pygame.draw.polygon(self._surface, paint, [self._point(point) for point in points])

    def sector(self, paint: Paint, centre: Point, radius: float, start: float, end: float) -> None:
        """Paint a slice of a circle between two angles, in turns clockwise from the top."""
        angles = (start + (end - start) * step / 12 for step in range(13))
        self.polygon(paint, [centre, *(on_circle(centre, radius, angle) for angle in angles)])

    def finish(self) -> Surface:
        """Return the sprite, scaled down to its final size in pixels."""
        return pygame.transform.smoothscale(self._surface, self._size)


def on_circle(centre: Point, radius: float, turns: float) -> Point:
    """Return the point on a circle at an angle, in turns clockwise from the top (0.25 is right)."""
    angle = turns * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
