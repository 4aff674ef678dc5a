"""The title as a ready picture in the data folder, which a start can show before it loads anything.

The file is a line of JSON and then the picture. It is only a cache, so any fault in it is ignored.
"""

import json
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from kiosk.host.window import Window

FILE = "splash"
_FORMAT = "splash.tga"
"""The name that gives pygame the picture's format, which is small and quick to decode."""


class Splash(NamedTuple):
    """A picture of the title, with all that decides whether it is still right."""

    stamp: str
    """What `stamp` returned at the start that made it."""
    title: str
    """The title in the picture. It may have come from a stick or from the service menu."""
    title_in_file: str
    """The title in the settings file, which `title` overrides until that is changed."""
    theme: str
    window: tuple[int, int]
    background: tuple[int, int, int]
    at: tuple[int, int]
    picture: bytes

    def show(self, window: Window) -> bool:
        """Show the picture if it is whole and is for a window of this size. Return whether."""
        with suppress(RuntimeError, TypeError, ValueError):
            if tuple(self.window) == window.size:
                picture = pygame.image.load(BytesIO(self.picture), _FORMAT)
                window.show_picture(picture, self.at, self.background)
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


def stamp(config: Path | None, device: str | None) -> str:
    """Return a text that changes with the settings file, the `--input` option and the release."""
    return repr([device, _version(Path(__file__)), config and _version(config)])


def _version(file: Path) -> tuple[str, int, int] | None:
    with suppress(OSError):
        status = file.stat()
        return str(file.absolute()), status.st_size, status.st_mtime_ns
    return None


def cut_out(screen: Surface, background: tuple[int, int, int]) -> tuple[tuple[int, int], bytes]:
    """Return the top left corner of all that is not background, and that part as a picture."""
    screen.set_colorkey(background)
    area = screen.get_bounding_rect()
    screen.set_colorkey(None)
    part, file = Surface(area.size, depth=24), BytesIO()
    part.blit(screen, (0, 0), area)
    pygame.image.save(part, file, _FORMAT)
    return area.topleft, file.getvalue()
