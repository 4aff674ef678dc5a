"""Points and rectangles in layout units. One unit is one pixel on a 1920 × 1080 screen."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]
"""A position (x, y), where x runs right and y runs down from the top left of the picture."""


class Box(NamedTuple):
    """An immutable rectangle in layout units, whose top left corner is (`x`, `y`).

    Lay out a view by dividing a box, so that it fits any screen. For example, `title, rest =
    box.split_y(120)` takes 120 units off the top, and `rest.columns(2, 1, gap=20)` makes two
    columns, the first twice as wide as the second.
    """

    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> Box:
        """Return a box of this size, centred on a point."""
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def at(self, across: float, down: float) -> Point:
        """Return a point by fractions of the box: (0, 0) is top left, and (1, 1) bottom right."""
        return self.x + self.w * across, self.y + self.h * down

    def inset(self, across: float, down: float | None = None) -> Box:
        """Return the box less a margin: `across` at each side, and `down` at top and bottom.

        `down` defaults to `across`. A negative margin grows the box.
        """
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> Box:
        """Return the box shifted right by `across` units and down by `down` units."""
        return Box(self.x + across, self.y + down, self.w, self.h)

    def within(self, w: float, h: float) -> Box:
        """Return a box with the same centre, cut down to at most this width and height."""
        return Box.around(self.centre, min(w, self.w), min(h, self.h))

    def split_y(self, top: float, gap: float = 0) -> tuple[Box, Box]:
        """Return the upper and the lower part, `gap` units apart.

        `top` is the upper part's height. If it is negative, it gives the lower part's height
        instead: `split_y(-100)` takes 100 units off the bottom.
        """
        x, y, w, h = self
        top = top if top >= 0 else h + top - gap
        return Box(x, y, w, top), Box(x, y + top + gap, w, h - top - gap)

    def split_x(self, left: float, gap: float = 0) -> tuple[Box, Box]:
        """Return the left and the right part, `gap` units apart.

        `left` is the left part's width. If it is negative, it gives the right part's width instead:
        `split_x(-100)` takes 100 units off the right.
        """
        x, y, w, h = self
        left = left if left >= 0 else w + left - gap
        return Box(x, y, left, h), Box(x + left + gap, y, w - left - gap, h)

    def rows(self, *weights: float, gap: float = 0) -> list[Box]:
        """Return rows from the top, `gap` units apart, sharing the height by `weights`."""
        spans = _spans(self.y, self.h, weights, gap)
        return [Box(self.x, y, self.w, h) for y, h in spans]

    def columns(self, *weights: float, gap: float = 0) -> list[Box]:
        """Return columns from the left, `gap` units apart, sharing the width by `weights`."""
        spans = _spans(self.x, self.w, weights, gap)
        return [Box(x, self.y, w, self.h) for x, w in spans]

    def grid(self, count: int, across: int, gap: float = 0) -> list[Box]:
        """Return `count` equal cells, row by row, `gap` apart and at most `across` to a row."""
        across = min(across, count) or 1
        rows = self.rows(*[1] * (-(-count // across) or 1), gap=gap)
        return [cell for row in rows for cell in row.columns(*[1] * across, gap=gap)][:count]


def _spans(start: float, length: float, weights: tuple[float, ...], gap: float) -> list[Point]:
    """Divide a length by weights, and return each part's start and length."""
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    spans = []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans
