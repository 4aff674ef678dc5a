"""What the panel reports, as plain values."""

from enum import Enum, auto
from typing import NamedTuple

ROLL = "roll"
SERVICE = "service"
BUTTONS = (ROLL, *(f"p{station}.{colour}" for station in "1234" for colour in ("red", "blue")))
"""All that guests press."""


class Motion(Enum):
    """What a button did. Each DOWN is followed by exactly one UP or LOST."""

    DOWN = auto()
    UP = auto()
    LOST = auto()
    """No longer held, though nobody let go: it stuck, was unplugged, or the window lost focus."""


class Edge(NamedTuple):
    """One motion of one button, and the moment on the panel's clock at which it counted."""

    button: str
    motion: Motion
    at: float


class Reading(NamedTuple):
    """One button as the wiring test shows it. `chatter` counts the edges that were ignored."""

    down: bool = False
    presses: int = 0
    chatter: int = 0
    source: str = ""
