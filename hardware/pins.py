"""Input on single gpiozero pins.

gpiozero's Button and LED are not used, as they would add a thread each and hide the timestamps.
"""

from collections.abc import Callable
from math import inf
from queue import SimpleQueue
from typing import Any

from hardware.backend import Clock, Wake
from hardware.switch import Switch

RECHECK = 0.02
"""Seconds after a pin's last edge at which its level is read, in case an edge was missed."""

OVERDUE = 0.1
"""Seconds to wait for a missing edge, once the pin's level shows that there has been one."""

OLDEST = 15.0
"""The greatest believable age of an edge, in seconds. An older timestamp is on another clock.

Edges are held up for as long as the main thread keeps the GIL, and lose their order beyond this.
It is less than `STUCK`, so that a wrong timestamp cannot make a button count as stuck.
"""

MOCK_HISTORY = 100
"""The number of past states left on a mock pin."""


class Input:
    """A button's pin. It feeds a switch with the time each edge happened, not when it arrived."""

    def __init__(
        self, pin: Any, switch: Switch, *, active_low: bool, clock: Clock, wake: Wake
    ) -> None:
        self._pin = pin
        self._switch = switch
        self._active_low = active_low
        self._clock = clock
        self._wake = wake
        self._arrivals: SimpleQueue[tuple[int, float, float]] = SimpleQueue()
        """The level, age and arrival time of each edge that is not yet fed to the switch."""
        self._skew = 0.0
        """The offset, in seconds, to subtract from the age that the pin factory gives an edge."""
        self._last_edge_at = clock()
        self._recheck_at = inf
        self._overdue_at: float | None = None
        listen(pin, self._changed, active_low=active_low)
        if self._is_closed(pin.state):
            switch.start_closed()

    @property
    def deadline(self) -> float:
        """The time at which `advance` must next be called, if no edge comes first."""
        if self._overdue_at is not None:
            return self._overdue_at
        return min(self._switch.deadline, self._recheck_at)

    def advance(self, now: float) -> None:
        """Feed the queued edges to the switch, and advance it to `now`.

        If the pin's level shows that an edge is still on its way, the switch is not advanced yet.
        Otherwise noise would count as a press whenever its second edge was delayed.
        """
        self._take_arrivals()
        if self.deadline > now:
            return
        closed = self._is_closed(self._pin.state)
        if closed != self._switch.contact.closed:
            if self._overdue_at is None:
                self._overdue_at = now + OVERDUE
                return
            self._switch.feed(closed, self._last_edge_at)  # The edge was lost in the last bounces.
        self._overdue_at = None
        if self._recheck_at <= now:
            self._recheck_at = inf
        self._switch.advance(now)

    def _changed(self, ticks: float, level: int) -> None:
        """Queue an edge.

        This runs on the single callback thread, where an exception would disable every button.
        """
        factory = self._pin.factory
        self._arrivals.put((level, factory.ticks_diff(factory.ticks(), ticks), self._clock()))
        self._wake()

    def _take_arrivals(self) -> None:
        """Feed the queued edges to the switch.

        lgpio does not define the origin of its timestamps, so an impossible age resets `_skew`.
        """
        arrivals = [self._arrivals.get() for _ in range(self._arrivals.qsize())]
        if not arrivals:
            return
        youngest = min(age for _, age, _ in arrivals)
        if not 0 <= youngest - self._skew <= OLDEST:
            self._skew = youngest
        for level, age, arrived in arrivals:
            self._last_edge_at = arrived - min(age - self._skew, OLDEST)
            self._switch.feed(self._is_closed(level), self._last_edge_at)
            self._recheck_at = arrived + RECHECK
        self._overdue_at = None
        trim_history(self._pin)

    def _is_closed(self, level: int) -> bool:
        return bool(level) != self._active_low


def listen(pin: Any, changed: Callable[[float, int], None], *, active_low: bool) -> None:
    """Pull an input to its resting level, and have `changed` called with each edge."""
    pull = "up" if active_low else "down"
    if pin.pull != pull:
        pin.pull = pull
    pin.when_changed = changed


def trim_history(pin: Any) -> None:
    """Trim a mock pin's list of past states, which would leak memory over a long run."""
    del getattr(pin, "states", [])[:-MOCK_HISTORY]
