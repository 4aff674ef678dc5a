"""The pictures of the prizes as textures, which are read and scaled in the background."""

import logging
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import Region

if TYPE_CHECKING:
    from concurrent.futures import Future

SIDES = 40, 88, 136, 300
"""The sides of the squares, in units, that each picture is scaled to fit."""

_Scaled = dict[tuple[int, int], Surface]
RunInBackground = Callable[[Callable[[], _Scaled]], "Future[_Scaled]"]

log = logging.getLogger(__name__)


class Stickers:
    """Holds a texture of each picture at each of the `SIDES`, and frees them when they change."""

    def __init__(self, canvas: Canvas, scale: float) -> None:
        self._canvas, self._scale = canvas, scale
        self._files: Mapping[int, Path] = {}
        self._reading: Future[_Scaled] | None = None
        self.sprites: dict[tuple[int, int], Region] = {}
        """The pictures that are ready, by their key and side."""

    def follow(self, files: Mapping[int, Path], run: RunInBackground) -> bool:
        """Read these files if they are new, and return whether `sprites` has just changed."""
        if files != self._files:
            self._files, self._reading = files, run(lambda: _read(files, self._scale))
        if not (self._reading and self._reading.done()):
            return False
        scaled, self._reading = self._reading.result(), None
        self.sprites = {key: self._canvas.sprite(scaled[key], lasting=False) for key in scaled}
        return True


def _read(files: Mapping[int, Path], scale: float) -> _Scaled:
    scaled = {}
    for key, file in files.items():
        try:
            picture = pygame.image.load(file)
            for side in SIDES:
                times = side * scale / max(picture.size)
                size = [max(1, round(each * times)) for each in picture.size]
                scaled[key, side] = pygame.transform.smoothscale(picture, size)
        except (OSError, ValueError, pygame.error) as error:
            log.warning("A picture is left out, as its copy cannot be loaded: %s", error)
    return scaled
