"""A ticket dispenser whose motor runs while its enable line is high, and that reports notches."""

from collections.abc import Callable
from math import inf
from threading import RLock
from typing import Any

from hardware.backend import Clock, Wake
from hardware.edges import Feed
from hardware.notch_counter import SHORTEST, NotchCounter
from hardware.outputs import PulseOutput
from hardware.pins import OVERDUE, listen, trim_history

COAST = 0.25
"""Seconds after the motor stops in which a notch still counts, as its edge may arrive late."""


class Dispenser:
    """The dispenser's two lines. It feeds tickets until its count of them reaches a target.

    The thread that delivers the last notch stops the motor, so that does not wait for the main
    loop. The motor is only ever started for a limited time, which each notch renews, so it also
    stops if Python hangs.
    """

    def __init__(self, *, active_low: bool, clock: Clock, wake: Wake) -> None:
        self._active_low, self._clock, self._wake = active_low, clock, wake
        self._lock = RLock()
        self._notch: Any = None
        self._motor: PulseOutput | None = None
        self._counter = NotchCounter(active=False)
        self._ticks = 0.0
        """The timestamp of the last edge, on the pin factory's clock."""
        self._count = self._target = 0
        self._jam_seconds = 0.0
        self._jams_at = inf
        """When the motor stops unless a notch comes. It is infinite if no ticket is wanted."""
        self._running = False
        self._counts_until = -inf
        """The time until which notches are from the motor, and not from tickets moved by hand."""
        self._look_at = inf
        """When to read the line, to confirm a notch that has not ended."""
        self._looked = False
        self._jammed = False
        self._error: Exception | None = None
        """An exception from the callback thread, for `advance` to raise."""

    def open(self, enable: Any, notch: Any) -> None:
        """Take these pins, with the motor off."""
        with self._lock:
            self._motor = PulseOutput(enable, active_high=True)
            self._notch, self._ticks = notch, notch.factory.ticks()
        listen(notch, self._changed, active_low=self._active_low)
        with self._lock:
            self._counter = NotchCounter(active=self._is_active(notch.state))

    def close(self) -> None:
        """Stop the motor, and forget the target. The count carries on after the next `open`."""
        with self._lock:
            motor, self._motor, self._notch = self._motor, None, None
            self._target, self._running = 0, False
            self._jams_at = self._look_at = inf
            self._counts_until = -inf
            if motor:
                motor.off()

    @property
    def feed(self) -> Feed:
        """The count of tickets, and the state of the dispenser."""
        with self._lock:
            in_notch = self._counter.active
            return Feed(
                fed=self._count,
                fault=("empty" if in_notch else "jam") if self._jammed else None,
                in_notch=in_notch,
                connected=bool(self._motor),
            )

    @property
    def deadline(self) -> float:
        """The time at which `advance` must next be called, if no edge comes first."""
        return min(self._look_at, self._jams_at + (0 if self._running else COAST))

    def feed_until(self, count: int, jam_seconds: float) -> None:
        """Set the target. After a fault, only a target that has been reached is accepted."""
        with self._lock:
            self._jammed &= count > self._count
            if self._motor and not self._jammed:
                self._target, self._jam_seconds = count, jam_seconds
                self._drive(self._clock())

    def advance(self, now: float) -> None:
        """Confirm a notch that has lasted, and give up on one that is overdue."""
        with self._lock:
            error, self._error = self._error, None
            if error:
                raise error
            if self._look_at <= now:
                self._look(now)
            if self._jams_at + COAST <= now:
                self._jammed, self._target = True, 0
            self._drive(now)

    def _look(self, now: float) -> None:
        """Read the line. If it is at rest, the edge that says for how long is late, or lost."""
        if self._is_active(self._notch.state):
            self._take(self._counter.confirm, now)
        elif self._looked:
            self._take(self._counter.rest, now)
        else:
            self._look_at, self._looked = now + OVERDUE, True

    def _changed(self, ticks: float, level: int) -> None:
        """Handle an edge. This runs on the callback thread, and so must not raise."""
        with self._lock:
            if not self._notch:
                return
            try:
                # Drop the sign: a length is negative if lgpio's clock has changed its origin.
                after = abs(self._notch.factory.ticks_diff(ticks, self._ticks))
                self._ticks, active, now = ticks, self._is_active(level), self._clock()
                self._take(lambda: self._counter.edge(active=active, after=after), now)
                self._drive(now)
                trim_history(self._notch)
            except Exception as error:
                self._error = error
        self._wake()

    def _take(self, step: Callable[[], bool], now: float) -> None:
        """Step the counter, and count a ticket if that confirms a notch."""
        if step() and (self._jams_at < inf or now <= self._counts_until):
            self._count += 1
            self._jams_at = inf
        self._look_at = now + SHORTEST if self._counter.pending else inf
        self._looked = False

    def _drive(self, now: float) -> None:
        """Start, renew or stop the motor. It stops for what may be the last notch, to be prompt."""
        if not self._motor:
            return
        renew = self._jams_at == inf
        if self._count >= self._target:
            self._jams_at = inf
        elif renew:
            self._jams_at = now + self._jam_seconds
        run = self._count + self._counter.pending < self._target and now < self._jams_at
        if run and (renew or not self._running):
            self._motor.hold(self._jams_at - now)
        elif self._running and not run:
            self._motor.off()
            self._counts_until = now + COAST
        self._running = run

    def _is_active(self, level: int) -> bool:
        return bool(level) != self._active_low
