"""A die's rotation at each step of its tumble. x is right, y is down and z is towards the viewer.

Steps count back from rest. The last ones tip the die over an edge, and all those before spin it
about a long diagonal. A cube looks the same after a quarter turn of the first kind or a third of
the second, so twenty pictures of a blank die serve for any throw, with the pips drawn on top.
"""

from pygame import Vector3

_STEP = 10
"""Degrees of rotation in one step."""
TIP = 90 // _STEP
"""Steps in the quarter turn over an edge."""
SPIN = 120 // _STEP
"""Steps in a third of a turn about the diagonal."""
PICTURES = TIP + SPIN - 1
"""How many pictures of its blank body each die has."""
REACH = 1.62
"""Half the side of a picture, where the die's own half side is 1."""

_YAWS = (-17, 13)
"""Degrees by which the left and the right die are rotated on the table at rest."""
_TILT = 24
"""Degrees by which the camera is tilted from straight down."""
LIGHT = Vector3(-0.35, -0.62, 0.7).normalize()
"""The direction towards the light."""


def picture_at(step: int) -> int:
    """Return the number of the picture that shows the die's body at this step."""
    if step < TIP:
        return step
    spun = (step - TIP) % SPIN
    return TIP - 1 + spun if spun else 0


def step_of(picture: int) -> int:
    """Return the first step that this picture shows."""
    return picture + (picture >= TIP)


def rotated(vector: Vector3, die: int, step: int) -> Vector3:
    """Rotate a vector on the left (0) or right (1) die into view space. At rest z is its top."""
    vector = vector.rotate_y(min(step, TIP) * _STEP).rotate(max(0, step - TIP) * _STEP, (1, 1, 1))
    return vector.rotate_z(_YAWS[die]).rotate_x(_TILT).rotate_y(_YAWS[die] / -2)
