"""The pot: a heap of coins that goes to whoever scores, or drops through the floor."""

from collections.abc import Sequence

from kiosk.graphics import Point, Stage, props
from kiosk.graphics.easing import arc, ease_in_out, lerp_point

HEIGHT = 170
"""How far below the floor a heap is out of sight, in units."""

_COIN = 0.8
_ROWS = (5, 4, 4, 3, 2)
_PLACES = [
    (58 * (coin - (coins - 1) / 2) + (coin + 2 * row) * 7 % 9 - 4, -22 - 23 * row)
    for row, coins in enumerate(_ROWS)
    for coin in range(coins)
]
"""Where each coin lies, from the middle of the heap's base. The lowest come first."""
_LEAVES_AFTER, _APART, _FLIGHT = 0.35, 0.03, 0.6
"""Seconds from the result until the first coin leaves, between coins, and for each in the air."""


def heap(stage: Stage, at: Point) -> None:
    """Draw the whole pot, standing on `at`."""
    stage.repeat_part(props.PROPS, "coin-flat", (_place(at, each) for each in _PLACES), _COIN)


def paid_out(stage: Stage, at: Point, takers: Sequence[Point], since: float) -> None:
    """Draw the pot flying in equal shares to these points, after the result at `since`.

    If there are none it falls, so draw the floor afterwards.
    """
    lying: list[Point] = []
    landed: list[Point] = []
    flying: tuple[list[Point], ...] = [], [], [], []
    for count, place in enumerate(reversed(_PLACES)):
        start = _place(at, place)
        flown = stage.anim.progress(since + _LEAVES_AFTER + count * _APART, _FLIGHT)
        if takers:
            across, down = _PLACES[count // len(takers)]
            end, height = _place(takers[count % len(takers)], (0.62 * across, 0.8 * down)), 400
        else:
            end, height = (start[0] + place[0] / 2, at[1] + HEIGHT / 2), 150
        x, y = lerp_point(start, end, ease_in_out(flown))
        if flown == 0:
            lying.insert(0, start)
        elif flown < 1:
            flying[(count + int(6 * flown)) % 4].append((x, y - height * arc(flown)))
        elif takers:
            landed.append(end)
    stage.repeat_part(props.PROPS, "coin-flat", lying + landed, _COIN)
    for turn, places in enumerate(flying):
        stage.repeat_part(props.PROPS, f"coin-{turn}", places, _COIN)


def stack(stage: Stage, coins: int, at: Point) -> None:
    """Draw a single column of coins, standing on `at`."""
    places = (_place(at, (coin * 7 % 5 - 2, -18 - 15 * coin)) for coin in range(coins))
    stage.repeat_part(props.PROPS, "coin-flat", places, _COIN)


def _place(base: Point, offset: Point) -> Point:
    return base[0] + offset[0], base[1] + offset[1]
