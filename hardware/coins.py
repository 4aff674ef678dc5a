"""A coin acceptor's line on a gpiozero pin, each of whose pulses is reported as a press of COIN."""

from math import inf
from queue import SimpleQueue
from typing import Any

from hardware.backend import Clock, Wake
from hardware.edges import COIN, Edge, Motion, Reading
from hardware.pins import OVERDUE, RECHECK, listen, trim_history
from hardware.pulse_counter import LONGEST, PulseCounter


class CoinLine:
    """The acceptor's input. It appends a DOWN and an UP to `edges_out` at the end of each pulse.

    Lengths are measured between the edges' own timestamps, so it does not matter how late the edges
    arrive. The panel's clock only says when to look at a line that has gone quiet.
    """

    def __init__(
        self, edges_out: list[Edge], *, active_low: bool, clock: Clock, wake: Wake
    ) -> None:
        self.deadline = inf
        """The time at which `advance` must next be called, if no edge comes first."""
        self._edges_out = edges_out
        self._active_low = active_low
        self._clock = clock
        self._wake = wake
        self._pin: Any = None
        self._counter = PulseCounter()
        self._reported = 0
        self._held = False
        """Whether the line has been active for too long to be a pulse, and has not rested since."""
        self._arrivals: SimpleQueue[tuple[int, float, float, bool]] = SimpleQueue()
        """The edges queued for the counter: level, timestamp, arrival time and if ignored."""
        self._ignored_until = -inf
        self._ticks = 0.0
        """The timestamp of the last edge, on the pin factory's clock."""
        self._active = False
        self._seen_at = -inf
        """When the line was first seen at the level `_active`."""
        self._checking = False
        """Whether the line has read as steady once, and a second reading is due to confirm it."""

    def open(self, pin: Any) -> None:
        """Start to listen to a pin."""
        self._pin, self._ticks = pin, pin.factory.ticks()
        listen(pin, self._changed, active_low=self._active_low)
        self._see(self._is_active(pin.state), self._clock())
        self._counter.start(active=self._active)
        if not self._active:
            self.deadline = inf

    def close(self) -> None:
        """Report the pulses that have arrived, and stop looking at the pin."""
        self._take_arrivals()
        if not self._active:
            self._counter.end_pulse()
        self._report(self._clock())
        self._pin, self.deadline = None, inf
        self._held = self._active = False

    def ignore_until(self, at: float) -> None:
        """Count no pulse that has an edge between now and this time. Any thread may call it."""
        self._ignored_until = at

    @property
    def faulty(self) -> bool:
        """Whether the line is stuck low.

        A line that stays high is not a fault: a normally-closed acceptor without power rests high.
        """
        return self._held and self._active_low

    @property
    def in_pulse(self) -> bool:
        """Whether the line is active, and has not been so for long enough to count as held."""
        return self._active and not self._held

    @property
    def busy(self) -> bool:
        """Whether a train may be under way, as the line has changed in the last moment."""
        return not self._arrivals.empty() or (self.deadline < inf and not self._held)

    @property
    def reading(self) -> Reading:
        """The line's level, and its counts of pulses and of ignored edges."""
        return Reading(self._active, self._counter.count, self._counter.ignored)

    def advance(self, now: float) -> None:
        """Count the pulses that have ended by `now`."""
        self._take_arrivals()
        if self.deadline <= now:
            self._look(now)
        self._report(now)

    def _look(self, now: float) -> None:
        """Read the level of a line that has gone quiet, to end a pulse or to find a fault.

        A fault needs two readings, because after a delay some edges may still be in the queue.
        """
        active = self._is_active(self._pin.state)
        if active != self._active:
            self._see(active, now)
            return
        if not active:
            self._counter.end_pulse()
        if now < self._seen_at + LONGEST:
            self.deadline = now + RECHECK
        elif active and not self._checking:
            self._checking, self.deadline = True, now + OVERDUE
        else:
            self._held, self.deadline = active, inf

    def _see(self, active: bool, at: float) -> None:
        self._active, self._seen_at, self._checking = active, at, False
        self.deadline = at + RECHECK

    def _changed(self, ticks: float, level: int) -> None:
        """Queue an edge. This runs on the callback thread, and so must not raise."""
        now = self._clock()
        self._arrivals.put((level, ticks, now, now < self._ignored_until))
        self._wake()

    def _take_arrivals(self) -> None:
        """Pass the queued edges to the counter, each as the period that it ends.

        That period's level is taken as the opposite of the edge's, even if a bounce lost an edge.
        """
        for _ in range(self._arrivals.qsize() if self._pin else 0):
            level, ticks, arrived, ignored = self._arrivals.get()
            seconds = self._pin.factory.ticks_diff(ticks, self._ticks)
            self._ticks = ticks
            self._see(self._is_active(level), arrived)
            # Drop the sign: a length is negative if lgpio's clock has changed its origin.
            self._counter.record(active=not self._active, seconds=abs(seconds))
            if ignored:
                self._counter.start(active=self._active)
            self._held = self._counter.held
        trim_history(self._pin)

    def _report(self, now: float) -> None:
        pulse = [Edge(COIN, Motion.DOWN, now), Edge(COIN, Motion.UP, now)]
        self._edges_out += pulse * (self._counter.count - self._reported)
        self._reported = self._counter.count

    def _is_active(self, level: int) -> bool:
        return bool(level) != self._active_low
