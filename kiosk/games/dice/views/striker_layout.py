"""Where the parts of the high striker go. It stands upright or, in a low box, lies on its side."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kiosk.graphics import Box, Point, cast
from kiosk.graphics.easing import lerp

MOST_RUNGS, MOST_RUNGS_LYING = 4, 3
"""How many prizes there is room for."""
_POLE, _BELL, _FLOOR = 34, 84, 26


class Striker(NamedTuple):
    """The areas of a high striker."""

    upright: bool
    pole: Box
    bell: Point
    cards: tuple[Box, ...]
    """One for each prize, smallest first."""
    consolation: Box | None
    stops: tuple[float, ...]
    """How far along the pole's axis an empty bank, the starting bank and each mark are."""
    lanes: tuple[float, ...]
    """Where each player's feet are on the other axis."""
    size: float
    """The size of the players' figures."""

    @property
    def crowded(self) -> bool:
        """Whether there is no room for a tag under each card."""
        return not self.upright or any(
            low.y - high.bottom < 44 for low, high in pairwise(self.cards)
        )

    def along(self, amount: float, amounts: tuple[int, ...]) -> float:
        """Return where a bank is, given the `amounts` at the `stops`. It stays at the last."""
        for (low, start), (high, end) in pairwise(zip(amounts, self.stops, strict=True)):
            if amount < high:
                return lerp(start, end, (amount - low) / (high - low))
        return self.stops[-1]

    def feet(self, lane: int, along: float) -> Point:
        """Return where a player stands. If it is upright, their hand is level with their bank."""
        if self.upright:
            return self.lanes[lane], along - cast.HELD[1] * self.size
        return along - 14 * lane, self.lanes[lane]


def is_upright(box: Box) -> bool:
    """Return whether a box is tall enough for the striker to stand in."""
    return box.w <= 1.5 * box.h


@lru_cache(8)
def lay_out(box: Box, rungs: int, players: int) -> Striker:
    """Return the striker for this many prizes and players. The marks are evenly spaced."""
    return (_upright if is_upright(box) else _lying)(box, rungs, players)


def _upright(box: Box, rungs: int, players: int) -> Striker:
    climbers, rest = box.split_x(box.w * (0.28 if players == 1 else 0.33))
    shaft, column = rest.split_x(_POLE, 12)
    size = min(0.27, climbers.w / (400 + 70 * (players - 1)))
    ladder, foot = column.split_y(_BELL - 24)[1].split_y(-max(118, 0.24 * box.h))
    rows = ladder.rows(*[1] * rungs, gap=14)[::-1]
    cards = tuple(row.within(row.w, 150) for row in rows)
    ground = box.bottom - _FLOOR + 6 + cast.HELD[1] * size
    marks = [card.centre[1] for card in cards]
    near, far = shaft.x + 4 - cast.HELD[0] * size, climbers.x + 130 * size
    return Striker(
        upright=True,
        pole=shaft.split_y(_BELL - 10)[1].split_y(-_FLOOR)[0],
        bell=(shaft.centre[0], box.y + _BELL / 2),
        cards=cards,
        consolation=foot.split_y(-_FLOOR - 12)[0].split_y(26)[1].split_y(-min(foot.h - 64, 104))[1],
        stops=(ground, lerp(ground, marks[0], 0.35), *marks),
        lanes=tuple(lerp(near, far, lane / max(1, players - 1)) for lane in range(players)),
        size=size,
    )


def _lying(box: Box, rungs: int, players: int) -> Striker:
    top, below = box.split_y(100)
    cards = tuple(top.split_x(96)[1].columns(*[1] * rungs, gap=8))
    pole = below.split_y(-_POLE + 6)[1].split_x(-_BELL + 24)[0]
    start = box.x + 20 + 14 * players
    marks = [card.centre[0] for card in cards]
    return Striker(
        upright=False,
        pole=pole,
        bell=(box.right - _BELL / 2, box.bottom - _BELL / 2),
        cards=cards,
        consolation=None,
        stops=(start, lerp(start, marks[0], 0.35), *marks),
        lanes=(pole.y + 6,) * players,
        size=(below.h - _POLE + 10) / cast.HEIGHT,
    )
