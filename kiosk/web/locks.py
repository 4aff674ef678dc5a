"""Lets one web process use a data folder at a time.

One that is run by hand takes the place of the *managed* one, which the kiosk or systemd starts. The
managed one waits until the other has ended.
"""

import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from kiosk.errors import CommandError
from kiosk.protocol.network import web_request_path
from kiosk.protocol.paths import web_folder
from kiosk.storage import files
from kiosk.storage.errors import AlreadyRunning

_GIVES_WAY_WITHIN = 20.0
_PAUSE = 0.25


def _by_hand(folder: Path) -> Path:
    return web_folder(folder) / "by-hand"


def _is_locked(folder: Path) -> bool:
    try:
        if (folder / files.LOCK).exists():
            files.lock(folder).close()
    except AlreadyRunning:
        return True
    return False


def is_running(folder: Path) -> bool:
    """Return whether a web process is using this data folder."""
    return _is_locked(web_folder(folder))


def is_wanted_by_hand(folder: Path) -> bool:
    """Return whether a web process that was run by hand is using the folder, or waiting to."""
    return _is_locked(_by_hand(folder))


@contextmanager
def by_hand(folder: Path) -> Iterator[bool]:
    """Hold the folder, once any managed process has given way. Raises `CommandError`."""
    with ExitStack() as held:
        try:
            held.enter_context(closing(files.lock(_by_hand(folder))))
        except AlreadyRunning:
            raise CommandError(f"`kiosk web` is already running for {folder}.") from None
        deadline = time.monotonic() + _GIVES_WAY_WITHIN
        while not _take(folder, held):
            if time.monotonic() > deadline:
                raise CommandError(f"The kiosk's own `kiosk web` for {folder} does not stop.")
            time.sleep(_PAUSE)
        yield True


@contextmanager
def managed(folder: Path) -> Iterator[bool]:
    """Wait for the folder and hold it. Yield False if the kiosk's request goes first."""
    with ExitStack() as held:
        while wanted := web_request_path(folder).exists():
            if not is_wanted_by_hand(folder) and _take(folder, held):
                break
            time.sleep(4 * _PAUSE)
        yield wanted


def _take(folder: Path, held: ExitStack) -> bool:
    with suppress(AlreadyRunning):
        held.enter_context(closing(files.lock(web_folder(folder))))
        return True
    return False
