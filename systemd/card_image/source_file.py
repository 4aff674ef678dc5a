"""Recognises the source's format, and measures and unpacks it with `xz`."""

import os
import subprocess
from pathlib import Path
from typing import BinaryIO

from card_image.errors import DOWNLOAD_AGAIN, ImageError, SourceError

_XZ_MAGIC = b"\xfd7zXZ\0"
_OTHER_FORMATS = {
    b"PK\3\4": "a zip archive",
    b"\x1f\x8b": "a gzip archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive",
}


class SourceFile:
    """An .img or .img.xz file, which is only ever read. Its contents decide which, not its name."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise SourceError(path, "is not a file" if path.exists() else "does not exist")
        with path.open("rb") as file:
            magic = file.read(len(_XZ_MAGIC))
        if not magic:
            raise SourceError(path, "is empty", DOWNLOAD_AGAIN)
        for start, name in _OTHER_FORMATS.items():
            if magic.startswith(start):
                raise SourceError(path, f"is {name}", "Unpack it, and give the .img file inside.")
        self.compressed = magic == _XZ_MAGIC

    def unpacked_size(self) -> int:
        """Return the image's size in bytes. An .xz file that is cut short is refused here."""
        if not self.compressed:
            return self.path.stat().st_size
        totals = self._xz("--robot", "--list").splitlines()[-1]
        return int(totals.split(b"\t")[4])

    def unpack_to(self, image: Path) -> None:
        """Write the image as a sparse file. An .xz file that fails its checksum is refused here."""
        with image.open("xb") as file:
            # With --force, xz copies a file that is not compressed.
            self._xz("--decompress", "--stdout", "--force", "--format=xz", output=file)

    def _xz(self, *options: str, output: BinaryIO | int = subprocess.PIPE) -> bytes:
        done = subprocess.run(
            ["xz", *options, self.path.absolute()],  # An absolute path never looks like an option.
            stdout=output,
            stderr=subprocess.PIPE,
            env=os.environ | {"LC_ALL": "C"},
        )
        if not done.returncode:
            return done.stdout
        error = done.stderr.decode(errors="replace").strip()
        reason = error.rpartition(": ")[2] or "xz was stopped"
        if error.startswith("xz: (stdout)") or done.returncode < 0:
            raise ImageError(f"{self.path} could not be copied to OUT's folder: {reason}.")
        raise SourceError(self.path, f"is cut short or damaged ({reason})", DOWNLOAD_AGAIN)
