"""SDL's window and its renderer. They are opened before the settings or the theme are read.

Only this module and `graphics/render/canvas.py` may use pygame's experimental renderer.
"""

import os

import pygame
from pygame import Surface
from pygame._sdl2.video import Renderer, Texture

from kiosk.host.modes import Size, fit_to_desktop, open_fullscreen, refresh_rate


class Window:
    """A window with a renderer, on the GPU if there is one."""

    def __init__(self, size: Size | None, *, fit: bool = False) -> None:
        """Open a window, or fill the screen if `size` is None. Raises `RuntimeError`.

        `fit` shrinks a window that is too large for the desktop.
        """
        try:
            pygame.display.init()
            if pygame.display.get_driver() == "offscreen" != os.environ.get("SDL_VIDEODRIVER"):
                raise pygame.error("no display is connected")
            self.sdl = _open(fit_to_desktop(size) if size and fit else size)
            self.renderer, self.in_software = _renderer(self.sdl)
        except RuntimeError:  # pygame.error, and the renderer's own
            pygame.display.quit()
            raise
        pygame.key.stop_text_input()
        self.refresh = 1 / refresh_rate(fullscreen=not size)
        """The seconds between the display's refreshes."""
        self.presented = False
        """Whether any picture has been presented. KMSDRM can lose the first, so it goes twice."""
        self._resizable, self._fullscreen = bool(size), not size

    @property
    def size(self) -> Size:
        """The size in pixels."""
        return self.renderer.get_viewport().size

    def toggle_fullscreen(self) -> None:
        """Switch between a window and full screen, unless it was opened full screen."""
        if self._resizable:
            self._fullscreen = not self._fullscreen
            if self._fullscreen:
                self.sdl.set_fullscreen(desktop=True)
            else:
                self.sdl.set_windowed()

    def present(self) -> None:
        """Show what has been drawn."""
        self.renderer.present()
        self.presented = True

    def show_picture(
        self, picture: Surface, at: tuple[int, int], background: tuple[int, int, int]
    ) -> None:
        """Show a picture on a plain background, with its top left corner on `at`."""
        texture = Texture.from_surface(self.renderer, picture)
        for _ in range(1 if self.presented else 2):
            self.renderer.draw_color = background
            self.renderer.clear()
            texture.draw(None, picture.get_rect(topleft=at))
            self.present()

    def close(self) -> None:
        """Destroy the window. Drop all textures first: SDL can crash if its renderer lives on."""
        del self.renderer
        self.sdl.destroy()
        pygame.display.quit()


def _open(size: Size | None) -> pygame.Window:
    """Open a window. It has no title until the settings have been read."""
    if not size:
        return open_fullscreen("")
    window = pygame.Window("", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(size[0], 480), min(size[1], 320)
    return window


def _renderer(window: pygame.Window) -> tuple[Renderer, bool]:
    """Return a renderer for the window, and whether it draws in software."""
    try:
        return Renderer(window, accelerated=1, vsync=True, target_texture=True), False
    except RuntimeError:
        return Renderer(window, accelerated=0, vsync=True), True
