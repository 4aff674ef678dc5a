"""Opens the source image, and refuses any that is not a whole, unused, 64-bit Lite image."""

import lzma
import os
import re
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, NamedTuple

from card_image import xz
from card_image.errors import ImageError
from card_image.ext4 import Ext4

RELEASES = ("bookworm", "trixie")
SECTOR = 512
_CHUNK = 1 << 20
_FAT_TYPES, _LINUX_TYPE = (0x06, 0x0B, 0x0C, 0x0E), 0x83
_OTHER_FORMATS = {
    b"PK\3\4": "a zip archive",
    b"\x1f\x8b": "a gzip archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive",
}
_WANTED = "Use Raspberry Pi OS Lite (64-bit), Trixie or Bookworm, as an .img or .img.xz file."
_AGAIN = "Download it again."


class _Partition(NamedTuple):
    kind: int
    start: int
    end: int


class Source:
    """An image that the kiosk can be installed in. Offsets and sizes are in bytes, unpacked."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._path = path
        magic = file.read(len(xz.MAGIC))
        if not magic:
            raise self._refusal("is empty", _AGAIN)
        for start, name in _OTHER_FORMATS.items():
            if magic.startswith(start):
                raise self._refusal(f"is {name}", "Unpack it, and give the .img file inside.")
        self._contents = xz.XzFile(file) if magic == xz.MAGIC else _PlainFile(file)
        self.size = self._contents.size
        self.boot_start, self.root_start = self._find_partitions()
        try:
            root = Ext4(lambda offset, size: self._contents.read(self.root_start + offset, size))
            self.release = self._check_system(root)
            self.made = _date_made(root)
        except (ValueError, ArithmeticError, struct.error) as error:
            raise self._refusal(f"has an unreadable root partition: {error}", _AGAIN) from None

    def copy_to(self, path: Path) -> None:
        """Write the unpacked image, with holes where it is blank."""
        blank = bytes(_CHUNK)
        with path.open("xb") as copy:
            for offset in range(0, self.size, _CHUNK):
                if (chunk := self._contents.read(offset, _CHUNK)) != blank:
                    copy.seek(offset)
                    copy.write(chunk)
            copy.truncate(self.size)

    def _find_partitions(self) -> tuple[int, int]:
        table = self._contents.read(0, SECTOR)
        if table[510:] != b"\x55\xaa":
            raise self._refusal("is not a disk image: it has no partition table")
        boot, root, *others = (
            _Partition(kind, first * SECTOR, (first + count) * SECTOR)
            for kind, first, count in struct.iter_unpack("<4xB3xII", table[446:510])
        )
        if boot.kind not in _FAT_TYPES or root.kind != _LINUX_TYPE or any(p.kind for p in others):
            raise self._refusal(
                "is not Raspberry Pi OS, which has one FAT partition and then one Linux partition"
            )
        if self.size < root.end:
            raise self._refusal(f"is cut short: it has {self.size:,} of {root.end:,} bytes", _AGAIN)
        if self._contents.read(boot.start + 510, 2) != b"\x55\xaa":
            raise self._refusal("has an unreadable boot partition", _AGAIN)
        return boot.start, root.start

    def _check_system(self, root: Ext4) -> str:
        """Return the name of the Debian release."""
        about = (root.contents("/etc/os-release") or root.contents("/usr/lib/os-release")).decode()
        fields: dict[str, str] = dict(re.findall(r'^(\w+)="?([^"\n]*)', about, re.MULTILINE))
        # The 32-bit edition has a 64-bit kernel too, so this looks at a program.
        if fields.get("ID") == "raspbian" or root.contents("/usr/bin/dash").startswith(
            b"\x7fELF\1"
        ):
            raise self._refusal("is a 32-bit system, for which pygame-ce has no package")
        if not root.exists("/etc/rpi-issue"):
            name = fields.get("PRETTY_NAME", "an unknown system")
            raise self._refusal(f"is not Raspberry Pi OS, but {name}")
        if (release := fields.get("VERSION_CODENAME", "unnamed")) not in RELEASES:
            raise self._refusal(f"is the {release.title()} release, which is not supported")
        if root.exists("/etc/systemd/system/display-manager.service"):
            raise self._refusal("is a desktop edition, whose desktop would hold the display")
        if root.exists("/opt/red-blue-roll"):
            raise self._refusal("has the kiosk in it already")
        if root.contents("/etc/machine-id").strip() not in (b"", b"uninitialized"):
            raise self._refusal("has been booted, so every card would share its keys and passwords")
        return release

    def _refusal(self, fault: str, advice: str = _WANTED) -> ImageError:
        return ImageError(f"{self._path} {fault}. {advice}")


def _date_made(root: Ext4) -> str | None:
    """Return the date that an image gives itself, as in 2025-10-01."""
    found = re.search(rb"\d{4}-\d\d-\d\d", root.contents("/etc/rpi-issue"))
    return found[0].decode() if found else None


class _PlainFile:
    """An image that is not compressed, read in the same way as an `XzFile`."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.size = file.seek(0, os.SEEK_END)

    def read(self, offset: int, size: int) -> bytes:
        self._file.seek(offset)
        return self._file.read(size)


@contextmanager
def open_source(path: Path) -> Iterator[Source]:
    """Open an image for reading only, and check it."""
    if not path.is_file():
        raise ImageError(
            f"{path} {'is not a file' if path.exists() else 'does not exist'}. {_WANTED}"
        )
    try:
        with path.open("rb") as file:
            yield Source(path, file)
    except lzma.LZMAError as error:
        raise ImageError(f"{path} is cut short or damaged ({error}). {_AGAIN}") from None
