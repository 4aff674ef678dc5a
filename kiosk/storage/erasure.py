"""Erasing forgotten guests from the files, where deleted rows leave their bytes behind.

A file in the data folder lists each `Forgetting` whose erasure is complete. An erasure that is
cut short is therefore done again at the next start.
"""

import shutil
from collections.abc import Collection
from pathlib import Path
from sqlite3 import Connection

from msgspec import DecodeError, json

from kiosk.storage import atomic, files

FILE = "erased.json"


def done(folder: Path) -> set[str]:
    """Return the ids of the `Forgetting`s that have been erased."""
    try:
        return json.decode((folder / FILE).read_bytes(), type=set[str])
    except (OSError, DecodeError, UnicodeError):
        return set()


def mark_done(folder: Path, ids: Collection[str]) -> None:
    """Add to those ids. Raises `OSError`."""
    atomic.write_files({folder / FILE: json.encode(sorted({*done(folder), *ids}))})


def remove_leftovers(folder: Path) -> None:
    """Delete the damaged stores that were set aside, and any store that was left half written."""
    for damaged in files.damaged_folders(folder):
        shutil.rmtree(damaged)
    for name in (files.STORE, files.COPY):
        for draft in folder.glob(f"{name}.draft*"):
            draft.unlink()


def compact(db: Connection) -> bool:
    """Write the store afresh with only its present rows, and empty its log.

    Return False if a reader is still using the log.
    """
    db.execute("VACUUM")
    [(busy, _written, _moved)] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return not busy
