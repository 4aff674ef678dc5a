"""The SQLite store and its backup copy. Every call may block on the disk, or raise."""

import logging
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from kiosk.storage import cabinet, erasure, files, tables
from kiosk.storage.books import Books
from kiosk.storage.changes import NOTHING, Changes, put_checkpoint
from kiosk.storage.contest_rows import forgettings
from kiosk.storage.errors import Damaged, is_damage

log = logging.getLogger(__name__)


class Database:
    """The store and backup copy in one data folder.

    Any failure closes the connection. The next `open` checks the store, and rebuilds it if it is
    damaged.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.recovered = False
        """Whether a damaged store has been replaced."""
        self.identity: cabinet.Identity | None = None
        self.connection: Connection | None = None
        self.unerased: set[str] = set()
        """The ids of the stored `Forgetting`s whose rows may still have bytes in the files."""
        self._store, self._copy = folder / files.STORE, folder / files.COPY
        self._lock: Connection | None = None
        self._damage: Exception | None = None
        self._not_in_copy = NOTHING
        """The changes written since the last backup copy, for rebuilding a damaged store."""

    def open(self) -> Books:
        """Open the store, making or rebuilding it if need be, and return its books."""
        self._lock = self._lock or files.lock(self.folder)
        if not self._damage:
            try:
                return self._connect()
            except Exception as error:
                if not is_damage(error):
                    raise
                self._damage = error
        self._rebuild(self._damage)
        return self._connect()

    def salvage(self) -> Books:
        """Return the books of the store or else its copy, or empty ones. It needs no `open`."""
        for path in (self._store, self._copy):
            with suppress(Exception), files.read_only(path) as db:
                if path == self._copy or not files.is_behind(self.folder):
                    return tables.read_books(db)
        return Books()

    def books(self, *, with_contest: bool = True) -> Books:
        """Read the books from the open store."""
        with self._closing_on_failure() as db:
            return tables.read_books(db, with_contest=with_contest)

    def write(self, changes: Changes, batch: bytes) -> None:
        """Commit the changes to disk. `batch` is a unique id, so that a retry is applied once."""
        with self._closing_on_failure() as db:
            tables.write(db, changes, batch)
        self._not_in_copy += changes
        self.unerased |= {row.id for row in forgettings(changes.contest)}

    def erase(self) -> None:
        """Erase what has been forgotten from every file. A reader may keep it `unerased`."""
        erasure.remove_leftovers(self.folder)
        with self._closing_on_failure() as db:
            compacted = erasure.compact(db)
        if compacted:
            self.refresh_copy(whole=True)
            erasure.mark_done(self.folder, self.unerased)
            self.unerased = set()

    def refresh_copy(self, *, whole: bool) -> None:
        """Bring the backup copy up to date, by adding the latest changes to it if possible.

        With `whole` it is always replaced, which also checks every page of the store for damage.
        """
        with self._closing_on_failure() as db, files.read_only(self._store) as source:
            if tables.progress(source) < tables.progress(db):
                raise Damaged("its log has gone")
            if whole or not self._add_to_copy(tables.progress(source)[0]):
                files.write_store(source, self._copy, put_checkpoint(None))
        self._not_in_copy = put_checkpoint(Books(self._not_in_copy).checkpoint)

    def _add_to_copy(self, writes: float) -> bool:
        """Add the latest changes to the copy if that brings it to `writes`, and return success."""
        lacking = self._not_in_copy + put_checkpoint(None)
        with suppress(Exception), closing(files.open_to_write(self._copy)) as copy:
            if tables.progress(copy)[0] + lacking.writes == writes and not tables.is_old(copy):
                if lacking.writes:
                    tables.write(copy, lacking, os.urandom(8))
                return True
        return False

    def close(self) -> None:
        """Close the store, and release the folder's lock."""
        for connection in (self.connection, self._lock):
            if connection:
                connection.close()

    def _connect(self) -> Books:
        """Check the store, open it for writing, and return its books."""
        with files.read_only(self._store) as db:
            books = tables.read_books(db)
        if files.is_behind(self.folder):
            raise Damaged("it lacks writes that its copy has")
        self.connection = files.open_to_write(self._store)
        with self._closing_on_failure() as db:
            if tables.is_old(db):
                files.upgrade(db)
                books = tables.read_books(db)
                log.info("The records have been upgraded to schema %d", tables.VERSION)
        self._not_in_copy += put_checkpoint(books.checkpoint)
        self.identity = cabinet.identify(self.folder)
        if stored := {row.id for row in forgettings(books.changes.contest)}:
            self.unerased = stored - erasure.done(self.folder)
        return books

    @contextmanager
    def _closing_on_failure(self) -> Iterator[Connection]:
        """Yield the connection. On an error, close it and remember any damage for `open`."""
        assert self.connection, "the database is closed"
        try:
            yield self.connection
        except Exception as error:
            self._damage = error if is_damage(error) else None
            files.close_without_checkpoint(self.connection, self._store)
            self.connection = None
            raise

    def _rebuild(self, damage: Exception) -> None:
        """Replace a damaged store with its copy plus later changes, or else with just those."""
        self._set_aside(self._store, damage)
        cabinet.count_rebuild(self.folder)
        self._damage = None
        try:
            with files.read_only(self._copy) as copy:
                files.write_store(copy, self._store, self._not_in_copy)
            log.warning("%s has taken the place of %s", files.COPY, files.STORE)
            self.recovered = True
        except Exception as error:
            if not is_damage(error):
                raise
            self._set_aside(self._copy, error)
            files.write_store(None, self._store, self._not_in_copy)

    def _set_aside(self, path: Path, damage: Exception) -> None:
        if folder := files.quarantine(path):
            log.warning("%s is damaged (%s), and was moved to %s", path.name, damage, folder)
            self.recovered = True
