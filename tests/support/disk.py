"""Simulated disk faults for a booth."""

import errno
from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

from kiosk.storage.database import Database


@contextmanager
def stalled_writes(booth):
    """Hold every write until the `with` block ends. The virtual clock runs on regardless."""
    unblocked, write = Event(), Database.write

    def late(*arguments):
        unblocked.wait()
        write(*arguments)

    with patch.object(Database, "write", late), patch.object(booth.store, "flush"):
        try:
            yield
        finally:
            unblocked.set()
    booth.store.flush()


def failing_writes(reason="ENOSPC"):
    """Return a context manager in which every write fails with the named errno."""
    return patch.object(Database, "write", side_effect=OSError(getattr(errno, reason), reason))
