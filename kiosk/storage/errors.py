"""Storage errors, and the functions that classify them."""

import errno
import os
import sqlite3
from pathlib import Path
from typing import Literal

import msgspec

from kiosk.errors import CommandError

Trouble = Literal["full", "read-only", "newer", "failed", "overlay"]
"""The reason that records are not being saved."""

_NEARLY_FULL = 1024 * 1024
"""Free bytes below which an unexplained I/O error is put down to a full disk."""


class RecordsError(CommandError):
    """The records cannot be used. The message says why, in plain words."""


class AlreadyRunning(RecordsError):
    """Another kiosk is using this data folder."""


class NewerVersion(RecordsError):
    """A later version of the kiosk wrote this store."""


class Damaged(RecordsError):
    """The file is not an intact store."""


def sqlite_code(error: Exception) -> int | None:
    """Return SQLite's primary result code, if the error has one."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


def is_damage(error: Exception) -> bool:
    """Return whether the fault is in the file's contents, so that trying again cannot help."""
    if isinstance(error, sqlite3.OperationalError):
        # A table or a column is missing, or (with no code) stored text is not UTF-8.
        return sqlite_code(error) in (sqlite3.SQLITE_ERROR, None)
    if isinstance(error, sqlite3.Error):
        return sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, Damaged | msgspec.DecodeError | UnicodeDecodeError)


def trouble_from(error: Exception, folder: Path) -> Trouble:
    """Return the reason to give the operator for an error with the records in this folder."""
    code, number = sqlite_code(error), getattr(error, "errno", None)
    if isinstance(error, NewerVersion):
        return "newer"
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return "full"
    if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES):
        return "read-only"
    if code not in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR):
        return "failed"
    # SQLite gives no reason when it cannot make or grow one of its side files, so ask the disk.
    import shutil

    try:
        free = shutil.disk_usage(folder).free
    except OSError:
        return "failed"
    if not os.access(folder, os.W_OK):
        return "read-only"
    return "full" if free < _NEARLY_FULL else "failed"
