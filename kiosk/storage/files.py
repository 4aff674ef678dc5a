"""File operations on the store: opening, locking, copying, and moving damaged files aside.

The log is SQLite's write-ahead log (WAL), and the copy is the store's backup.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from kiosk.storage import atomic, tables
from kiosk.storage.changes import Changes
from kiosk.storage.errors import AlreadyRunning, Damaged, NewerVersion, sqlite_code

STORE = "records.db"
COPY = "records-copy.db"
LOCK = "kiosk.lock"

_SMALL_CACHE = "PRAGMA cache_size = -256"
"""Limits a connection's cache to 256 KiB. The system caches the file anyway."""
_WRITE_FORMAT = 18
"""The offset of the byte in SQLite's header that makes a file read-only when it is over 2."""


def connect(path: Path, options: str, *, timeout: float = 0.2) -> sqlite3.Connection:
    """Return a connection with no implicit transactions, which may be passed to another thread."""
    uri = f"{path.absolute().as_uri()}?{options}"
    return sqlite3.connect(
        uri, uri=True, timeout=timeout, isolation_level=None, check_same_thread=False
    )


@contextmanager
def _as_stored(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield a read-only snapshot of a store, leaving the file and its log unchanged."""
    if not path.is_file() or not path.stat().st_size:
        # Refuse an empty file: SQLite would take it for a new store, and delete its log.
        raise Damaged("the file is missing or empty")
    # With no log nobody is writing, and `immutable` needs no right to make files in the folder.
    options = "mode=ro" if _log(path).exists() else "immutable=1"
    with closing(connect(path, options)) as db:
        db.execute(_SMALL_CACHE)
        db.execute("BEGIN")
        tables.check_version(db)
        yield db


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield a snapshot of a store, which is not changed. Raises `Damaged` or `NewerVersion`.

    The snapshot of an older store is upgraded in memory, and has no saved game.
    """
    with _as_stored(path) as db:
        if not tables.is_old(db):
            yield db
            return
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as upgraded:
            db.backup(upgraded)
            _migrate(upgraded, with_game=False)
            yield upgraded


def upgrade(db: sqlite3.Connection) -> None:
    """Upgrade an older store in one transaction, which is committed only if the result is sound.

    A kill before the commit leaves the old version intact.
    """
    with db:
        db.execute("BEGIN IMMEDIATE")
        _migrate(db, with_game=True)
        # Count the upgrade as a write, so that the old-format copy is seen as older.
        tables.count_writes(db, 1)
        tables.check_every_page(db)


def _migrate(db: sqlite3.Connection, *, with_game: bool) -> None:
    from kiosk.storage import migrations  # Imported late, as few starts need it.

    try:
        migrations.upgrade(db, tables.version(db), with_game=with_game)
    except (ValueError, TypeError, LookupError) as error:
        raise Damaged(f"it cannot be upgraded: {error}") from error


def is_behind(folder: Path) -> bool:
    """Return whether the store lacks writes that its copy has, as after losing its log.

    The copy is read first, since a running kiosk may write to both between the two reads. If the
    copy is damaged or unreadable, the answer is False.
    """
    try:
        with _as_stored(folder / COPY) as copy, _as_stored(folder / STORE) as store:
            if tables.progress(store) >= tables.progress(copy):
                return False
        with read_only(folder / COPY) as copy:
            tables.check_every_page(copy)
    except NewerVersion:
        raise
    except Exception:
        return False
    return True


def lock(folder: Path) -> sqlite3.Connection:
    """Lock the folder against a second kiosk, until the connection is closed or the process dies.

    The lock is a transaction that never ends, because SQLite's file locking works on every system.
    """
    folder.mkdir(parents=True, exist_ok=True)
    db = connect(folder / LOCK, "mode=rwc", timeout=0.05)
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


def open_to_write(path: Path) -> sqlite3.Connection:
    """Return a connection whose commits are durable. Raise if the store cannot be written."""
    db = connect(path, "mode=rw")
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute(_SMALL_CACHE)
        tables.check_writable(db)
    except sqlite3.Error as error:
        close_without_checkpoint(db, path)
        if sqlite_code(error) == sqlite3.SQLITE_READONLY and _write_format(path) > 2:
            raise Damaged("its header forbids writing") from None
        raise
    return db


def _write_format(path: Path) -> int:
    with path.open("rb") as file:
        return file.read(_WRITE_FORMAT + 1)[-1]


def close_without_checkpoint(db: sqlite3.Connection, path: Path) -> None:
    """Close a writing connection, leaving the store and its log as they are.

    A reader is held open meanwhile, since the last connection to close would merge the log into the
    store and delete it.
    """
    with ExitStack() as stack:
        with suppress(sqlite3.Error):
            reader = stack.enter_context(closing(connect(path, "mode=ro")))
            reader.execute("PRAGMA user_version")
        db.close()


def write_store(source: sqlite3.Connection | None, path: Path, changes: Changes) -> None:
    """Write a checked copy of `source`, or else an empty store, with `changes` applied."""
    with atomic.replacing(path) as [draft]:
        _remove_side_files(draft)
        try:
            with closing(connect(draft, "mode=rwc")) as db:
                db.execute("PRAGMA synchronous = OFF")
                db.execute(_SMALL_CACHE)
                if source:
                    source.backup(db)
                else:
                    tables.create(db)
                db.execute("PRAGMA journal_mode = WAL")
                tables.check_every_page(db)
                tables.write(db, changes, None if path.name == COPY else os.urandom(8))
                db.execute("PRAGMA wal_checkpoint")  # Closing does this too, but hides a failure.
        finally:
            _remove_side_files(draft)
        # The old file's log must go before the rename, or SQLite would apply it to the new file.
        atomic.sync(draft)
        _remove_side_files(path)


def quarantine(path: Path) -> Path | None:
    """Move a store's files into a new `damaged-N` folder.

    Return that folder, or None if there are no such files.
    """
    parts = [part for part in _parts(path) if part.exists()]
    if not parts:
        return None
    candidates = (path.with_name(f"damaged-{number}") for number in count(1))
    folder = next(each for each in candidates if not each.exists())
    folder.mkdir()
    for part in parts:
        part.rename(folder / part.name)
    return folder


def damaged_folders(folder: Path) -> list[Path]:
    """Return the folders that `quarantine` has made."""
    found = folder.glob("damaged-*")
    return [each for each in found if each.name.partition("-")[2].isdigit() and each.is_dir()]


def _log(path: Path) -> Path:
    return Path(f"{path}-wal")


def _parts(path: Path) -> tuple[Path, ...]:
    """Return the paths of a store's main file and of SQLite's side files.

    The main file comes first, so that an interrupted move leaves a missing store, and not one that
    looks complete without its log.
    """
    return path, _log(path), Path(f"{path}-shm"), Path(f"{path}-journal")


def _remove_side_files(path: Path) -> None:
    for part in _parts(path)[1:]:
        part.unlink(missing_ok=True)
