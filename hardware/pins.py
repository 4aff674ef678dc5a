"""Single gpiozero pins. Its Button and LED would add a thread each, and hide the timestamps."""

from math import inf
from queue import SimpleQueue
from threading import Timer
from typing import Any

from hardware.backend import Clock, Wake
from hardware.switch import Switch

RECHECK = 0.02
"""Seconds after a pin's last edge at which its level is read, in case another went missing."""

OVERDUE = 0.1
"""Seconds to wait for an edge that the level says has happened."""

OLDEST = 1.0
"""A timestamp further back than this means that its clock differs, not that it came late."""

MOCK_HISTORY = 100


class Output:
    """A lamp or the prize output. It starts off."""

    def __init__(self, pin: Any, *, active_high: bool) -> None:
        self._pin = pin
        self._active_high = active_high
        pin.output_with_state(not active_high)
        self._timer: Timer | None = None

    def set(self, on: bool) -> None:
        self._pin.state = on == self._active_high
        _trim_history(self._pin)

    def pulse(self, seconds: float) -> None:
        """Switches on for a while. Another thread ends it, so that a hung caller cannot hold it."""
        if send := getattr(self._pin, "send_pulse", None):
            send(self._active_high, seconds)
            return
        self.rest()
        self.set(True)
        self._timer = Timer(seconds, self.set, [False])
        self._timer.start()

    def rest(self) -> None:
        if self._timer:
            self._timer.cancel()
        self.set(False)


class Input:
    """Feeds a switch from a pin, by the time each edge happened and not the time it arrived."""

    def __init__(
        self, pin: Any, switch: Switch, *, active_low: bool, clock: Clock, wake: Wake
    ) -> None:
        self._pin = pin
        self._switch = switch
        self._active_low = active_low
        self._clock = clock
        self._wake = wake
        self._arrivals: SimpleQueue[tuple[int, float, float]] = SimpleQueue()
        self._skew = 0.0
        self._heard_at = clock()
        self._recheck_at = inf
        self._overdue_at: float | None = None
        pull = "up" if active_low else "down"
        if pin.pull != pull:
            pin.pull = pull
        pin.when_changed = self._changed
        if self._is_closed(pin.state):
            switch.found_closed()

    @property
    def deadline(self) -> float:
        if self._overdue_at is not None:
            return self._overdue_at
        return min(self._switch.deadline, self._recheck_at)

    def advance(self, now: float) -> None:
        """Feed the edges that have come, and let time pass unless the pin says more are coming.

        Without that look at the pin, noise would count as a press whenever its second edge was
        held up on the way.
        """
        self._take_arrivals()
        if self.deadline > now:
            return
        closed = self._is_closed(self._pin.state)
        if closed != self._switch.contact.closed:
            if self._overdue_at is None:
                self._overdue_at = now + OVERDUE
                return
            self._switch.feed(closed, self._heard_at)  # It was lost among the last bounces.
        self._overdue_at = None
        if self._recheck_at <= now:
            self._recheck_at = inf
        self._switch.advance(now)

    def _changed(self, ticks: float, level: int) -> None:
        """Runs on the one callback thread, where an exception would silence every button."""
        factory = self._pin.factory
        self._arrivals.put((level, factory.ticks_diff(factory.ticks(), ticks), self._clock()))
        self._wake()

    def _take_arrivals(self) -> None:
        """lgpio promises no origin for its timestamps, so an impossible age resets `_skew`."""
        arrivals = [self._arrivals.get() for _ in range(self._arrivals.qsize())]
        if not arrivals:
            return
        youngest = min(age for _, age, _ in arrivals)
        if not 0 <= youngest - self._skew <= OLDEST:
            self._skew = youngest
        for level, age, arrived in arrivals:
            self._heard_at = arrived - min(age - self._skew, OLDEST)
            self._switch.feed(self._is_closed(level), self._heard_at)
            self._recheck_at = arrived + RECHECK
        self._overdue_at = None
        _trim_history(self._pin)

    def _is_closed(self, level: int) -> bool:
        return bool(level) != self._active_low


def _trim_history(pin: Any) -> None:
    """A mock pin remembers every change, which over a long run is a leak."""
    del getattr(pin, "states", [])[:-MOCK_HISTORY]
