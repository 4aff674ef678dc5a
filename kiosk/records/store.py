"""The records as the loop sees them: always up to date, never waiting, never raising."""

import logging
import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kiosk.records.backlog import Backlog
from kiosk.records.books import Books
from kiosk.records.changes import changes_from
from kiosk.records.entries import Entry, Prize, Score, Unclaimed, Unscore
from kiosk.records.errors import AlreadyRunning
from kiosk.records.faults import Trouble, is_damage, trouble_from
from kiosk.records.vault import Vault

RETRY_AFTER = 5.0
FIRST_COPY_AFTER = 10.0
COPY_EVERY = 300.0
CLOSE_WITHIN = 0.4
OPEN_WITHIN = 8.0

log = logging.getLogger(__name__)


class Store:
    """Keeps entries in memory at once, and on disk from a writer thread.

    With no folder it has neither disk nor thread. `wake` is called from the writer whenever
    `pending` ends or `trouble` changes, and must not raise. Opening raises only `AlreadyRunning`,
    and starts with empty books if the disk does not answer in time.
    """

    def __init__(self, folder: Path | None, *, wake: Callable[[], None] = lambda: None) -> None:
        self.books = Books()
        self.checkpoint: bytes | None = None
        """The game that was in progress, as found at opening."""
        self.pending = False
        """Whether something kept has neither reached the disk nor failed to."""
        self.trouble: Trouble | None = None
        """Why records are not reaching the disk."""
        self._wake = wake
        self._state = threading.Condition()
        self._waiting = Backlog()
        self._batch, self._batch_name = Backlog(), b""
        self._closing = False
        self._copy_due: float | None = time.monotonic() + FIRST_COPY_AFTER
        self._prizes_kept = self._prizes_copied = 0
        """An entry about a prize stays pending until the copy has it too."""
        self._opened = False
        self._refusal: AlreadyRunning | None = None
        self._vault = None if folder is None else Vault(folder, when_copied=self._nudge)
        self._writer: threading.Thread | None = None
        if self._vault:
            self._writer = threading.Thread(
                target=self._run, args=(self._vault,), name="records", daemon=True
            )
            self._writer.start()
            self._wait_until_open()

    @property
    def recovered(self) -> bool:
        """Whether a damaged store has been set aside, at this opening or since."""
        return bool(self._vault and self._vault.recovered)

    def keep(self, *entries: Entry) -> None:
        """Enters these in the books, and sends them to the disk, all or none."""
        changes = list(changes_from(entries))
        with self._state:
            self.books = self.books.after(changes)
            if changes and self._writer and not self._closing:
                self._waiting.extend(changes)
                self._prizes_kept += any(isinstance(each, Prize | Unclaimed) for each in entries)
                self.pending = True
                self._state.notify_all()

    def flush(self, seconds: float | None = None) -> bool:
        """Waits until nothing is pending, or for so many seconds. Says whether nothing is."""
        with self._state:
            return self._state.wait_for(lambda: not self.pending, seconds)

    def close(self) -> None:
        """Writes what is waiting and refreshes the copy, but does not wait long for a slow disk."""
        self._closing = True
        self._nudge()
        if self._writer:
            self._writer.join(CLOSE_WITHIN)

    def _wait_until_open(self) -> None:
        with self._state:
            if not self._state.wait_for(lambda: self._opened, OPEN_WITHIN):
                log.warning("Records are not being kept: the disk is not answering")
                self.trouble = "failed"
        if self._refusal:
            raise self._refusal

    def _nudge(self) -> None:
        with self._state:
            self._state.notify_all()

    # Everything below runs on the writer thread.

    def _open(self, vault: Vault) -> None:
        trouble, found = None, (self.books, self.checkpoint)
        try:
            found = vault.open()
        except Exception as error:
            if isinstance(error, AlreadyRunning) and not self.trouble:
                self._refusal = error
            else:
                trouble = self._diagnose(error, vault)
                found = found if trouble == "newer" else vault.salvage()
        with self._state:
            self.books, self.checkpoint = found[0].after(self._waiting), found[1]
            self.trouble, self._opened = trouble, True
            self._state.notify_all()

    def _run(self, vault: Vault) -> None:
        self._open(vault)
        if self._refusal:
            return
        while not self._closing:
            self._sleep(vault)
            self._save(vault)
            self._tend_copy(vault)
        self._save(vault)
        vault.finish_copy()
        if self._copy_due is not None:
            self._copy_now(vault)
        vault.close()

    def _sleep(self, vault: Vault) -> None:
        timeout = None
        if not vault.is_open:
            timeout = RETRY_AFTER if self.trouble else 0
        elif self._copy_due is not None and not vault.copier.busy:
            timeout = self._copy_due - time.monotonic()
        with self._state:
            self._state.wait_for(
                lambda: self.pending or self._closing or vault.copier.done.is_set(), timeout
            )

    def _save(self, vault: Vault) -> None:
        """Tries to write all that is waiting, and reports how that went."""
        trouble = None
        prizes = self._prizes_kept
        try:
            self._write_past_damage(vault)
            if prizes > self._prizes_copied:
                self._copy_now(vault)
                self._prizes_copied = prizes
        except Exception as error:
            trouble = self._diagnose(error, vault)
        with self._state:
            before = self.trouble, self.pending
            more = bool(self._waiting) or self._prizes_kept > self._prizes_copied
            self.trouble, self.pending = after = trouble, more and not trouble
            self._state.notify_all()
        if after != before:
            self._wake()

    def _write_past_damage(self, vault: Vault) -> None:
        try:
            self._write(vault)
        except Exception as error:
            if not is_damage(error):
                raise
            self._write(vault)

    def _write(self, vault: Vault) -> None:
        reread = not vault.is_open
        if reread:
            vault.open()
        reread |= self._write_batch(vault)  # One that failed goes first, under the same name.
        with self._state:
            self._batch, self._waiting = self._waiting, Backlog()
        self._batch_name = os.urandom(8)
        reread |= self._write_batch(vault)
        if reread:
            books = vault.books()
            with self._state:
                self.books = books.after(self._waiting)

    def _write_batch(self, vault: Vault) -> bool:
        """Returns whether scores changed, since only the disk knows those past the reserve."""
        batch = self._batch
        if batch:
            vault.write(batch, self._batch_name)
            self._batch = Backlog()
            if self._copy_due is None:
                self._copy_due = time.monotonic() + COPY_EVERY
        return any(isinstance(change, Score | Unscore) for change in batch)

    def _tend_copy(self, vault: Vault) -> None:
        if vault.copier.done.is_set():
            vault.finish_copy()
        if self._copy_due is not None and self._copy_due <= time.monotonic():
            self._copy(vault)

    def _copy_now(self, vault: Vault) -> None:
        """Refreshes the copy and waits for it. A store that this finds damaged is rebuilt first."""
        for _attempt in range(2):
            vault.finish_copy()
            if not vault.is_open:
                with suppress(Exception):
                    self._write(vault)
            self._copy(vault)
            vault.finish_copy()
            if vault.is_open:
                return

    def _copy(self, vault: Vault) -> None:
        if vault.is_open and not vault.copier.busy:
            self._copy_due = None
            with suppress(Exception):  # The vault has shut, and opening it again finds out why.
                vault.start_copy()

    def _diagnose(self, error: Exception, vault: Vault) -> Trouble:
        trouble = trouble_from(error, vault.folder)
        if trouble != self.trouble:
            log.warning("Records are not being kept in %s: %s", vault.folder, error)
        return trouble
