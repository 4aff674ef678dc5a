"""The errors that make-image reports in one line."""

from pathlib import Path

DOWNLOAD_AGAIN = "Download it again."
_USE_LITE = "Use Raspberry Pi OS Lite (64-bit), Trixie or Bookworm, as an .img or .img.xz file."


class ImageError(Exception):
    """Why no image can be made, and what to do about it."""


class SourceError(ImageError):
    """The source image cannot be used. `fault` continues a sentence that starts with its path."""

    def __init__(self, path: Path, fault: str, advice: str = _USE_LITE) -> None:
        super().__init__(f"{path} {fault}. {advice}")
