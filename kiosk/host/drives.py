"""Finding a USB stick with lsblk, and mounting it through udisks for the length of one action.

The installer's polkit rule lets the service's user do that, and nothing else to a drive.
"""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

import msgspec

from kiosk.host.commands import CommandFailed, CommandMissing, run
from kiosk.resources.language import N_

TIMEOUT = 45
"""Seconds in which lsblk or udisks must answer."""
FILE_SYSTEMS = ("vfat", "exfat", "ntfs", "ext4")

NO_STICK = N_("No USB stick was found. Put one in, wait a moment, and try again.")
SEVERAL = N_("There is more than one USB stick. Take the others out.")
UNFORMATTED = N_("The stick cannot be read. Format it as FAT32 or exFAT.")
MAC_FORMAT = N_(
    "The stick is in a format that only a Mac uses. Format it as exFAT, or try another."
)
ENCRYPTED = N_("The stick is encrypted. Try one that needs no password.")
ONLY_SYSTEM = N_("The stick is for starting a computer, and has no place for files. Try another.")
NOT_EJECTED = N_(
    "Windows did not finish with the stick. Put it in a Windows PC, and eject it there."
)
DAMAGED = N_("The stick needs repair. Have a computer check it for errors, or try another.")
READ_ONLY = N_("The stick is read-only. Unlock it, or try another.")
FULL = N_("The stick is full. Make room on it, or try another.")
FAILED = N_("The stick was pulled out, or is faulty. Put it in and try again.")
NOT_SET_UP = N_("This kiosk is not set up for USB sticks. Run the installer again.")

_COLUMNS = "PATH,TRAN,RO,SIZE,FSTYPE,PARTTYPE,PARTFLAGS,MOUNTPOINTS"
_SYSTEM_TYPES = frozenset([
    "c12a7328-f81f-11d2-ba4b-00a0c93ec93b", "0xef",  # EFI system
    "bc13c2ff-59e6-4262-a352-b275fd6f7172", "0xea",  # Extended boot loader
    "21686148-6449-6e6f-744e-656564454649",  # BIOS boot
    "e3c9e316-0b5c-4db8-817d-f92df00215ae",  # Microsoft reserved
    "de94bba4-06d1-4d40-a16a-bfd50179d6ac", "0x27",  # Windows recovery
    "426f6f74-0000-11aa-aa11-00306543ecac", "0xab", "Apple_Boot", "Apple_Bootstrap",
    "0x12", "0x84", "0xde",  # Makers' diagnostics, and hibernation
    "0x11", "0x14", "0x16", "0x17", "0x1b", "0x1c", "0x1e",  # Hidden FAT and NTFS
])  # fmt: skip
"""The types of partition that a computer hides from its user, in GPT, MBR and Apple tables."""
_SYSTEM_FLAGS = 1 << 0 | 1 << 62
"""The GPT attributes "required by the platform" and "hidden"."""
_MAC_FILE_SYSTEMS = ("apfs", "hfs", "hfsplus")
_MAC_TYPES = ("-11aa-aa11-00306543ecac", "0xaf")
"""The endings of Apple's partition types, which also mark volumes that lsblk cannot identify."""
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
    parttype: str | None
    partflags: str | None
    mountpoints: list[str | None]
    children: list["_Device"] = []

    def with_parts(self) -> list["_Device"]:
        return [self, *(part for child in self.children for part in child.with_parts())]

    @property
    def mounts(self) -> list[str]:
        return [mount for mount in self.mountpoints if mount]

    @property
    def is_system(self) -> bool:
        """Whether this partition is for starting or repairing a computer, or is hidden."""
        flags = int(self.partflags or "0", 16)
        return self.parttype in _SYSTEM_TYPES or bool(flags & _SYSTEM_FLAGS)

    @property
    def is_mac(self) -> bool:
        """Whether this is a volume in one of a Mac's own formats."""
        return self.fstype in _MAC_FILE_SYSTEMS or (self.parttype or "").endswith(_MAC_TYPES)


@contextmanager
def mounted(*, writable: bool) -> Iterator[Path]:
    """Mount the one USB stick, yield its folder, and unmount it. Raises `StickError`.

    Unmounting writes out whatever is still in memory, so the action has failed if that does.
    """
    volume = _volume()
    if writable and volume.ro:
        raise StickError(READ_ONLY)
    if volume.mounts:  # Unmount it first if a killed kiosk left it mounted.
        _udisks("unmount", volume)
    _mount(volume, writable)
    try:
        if not ((now := _listed_again(volume)) and now.mounts):
            raise StickError(FAILED)
        if writable and volume.fstype == "ntfs" and not os.access(now.mounts[0], os.W_OK):
            raise StickError(NOT_EJECTED)
        yield Path(now.mounts[0])
    except BaseException:
        with suppress(StickError):
            _udisks("unmount", volume)
        raise
    _udisks("unmount", volume)


def _mount(volume: _Device, writable: bool) -> None:
    """Mount a volume. NTFS whose journal Windows has left unfinished is mounted read-only."""
    options = ["--options", f"{'rw' if writable else 'ro'},noexec,nosuid,nodev"]
    if volume.fstype == "ntfs":
        # The type "ntfs" selects ntfs-3g. Left to choose, udisks 2.10 takes the kernel's ntfs3,
        # which refuses a dirty volume. Without "norecover", ntfs-3g would erase the journal.
        options = ["--filesystem-type", "ntfs", "--options", f"{options[1]},norecover"]
    try:
        _udisks("mount", volume, *options)
    except StickError as error:
        if str(error) == FAILED and _listed_again(volume):
            raise StickError(DAMAGED) from None
        raise


def _listed_again(volume: _Device) -> _Device | None:
    """Return a volume as it is now, or None if the stick has been pulled out."""
    parts = (part for disk in _disks() for part in disk.with_parts())
    return next((part for part in parts if part.path == volume.path), None)


def _volume() -> _Device:
    """Return the largest volume for files on the one USB disk that the Pi itself does not use."""
    sticks = [disk for disk in _disks() if disk.tran == "usb" and disk.size and not _in_use(disk)]
    if len(sticks) != 1:
        raise StickError(SEVERAL if sticks else NO_STICK)
    parts = sticks[0].with_parts()
    if volumes := [part for part in parts if part.fstype in FILE_SYSTEMS and not part.is_system]:
        return max(volumes, key=lambda volume: volume.size or 0)
    raise StickError(_why_unusable(parts))


def _why_unusable(parts: list[_Device]) -> str:
    """Return what to tell the operator about a stick that has no volume that can be used."""
    if any(part.is_mac for part in parts):
        return MAC_FORMAT
    if any(part.fstype in ("BitLocker", "crypto_LUKS") for part in parts):
        return ENCRYPTED
    formats = {part.fstype for part in parts if not part.is_system} - {None, "iso9660"}
    return ONLY_SYSTEM if any(part.is_system for part in parts) and not formats else UNFORMATTED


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
        return run(command, timeout=TIMEOUT)
    except CommandFailed as error:
        log.warning("A command failed: %s", error)
        not_set_up = isinstance(error, CommandMissing) or "NotAuthorized" in str(error)
        raise StickError(NOT_SET_UP if not_set_up else FAILED) from None
