"""How long the event has been running. A Pi has no clock, so the date is never used.

The time counts from the event's first go, and stands still while the kiosk is off or resting.
"""

from kiosk.stall.measures import GOES
from kiosk.storage.books import Ledger, Measure
from kiosk.storage.changes import Changes

RUNNING = Measure("running milliseconds")
HOUR = 3600.0
_STORED_EVERY = 60.0
"""The most seconds of running time that stay unsaved while nothing else is written."""


def seconds(ledger: Ledger) -> float:
    """Return an event's running time, as far as it has been recorded."""
    return ledger[RUNNING].total() / 1000


def hour(ledger: Ledger) -> int:
    """Return which hour of the event it is, from 1."""
    return 1 + int(seconds(ledger) // HOUR)


class EventTimer:
    """Adds up running time between writes."""

    def __init__(self, now: float) -> None:
        self._counted_to = now
        self._unstored = 0.0

    def advance(self, now: float, ledger: Ledger, *, resting: bool) -> None:
        """Count the time up to `now`, throughout which the kiosk has been `resting` or not."""
        if not ledger[GOES]:
            self._unstored = 0.0
        elif not resting:
            self._unstored += max(0.0, now - self._counted_to)
        self._counted_to = now

    def take(self, *, writing_anyway: bool) -> list[Changes]:
        """Return the change that records the time so far, if it is worth a write."""
        if self._unstored < (1 if writing_anyway else _STORED_EVERY):
            return []
        milliseconds = round(1000 * self._unstored)
        self._unstored = 0.0
        return [RUNNING.add(amount=milliseconds)]
