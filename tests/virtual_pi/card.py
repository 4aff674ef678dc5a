"""An SD card, as a file. Its boot partition can be edited as it would be on another computer."""

import os
import struct
import subprocess
from pathlib import Path

SIZE = 8 << 30
CHECKPOINT = "fsfreeze --freeze / && fsfreeze --unfreeze /"
"""The command that writes out the root's journal, which `inspect_root` does not read."""
_NEEDS_RECOVERY = 4


def make_image(source: Path, out: Path, checkout: str = "source") -> Path:
    """Run make-image from a copy of the project in the shared folder beside `out`."""
    with out.with_suffix(".log").open("w") as log:
        command = out.parent / "share" / checkout / "systemd/make-image"
        subprocess.run([command, source, out], check=True, stdout=log, stderr=log)
    return out


def flash(image: Path, path: Path) -> "Card":
    subprocess.run(["cp", "--sparse=always", image, path], check=True)
    os.truncate(path, SIZE)
    return Card(path)


class Card:
    """The card or the image at `path`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._boot = "-i", f"{path}@@{self.partition(1).start}"

    def partition(self, number: int) -> range:
        """Return the offsets of a partition's bytes."""
        with self.path.open("rb") as card:
            first, count = struct.unpack_from("<II", card.read(512), 438 + 16 * number)
        return range(first * 512, (first + count) * 512)

    def read(self, name: str) -> bytes:
        return subprocess.check_output(["mcopy", *self._boot, f"::{name}", "-"])

    def write(self, name: str, text: str) -> None:
        copy = ["mcopy", "-o", *self._boot, "-", f"::{name}"]
        subprocess.run(copy, input=text.encode(), check=True)

    def root_is_in_use(self) -> bool:
        """Return whether the root's superblock says that it is mounted for writing."""
        with self.path.open("rb") as card:
            card.seek(self.partition(2).start + 1024 + 96)
            return bool(card.read(1)[0] & _NEEDS_RECOVERY)

    def add_boot_options(self, options: str) -> None:
        self.write("cmdline.txt", f"{self.read('cmdline.txt').decode().strip()} {options}")

    def inspect_root(self, request: str) -> str:
        """Return the answer of debugfs to a request about the root file system."""
        root = f"{self.path}?offset={self.partition(2).start}"
        return subprocess.run(["debugfs", "-cR", request, root], capture_output=True).stdout.decode(
            "latin-1"
        )
