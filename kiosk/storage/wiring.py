"""What the kiosk has learned about its wiring.

It has a file of its own in the data folder, so that it outlasts any damage to the store.
"""

import logging
from collections.abc import Mapping
from pathlib import Path
from threading import Thread

from msgspec import DecodeError, Struct, json

from kiosk.storage import atomic
from kiosk.storage.folder import NEW_CARD_MARKER, WIRING_FILE

log = logging.getLogger(__name__)


class Learned(Struct, frozen=True):
    """A setting's learned value, and what the settings file said at the time."""

    value: int | None
    in_file: int | None


class Wiring(Struct, frozen=True):
    """The contents of the file."""

    offer: bool
    """Whether the kiosk starts with the offer to learn the wiring."""
    confirmed: bool
    """Whether outputs may be driven."""
    button_pins: frozenset[int]
    """Every GPIO that has read as a button."""
    learned: Mapping[str, Learned]
    """The number of stations and the pins of buttons and lamps, by their settings' keys."""


AS_SET = Wiring(offer=False, confirmed=True, button_pins=frozenset(), learned={})
"""The wiring when nothing has been learned: the settings file's pins are used as they are."""
NEW_CARD = Wiring(offer=True, confirmed=False, button_pins=frozenset(), learned={})


def read_wiring(folder: Path) -> Wiring | None:
    """Return the stored wiring, or None if there is neither the file nor the marker.

    A file that cannot be read counts as a new card, on which no output is driven.
    """
    try:
        if (folder / WIRING_FILE).exists():
            return json.decode((folder / WIRING_FILE).read_bytes(), type=Wiring)
        return NEW_CARD if (folder / NEW_CARD_MARKER).exists() else None
    except (OSError, DecodeError, UnicodeError) as error:
        log.warning("The wiring in %s cannot be read, so outputs are off: %s", folder, error)
        return NEW_CARD


class WiringWriter:
    """Writes the file atomically, on a background thread."""

    def __init__(self, folder: Path | None) -> None:
        self.failed = False
        """Whether the last write failed."""
        self._folder = folder
        self._thread: Thread | None = None

    def save(self, wiring: Wiring) -> None:
        """Start saving the wiring. Saves are written in the order that they were started."""
        if self._folder:
            args = self._folder / WIRING_FILE, wiring, self._thread
            self._thread = Thread(target=self._write, args=args, name="wiring", daemon=True)
            self._thread.start()

    def flush(self, seconds: float) -> None:
        """Wait for the writes to finish, for at most this long."""
        if self._thread:
            self._thread.join(seconds)

    def _write(self, path: Path, wiring: Wiring, earlier: Thread | None) -> None:
        if earlier:
            earlier.join()
        try:
            atomic.write_files({path: json.format(json.encode(wiring, order="sorted"))})
        except OSError as error:
            log.warning("The wiring could not be stored in %s: %s", path, error)
            self.failed = True
        else:
            self.failed = False
