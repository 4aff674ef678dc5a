"""Where the players, their steps and the winner's sign go on the podium."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from kiosk.graphics import Box, Point, cast
from kiosk.graphics.props import LOW_MARQUEE, TALL_MARQUEE

_STAR_STEP = 66
"""The height of the step of a player whose score is on the sign."""
_PER_PLACE = 12
"""How much taller a step is than that of the next place down."""
_WIDEST_STEP, _HOST = 440, 300
"""The greatest width of a step with a score on it, and the width that the host needs."""
_HEADROOM = 50
"""How far the rabbit's ears may go above a row of players."""
_CROWNED = cast.HEIGHT + 110
"""The height of the tallest figure, at size 1."""


class Spot(NamedTuple):
    """One player's step, and the size at which they stand on it."""

    step: Box
    size: float

    @property
    def feet(self) -> Point:
        return self.step.centre[0], self.step.y + 4


class Layout(NamedTuple):
    """The podium's areas."""

    spots: list[Spot]
    """One for each player, best first."""
    sign: Box | None = None
    """For the score of a player who is first alone."""
    host: Box | None = None


def lay_out(box: Box, places: Sequence[int], step_height: float) -> Layout:
    """Lay out a podium for these places, best first. A step with a score needs `step_height`."""
    if places.count(1) > 1:
        return Layout(_tied(box, places, step_height))
    others, portrait = places[1:], box.h > box.w
    sign_height = LOW_MARQUEE if others else TALL_MARQUEE
    if portrait:
        star, rest = box.split_y(-sign_height - (step_height + 330 if others else 160))
    else:
        star, rest = box.split_x(max(470, box.w - 1160), 10)
    size = min(cast.STAR, (star.h - _STAR_STEP + 20) / _CROWNED, star.w / 490)
    spot = Spot(star.within(660, star.h).split_y(-_STAR_STEP)[1], size)
    sign, row = rest.split_y(sign_height)
    host = None
    if not (portrait or others):
        if rest.w > 1100:
            rest, host = rest.split_x(-_HOST - 20)
        sign = rest.within(rest.w, sign_height)
    elif not portrait and row.w - len(others) * _WIDEST_STEP > _HOST - 30:
        row, host = row.split_x(-max(_HOST, row.w / 2 * (len(others) == 1)))
    sizes = [cast.MEDIUM] * len(others)
    return Layout([spot, *_row(row, others, sizes, step_height)], sign, host)


def _tied(box: Box, places: Sequence[int], step_height: float) -> list[Spot]:
    """Return the spots when first place is shared: one row or, in portrait, rows of two."""
    across = 2 if box.h > box.w else len(places)
    sizes = [cast.LARGE if place == 1 else cast.MEDIUM for place in places]
    rows = box.rows(*[1] * math.ceil(len(places) / across))
    spots = []
    for number, row in enumerate(rows):
        part = slice(number * across, (number + 1) * across)
        room = row.split_y(_HEADROOM)[1] if number else row  # Or crowns would cover the row above.
        spots += _row(room, places[part], sizes[part], step_height)
    return spots


def _row(box: Box, places: Sequence[int], sizes: Sequence[float], height: float) -> list[Spot]:
    """Return spots side by side, no larger than `sizes`, on steps at least `height` high."""
    columns = box.within(_WIDEST_STEP * len(places), box.h).grid(len(places), 4, gap=4)
    spots = []
    for column, place, size in zip(columns, places, sizes, strict=True):
        above, step = column.split_y(-height - _PER_PLACE * (max(places) - place))
        spots.append(Spot(step, min(size, (above.h + _HEADROOM) / _CROWNED, column.w / 470)))
    return spots
