"""Layout. One unit is one pixel on a screen whose short side is 1080."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> Box:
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
        """A point by its shares of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> Box:
        return Box(self.x + across, self.y + down, self.w, self.h)

    def within(self, w: float, h: float) -> Box:
        """The middle of the box, no larger than this."""
        return Box.around(self.centre, min(w, self.w), min(h, self.h))

    def split_y(self, top: float, gap: float = 0) -> tuple[Box, Box]:
        """The upper and the lower part. A negative size is the lower part's."""
        x, y, w, h = self
        top = top if top >= 0 else h + top - gap
        return Box(x, y, w, top), Box(x, y + top + gap, w, h - top - gap)

    def split_x(self, left: float, gap: float = 0) -> tuple[Box, Box]:
        """The left and the right part. A negative size is the right part's."""
        x, y, w, h = self
        left = left if left >= 0 else w + left - gap
        return Box(x, y, left, h), Box(x + left + gap, y, w - left - gap, h)

    def rows(self, *weights: float, gap: float = 0) -> list[Box]:
        spans = _spans(self.y, self.h, weights, gap)
        return [Box(self.x, y, self.w, h) for y, h in spans]

    def columns(self, *weights: float, gap: float = 0) -> list[Box]:
        spans = _spans(self.x, self.w, weights, gap)
        return [Box(x, self.y, w, self.h) for x, w in spans]

    def grid(self, count: int, across: int, gap: float = 0) -> list[Box]:
        """Equal cells, row by row."""
        across = min(across, count)
        rows = self.rows(*[1] * -(-count // across), gap=gap)
        return [cell for row in rows for cell in row.columns(*[1] * across, gap=gap)][:count]


def _spans(start: float, length: float, weights: tuple[float, ...], gap: float) -> list[Point]:
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    spans = []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans
