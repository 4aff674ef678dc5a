"""Keeps the last good copy of the store."""

import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from sqlite3 import Connection

from kiosk.records import files, tables
from kiosk.records.backlog import Backlog
from kiosk.records.changes import Change
from kiosk.records.entries import Checkpoint
from kiosk.records.errors import Behind


class Copier:
    """Copies on a thread of its own, so that writes go on, and remembers what the copy lacks."""

    def __init__(self, folder: Path, when_done: Callable[[], None]) -> None:
        self._folder = folder
        self._when_done = when_done
        self._thread: threading.Thread | None = None
        self._error: Exception | None = None
        self._copying = Backlog()
        self._later = Backlog()
        self.done = threading.Event()
        """Set while a finished copy waits for `finish`."""

    @property
    def busy(self) -> bool:
        return self._thread is not None

    @property
    def lacking(self) -> list[Change]:
        """What this run has written that is not in the copy."""
        return [*self._copying, *self._later]

    def note(self, written: Iterable[Change]) -> None:
        self._later.extend(written)

    def start(self, written: tuple[float, float]) -> None:
        """Copies the store as it is at this moment, which has to show all that was `written`."""
        with ExitStack() as stack:
            source = stack.enter_context(files.reading(self._folder / files.STORE))
            if tables.progress(source) < written:
                raise Behind("its log has gone")
            self._copying.extend(self._later)
            self._later = Backlog()
            self._thread = threading.Thread(
                target=self._copy, args=(source, stack.pop_all()), name="records-copy", daemon=True
            )
        self._thread.start()

    def finish(self) -> Exception | None:
        """Waits for a copy under way, and returns the error that stopped it, if one did."""
        if self._thread:
            self._thread.join()
        error, self._thread, self._error = self._error, None, None
        self.done.clear()
        return error

    def _copy(self, source: Connection, view: ExitStack) -> None:
        try:
            with view:
                files.publish(source, self._folder / files.COPY, [Checkpoint(None)])
            game = [change for change in self._copying if isinstance(change, Checkpoint)]
            self._copying = Backlog()
            self._copying.extend(game)  # No copy has the game in progress.
        except Exception as error:
            self._error = error
        self.done.set()
        self._when_done()
