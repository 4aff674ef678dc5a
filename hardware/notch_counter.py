"""Counting the notches between tickets. The caller gives each duration, so no clock is read."""

SHORTEST = 0.002
"""Seconds that the line must be active for a notch. Anything shorter is noise or bounce."""

REST = 0.03
"""Seconds that the line must rest between two notches. Mains hum gives only 10 ms."""


class NotchCounter:
    """A filter from the edges of a dispenser's notch line to the notches that they stand for.

    A notch counts as it begins, because the motor may stop with the notch still in the sensor.
    """

    def __init__(self, *, active: bool) -> None:
        self.active = active
        self._begun = False
        """Whether a notch may have begun, and has been neither counted nor found to be noise."""
        self._rested = 0.0 if active else REST
        """Seconds at rest since the last notch."""

    @property
    def pending(self) -> bool:
        """Whether the line is in what may be a notch, which has not yet lasted long enough."""
        return self._begun and self.active

    def edge(self, *, active: bool, after: float) -> bool:
        """Record an edge, `after` seconds after the last. Return whether it confirms a notch."""
        self.active = active
        if active:
            self._rested += after
            self._begun = self._rested >= REST
            return False
        if after >= SHORTEST:
            return self.confirm()
        self._begun = False
        return False

    def rest(self) -> bool:
        """Record that the line is at rest with no edge. If that comes late, it still counts."""
        self.active = False
        return False

    def confirm(self) -> bool:
        """Record that the line was active for `SHORTEST`. Return whether it is a new notch."""
        new, self._begun, self._rested = self._begun, False, 0.0
        return new
