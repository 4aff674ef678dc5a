"""Counting a coin acceptor's pulses. The caller gives each duration, so no clock is read here."""

SHORTEST = 0.012
"""Seconds that a pulse, or the gap after it, must last. Mains hum gives only 10 ms."""

LONGEST = 0.5
"""Seconds at which a pulse becomes a held line, and a gap becomes the end of a train."""


class PulseCounter:
    """A filter from the periods for which a line is active or at rest to a count of pulses.

    Time spent active fills a buffer, and time at rest empties it. A pulse begins when it is full
    and ends when it is empty, so bounce or a spike delays a pulse but never splits or hides one.

    A pulse counts at its end, so a held line gives none. There is no limit to the rate.
    """

    def __init__(self) -> None:
        self.count = 0
        self.ignored = 0
        """The number of raw edges that were filtered out."""
        self.held = False
        """Whether the line has been held active, and has not yet had a long rest.

        The gaps in a train of the wrong polarity look like pulses, and this keeps them uncounted.
        """
        self._buffer = 0.0
        self._in_pulse = False
        self._to_count = False
        """Whether the current pulse is to be counted when it ends."""
        self._elapsed = 0.0
        """Seconds since the current pulse or gap began."""

    def start(self, *, active: bool) -> None:
        """Start afresh at this level. A pulse whose beginning was not seen does not count."""
        self._in_pulse, self._buffer = active, SHORTEST * active
        self._elapsed, self._to_count, self.held = 0.0, False, False

    def record(self, *, active: bool, seconds: float) -> None:
        """Record a period at one level, which an edge has just ended."""
        to_change = SHORTEST - self._buffer if active else self._buffer
        self._buffer = min(max(self._buffer + (seconds if active else -seconds), 0.0), SHORTEST)
        if active == self._in_pulse or seconds < to_change:
            self.ignored += 2 * (active != self._in_pulse)  # The edges at both ends of the period.
            self._pass(seconds)
            return
        self._pass(to_change)
        self.end_pulse()
        self._in_pulse = self._to_count = active
        self._elapsed = 0.0
        self._pass(seconds - to_change)

    def end_pulse(self) -> None:
        """Count the current pulse, once. Call it when the line rests, as no edge may follow."""
        self.count += self._to_count and not self.held
        self._to_count = False

    def _pass(self, seconds: float) -> None:
        self._elapsed += seconds
        if self._elapsed >= LONGEST:
            self.held = self._in_pulse
