"""Checks that the source is a whole, unused, 64-bit image of Raspberry Pi OS Lite."""

import os
import re
import struct
import subprocess
from pathlib import Path
from typing import NamedTuple

from card_image.errors import DOWNLOAD_AGAIN, SourceError

RELEASES = ("bookworm", "trixie")
SECTOR = 512
_FAT_TYPES, _LINUX_TYPE = (0x06, 0x0B, 0x0C, 0x0E), 0x83
_NO_SUCH_FILE = ("File not found by ext2_lookup", "Ext2 inode is not a directory")


class _Partition(NamedTuple):
    kind: int
    start: int
    end: int


class Source:
    """An image that the kiosk can be installed in. Raises `SourceError` for any other.

    `image` is the unpacked file to check, and `name` is the path that messages give for it.
    Offsets and sizes are in bytes.
    """

    def __init__(self, image: Path, name: Path) -> None:
        self._image, self._name = image, name
        self.size = image.stat().st_size
        self.boot_start, self.root_start = self._find_partitions()
        self.release = self._check_system()
        date = re.search(r"\d{4}-\d\d-\d\d", self._text("/etc/rpi-issue"))
        self.made = date[0] if date else None
        """The date that the image gives itself, as in 2025-10-01."""

    def _find_partitions(self) -> tuple[int, int]:
        table = self._sector(0)
        if table[510:] != b"\x55\xaa":
            raise SourceError(self._name, "is not a disk image: it has no partition table")
        boot, root, *others = (
            _Partition(kind, first * SECTOR, (first + count) * SECTOR)
            for kind, first, count in struct.iter_unpack("<4xB3xII", table[446:510])
        )
        if boot.kind not in _FAT_TYPES or root.kind != _LINUX_TYPE or any(p.kind for p in others):
            raise SourceError(
                self._name,
                "is not Raspberry Pi OS, which has one FAT partition and then one Linux partition",
            )
        if self.size < root.end:
            fault = f"is cut short: it has {self.size:,} of {root.end:,} bytes"
            raise SourceError(self._name, fault, DOWNLOAD_AGAIN)
        if self._sector(boot.start)[510:] != b"\x55\xaa":
            raise SourceError(self._name, "has an unreadable boot partition", DOWNLOAD_AGAIN)
        return boot.start, root.start

    def _check_system(self) -> str:
        """Refuse a system that the kiosk cannot use, or return the name of its Debian release."""
        about = self._text("/etc/os-release") or self._text("/usr/lib/os-release")
        fields: dict[str, str] = dict(re.findall(r'^(\w+)="?([^"\n]*)', about, re.MULTILINE))
        # The 32-bit edition has a 64-bit kernel too, so this looks at a program.
        if fields.get("ID") == "raspbian" or self._text("/usr/bin/dash").startswith("\x7fELF\1"):
            fault = "is a 32-bit system, for which pygame-ce has no package"
        elif not self._stat("/etc/rpi-issue"):
            fault = f"is not Raspberry Pi OS, but {fields.get('PRETTY_NAME', 'an unknown system')}"
        elif (release := fields.get("VERSION_CODENAME", "unnamed")) not in RELEASES:
            fault = f"is the {release.title()} release, which is not supported"
        elif self._stat("/etc/systemd/system/display-manager.service"):
            fault = "is a desktop edition, whose desktop would hold the display"
        elif self._stat("/opt/red-blue-roll"):
            fault = "has the kiosk in it already"
        elif self._text("/etc/machine-id").strip() not in ("", "uninitialized"):
            fault = "has been booted, so every card would share its keys and passwords"
        else:
            return release
        raise SourceError(self._name, fault)

    def _sector(self, offset: int) -> bytes:
        with self._image.open("rb") as file:
            file.seek(offset)
            return file.read(SECTOR)

    def _stat(self, path: str) -> str:
        """Return debugfs's description of a file in the root partition, or "" if there is none."""
        found = self._debugfs(f"stat {path}")
        if found and not found.startswith("Inode:"):  # It reports a bad superblock on stdout.
            raise self._unreadable(found.splitlines()[0].partition("!")[0])
        return found

    def _text(self, path: str) -> str:
        """Return the text of a file in the root partition, or "" unless it is a regular file."""
        return self._debugfs(f"cat {path}") if "Type: regular" in self._stat(path) else ""

    def _debugfs(self, request: str) -> str:
        """Run a read-only debugfs request on the root partition, and return its output."""
        # The image goes in as standard input, as debugfs takes any ? in a path to start options.
        with self._image.open("rb") as file:
            done = subprocess.run(
                ["debugfs", "-R", request, f"/dev/stdin?offset={self.root_start}"],
                stdin=file,
                capture_output=True,
                env=os.environ | {"LC_ALL": "C"},
                errors="replace",
            )
        # debugfs exits with 0 after an error, so look at what it prints after its version line.
        errors = done.stderr.splitlines()[1:]
        if done.returncode:
            errors.append(f"debugfs ended with status {done.returncode}")
        if errors and not errors[0].strip().endswith(_NO_SUCH_FILE):
            raise self._unreadable(errors[0].rpartition(": ")[2].partition(" while ")[0])
        return done.stdout

    def _unreadable(self, reason: str) -> SourceError:
        fault = f"has an unreadable root partition: {reason.strip()}"
        return SourceError(self._name, fault, DOWNLOAD_AGAIN)
