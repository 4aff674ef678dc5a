"""The back end for presses that need no debouncing: clicks on drawn buttons, and scripts."""

import pygame
from pygame.event import Event

from hardware.backend import Backend
from hardware.edges import Button


class Software(Backend):
    """Buttons pressed through the window.

    Held buttons are LOST when the window loses focus, because it cannot then see their release.
    """

    def push(self, button: Button, down: bool) -> None:
        """Press or release a button."""
        self._switch(button).feed(down, self._clock())

    def handle(self, event: Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._lose_all()
