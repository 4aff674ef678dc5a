"""The USB stick, or the folder that stands for one."""

import errno
import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

from kiosk.host import drives
from kiosk.host.drives import StickError

log = logging.getLogger(__name__)

_REASONS = {
    errno.ENOSPC: drives.FULL,
    errno.EDQUOT: drives.FULL,
    errno.EROFS: drives.READ_ONLY,
    errno.EACCES: drives.READ_ONLY,
}
"""What to tell the operator about an error in writing, by its number."""


class Stick(NamedTuple):
    """Where the stick is: in a `folder`, or on a `usb` port. With neither, none is ever found."""

    folder: Path | None = None
    usb: bool = False
    create: bool = False
    """Whether to create `folder` if it is missing. Otherwise that means no stick is plugged in."""

    @classmethod
    def choose(cls, folder: Path | None, *, usb: bool) -> "Stick":
        """Return the folder that was asked for, or else a real stick, or else a laptop's folder."""
        if folder:
            return cls(folder.absolute())
        return cls(usb=True) if usb else cls(Path.home() / "kiosk-stick", create=True)

    @contextmanager
    def opened(self, *, writable: bool) -> Iterator[Path]:
        """Yield the stick's top folder. Any `OSError` meanwhile is raised as a `StickError`."""
        try:
            with self._mounted(writable) as folder:
                yield folder
        except OSError as error:
            log.warning("The stick failed: %s", error)
            known = _REASONS.get(error.errno or 0) if writable else None
            raise StickError(known or drives.FAILED) from None

    def _mounted(self, writable: bool) -> AbstractContextManager[Path]:
        if self.usb:
            return drives.mounted(writable=writable)
        if self.folder and self.create:
            self.folder.mkdir(exist_ok=True)
        if not (self.folder and self.folder.is_dir()):
            raise StickError(drives.NO_STICK)
        return nullcontext(self.folder)
