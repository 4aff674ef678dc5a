"""Conversion of one button's raw levels to edges, with none while it is stuck or chattering."""

from math import inf

from hardware.chatter import ChatterDetector
from hardware.debounce import CLEAN, Debouncer, Timing
from hardware.edges import Button, Edge, Motion

STUCK = 20.0
"""Seconds for which a button can be held before it counts as stuck."""


class Switch:
    """One button on one back end. It appends to `edges_out`, a list shared with other switches."""

    def __init__(self, button: Button, timing: Timing, edges_out: list[Edge]) -> None:
        self.contact = Debouncer(timing)
        self.faulty = False
        """Whether the button is ignored because it is stuck or chattering."""
        self._button = button
        self._edges_out = edges_out
        self._can_chatter = timing != CLEAN
        self._chatter = ChatterDetector()
        self._held = False
        self._stuck_at = inf

    @property
    def deadline(self) -> float:
        """The next time at which the switch changes state without further input."""
        if self._held:
            return min(self.contact.due, self._stuck_at)
        if self.faulty and not self.contact.down:
            return min(self.contact.due, self._chatter.until)
        return self.contact.due

    def feed(self, closed: bool, at: float) -> None:
        """Set the raw level from the time `at` onwards. A repeat of the same level is ignored."""
        contact = self.contact
        if closed == contact.closed:
            return
        at = max(at, contact.changed_at)
        self.advance(at)
        if self._can_chatter:
            self._chatter.record_level(contact.closed, contact.changed_at, at)
        contact.change(at)
        self._update_state(at)
        self.advance(at)

    def advance(self, now: float) -> None:
        """Process every deadline up to `now`, each at its own time."""
        while (at := self.deadline) <= now:
            if self.contact.due == at:
                self._settle(at)
            self._update_state(at)

    def start_closed(self) -> None:
        """Start with the contact closed, and ignore it until it opens, since nobody pressed it."""
        self.contact.reset(down=True)
        self.faulty = True

    def lose(self, at: float) -> None:
        """Reset the switch because its device has gone, and end any press with LOST.

        SDL synthesises a release just before it reports lost focus or an unplugged joystick, so a
        release that is still in `edges_out` is changed to LOST.
        """
        if self._held:
            self._edges_out.append(Edge(self._button, Motion.LOST, at))
        else:
            mine = [i for i, edge in enumerate(self._edges_out) if edge.button == self._button]
            if mine:
                self._edges_out[mine[-1]] = self._edges_out[mine[-1]]._replace(motion=Motion.LOST)
        self.contact.reset(down=False)
        self._chatter = ChatterDetector()
        self._held = self.faulty = False

    def _settle(self, at: float) -> None:
        self.contact.settle()
        if self.contact.down:
            self._stuck_at = at + STUCK
            if self._can_chatter:
                self._chatter.pressed(at)

    def _update_state(self, at: float) -> None:
        """Update `faulty`, and append an edge if the button's reported state has changed."""
        down = self.contact.down
        stuck = down and (self.faulty or at >= self._stuck_at)
        self.faulty = stuck or at < self._chatter.until
        held = down and not self.faulty
        if held != self._held:
            self._held = held
            ending = Motion.LOST if self.faulty else Motion.UP
            self._edges_out.append(Edge(self._button, Motion.DOWN if held else ending, at))
