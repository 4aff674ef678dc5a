"""The records on disk. Every call here may wait for the disk, and raises when it fails."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from kiosk.records import files, tables
from kiosk.records.backlog import Backlog
from kiosk.records.books import Books
from kiosk.records.copier import Copier
from kiosk.records.entries import Checkpoint
from kiosk.records.faults import is_damage
from kiosk.records.lock import lock

log = logging.getLogger(__name__)


class Vault:
    """After any failure it is shut, and `open` finds out afresh what state the disk is in."""

    def __init__(self, folder: Path, when_copied: Callable[[], None]) -> None:
        self.folder = folder
        self.copier = Copier(folder, when_copied)
        self.recovered = False
        self._store, self._copy = folder / files.STORE, folder / files.COPY
        self._lock: Connection | None = None
        self._db: Connection | None = None
        self._damage: Exception | None = None

    @property
    def is_open(self) -> bool:
        return self._db is not None

    def open(self) -> tuple[Books, bytes | None]:
        """The books and the checkpoint, from a store that is made or replaced if need be."""
        self._lock = self._lock or lock(self.folder)
        if not self._damage:
            try:
                return self._connect()
            except Exception as error:
                if not is_damage(error):
                    raise
                self._damage = error
        self._replace(self._damage)
        return self._connect()

    def salvage(self) -> tuple[Books, bytes | None]:
        """Whatever can be read when `open` has failed."""
        with suppress(Exception):
            return _read(files.latest(self.folder))
        for path in (self._store, self._copy):
            with suppress(Exception):
                return _read(path)
        return Books(), None

    def books(self) -> Books:
        with self._using() as db:
            return tables.read_books(db)

    def write(self, changes: Backlog, batch: bytes) -> None:
        with self._using() as db:
            tables.write(db, changes, batch)
        self.copier.note(changes)

    def start_copy(self) -> None:
        with self._using() as db:
            self.copier.start(tables.progress(db))

    def finish_copy(self) -> None:
        """Making a copy reads every page, so it is also what finds hidden damage."""
        if error := self.copier.finish():
            log.warning("The records could not be copied: %s", error)
            if is_damage(error):
                self._shut(error)

    def close(self) -> None:
        self.finish_copy()
        for connection in (self._db, self._lock):
            if connection:
                connection.close()
        self._db = self._lock = None

    def _connect(self) -> tuple[Books, bytes | None]:
        books, checkpoint = _read(self._store)
        files.check_not_behind(self.folder)
        with files.reading(self._store) as db:
            misnumbered = tables.version_is_damaged(db)
        if misnumbered:
            shelf = files.set_aside(self._store, as_a_copy=True)
            log.warning(
                "%s had a damaged version number. The original is in %s", files.STORE, shelf
            )
        self._db = files.open_to_write(self._store)
        if misnumbered:
            with self._using() as db:
                tables.set_version(db)
        self.copier.note([Checkpoint(checkpoint)])
        return books, checkpoint

    @contextmanager
    def _using(self) -> Iterator[Connection]:
        assert self._db, "the vault is shut"
        try:
            yield self._db
        except Exception as error:
            self._shut(error)
            raise

    def _shut(self, error: Exception) -> None:
        if is_damage(error):
            self._damage = error
        if self._db:
            files.close_untouched(self._db, self._store)
        self._db = None

    def _replace(self, damage: Exception) -> None:
        """Builds a store from the last good copy, if there is one, and what that lacks."""
        self.copier.finish()
        self._set_aside(self._store, damage)
        self._damage = None
        try:
            with files.reading(self._copy) as copy:
                files.publish(copy, self._store, self.copier.lacking)
        except Exception as error:
            if not is_damage(error):
                raise
            self._set_aside(self._copy, error)
            files.publish(None, self._store, self.copier.lacking)

    def _set_aside(self, path: Path, damage: Exception) -> None:
        if shelf := files.set_aside(path):
            log.warning("%s is damaged (%s), and was moved to %s", path.name, damage, shelf)
            self.recovered = True
        elif path == self._store and self._copy.exists():
            log.warning("%s is missing, so its copy takes over", path.name)
            self.recovered = True


def _read(path: Path) -> tuple[Books, bytes | None]:
    with files.reading(path) as db:
        return tables.read_books(db), tables.read_checkpoint(db)
