"""Output on single gpiozero pins: a lamp, and an output whose pulses end by themselves."""

from collections import deque
from threading import RLock, Timer
from typing import Any

from hardware.pins import trim_history

AFTER_TRAIN = 0.1
"""Seconds between the last pulse of one train and the first of another that is queued behind it."""


class Output:
    """A pin that is switched on and off. It starts off."""

    def __init__(self, pin: Any, *, active_high: bool) -> None:
        self._pin = pin
        self._active_high = active_high
        pin.output_with_state(not active_high)

    def set(self, on: bool) -> None:
        """Switch the output on or off."""
        self._pin.state = on == self._active_high
        trim_history(self._pin)

    def off(self) -> None:
        """Switch the output off."""
        self.set(False)


class PulseOutput(Output):
    """An output for trains of pulses. Another thread times them, in case the caller hangs.

    On a Pi's own pins that thread is lgpio's, and on any others it is a Python timer.
    """

    def __init__(self, pin: Any, *, active_high: bool) -> None:
        super().__init__(pin, active_high=active_high)
        self._lock = RLock()
        self._steps: deque[tuple[bool, float]] = deque()
        """The state and the length in seconds of each step that the timer has still to take."""
        self._timer: Timer | None = None
        self._sent_wave = False

    def pulse(self, seconds: float, count: int) -> None:
        """Send `count` pulses, with gaps as long as they are, after any that are under way."""
        if count < 1:
            return
        steps = [(True, seconds), (False, seconds)] * count
        steps[-1] = False, AFTER_TRAIN
        self._send(steps)

    def hold(self, seconds: float) -> None:
        """Switch the output on at once for this long, in place of any pulses under way."""
        self._cancel(on=True)
        self._send([(True, seconds), (False, AFTER_TRAIN)])

    def off(self) -> None:
        """Switch the output off, and drop the pulses that have not been sent."""
        self._cancel(on=False)

    def _send(self, steps: list[tuple[bool, float]]) -> None:
        if send := getattr(self._pin, "send_wave", None):
            self._sent_wave = True
            send([(on == self._active_high, length) for on, length in steps])
            return
        with self._lock:
            self._steps += steps
            if not self._timer:
                self._take_step()

    def _cancel(self, *, on: bool) -> None:
        if self._sent_wave:
            self._pin.stop_wave(on == self._active_high)
        with self._lock:
            self._steps.clear()
            if self._timer:
                self._timer.cancel()
            self._timer = None
            self.set(on)

    def _take_step(self) -> None:
        with self._lock:
            self._timer = None
            if self._steps:
                on, seconds = self._steps.popleft()
                self.set(on)
                self._timer = Timer(seconds, self._take_step, [])
                self._timer.start()
