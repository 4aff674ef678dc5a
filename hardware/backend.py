"""The base class of the panel's input devices."""

import time
from collections.abc import Callable, Mapping
from math import inf

from pygame.event import Event

from hardware.card_reader import CardReader
from hardware.debounce import CLEAN
from hardware.edges import Button, Edge, Feed, Reading
from hardware.switch import Switch

Clock = Callable[[], float]
"""A function that returns the time in seconds.

A live kiosk uses `time.perf_counter`, because on Windows `time.monotonic` moves in steps of 16 ms.
"""
Wake = Callable[[], None]


class Backend:
    """An input device: a set of switches, with any outputs that it drives.

    A subclass feeds raw levels to the switches, and overrides the methods that its device supports.
    """

    timing = CLEAN
    reader: CardReader | None = None
    """What reads cards, if this kind of device can."""

    def __init__(self) -> None:
        self.switches: dict[Button, Switch] = {}
        self.sources: dict[Button, str] = {}
        """Where each button is connected, in words for the wiring test."""
        self.trouble: str | None = None
        """Why the device is not working and how to fix it, or None while it works."""
        self._edges_out: list[Edge] = []
        self._clock: Clock = time.perf_counter
        self._wake: Wake = lambda: None

    def attach(self, clock: Clock, wake: Wake) -> None:
        """Start the device for a panel. Any thread may call `wake` to have `collect` called."""
        self._clock = clock
        self._wake = wake

    def collect(self, now: float) -> list[Edge]:
        """Advance the switches to `now`, and return the edges made since the last call."""
        self._advance(now)
        edges = self._edges_out.copy()
        self._edges_out.clear()
        return edges

    @property
    def deadline(self) -> float:
        """The time at which `collect` must next be called, if no input comes first."""
        return min((switch.deadline for switch in self.switches.values()), default=inf)

    @property
    def alive(self) -> bool:
        """Whether the device is working or can recover. If not, only a restart brings it back."""
        return True

    @property
    def polled(self) -> bool:
        """Whether presses come from a joystick, whose events arrive only when SDL is pumped."""
        return False

    @property
    def faulty(self) -> set[Button]:
        """The buttons that are stuck or chattering."""
        return {button for button, switch in self.switches.items() if switch.faulty}

    @property
    def taking_coins(self) -> bool:
        """Whether a coin acceptor may be in the middle of a train of pulses."""
        return False

    @property
    def feed(self) -> Feed | None:
        """The state of the ticket dispenser, if this kind of device can have one."""
        return None

    def readings(self) -> dict[Button, Reading]:
        """Return a reading, without its source, for each button that has been used."""
        return {
            button: Reading(switch.contact.down, switch.contact.presses, switch.contact.ignored)
            for button, switch in self.switches.items()
        }

    def handle(self, event: Event) -> None:
        """Handle one SDL event."""

    def light(self, lamps: Mapping[Button, bool]) -> None:
        """Switch these lamps on or off."""

    def pulse(self, seconds: float, count: int) -> None:
        """Send `count` pulses of this many seconds on the prize output."""

    def feed_until(self, count: int, jam_seconds: float) -> None:
        """Feed tickets until the dispenser's count reaches this."""

    def accept_coins(self, accept: bool) -> None:
        """Let the coin acceptor take coins, or make it refuse them."""

    def close(self) -> None:
        """Switch everything off and release the device."""

    def _advance(self, now: float) -> None:
        for switch in self.switches.values():
            switch.advance(now)

    def _switch(self, button: Button) -> Switch:
        """Return a button's switch, creating it on first use."""
        if button not in self.switches:
            self.switches[button] = Switch(button, self.timing, self._edges_out)
        return self.switches[button]

    def _lose_all(self) -> None:
        """Reset every switch, ending each press with LOST."""
        for switch in self.switches.values():
            switch.lose(self._clock())
