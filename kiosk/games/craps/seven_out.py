"""The sign that slams down at a seven-out, and says why the round has ended."""

from kiosk.games.api import _
from kiosk.games.kit import close_up
from kiosk.graphics import Box, Stage, darker, theme
from kiosk.graphics.easing import lerp
from kiosk.graphics.stage import cached_drawing

_FALL = 0.14
"""Seconds for which it falls. It lands as the close-up ends."""
_SIZE = 800, 232
"""Its greatest width and height."""


def draw(stage: Stage, room: Box, reason: str, landed: float) -> None:
    """Draw the sign in the middle of `room`, for dice that landed at this time."""
    calm = stage.anim.reduced_motion
    fallen = 1 if calm else stage.anim.progress(landed + close_up.ENDS - _FALL, _FALL)
    with stage.transformed(room.centre, lerp(1.5, 1, fallen**2), alpha=fallen):
        _sign(stage, room.within(*_SIZE), reason)


@cached_drawing
def _sign(stage: Stage, box: Box, reason: str) -> None:
    stage.plate(box, darker(theme.red, 0.5), theme.cream)
    title, below = box.inset(22, 16).split_y(96 if box.h > 200 else 70)
    stage.text(_("Seven out").upper(), title, 88)
    stage.text(reason, below, 44)
