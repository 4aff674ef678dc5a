"""Measured frame timings, and the levels of detail that the kiosk can draw at."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple


class Detail(IntEnum):
    """How much decoration is drawn. No level leaves out anything that a player has to know."""

    LEAST = 0
    """No particles, halos or curtains."""
    LESS = 1
    """A third of the particles."""
    FULL = 2


class Performance(NamedTuple):
    """Recent timings in seconds, each list shortest first."""

    intervals: Sequence[float] = ()
    """From one frame of an animation to the next."""
    work: Sequence[float] = ()
    """The processor time of each frame, which leaves out the wait for vsync."""
    presses: Sequence[float] = ()
    """From a press until its frame was handed to the display."""
    detail: Detail = Detail.FULL
