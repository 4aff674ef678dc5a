"""Checks that this computer can make an image, and can write it where it is wanted."""

import os
import platform
import shutil
from pathlib import Path

from card_image.errors import ImageError

_TOOLS = {  # The Debian package of each.
    "chroot": "coreutils",
    "debugfs": "e2fsprogs",
    "e2fsck": "e2fsprogs",
    "losetup": "mount",
    "mcopy": "mtools",
    "resize2fs": "e2fsprogs",
    "sfdisk": "fdisk",
    "unshare": "util-linux",
    "xz": "xz-utils",
}
_EMULATOR = Path("/proc/sys/fs/binfmt_misc/qemu-aarch64")


def check_output(out: Path, source: Path, room: int) -> None:
    """Refuse an output that would replace a file, or whose folder has less than `room` bytes."""
    if out.exists() and out.samefile(source):
        raise ImageError(f"{out} is the source, which is never changed. Give OUT another name.")
    if os.path.lexists(out):
        raise ImageError(f"{out} exists already. Delete it, or give OUT another name.")
    if not out.name.endswith((".img", ".img.xz")):
        raise ImageError(f"{out} must end in .img, or in .img.xz for a compressed image.")
    if not out.parent.is_dir():
        raise ImageError(f"The folder {out.parent} does not exist.")
    if not os.access(out.parent, os.W_OK):
        raise ImageError(f"You cannot write in the folder {out.parent}. Put OUT in another.")
    if (free := shutil.disk_usage(out.parent).free) < room:
        raise ImageError(
            f"There is no room for {out}: making it needs {room / 1e9:.1f} GB, "
            f"and its folder has {free / 1e9:.1f} GB free."
        )


def check_readers() -> None:
    """Refuse to go on without Linux, or without the two programs that read the source."""
    if platform.system() != "Linux":
        raise ImageError("This needs Linux, on arm64 or x86. A virtual machine will do.")
    if not (shutil.which("xz") and shutil.which("debugfs")):
        _check_tools()


def check_host() -> None:
    """Refuse to go on without root, the tools, or a way to run the Pi's programs."""
    if os.geteuid() != 0:
        raise ImageError("This needs root, to mount the new image: run it with sudo.")
    _check_tools()


def _check_tools() -> None:
    """Name every missing package at once, so that one command installs them all."""
    missing = {package for tool, package in _TOOLS.items() if not shutil.which(tool)}
    if platform.machine() != "aarch64" and not _emulates_arm64():
        missing |= {"qemu-user-static", "binfmt-support"}
    if missing:
        raise ImageError(
            "Some tools are missing. On Debian or Ubuntu, run: "
            f"sudo apt-get install {' '.join(sorted(missing))}"
        )


def _emulates_arm64() -> bool:
    """Return whether the kernel runs arm64 programs. Flag F makes that work in a chroot too."""
    lines = _EMULATOR.read_text().splitlines() if _EMULATOR.exists() else []
    return "enabled" in lines and any(line.startswith("flags:") and "F" in line for line in lines)
