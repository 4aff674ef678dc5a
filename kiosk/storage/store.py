"""The main loop's interface to the records. Recording a change never blocks and never raises."""

import logging
import math
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from kiosk.storage.books import Books
from kiosk.storage.changes import NOTHING, Changes
from kiosk.storage.contest_rows import forgettings
from kiosk.storage.database import Database
from kiosk.storage.errors import AlreadyRunning, Trouble, is_damage, trouble_from

RETRY_AFTER = 5.0
"""Seconds between attempts to reopen the database after a failure."""
FIRST_COPY_AFTER = 10.0
"""Seconds from start-up to the first backup copy."""
COPY_EVERY = 300.0
"""The most seconds from a write to the next backup copy."""
WHOLE_COPY_EVERY = 3600.0
"""The fewest seconds between copies of the whole store. Other backups only add the changes."""

CLOSE_WITHIN = 0.4
"""The most seconds that closing waits for the disk."""
OPEN_WITHIN = 8.0
"""The most seconds that opening waits for the disk."""

_MOST_NEW_ROWS = 200
"""After this many changed rows the books are read again, which folds rows into totals."""

log = logging.getLogger(__name__)


class Store:
    """The books in memory, which change at once, and a thread that writes the changes to disk.

    With no folder it keeps nothing on disk. The thread calls `wake`, which must not raise,
    whenever `pending`, `trouble` or `contest_writes` changes. Opening raises only
    `AlreadyRunning`, and starts with empty books if the disk does not answer in time.
    """

    def __init__(self, folder: Path | None, *, wake: Callable[[], None] = lambda: None) -> None:
        self.folder = folder
        self.books = Books()
        self.pending = False
        """Whether a change is waiting to be written, and its write has not failed."""
        self.contest_writes = 0
        """How many writes of the contest's rows have reached the store, if not yet its copy."""
        self.trouble: Trouble | None = None
        self._wake = wake
        self._state = threading.Condition()
        self._waiting = self._batch = NOTHING
        self._batch_id = b""
        self._new_rows = 0
        self._opened = self._closing = False
        self._lock_error: AlreadyRunning | None = None
        self._copy_due = time.monotonic() + FIRST_COPY_AFTER
        self._whole_copy_due = self._copy_due
        self._erase_due = 0.0
        self._database = folder and Database(folder)
        self._writer = threading.Thread(target=self._run, args=[self._database], daemon=True)
        if self._database:
            self._writer.start()
            with self._state:
                if not self._state.wait_for(lambda: self._opened, OPEN_WITHIN):
                    log.warning("Records are not being kept: the disk is not answering")
                    self.trouble = "failed"
        if self._lock_error:
            raise self._lock_error

    def keep_private(self) -> None:
        """Close the folder to other users of the machine, as it holds a password."""
        with suppress(OSError):
            if self._database and (mode := self._database.folder.stat().st_mode) & 0o007:
                self._database.folder.chmod(mode & 0o7770)

    @property
    def recovered(self) -> bool:
        """Whether a damaged store has been replaced during this run."""
        return bool(self._database and self._database.recovered)

    @property
    def erasing(self) -> bool:
        """Whether guests have been forgotten whose bytes may still be in the files."""
        unwritten = forgettings(self._waiting.contest) or forgettings(self._batch.contest)
        return bool(self._database and (unwritten or self._database.unerased))

    @property
    def cabinet(self) -> str:
        """The cabinet's id, or "" if it could not be stored."""
        return self._database.identity.id if self._database and self._database.identity else ""

    def record(self, *changes: Changes) -> None:
        """Apply the changes to the books, and queue them for the disk as one transaction."""
        if (total := sum(changes, NOTHING)) == NOTHING:
            return
        total += Changes(writes=1)
        with self._state:
            self.books = self.books.after(total)
            if self._database and not self._closing:
                self._waiting += total
                self.pending = True
                self._state.notify_all()

    def flush(self, seconds: float | None = None) -> bool:
        """Wait until nothing is pending, for at most `seconds`. Return False on a time-out."""
        with self._state:
            return self._state.wait_for(lambda: not self.pending, seconds)

    def close(self) -> None:
        """Write the queued changes and refresh the copy, waiting at most `CLOSE_WITHIN`."""
        with self._state:
            self._closing = True
            self._state.notify_all()
        if self._database:
            self._writer.join(CLOSE_WITHIN)

    # Everything below runs on the writer thread.

    def _run(self, database: Database) -> None:
        self._open(database)
        last = bool(self._lock_error)
        while not last:
            due = min(self._copy_due, self._erase_due if database.unerased else math.inf)
            due = due - time.monotonic() if database.connection else RETRY_AFTER
            with self._state:
                self._state.wait_for(lambda: self.pending or self._closing, min(due, COPY_EVERY))
                last = self._closing
            self._save(database, last=last)
        database.close()

    def _open(self, database: Database) -> None:
        """Open the database and load the books, or else whatever can be salvaged."""
        trouble, books = None, Books()
        try:
            books = database.open()
        except Exception as error:
            if isinstance(error, AlreadyRunning) and not self.trouble:
                self._lock_error = error
            elif (trouble := self._diagnose(error, database)) != "newer":
                books = database.salvage()
        with self._state:
            self.books, self.trouble, self._opened = books.after(self._waiting), trouble, True
            self._state.notify_all()

    def _save(self, database: Database, *, last: bool) -> None:
        """Write the queued changes, rebuilding a damaged store if need be. Update `trouble`."""
        trouble = None
        try:
            try:
                self._write(database, last=last)
            except Exception as error:
                if not is_damage(error):
                    raise
                self._write(database, last=last)
        except Exception as error:
            trouble = self._diagnose(error, database)
        with self._state:
            before = self.trouble, self.pending
            self.trouble, self.pending = after = trouble, self._waiting != NOTHING and not trouble
            self._state.notify_all()
        if after != before:
            self._wake()

    def _write(self, database: Database, *, last: bool) -> None:
        """Write the queued changes, and refresh the copy if it is due or this is the last write."""
        if reopened := not database.connection:
            database.open()
        reread = self._write_batch(database)  # First retry a failed batch, with the same id.
        with self._state:
            self._batch, self._waiting, self._batch_id = self._waiting, NOTHING, os.urandom(8)
        reread |= self._write_batch(database)
        if reopened or reread or self._new_rows > _MOST_NEW_ROWS:
            self._reread(database, with_contest=reopened)
        if database.unerased and (last or self._erase_due <= time.monotonic()):
            self._erase(database)
        copy_due = self._copy_due <= time.monotonic() or (last and self._copy_due < math.inf)
        if copy_due and database.connection:
            self._refresh_copy(database)

    def _reread(self, database: Database, *, with_contest: bool) -> None:
        """Replace the books with the disk's, plus the changes that are waiting.

        The contest's rows are usually kept as they are. They are all in memory already, and new
        copies of thousands of them would have to be compared on the main thread.
        """
        books, self._new_rows = database.books(with_contest=with_contest), 0
        with self._state:
            books = books.after(self._waiting)
            kept = Books(replace(books.changes, contest=self.books.changes.contest))
            self.books = books if with_contest else kept

    def _erase(self, database: Database) -> None:
        """Erase forgotten guests from the files, or else try again later. Only damage raises."""
        try:
            database.erase()
        except Exception as error:
            log.warning("The forgotten guests could not be erased: %s", error)
            if is_damage(error):
                raise
        self._erase_due = time.monotonic() + RETRY_AFTER * bool(database.unerased)
        self._wake()

    def _write_batch(self, database: Database) -> bool:
        """Write the current batch, and return whether it changed any scores.

        The books must then be reread, as only the disk has the scores past `tables.SCORES_READ`.
        """
        batch = self._batch
        if batch != NOTHING:
            database.write(batch, self._batch_id)
            self._batch = NOTHING
            self._new_rows += len(batch.rows)
            if batch.contest:  # The board need not wait for the copy.
                self.contest_writes += 1
                self._wake()
            self._copy_due = min(self._copy_due, time.monotonic() + COPY_EVERY * (not batch.urgent))
        return bool(batch.scores or batch.removed)

    def _refresh_copy(self, database: Database) -> None:
        """Refresh the backup copy. Only damage raises, since the store itself has been written."""
        whole = time.monotonic() >= self._whole_copy_due
        try:
            database.refresh_copy(whole=whole)
            self._copy_due = math.inf
            if whole:
                self._whole_copy_due = time.monotonic() + WHOLE_COPY_EVERY
        except Exception as error:
            log.warning("The records could not be copied: %s", error)
            if is_damage(error):
                raise
            self._copy_due = time.monotonic() + COPY_EVERY

    def _diagnose(self, error: Exception, database: Database) -> Trouble:
        """Return the `Trouble` for an error, and log it if it differs from the current one."""
        trouble = trouble_from(error, database.folder)
        if trouble != self.trouble:
            log.warning("Records are not being kept in %s: %s", database.folder, error)
        return trouble
