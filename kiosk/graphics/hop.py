"""Dice that hop and tumble as a decoration, away from a table."""

from kiosk.graphics import die
from kiosk.graphics.box import Point
from kiosk.graphics.easing import arc
from kiosk.graphics.stage import Stage

_BOUNCE_AT = 0.7
"""The share of a hop after which the die comes down, and bounces once more."""


def hopping_die(
    stage: Stage,
    which: int,
    top: int,
    at: Point,
    finish: die.Finish,
    progress: float,
    height: float,
) -> None:
    """Draw the left (0) or right (1) die in a hop that goes `height` above `at`.

    It is at rest, with the number `top` up, when `progress` is 1.
    """
    if progress < _BOUNCE_AT:
        height *= arc(progress / _BOUNCE_AT)
    else:
        height *= 0.2 * arc((progress - _BOUNCE_AT) / (1 - _BOUNCE_AT))
    step = round((33 + 12 * which) * (1 - progress) ** 1.3)
    die.draw_die(stage, which, top, (at[0], at[1] - height), finish, step=step)
