"""Works the ticket dispenser from the books, and keeps the books in step with what it feeds."""

from hardware.panel import Panel
from kiosk.core import ScreenUpdate
from kiosk.core.screen_context import Command
from kiosk.stall import tickets

AHEAD = 2
"""The most tickets that come out before the disk has them. A power cut pays those again."""
DISK_PATIENCE = 30.0
"""Seconds for which tickets wait for a disk that is not answering, as it may only be slow."""


class Payout:
    """Pays the tickets that are owed. Call `count` before each step is saved, and `feed` after."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._counted = panel.feed.fed
        """The dispenser's count, as far as the books have it."""
        self._target = 0
        self._testing = False
        """Whether the next ticket is a test."""
        self._started = False
        self._disk_answered = 0.0
        """When the disk was last known not to have failed."""

    def count(self, update: ScreenUpdate, *, setting_up: bool) -> None:
        """Record the tickets that have come out, and any reason to stop.

        `setting_up` is true while the wiring is being learned.
        """
        feed = self._panel.feed
        new, self._counted = feed.fed - self._counted, feed.fed
        if new and self._testing:
            tickets.count_test(update)
            new, self._testing = new - 1, False
        if new:
            tickets.count_paid(new, update)
        self._testing |= Command.TEST_TICKET in update.commands
        starting, self._started = not self._started, True
        if starting or update.trouble != "failed":
            self._disk_answered = update.now
        if not (self._testing or tickets.paying(update.books)):
            return
        if stop := feed.fault or self._obstacle(update, starting=starting, setting_up=setting_up):
            tickets.set_stop(stop, update)
            self._testing = False
        elif starting:
            tickets.resume(update)

    def _obstacle(
        self, update: ScreenUpdate, *, starting: bool, setting_up: bool
    ) -> tickets.Stop | None:
        """Return why the motor must not run, if there is a reason outside the dispenser."""
        # Pins that cannot be opened are retried, as they may not be ready just after a boot.
        if not self._panel.feed.connected and not self._panel.trouble:
            return "absent"
        slow = update.trouble == "failed" and update.now < self._disk_answered + DISK_PATIENCE
        if update.trouble not in (None, "overlay") and not slow:
            return "disk"
        # Older records, or an overlay that forgets, may list tickets that have been paid.
        doubtful = starting and (update.recovered or update.trouble)
        return "held" if setting_up or doubtful else None

    def feed(self, update: ScreenUpdate) -> None:
        """Let the dispenser feed what the disk says is owed, at most `AHEAD` tickets at a time."""
        owed = tickets.owed(update.books) if tickets.paying(update.books) else 0
        wanted = self._counted + owed + self._testing
        if not update.writing and update.trouble in (None, "overlay"):
            self._target = min(wanted, self._counted + AHEAD)
        self._target = min(self._target, wanted)
        self._panel.feed_until(self._target, update.settings.tickets.jam_seconds)
