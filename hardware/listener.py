"""Listening to many pins at once, to find which one each button is wired to."""

from collections.abc import Iterable
from contextlib import ExitStack, suppress
from math import inf
from typing import Any

from hardware.backend import Clock, Wake
from hardware.debounce import Timing
from hardware.edges import ROLL, Edge, Gesture, Motion
from hardware.numbering import PULLED_UP
from hardware.pins import Input
from hardware.switch import Switch

STEADY = Timing(hold=0.015, quiet=0.015)
"""The timing for a pin with an unknown wire on it. Mains hum is steady for only 10 ms."""
HOLD = 3.0
"""Seconds after which a press is a hold, and no longer a tap."""


class _Line:
    """One pin's input, with a switch of its own. The switch's button is only a placeholder."""

    def __init__(self, pin: Any, *, active_low: bool, clock: Clock, wake: Wake) -> None:
        self.edges: list[Edge] = []
        self.switch = Switch(ROLL, STEADY, self.edges)
        self.input = Input(pin, self.switch, active_low=active_low, clock=clock, wake=wake)
        self._closed_at_start = self.switch.contact.down
        self._started = clock()

    def was_let_go(self) -> bool:
        """Return True, once, when a button that was held as listening began has been released.

        This tells a button from a lamp's driver, which reads as held for ever, or only for the
        moment that its gate takes to charge.
        """
        contact = self.switch.contact
        if not self._closed_at_start or contact.down:
            return False
        self._closed_at_start = False
        return contact.changed_at >= self._started + STEADY.hold


class Listener:
    """Turns presses on a set of pins into gestures. It drives no pin.

    It appends to `gestures`, and adds each pin that behaves as a button to `heard`.
    """

    def __init__(self, gestures: list[Gesture], heard: set[int]) -> None:
        self._gestures, self._heard = gestures, heard
        self._lines: dict[int, _Line] = {}
        self._claims = ExitStack()
        self._down: dict[int, float] = {}
        """When each press began, until it ends or becomes a hold."""
        self._overlapped = False

    def open(
        self, factory: Any, numbers: Iterable[int], *, active_low: bool, clock: Clock, wake: Wake
    ) -> None:
        """Start to listen, leaving out any pin that is busy or has the wrong fixed pull."""
        for number in numbers:
            with suppress(Exception):  # Pin libraries share no base class for their errors.
                pin = factory.pin(number)
                self._claims.callback(_release, pin, number)
                self._lines[number] = _Line(pin, active_low=active_low, clock=clock, wake=wake)

    def close(self) -> None:
        """Release the pins."""
        self._claims.close()

    @property
    def deadline(self) -> float:
        """The time at which `advance` must next be called, if no edge comes first."""
        return min([self._next_hold, *(line.input.deadline for line in self._lines.values())])

    @property
    def _next_hold(self) -> float:
        return min(self._down.values(), default=inf) + HOLD

    def advance(self, now: float) -> None:
        """Add the gestures that have been made by `now`."""
        edges = []
        for number, line in self._lines.items():
            line.input.advance(now)
            edges += [(number, edge) for edge in line.edges]
            line.edges.clear()
            if line.was_let_go():
                self._heard.add(number)
        for number, edge in sorted(edges, key=lambda each: each[1].at):
            self._find_holds(edge.at)
            self._take(number, edge)
        self._find_holds(now)

    def _take(self, number: int, edge: Edge) -> None:
        if edge.motion is Motion.DOWN:
            self._heard.add(number)
            self._overlapped = bool(self._down)
            self._down[number] = edge.at
            self._gestures.append(Gesture("several" if self._overlapped else "down", number))
        elif self._down.pop(number, None) is not None and not self._overlapped:
            self._gestures.append(Gesture("tap" if edge.motion is Motion.UP else "lost", number))

    def _find_holds(self, now: float) -> None:
        for number in [number for number, at in self._down.items() if at + HOLD <= now]:
            del self._down[number]
            if not self._overlapped:
                self._gestures.append(Gesture("hold", number))


def _release(pin: Any, number: int) -> None:
    """Give a pin back the pull that it had at power-on, so that no driver is left pulled up."""
    pin.when_changed = None
    pin.pull = "up" if number in PULLED_UP else "down"
    pin.close()
