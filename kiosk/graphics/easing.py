"""Easing curves and interpolation.

Each curve takes a progress from 0 to 1, as `stage.anim.progress` returns, and does not clamp it. To
slide something into place, draw it at `lerp_point(start, end, ease_out(progress))`.
"""

import math

from kiosk.graphics.box import Point


def ease_out(progress: float) -> float:
    """Return a value from 0 to 1 that starts fast and slows to a stop (cubic)."""
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    """Return a value from 0 to 1 that starts and ends slowly (smoothstep)."""
    return progress * progress * (3 - 2 * progress)


def overshoot(progress: float) -> float:
    """Return a value from 0 to 1 that goes on to about 1.1 and comes back (ease-out-back)."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def arc(progress: float) -> float:
    """Return the height of something thrown: 0 at both ends, and 1 half way."""
    return 4 * progress * (1 - progress)


def wobble(progress: float) -> float:
    """Return an offset between -1 and 1 that swings to each side twice, and dies away to 0."""
    return math.sin(progress * 4 * math.pi) * (1 - progress)


def lerp(start: float, end: float, progress: float) -> float:
    """Return the number that is `progress` of the way from `start` to `end` (lerp)."""
    return start + (end - start) * progress


def lerp_point(start: Point, end: Point, progress: float) -> Point:
    """Return the point that is `progress` of the way from `start` to `end`."""
    return lerp(start[0], end[0], progress), lerp(start[1], end[1], progress)
