"""Presses that need no debouncing: clicks on drawn buttons, and scripts."""

import pygame
from pygame.event import Event

from hardware.backend import Backend
from hardware.edges import Button


class Software(Backend):
    """Buttons worked through the window, which cannot see them let go once it loses focus."""

    def push(self, button: Button, down: bool) -> None:
        self._switch(button).feed(down, self._clock())

    def handle(self, event: Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:
            self._lose_all()
