"""The list of the logo and slides in use, which the kiosk keeps for the web process."""

from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, Struct, json

from kiosk.core.files import Pictures
from kiosk.storage.atomic import write_files

COPIES = "picture-copies"
"""The folder of the reduced pictures, in the data folder."""
FILE = "shown.json"


class Shown(Struct, frozen=True):
    """The file names of their copies."""

    logo: str = ""
    slides: tuple[str, ...] = ()


def stored(copies: Path) -> Shown:
    """Return the list in a folder of copies, which is empty if there is none."""
    try:
        return json.decode((copies / FILE).read_bytes(), type=Shown)
    except (OSError, DecodeError, UnicodeError):
        return Shown()


def store(pictures: Pictures, copies: Path) -> None:
    """Write the list, if it has changed and the disk allows."""
    logo = pictures.logo.copy.name if pictures.logo else ""
    if (shown := Shown(logo, tuple(it.copy.name for it in pictures.slides))) != stored(copies):
        with suppress(OSError):
            write_files({copies / FILE: json.encode(shown)})
