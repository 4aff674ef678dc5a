"""The push in on the last die of a throw, while it rocks and as it falls.

It depends only on the throw's times, so it is the same for every hidden face.
"""

from contextlib import AbstractContextManager

from kiosk.games.kit.throw import USUAL, Throw
from kiosk.graphics import Box, Point, Stage, die
from kiosk.graphics.easing import ease_in_out, lerp

_PUSH, _HOLD, _PULL = 0.28, 0.16, 0.26
"""Seconds in which the view pushes in, stays on the die that has fallen, and pulls out."""
ENDS = _HOLD + _PULL
"""Seconds after the dice land at which the view is back."""
_IN_PLACE, _LARGEST = 1.3, 1.9
"""The last die's scale where it lies, and its greatest scale in a box of its own."""
_ASIDE = 0.25
"""How far the last die moves as it grows where it lies, to clear the first, in die sizes."""
_FIRST_DIE = 0.68
"""The first die's size in a close-up, as a share of the last one's."""


def happens(stage: Stage, throw: Throw) -> bool:
    """Return whether this throw has a close-up. One whose last die decides nothing has none."""
    return throw.rocking >= USUAL and not stage.anim.reduced_motion


def nearness(stage: Stage, throw: Throw) -> float:
    """Return how far the view has pushed in, from 0 to 1."""
    if not happens(stage, throw) or throw.phase in ("shaking", "flying"):
        return 0.0
    if throw.phase == "landing":
        return ease_in_out(stage.anim.progress(throw.since, _PUSH))
    return 1 - ease_in_out(stage.anim.progress(throw.landed + _HOLD, _PULL))


def of_die(
    stage: Stage, throw: Throw, which: int, landing: Point, box: Box | None
) -> AbstractContextManager[None]:
    """Return the transform for the first (0) or the last (1) die, which lands on `landing`.

    The dice move to fill `box`. With none, the last die grows where it lies.
    """
    near, size = nearness(stage, throw), die.die_size(stage)
    if not (box and near):
        aside = near * which * size * _ASIDE * (throw.count - 1)
        return stage.transformed(landing, lerp(1, _IN_PLACE, near * which), move=(aside, 0))
    largest = min(_LARGEST, 1.05 * box.h / size, 0.48 * box.w / size)
    scale = largest if which else max(1, largest * _FIRST_DIE)
    across = (0.36 if which else -0.66) if throw.count == 2 else 0
    x, y = box.centre[0] + across * size * largest, box.centre[1] + 0.08 * size * largest
    move = near * (x - landing[0]), near * (y - landing[1])
    return stage.transformed(landing, lerp(1, scale, near), move=move)
