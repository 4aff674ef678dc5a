"""Keeps a second kiosk out of the folder."""

import sqlite3
from pathlib import Path

from kiosk.records.errors import AlreadyRunning
from kiosk.records.faults import sqlite_code
from kiosk.records.files import LOCK, connect, set_aside


def lock(folder: Path) -> sqlite3.Connection:
    """Holds the folder until the connection is closed or the process dies.

    A transaction that never ends borrows SQLite's file locking, which works on every system.
    """
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOCK
    if path.is_dir():
        set_aside(path)
    elif path.exists() and path.stat().st_size:
        # Emptied and not replaced, since another kiosk may be holding this very file.
        path.write_bytes(b"")
    db = connect(path, "mode=rwc", patience=0.05)
    try:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN EXCLUSIVE")
        db.execute("PRAGMA user_version = 1")  # Fails on a read-only file, where BEGIN does not.
    except sqlite3.Error as error:
        db.close()
        if sqlite_code(error) == sqlite3.SQLITE_BUSY:
            raise AlreadyRunning(
                f"Another kiosk is already running with its records in {folder}. "
                "Stop it first, or give this one another --data-dir."
            ) from None
        raise
    return db
