"""Detection of chatter: a faulty contact that changes faster than a player can press it."""

from math import inf

from hardware.debounce import WIRED

HAND_RATE = 18
"""A rate, in presses a second, that no player can sustain."""

BURST = 20
"""How many presses above `HAND_RATE` are allowed in a burst before it counts as chatter."""

MIN_STEADY = 0.012
"""Seconds for which a player leaves the level steady between taps. Mains hum gives only 10 ms."""

MAX_UNSTEADY = 1.0
"""Seconds without a steady level after which the contact is faulty."""

RECOVERY_TIME = 2.0
"""Seconds without chatter after which the contact is no longer faulty."""


class ChatterDetector:
    """The chatter detector for one contact, which counts as faulty up to the time `until`."""

    def __init__(self) -> None:
        self.until = -inf
        self._last_steady_at = -inf
        self._steady_level = False
        self._steady_for = 0.0
        self._pressed_at = -inf
        self._excess = 0.0

    def record_level(self, closed: bool, since: float, until: float) -> None:
        """Record a period at one raw level. A short spike does not interrupt a steady period."""
        length = until - since
        if length >= WIRED.hold:
            self._steady_for = length + (self._steady_for if closed == self._steady_level else 0)
            self._steady_level = closed
            if self._steady_for >= MIN_STEADY:
                self._last_steady_at = until
        if until - self._last_steady_at >= MAX_UNSTEADY:
            self.until = until + RECOVERY_TIME

    def pressed(self, at: float) -> None:
        """Record a debounced press. The rate is limited with a leaky bucket."""
        left = max(0.0, self._excess - (at - self._pressed_at) * HAND_RATE)
        self._excess = min(left + 1, 2 * BURST)
        self._pressed_at = at
        if self._excess > BURST:
            self.until = at + RECOVERY_TIME
