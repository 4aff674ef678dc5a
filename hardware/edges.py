"""The names of the buttons, and the input events and readings that the panel reports."""

from enum import Enum, auto
from typing import Final, Literal, NamedTuple, get_args

GuestButton = Literal[
    "roll", "p1.red", "p1.blue", "p2.red", "p2.blue", "p3.red", "p3.blue", "p4.red", "p4.blue"
]
Button = Literal[GuestButton, "service", "credit", "bundle", "coin"]
ButtonKind = Literal["red", "blue", "roll", "service"]

ROLL: Final = "roll"
SERVICE: Final = "service"
CREDIT: Final = "credit"
"""The attendant's button, which adds a credit."""
BUNDLE: Final = "bundle"
"""The attendant's other button, which adds the credits of a bundle."""
COIN: Final = "coin"
"""A coin acceptor, each of whose pulses is a press that is released at once."""
ATTENDANTS: tuple[Button, ...] = CREDIT, BUNDLE
"""The attendant's buttons."""
PAYMENTS: tuple[Button, ...] = *ATTENDANTS, COIN
BUTTONS: tuple[Button, ...] = get_args(GuestButton)
"""The buttons that guests press: Roll, and then each station's red and blue."""


class Motion(Enum):
    """What a button did. Each DOWN is followed by exactly one UP or LOST."""

    DOWN = auto()
    UP = auto()
    LOST = auto()
    """No longer held, though nobody let go: it stuck, was unplugged, or the window lost focus."""


class Edge(NamedTuple):
    """An input event: a button's motion, and the time on the panel's clock at which it counted."""

    button: Button
    motion: Motion
    at: float


class Reading(NamedTuple):
    """A button's state for the wiring test. `chatter` counts the edges that were ignored."""

    down: bool = False
    presses: int = 0
    chatter: int = 0
    source: str = ""


class Feed(NamedTuple):
    """The state of a ticket dispenser."""

    fed: int = 0
    """The tickets that it has fed since the panel was made."""
    fault: Literal["empty", "jam"] | None = None
    """Why it gave up. It is "empty" if the sensor sees no paper, and "jam" if it sees no notch."""
    in_notch: bool = False
    """Whether the notch line is active."""
    connected: bool = False
    """Whether its pins are open."""


class Gesture(NamedTuple):
    """What was done to an unknown button, while the pins are listened to.

    A "down" ends in a "tap", a "hold", "lost" if the button is faulty, or "several" if another
    button goes down before it is up.
    """

    kind: Literal["down", "tap", "hold", "lost", "several"]
    pin: int
