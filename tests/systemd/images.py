"""Small disk images with the layout of Raspberry Pi OS, made without root."""

import struct
import subprocess
from pathlib import Path
from shutil import which

MKE2FS = which("mke2fs") or which("mke2fs", path="/usr/sbin:/sbin")
MIB = 1 << 20
BOOT_START, ROOT_START, SIZE = MIB, 2 * MIB, 6 * MIB
LITE = {
    "usr/lib/os-release": 'PRETTY_NAME="Debian 13"\nID=debian\nVERSION_CODENAME=trixie\n',
    "usr/bin/dash": "\x7fELF\2",
    "etc/os-release": Path("../usr/lib/os-release"),
    "etc/rpi-issue": "Raspberry Pi reference\n",
    "etc/machine-id": "uninitialized\n",
}
"""The text of each file, or the target of each link."""


def write_image(path, changes=(), kinds=(0x0C, 0x83), options=()):
    """Write an image whose root has the files of `LITE`, with `changes`. None removes a file."""
    tree = path.with_suffix(".tree")
    for name, content in (LITE | dict(changes)).items():
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            (tree / name).symlink_to(content)
        elif content is not None:
            (tree / name).write_text(content)
    table = b"".join(
        struct.pack("<4xB3xII", kind, start // 512, (end - start) // 512)
        for kind, start, end in zip(
            kinds, (BOOT_START, ROOT_START), (ROOT_START, SIZE), strict=False
        )
    )
    first_sector = (bytes(446) + table).ljust(510, b"\0") + b"\x55\xaa"
    boot_sector = bytes(510) + b"\x55\xaa"
    path.write_bytes((first_sector.ljust(BOOT_START, b"\0") + boot_sector).ljust(SIZE, b"\0"))
    place = "-E", f"offset={ROOT_START}", path, f"{(SIZE - ROOT_START) // 1024}k"
    subprocess.run([MKE2FS, "-qF", "-t", "ext4", *options, "-d", tree, *place], check=True)
    return path
