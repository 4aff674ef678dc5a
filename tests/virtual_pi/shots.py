"""What a screenshot of the virtual Pi shows."""

from array import array
from pathlib import Path

import pygame


class Shot:
    """A saved screenshot. It is blank, a picture, or else the console's text or cursor."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.pixels = pygame.image.tobytes(pygame.image.load(path), "RGBX")

    @property
    def is_blank(self) -> bool:
        return self._colours() == 1

    @property
    def is_picture(self) -> bool:
        """Whether it has more than a console's handful of colours."""
        return self._colours() > 1000

    @property
    def is_scene(self) -> bool:
        """Whether it has far more colours than the title, which has about 1,500."""
        return self._colours() > 5000

    def _colours(self) -> int:
        return len(set(array("I", self.pixels)))
