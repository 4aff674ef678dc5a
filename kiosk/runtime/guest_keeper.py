"""Loads the `guests.csv` beside the settings, and notes which goes count, while guests are on."""

from concurrent.futures import Future

from kiosk.contest import counted
from kiosk.core import ScreenUpdate
from kiosk.core.guest_list import GuestList
from kiosk.runtime.services import Services
from kiosk.storage.books import Measure

_BESIDE = Measure("guest list beside the settings")
"""Has a count for the digest of the list that was last loaded from there, and for no other."""


class GuestKeeper:
    """Reads the list in the background, at the start or when guests are switched on."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._on = False
        self._reading: Future[GuestList] | None = None
        self._noted: object = None

    def due(self) -> bool:
        """Start any reading, and return whether the list is ready to `load`. Call it after a step.

        The first frame is then not kept waiting.
        """
        settings = self._services.autosave.settings
        was_on, self._on = self._on, settings.guests.enabled
        if self._on and not was_on:
            self._reading = self._services.files.read_guest_list(settings.display.font)
        return bool(self._reading and self._reading.done())

    def load(self, update: ScreenUpdate) -> None:
        """Enrol the list's guests, unless it is unchanged or they have been forgotten."""
        reading, self._reading = self._reading, None
        if not reading or reading.exception():  # `Files` has logged it.
            return
        found = update.files.guest_lists["beside"] = reading.result()
        last = update.books.all_time[_BESIDE]
        if not found.guests or found.digest in last:
            return
        from kiosk.operator import (  # The thread that read the list has imported it.
            enrolling,
        )

        if not enrolling.is_forgotten(found, update.books, update.contest):
            enrolling.enrol(found, update)
            update.record(_BESIDE.add(found.digest), *(_BESIDE.add(old, -1) for old in last))

    def follow(self, update: ScreenUpdate) -> None:
        """Note which goes count, once the event has a guest's go."""
        now = update.settings.guests, update.books.event_number
        if self._on and now != self._noted and update.contest.goes:
            self._noted = now
            if changes := counted.note(update.books.event, update.settings):
                update.record(*changes)
