"""One button on one back end: raw levels in, edges out, and nothing while it misbehaves."""

from math import inf

from hardware.chatter import ChatterWatch
from hardware.debounce import CLEAN, Debouncer, Timing
from hardware.edges import Button, Edge, Motion

STUCK = 20.0
"""Seconds held after which a button is set aside."""


class Switch:
    """Appends its edges to `edges_out`, a list shared with its back end's other switches."""

    def __init__(self, button: Button, timing: Timing, edges_out: list[Edge]) -> None:
        self.contact = Debouncer(timing)
        self.set_aside = False
        self._button = button
        self._edges_out = edges_out
        self._can_chatter = timing != CLEAN
        self._chatter = ChatterWatch()
        self._held = False
        self._stuck_at = inf

    @property
    def deadline(self) -> float:
        """The next moment at which time alone changes something."""
        if self._held:
            return min(self.contact.due, self._stuck_at)
        if self.set_aside and not self.contact.down:
            return min(self.contact.due, self._chatter.until)
        return self.contact.due

    def feed(self, closed: bool, at: float) -> None:
        """Take the raw level from `at` onwards. A repeat of the present level means nothing."""
        contact = self.contact
        if closed == contact.closed:
            return
        at = max(at, contact.changed_at)
        self.advance(at)
        if self._can_chatter:
            self._chatter.stayed(contact.closed, contact.changed_at, at)
        contact.change(at)
        self._review(at)
        self.advance(at)

    def advance(self, now: float) -> None:
        """Let time pass, each deadline taking effect at its own moment."""
        while (at := self.deadline) <= now:
            if self.contact.due == at:
                self._settle(at)
            self._review(at)

    def found_closed(self) -> None:
        """Start with the contact closed. Nobody pressed it, so it is set aside until it opens."""
        self.contact.assume(down=True)
        self.set_aside = True

    def lose(self, at: float) -> None:
        """The source has gone: forget its level, and end any press with LOST.

        SDL makes up a release just before it reports lost focus or an unplugged joystick, so a
        release that is still in the outbox is taken to be one of those.
        """
        if self._held:
            self._edges_out.append(Edge(self._button, Motion.LOST, at))
        else:
            mine = [i for i, edge in enumerate(self._edges_out) if edge.button == self._button]
            if mine:
                self._edges_out[mine[-1]] = self._edges_out[mine[-1]]._replace(motion=Motion.LOST)
        self.contact.assume(down=False)
        self._chatter = ChatterWatch()
        self._held = self.set_aside = False

    def _settle(self, at: float) -> None:
        self.contact.settle()
        if self.contact.down:
            self._stuck_at = at + STUCK
            if self._can_chatter:
                self._chatter.pressed(at)

    def _review(self, at: float) -> None:
        down = self.contact.down
        stuck = down and (self.set_aside or at >= self._stuck_at)
        self.set_aside = stuck or at < self._chatter.until
        held = down and not self.set_aside
        if held != self._held:
            self._held = held
            ending = Motion.LOST if self.set_aside else Motion.UP
            self._edges_out.append(Edge(self._button, Motion.DOWN if held else ending, at))
