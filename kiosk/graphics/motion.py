"""Common movements, as values for `Stage.transformed`. With reduced motion each stands still.

They hold no state. Call one on every frame, with `since` as the time at which it starts, on the
clock of `ctx.now`.
"""

import math

from kiosk.graphics.box import Point
from kiosk.graphics.easing import arc, ease_in_out, overshoot, wobble
from kiosk.graphics.stage import Stage

_ON_THE_GROUND = 0.25
"""The share of each bounce that is spent squashed on the ground."""


def pop_in(stage: Stage, since: float, seconds: float = 0.3) -> float:
    """Return a `scale` that is 0 until `since`, and then grows a little past 1 and settles."""
    progress = stage.anim.progress(since, seconds)
    return overshoot(progress) if progress else 0


def squash(stage: Stage, since: float, seconds: float = 0.45, depth: float = 0.25) -> Point:
    """Return a `scale` that flattens, stretches and settles, as on landing on the feet."""
    return _flattened(depth * wobble(stage.anim.progress(since, seconds)))


def bounce(stage: Stage, since: float, height: float, period: float = 0.7) -> tuple[Point, Point]:
    """Return the `scale` and the `move` of something that keeps jumping `height` units."""
    phase = stage.anim.loop(since) / period % 1 if stage.anim.reached(since) else 0
    if phase < _ON_THE_GROUND:
        return _flattened(0.12 * arc(phase / _ON_THE_GROUND)), (0, 0)
    flown = (phase - _ON_THE_GROUND) / (1 - _ON_THE_GROUND)
    return _flattened(-0.06 * abs(math.sin(math.tau * flown))), (0, -height * arc(flown))


def _flattened(share: float) -> Point:
    return 1 + share, 1 / (1 + share)


def shake(stage: Stage, since: float, seconds: float = 0.5, reach: float = 18) -> Point:
    """Return a `move` that jolts up to `reach` units each way, and dies away."""
    progress = stage.anim.progress(since, seconds)
    elapsed, left = progress * seconds, reach * (1 - progress) ** 2
    return left * math.sin(55 * elapsed), 0.6 * left * math.sin(41 * elapsed)


def push_in(
    stage: Stage, since: float, until: float, zoom: float = 1.25, seconds: float = 0.4
) -> float:
    """Return a `scale` that goes from 1 to `zoom` at `since`, and back at `until`.

    Each of the two movements takes `seconds`.
    """
    if stage.anim.reduced_motion:
        return 1
    there, back = (ease_in_out(stage.anim.progress(at, seconds)) for at in (since, until))
    return 1 + (zoom - 1) * there * (1 - back)
