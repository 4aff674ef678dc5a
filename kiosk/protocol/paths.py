"""Where the web process keeps its files."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LONGEST_ADDRESS = 107
"""The bytes of a path that Linux takes as a socket's address."""


def web_folder(data_folder: Path) -> Path:
    """Return the only part of the data folder that the web process writes to."""
    return data_folder / "web"


def uploads_folder(data_folder: Path) -> Path:
    """Return where a picture from a phone waits for the kiosk to read it."""
    return web_folder(data_folder) / "uploads"


def socket_path(data_folder: Path) -> Path:
    """Return where the web process listens. The kiosk connects to it, and listens on nothing."""
    return web_folder(data_folder) / "kiosk.sock"


@contextmanager
def socket_address(path: Path) -> Iterator[str]:
    """Yield the address of the socket at a path. On Linux, a path of any length has one."""
    if sys.platform != "linux" or len(os.fsencode(path)) <= _LONGEST_ADDRESS:
        yield str(path)
    else:
        folder = os.open(path.parent, os.O_PATH)
        try:
            yield f"/proc/self/fd/{folder}/{path.name}"
        finally:
            os.close(folder)


def link_folder(data_folder: Path) -> Path:
    """Return where the web process keeps what other cabinets have sent."""
    return web_folder(data_folder) / "link"
