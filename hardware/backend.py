"""What the panel asks of a source of presses."""

import time
from collections.abc import Callable, Mapping
from math import inf

from pygame.event import Event

from hardware.debounce import CLEAN
from hardware.edges import Button, Edge
from hardware.switch import Switch

Clock = Callable[[], float]
"""`time.perf_counter` in a live kiosk: on Windows `time.monotonic` moves in steps of 16 ms."""
Wake = Callable[[], None]


class Backend:
    """A set of switches. A subclass feeds them, and overrides whatever else it can do."""

    timing = CLEAN

    def __init__(self) -> None:
        self.switches: dict[Button, Switch] = {}
        self.sources: dict[Button, str] = {}
        """Where each button is connected, in words for the wiring test."""
        self.trouble: str | None = None
        self._edges_out: list[Edge] = []
        self._clock: Clock = time.perf_counter
        self._wake: Wake = lambda: None

    def attach(self, clock: Clock, wake: Wake) -> None:
        """Start work for a panel. Any thread may call `wake` to have `collect` called."""
        self._clock = clock
        self._wake = wake

    def collect(self, now: float) -> list[Edge]:
        """Let time pass, and hand over the edges made since the last call."""
        self._advance(now)
        edges = self._edges_out.copy()
        self._edges_out.clear()
        return edges

    @property
    def deadline(self) -> float:
        """When `collect` is next needed, if nothing happens before."""
        return min((switch.deadline for switch in self.switches.values()), default=inf)

    @property
    def alive(self) -> bool:
        """False once only a restart can bring the buttons back."""
        return True

    @property
    def polled(self) -> bool:
        """Whether presses come from a joystick, which is heard only when SDL is pumped."""
        return False

    def handle(self, event: Event) -> None:
        """Look at one SDL event."""

    def light(self, lamps: Mapping[Button, bool]) -> None:
        """Switch these lamps."""

    def pulse(self, seconds: float) -> None:
        """Switch the prize output on for a while."""

    def close(self) -> None:
        """Switch everything off and release the device."""

    def _advance(self, now: float) -> None:
        for switch in self.switches.values():
            switch.advance(now)

    def _switch(self, button: Button) -> Switch:
        if button not in self.switches:
            self.switches[button] = Switch(button, self.timing, self._edges_out)
        return self.switches[button]

    def _lose_all(self) -> None:
        for switch in self.switches.values():
            switch.lose(self._clock())
