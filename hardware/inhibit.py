"""The output that lets a coin acceptor take coins, through its inhibit input or its supply.

High accepts. Low refuses, and so does a pin that nothing drives, as on a Pi that is off or booting.
"""

from math import inf
from threading import Lock, Timer
from typing import Any

from hardware.backend import Clock
from hardware.coins import CoinLine
from hardware.outputs import Output

CHECK_EVERY = 2.0
"""Seconds between a timer's checks that `ask` is still being called."""

SETTLE = 1.0
"""Seconds for which the coin line is ignored after the acceptor's supply is switched."""

START_UP = 3.0
"""Seconds for which an acceptor may hold its line after its supply is switched on."""

RETRY = 30.0
"""Seconds for which a faulty acceptor is left without its supply."""

LONGEST_TRAIN = 7.0
"""The most seconds for which a train of pulses keeps the supply on."""


class Inhibit:
    """The output for an acceptor's inhibit input. It starts by refusing coins.

    A pin keeps its level while the kiosk hangs, so another thread lowers it once `ask` stops.
    """

    def __init__(self, pin: Any, line: CoinLine, clock: Clock) -> None:
        self.faulty = False
        """Whether the acceptor's line is faulty."""
        self.deadline = inf
        """The time at which `advance` must next be called, if nothing else changes first."""
        self._output = Output(pin, active_high=True)
        self._line, self._clock = line, clock
        self._wanted = self._on = False
        self._asked = False
        """Whether `ask` has been called since the timer's last check."""
        self._lock = Lock()
        self._timer: Timer | None = None
        self._timers = 0
        """How many timers have been started. Only the last one's check counts."""

    def ask(self, accept: bool) -> None:
        """Ask to accept coins, or to refuse them. Accepting lasts only while this is repeated."""
        with self._lock:
            self._wanted, self._asked = accept, True
        self.advance(self._clock())

    def advance(self, now: float) -> None:
        """Set the output from the last request and the state of the line."""
        with self._lock:
            # Decide again after a switch, as the new state may have a deadline.
            while (on := self._decide(now)) != self._on:
                self._switch(on)

    def close(self) -> None:
        """Refuse coins at once."""
        with self._lock:
            self._wanted = False
            self._switch(False)

    def _decide(self, now: float) -> bool:
        """Return whether the output should be on, and update `faulty` and `deadline`."""
        self.faulty = self._line.faulty
        # Do not start accepting while the line is active, as it may turn out to be stuck.
        return self._wanted and not self.faulty and (self._on or not self._line.in_pulse)

    def _switch(self, on: bool) -> None:
        self._on = on
        if self._timer:
            self._timer.cancel()
            self._timer = None
        self._output.set(on)
        if on:
            self._start_timer()

    def _start_timer(self) -> None:
        self._asked = False
        self._timers += 1
        self._timer = Timer(CHECK_EVERY, self._check, [self._timers])
        self._timer.start()

    def _check(self, number: int) -> None:
        """Refuse coins if `ask` has not been called since the last check. The timer runs this."""
        with self._lock:
            if not self._on or number != self._timers:
                return
            self._timer = None
            if self._asked:
                self._start_timer()
            else:
                self._wanted = False
                self._switch(False)


class SupplyRelay(Inhibit):
    """The output for a relay on an acceptor's supply.

    Without power an acceptor cannot finish a train or show that a fault has gone, and its line
    may twitch as the power comes and goes.
    """

    def __init__(self, pin: Any, line: CoinLine, clock: Clock) -> None:
        super().__init__(pin, line, clock)
        self._cut_by = inf
        """When the supply is cut even if a train is still under way."""
        self._note_switch()  # Count this as a switch: the supply may have been cut a moment ago.

    def _decide(self, now: float) -> bool:
        self.deadline = inf
        if not self._wanted:
            self.faulty, self._cut_by = False, min(self._cut_by, now + LONGEST_TRAIN)
            return self._on and self._line.busy and self._wait_until(self._cut_by, now)
        self._cut_by = inf
        if not self._on:
            rest = RETRY if self.faulty else SETTLE
            return not self._wait_until(self._switched_at + rest, now)
        if self._wait_until(self._switched_at + START_UP, now):
            return True
        self.faulty = self._line.faulty
        return not self.faulty

    def _wait_until(self, at: float, now: float) -> bool:
        """Return whether a time is still to come, and if so make it the deadline."""
        if now < at:
            self.deadline = at
        return now < at

    def _switch(self, on: bool) -> None:
        self._note_switch()
        super()._switch(on)

    def _note_switch(self) -> None:
        self._switched_at = self._clock()
        self._line.ignore_until(self._switched_at + SETTLE)
