"""How a die is turned at each step of its tumble. x is right, y is down and z is towards the eye.

Steps count back from rest. The last ones tip the die over an edge, and all those before spin it
about a long diagonal. A cube looks the same after a quarter turn of the first kind or a third of
the second, so twenty pictures of a blank die serve for any throw, with the pips laid on top.
"""

from pygame import Vector3

_STEP = 10
TIP = 90 // _STEP
SPIN = 120 // _STEP
PICTURES = TIP + SPIN - 1
REACH = 1.56
"""Half the side of a picture, where the die's own half side is 1."""

_YAWS = (-17, 13)
_TILT = 24
LIGHT = Vector3(-0.35, -0.62, 0.7).normalize()


def picture_at(step: int) -> int:
    if step < TIP:
        return step
    spun = (step - TIP) % SPIN
    return TIP - 1 + spun if spun else 0


def step_of(picture: int) -> int:
    return picture + (picture >= TIP)


def turned(vector: Vector3, die: int, step: int) -> Vector3:
    """A direction on the left (0) or right (1) die, as the eye sees it. At rest z is its top."""
    vector = vector.rotate_y(min(step, TIP) * _STEP).rotate(max(0, step - TIP) * _STEP, (1, 1, 1))
    return vector.rotate_z(_YAWS[die]).rotate_x(_TILT).rotate_y(_YAWS[die] / -2)
