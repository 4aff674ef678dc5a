"""Finding a USB stick with lsblk, and mounting it through udisks for the length of one action.

The installer's polkit rule lets the service's user do that, and nothing else to a drive.
"""

import logging
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

import msgspec

from kiosk.resources.language import N_

TIMEOUT = 45
"""Seconds in which lsblk or udisks must answer."""
FILE_SYSTEMS = ("vfat", "exfat", "ntfs", "ext4")

NO_STICK = N_("No USB stick was found. Put one in, wait a moment, and try again.")
SEVERAL = N_("There is more than one USB stick. Take the others out.")
UNFORMATTED = N_("The stick cannot be read. Format it as FAT32 or exFAT.")
READ_ONLY = N_("The stick is read-only. Unlock it, or try another.")
FULL = N_("The stick is full. Make room on it, or try another.")
FAILED = N_("The stick was pulled out, or is faulty. Put it in and try again.")
NOT_SET_UP = N_("This kiosk is not set up for USB sticks. Run the installer again.")

_COLUMNS = "PATH,TRAN,RO,SIZE,FSTYPE,MOUNTPOINTS"
_UDISKS_FOLDERS = PurePosixPath("/media"), PurePosixPath("/run/media")
"""Where udisks has a folder for each user, in which it mounts."""

log = logging.getLogger(__name__)


class StickError(Exception):
    """The stick cannot be used. The message is for the operator, and is untranslated."""


class _Device(msgspec.Struct):
    """A disk or a partition, as lsblk lists it."""

    path: str
    tran: str | None
    ro: bool
    size: int | None
    fstype: str | None
    mountpoints: list[str | None]
    children: list["_Device"] = []

    def with_parts(self) -> list["_Device"]:
        return [self, *(part for child in self.children for part in child.with_parts())]

    @property
    def mounts(self) -> list[str]:
        return [mount for mount in self.mountpoints if mount]


@contextmanager
def mounted(*, writable: bool) -> Iterator[Path]:
    """Mount the one USB stick, yield its folder, and unmount it. Raises `StickError`.

    Unmounting writes out whatever is still in memory, so the action has failed if that does.
    """
    volume = _volume()
    if writable and volume.ro:
        raise StickError(READ_ONLY)
    if volume.mounts:  # A kiosk that was killed has left it so.
        _udisks("unmount", volume)
    _udisks("mount", volume, "--options", f"{'rw' if writable else 'ro'},noexec,nosuid,nodev")
    try:
        parts = (part for disk in _disks() for part in disk.with_parts())
        if not (mounts := [at for part in parts if part.path == volume.path for at in part.mounts]):
            raise StickError(FAILED)
        yield Path(mounts[0])
    except BaseException:
        with suppress(StickError):
            _udisks("unmount", volume)
        raise
    _udisks("unmount", volume)


def _volume() -> _Device:
    """Return the largest file system on the one USB disk that the system itself does not use."""
    sticks = [disk for disk in _disks() if disk.tran == "usb" and disk.size and not _in_use(disk)]
    if len(sticks) != 1:
        raise StickError(SEVERAL if sticks else NO_STICK)
    if not (volumes := [part for part in sticks[0].with_parts() if part.fstype in FILE_SYSTEMS]):
        raise StickError(UNFORMATTED)
    return max(volumes, key=lambda volume: volume.size or 0)


def _in_use(disk: _Device) -> bool:
    """Return whether any of a disk is mounted other than by udisks, as the boot disk is."""
    mounts = (PurePosixPath(mount) for part in disk.with_parts() for mount in part.mounts)
    return any(mount.parent.parent not in _UDISKS_FOLDERS for mount in mounts)


def _disks() -> list[_Device]:
    listing = _run("lsblk", "--json", "--tree", "--bytes", "--output", _COLUMNS)
    return msgspec.json.decode(listing, type=dict[str, list[_Device]])["blockdevices"]


def _udisks(verb: str, volume: _Device, *options: str) -> None:
    _run("udisksctl", verb, "--block-device", volume.path, "--no-user-interaction", *options)


def _run(*command: str) -> str:
    """Run a command and return its output. If it fails, log why and raise `StickError`."""
    try:
        ended = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        log.warning("%s failed: %s", command[0], error)
        raise StickError(NOT_SET_UP if isinstance(error, OSError) else FAILED) from None
    if ended.returncode:
        log.warning("%s failed: %s", " ".join(command), ended.stderr.strip())
        raise StickError(NOT_SET_UP if "NotAuthorized" in ended.stderr else FAILED)
    return ended.stdout
