"""The cabinet's id, which tells its exports from those of other cabinets.

It has a file of its own in the data folder, so that it outlasts any damage to the store.
"""

import logging
import os
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from kiosk.storage import atomic

FILE = "cabinet.json"
CARD = "/sys/dev/block/{major}:{minor}/../device/cid"
"""The sysfs path of the serial number of a partition's SD card, which identifies a cloned card."""

_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""The letters of an id.

Without vowels it spells no word, and without digits a spreadsheet does not take it for a number.
"""

log = logging.getLogger(__name__)


class Identity(Struct, frozen=True):
    """The contents of the file."""

    id: str
    card: str = ""
    """The serial number of the SD card on which the id was made, if it was made on one."""
    rebuilds: int = 0
    """How many times the store has been rebuilt. A rebuild can lower its count of writes."""


def id_from(data: bytes) -> str:
    """Return an id such as `KXTR-BNMW`, made from the first eight of these bytes."""
    letters = "".join(_LETTERS[byte % len(_LETTERS)] for byte in data[:8])
    return f"{letters[:4]}-{letters[4:]}"


def identify(folder: Path) -> Identity | None:
    """Return the cabinet's identity, or None if it has none and none can be stored.

    One is made on first use, and again if the folder has been copied to another SD card.
    """
    known, card = stored(folder), _card(folder)
    if known and card in ("", known.card):
        return known
    return _store(Identity(id_from(os.urandom(8)), card), folder)


def count_rebuild(folder: Path) -> None:
    """Add one to the count of rebuilds, which orders exports when the count of writes goes back."""
    if known := stored(folder):
        _store(replace(known, rebuilds=known.rebuilds + 1), folder)


def _card(folder: Path) -> str:
    """Return the serial number of the SD card that holds a folder, or "" if it is not on one."""
    try:
        device = folder.stat().st_dev
        return Path(CARD.format(major=os.major(device), minor=os.minor(device))).read_text().strip()
    except (OSError, AttributeError):  # Windows has no `os.major`.
        return ""


def stored(folder: Path) -> Identity | None:
    """Return the identity in a folder, if it has one."""
    try:
        return json.decode((folder / FILE).read_bytes(), type=Identity)
    except (OSError, DecodeError, UnicodeError):
        return None


def _store(identity: Identity, folder: Path) -> Identity | None:
    try:
        atomic.write_files({folder / FILE: json.encode(identity)})
    except OSError as error:
        log.warning("The cabinet's id could not be stored in %s: %s", folder, error)
        return None
    with suppress(OSError):
        (folder / FILE).chmod(0o644)  # Let the kiosk read the file even if root made it.
    return identity
