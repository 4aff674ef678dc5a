"""Easing: each curve takes a progress from 0 to 1."""

import math

from kiosk.graphics.box import Point


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """Arrives, goes a little too far, and comes back."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def arc(progress: float) -> float:
    """Up to 1 and down again, like something thrown."""
    return 4 * progress * (1 - progress)


def wobble(progress: float) -> float:
    """Side to side, dying away."""
    return math.sin(progress * 4 * math.pi) * (1 - progress)


def blend(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def between(start: Point, end: Point, progress: float) -> Point:
    return blend(start[0], end[0], progress), blend(start[1], end[1], progress)
