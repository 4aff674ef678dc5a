"""Switch debouncing. The caller gives the time of each change, so no clock is read here."""

from math import inf
from typing import NamedTuple


class Timing(NamedTuple):
    """A debouncer's delays, in seconds.

    A change counts once it has lasted `hold`, and no sooner than `quiet` after the last that
    counted.
    """

    hold: float
    quiet: float


WIRED = Timing(hold=0.002, quiet=0.015)
"""The timing for a bare switch on a long wire, which picks up noise and bounces."""

SAMPLED = Timing(hold=0.0, quiet=WIRED.quiet)
"""The timing for a USB encoder. It can bounce, but has no timestamps to measure a short pulse."""

CLEAN = Timing(hold=0.0, quiet=0.0)
"""The timing for keys and software presses, which need no debouncing."""


class Debouncer:
    """A filter from a contact's raw level, `closed`, to its debounced level, `down`."""

    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._quiet_until = -inf
        self.closed = False
        self.changed_at = -inf
        self.down = False
        self.presses = 0
        self.ignored = 0
        """The number of raw edges that were filtered out."""

    @property
    def due(self) -> float:
        """The time at which `down` takes the raw level, unless that changes first."""
        if self.closed == self.down:
            return inf
        return max(self.changed_at + self._timing.hold, self._quiet_until)

    def change(self, at: float) -> None:
        """Record that the raw level flipped at this time."""
        self.closed = not self.closed
        self.changed_at = at
        if self.closed == self.down:
            self.ignored += 2  # This edge, and the one that it undid.

    def settle(self) -> None:
        """Set `down` to the raw level. Call it when the time `due` is reached."""
        self._quiet_until = self.due + self._timing.quiet
        self.down = self.closed
        self.presses += self.down

    def reset(self, down: bool) -> None:
        """Set both the raw and the debounced level at once, without counting a press."""
        self.closed = self.down = down
        self.changed_at = -inf
