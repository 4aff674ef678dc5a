"""Opens the window, and copes with a display that is missing, unplugged or resized."""

import gc
import logging
from collections.abc import Callable

import pygame
from pygame.event import Event

from kiosk.animator import Animator
from kiosk.graphics import sign
from kiosk.graphics.box import Point
from kiosk.graphics.colours import theme
from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import Frame, Layer
from kiosk.graphics.stage import Stage
from kiosk.host.connectors import connected_displays
from kiosk.host.modes import Size
from kiosk.host.window import Window
from kiosk.settings.schema import Settings

log = logging.getLogger(__name__)

_TEXTURES_LOST = (pygame.RENDER_TARGETS_RESET, pygame.RENDER_DEVICE_RESET)


class Display:
    """Holds the window and its `Stage`, and replaces them when the display changes."""

    def __init__(
        self, settings: Settings, size: Size | None, *, keypad: bool = False, fit: bool = False
    ) -> None:
        """Prepare a display of this size, or a full-screen one if `size` is None.

        `keypad` leaves room to draw the buttons, and `fit` shrinks a window that is too large for
        the desktop.
        """
        self._fit = fit
        self._settings, self._size, self._keypad = settings, size, keypad
        self._large_text = settings.access.large_text
        self._window: Window | None = None
        self._canvas: Canvas | None = None
        self._connectors: frozenset[str] | None = None
        """The connected outputs when the window opened. Only KMSDRM needs them watched."""
        self._forced_frames = 0
        """How many of the next frames must be redrawn in full, as after a resize."""
        self.stage: Stage | None = None
        """None while there is no display."""
        self.refresh = 1 / 60
        """The seconds between the display's refreshes."""
        self.trouble: str | None = None
        """Why the window could not be opened."""
        self.when_cleared: Callable[[], None] = lambda: None
        """A callback for when the stage is discarded. It must drop any sprites that it holds."""

    def open(self, window: Window | None = None) -> None:
        """Take over a window or open one. Failing that, put the reason in `trouble`."""
        try:
            pygame.font.init()
            self._window = window or Window(self._size, fit=self._fit)
            self._set_canvas(self._window)
        except RuntimeError as error:  # pygame.error, and the renderer's own
            self.trouble, self._window = str(error), None
            pygame.display.quit()
            return
        self.trouble, self.refresh = None, self._window.refresh
        on_console = pygame.display.get_driver().lower() == "kmsdrm"
        self._connectors = connected_displays() if on_console else None

    def configure(self, settings: Settings, *, keypad: bool) -> None:
        """Lay the display out afresh, if these settings would have opened it differently."""
        before = self._settings.booth.title, self._settings.display, self._keypad
        self._settings, self._keypad = settings, keypad
        if self._window and before != (settings.booth.title, settings.display, keypad):
            self._clear()
            self._set_canvas(self._window)

    def splash(self, title: str) -> None:
        """Show the title alone, while the rest of the kiosk loads."""
        if self.stage:
            self.show(_title_alone(self.stage, title))

    def title_screenshot(self, title: str) -> pygame.Surface:
        """Return an image of the `splash`, without presenting it."""
        assert self.stage
        return self.screenshot(_title_alone(self.stage, title))

    def toggle_fullscreen(self) -> None:
        """Switch between a window and full screen, unless the display was opened full screen."""
        if self._window and self._size:
            self._window.toggle_fullscreen()
            self.reset_stage()

    def check_cables(self) -> bool:
        """Open the window if there is none or the cables have changed. Return whether it opened."""
        if self._connectors is not None and connected_displays() != self._connectors:
            log.info("The display's cable has changed")
            self.close()
        if self._canvas:
            return False
        self.open()
        return bool(self._canvas)

    def events(self) -> list[Event]:
        """Return pygame's waiting events, after handling resizes, exposure and lost textures."""
        if not self._canvas:
            return []
        events = pygame.event.get()
        kinds = {event.type for event in events}
        resized = pygame.WINDOWSIZECHANGED in kinds and self._canvas.resized
        if resized or kinds.intersection(_TEXTURES_LOST):
            self.reset_stage()
        elif pygame.WINDOWEXPOSED in kinds:
            self._forced_frames = 1
        return events

    def reset_stage(self) -> None:
        """Replace the stage with a new one that has no sprites."""
        if self._canvas:
            self._clear()
            self._canvas.reset()
            self._forced_frames = 2
            self._set_stage(self._canvas)

    def set_large_text(self, large_text: bool) -> None:
        """Replace the stage with one that has room for large text, or has none, if need be."""
        if large_text != self._large_text:
            self._large_text = large_text
            self.reset_stage()

    def show(self, frame: Frame) -> bool:
        """Present the frame, unless it is already on show. Return whether it did."""
        if self.stage:
            self.stage.photos.free_unused(frame)
        if not self._canvas or not self._canvas.paint(frame, force=self._forced_frames > 0):
            return False
        first = self._window and not self._window.presented
        self._canvas.present()
        if first:
            self._canvas.paint(frame, force=True)
            self._canvas.present()
        self._forced_frames = max(0, self._forced_frames - 1)
        return True

    def screenshot(self, frame: Frame) -> pygame.Surface:
        """Return an image of the frame, without presenting it."""
        assert self._canvas
        assert self.stage
        self.stage.photos.free_unused(frame)
        self._canvas.paint(frame, force=True)
        return self._canvas.snapshot()

    def locate(self, pointer: tuple[int, int]) -> Point:
        """Convert the mouse's position in the window to layout units on the stage."""
        assert self._canvas
        assert self.stage
        x, y = self._canvas.to_picture(pointer)
        return x / self.stage.scale, y / self.stage.scale

    def close(self) -> None:
        """Close the window, if it is open."""
        if self._window and self._canvas:
            self._clear()
            self._canvas.close()
            self._window.close()
            self._window = self._canvas = self._connectors = None

    def _set_canvas(self, window: Window) -> None:
        window.sdl.title = self._settings.booth.title
        self._canvas = Canvas(window, rotation=self._settings.display.rotation)
        self._set_stage(self._canvas)

    def _set_stage(self, canvas: Canvas) -> None:
        wanted = self._settings.display
        self.stage = Stage(
            canvas,
            overscan=wanted.overscan,
            keypad=self._keypad,
            font=wanted.font,
            large_text=self._large_text,
        )

    def _clear(self) -> None:
        self.stage = None
        self.when_cleared()
        gc.unfreeze()
        gc.collect()


def _title_alone(stage: Stage, title: str) -> Frame:
    calls = stage.begin(Animator(0))
    stage.fill(stage.full, theme.ink)
    sign.draw_title(stage, title)
    return [Layer(calls, stage.pixel_rect)]
