"""A disk that goes wrong under a booth."""

import errno
from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

from kiosk.storage.database import Database


@contextmanager
def stalled(booth):
    """No write finishes until the block ends. The virtual clock runs on regardless."""
    moving, write = Event(), Database.write

    def late(*arguments):
        moving.wait()
        write(*arguments)

    with patch.object(Database, "write", late), patch.object(booth.store, "flush"):
        try:
            yield
        finally:
            moving.set()
    booth.store.flush()


def refusing(reason="ENOSPC"):
    """Every write in the block fails."""
    return patch.object(Database, "write", side_effect=OSError(getattr(errno, reason), reason))
