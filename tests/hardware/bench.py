"""Test benches: a `Panel` on a virtual clock, with or without gpiozero's mock pins."""

from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from gpiozero.pins.mock import MockFactory, MockPin

from hardware.gpio import Gpio
from hardware.panel import Panel

BUTTONS = {"roll": 17, "p1.red": 5, "p1.blue": 6}
LAMPS = {"roll": 22, "p1.red": 12}
PRIZE = 25
COIN = 4
INHIBIT = 11
PINS = BUTTONS | {"credit": 2, "coin": COIN}
"""Every input that a test can drive."""


class Bench:
    """A panel on a virtual clock, and the edges that it has reported.

    Durations are in milliseconds. The clock counts whole microseconds so as not to drift.
    """

    def __init__(self):
        self.microseconds = 1_000_000_000
        self.edges = []

    def clock(self):
        return self.microseconds / 1e6

    def start(self, *backends):
        """Create the panel with these back ends, and return the bench."""
        self.panel = Panel(backends, clock=self.clock)
        return self

    def skip(self, ms):
        """Advance the clock without polling the panel, as when the loop is busy."""
        self.microseconds += round(ms * 1000)

    def run(self, ms=0):
        """Advance the clock, then collect the panel's edges."""
        self.skip(ms)
        self.edges += self.panel.wait(0)

    def motions(self, button="roll"):
        """Poll the panel, and return the motions of all of one button's edges so far."""
        self.run()
        return [edge.motion for edge in self.edges if edge.button == button]


class DelayablePin(MockPin):
    """A mock pin whose edges can be delivered late, or with skewed timestamps."""

    def _call_when_changed(self):
        edge = (self.when_changed, self._last_change + self.factory.skew, self._state)
        self.factory.pending.append(edge)
        if not self.factory.delayed:
            self.factory.deliver()


class DelayableFactory(MockFactory):
    """A mock pin factory that queues edges while `delayed`, and adds `skew` seconds to each."""

    def __init__(self):
        super().__init__(pin_class=DelayablePin)
        self.pending = []
        self.delayed = False
        self.skew = 0.0

    def deliver(self):
        """Pass each queued edge to its callback."""
        while self.pending:
            callback, ticks, level = self.pending.pop(0)
            callback(ticks, level)


class WiredBench(Bench):
    """A bench whose buttons and lamps are on mock pins."""

    def __init__(self):
        super().__init__()
        self.factory = DelayableFactory()

    def gpio(self, **options):
        """Return a GPIO back end on the mock pins. `options` override the default wiring."""
        wiring = {"buttons": BUTTONS, "lamps": LAMPS, "prize": PRIZE, "factory": self.factory}
        return Gpio(**wiring | options)

    def pin(self, number):
        return self.factory.pin(number)

    def set(self, closed, button="roll"):
        """Close or open a button's contact."""
        pin = self.pin(PINS[button])
        if closed:
            pin.drive_low()
        else:
            pin.drive_high()

    def play(self, *durations, button="roll"):
        """Close the contact for the first duration, open it for the second, and so on."""
        for index, ms in enumerate(durations):
            self.set(index % 2 == 0, button)
            self.run(ms)


class Timers:
    """A stand-in for `threading.Timer`, whose timers a test fires one at a time."""

    def __init__(self):
        self.running = []

    def __call__(self, seconds, function, arguments):
        timer = seconds, partial(function, *arguments)
        return SimpleNamespace(
            start=lambda: self.running.append(timer), cancel=lambda: self.running.remove(timer)
        )

    def run_out(self, pin):
        """Fire every timer in turn. Return the pin's level during each, and its seconds."""
        steps = []
        while self.running:
            seconds, fire = self.running.pop(0)
            steps.append((pin.state, seconds))
            fire()
        return steps


def fake_timers():
    """Return a context manager that yields the `Timers` of the prize output."""
    return patch("hardware.outputs.Timer", Timers())


@contextmanager
def wired_bench():
    """Yield a `WiredBench` whose clock also timestamps the mock pins' edges."""
    bench = WiredBench()
    with patch("gpiozero.pins.mock.monotonic", bench.clock):
        yield bench
