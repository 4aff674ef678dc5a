"""The title as a ready picture in the data folder, which a start can show before it loads anything.

The plan of the inputs is kept with it, so that they can be opened next.

The file is a line of JSON and then the picture. It is only a cache, so any fault in it is ignored.
"""

import json
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from kiosk.host.window import Window

FILE = "splash"
_MOST_CHECKED = 2**17
"""How many bytes of a file go into the stamp, which is more than a settings file may have."""

_Colour = tuple[int, int, int]
_Area = tuple[int, int, int, int]


class Splash(NamedTuple):
    """A picture of the title, with all that decides whether it is still right."""

    stamp: str
    """What `stamp` returned at the start that made it."""
    inputs: str
    """The plan for `EarlyInputs`."""
    title: str
    """The title in the picture. It may have come from a stick or from the service menu."""
    title_in_file: str
    """The title in the settings file, which `title` overrides until that is changed."""
    theme: str
    window: tuple[int, int]
    background: _Colour
    area: _Area
    """The x, y, width and height of the picture in the window."""
    picture: bytes
    """Its RGB pixels, compressed."""

    def show(self, window: Window) -> bool:
        """Show the picture if it is whole and is for a window of this size. Return whether."""
        with suppress(RuntimeError, TypeError, ValueError, zlib.error):
            if tuple(self.window) == window.size:
                picture = pygame.image.frombuffer(
                    zlib.decompress(self.picture), self.area[2:], "RGB"
                )
                window.show_picture(picture, self.area[:2], self.background)
                return True
        return False

    def encoded(self) -> bytes:
        """Return the contents of its file."""
        return json.dumps(self[:-1]).encode() + b"\n" + self.picture


def read(folder: Path) -> Splash | None:
    """Return the splash that is kept in a data folder, if there is one that can be read."""
    with suppress(OSError, TypeError, ValueError):
        fields, _newline, picture = (folder / FILE).read_bytes().partition(b"\n")
        return Splash._make([*json.loads(fields), picture])
    return None


def stamp(device: str | None, *files: Path | None) -> str:
    """Return a text that changes with the `--input` option, these files and the release."""
    release = Path(__file__).stat().st_mtime_ns
    return repr([device, __file__, release, *(file and _checksum(file) for file in files)])


def _checksum(file: Path) -> tuple[str, int] | None:
    with suppress(OSError), file.open("rb") as opened:
        return str(file.absolute()), zlib.crc32(opened.read(_MOST_CHECKED))
    return None


def cut_out(screen: Surface, background: _Colour) -> tuple[_Area, bytes]:
    """Return the `area` and the `picture` of all that is not background."""
    screen.set_colorkey(background)
    x, y, w, h = screen.get_bounding_rect()
    pixels = pygame.image.tobytes(screen.subsurface(x, y, w, h), "RGB")
    return (x, y, w, h), zlib.compress(pixels, level=1)
