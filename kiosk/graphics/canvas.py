"""The window and its textures. No other module may use pygame's experimental renderer."""

from __future__ import annotations

from collections.abc import Sequence
from operator import attrgetter

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Renderer, Texture

from kiosk.graphics.colours import theme
from kiosk.graphics.draw_calls import DrawCall, Frame, Region, changes

Size = tuple[int, int]

MOST_LINES = 1080
"""The most pixels on the picture's shorter side."""
LONGEST_SIDE = 2048
"""The most pixels on its longer side, which is a Pi 3's largest texture."""
_FEWEST_LINES, _MAX_ASPECT = 240, 4
"""The picture's least shorter side in pixels, and its greatest aspect ratio.

A smaller window gets the picture scaled down, and a more oblong one gets margins.
"""
_ATLAS = (512, 1024)
"""The size in pixels of each texture atlas, which small sprites share."""
_LARGEST_SHARED = 96
"""A sprite with a longer side than this, in pixels, gets a texture of its own."""
_STRIP = 64
"""How many rows of a large picture are uploaded at a time."""
_SMOOTH = 1
"""SDL's scale quality for linear filtering."""
_BLEND = 1
"""SDL's mode for alpha blending."""
_SIXTY_HERTZ = 60
_BOUNDS = attrgetter("bounds")


class Canvas:
    """The window, which draws the picture: its own area, upright and limited to 1080 lines."""

    def __init__(self, title: str, size: Size | None, *, rotation: int = 0) -> None:
        """Open a window, or fill the screen if `size` is None. `rotation` is degrees clockwise."""
        if size:
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
            self._window.minimum_size = min(size[0], 480), min(size[1], 320)
        else:
            self._window = _fullscreen(title)
        try:
            self._renderer = Renderer(self._window, accelerated=1, vsync=True, target_texture=True)
            self._retains = False
        except RuntimeError:
            self._renderer = Renderer(self._window, accelerated=0, vsync=True)
            self._retains = True  # In software the last frame is still there to be patched.
        self._rotation = rotation
        self._is_fullscreen = False
        self.textures = 0
        """How many textures have ever been made."""
        self.reset()

    def reset(self) -> None:
        """Forget every sprite, and fit the picture to the window's present size."""
        self._renderer.set_viewport(None)
        self._output = self._renderer.get_viewport()
        window = self._output.size[:: -1 if self._rotation % 180 else 1]
        shortest = max(1, min(window))
        w, h = (max(1, min(side, _MAX_ASPECT * shortest)) for side in window)
        scale = max(
            _FEWEST_LINES / shortest, min(1.0, MOST_LINES / shortest, LONGEST_SIDE / max(w, h))
        )
        self.size = round(w * scale), round(h * scale)
        self._place = Rect(0, 0, w, h).move_to(center=self._output.center)
        """Where the picture goes in the window, before it is rotated."""
        direct = self.size == window and not self._rotation
        self._upright = None if direct else self._texture(self.size, target=True)
        """The texture that is drawn on first, if the picture must be scaled or rotated."""
        self.pixel_rect = Rect((0, 0), self.size)
        self._painted: Frame | None = None
        self._rows: list[Region] = []
        """The free part of each row of each atlas."""
        self._unused: Region | None = None
        """The part of the newest atlas that has no rows yet."""

    @property
    def resized(self) -> bool:
        """Whether the window's size has changed since the last `reset`."""
        return self._renderer.get_viewport().size != self._output.size

    def toggle_fullscreen(self) -> None:
        """Switch a window between its own size and the whole of the display that it is on."""
        self._is_fullscreen = not self._is_fullscreen
        if self._is_fullscreen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def close(self) -> None:
        """Destroy the window. Drop all sprites first: SDL can crash if its renderer lives on."""
        del self._upright, self._painted, self._rows, self._unused, self._renderer
        self._window.destroy()

    def sprite(self, surface: Surface) -> Region:
        """Upload a surface. Small ones share an atlas, so that the GPU draws many in one batch."""
        texture, area = self._allocate(surface.get_width(), surface.get_height())
        if area:
            texture.update(surface, tuple(area))  # Given a Rect, pygame ignores its position.
        return Region(texture, area)

    def opaque_sprite(self, surface: Surface) -> Region:
        """Upload a large surface that has no alpha, in strips, as SDL converts a copy of each."""
        texture, whole = self._texture(surface.size, static=True), surface.get_rect()
        for y in range(0, whole.h, _STRIP):
            strip = whole.clip(0, y, whole.w, _STRIP)
            texture.update(surface.subsurface(strip), tuple(strip))
        return Region(texture, whole)

    def _allocate(self, w: int, h: int) -> Region:
        if max(w, h) > _LARGEST_SHARED:
            return Region(self._alpha_texture((w, h)), Rect(0, 0, w, h))
        # A pixel of margin keeps a scaled sprite from showing its neighbour's edge.
        wide, high = w + 1, h + 4 - h % 4
        fitting = (s for s in self._rows if high <= s.area.h <= 1.1 * high and s.area.w >= wide)
        row = next(fitting, None) or self._new_row(high)
        area = Rect(row.area.x, row.area.y, w, h)
        row.area.x, row.area.w = row.area.x + wide, row.area.w - wide
        return Region(row.texture, area)

    def _new_row(self, high: int) -> Region:
        if not self._unused or self._unused.area.h < high:
            self._unused = Region(self._alpha_texture(_ATLAS), Rect((0, 0), _ATLAS))
            self._unused.texture.update(Surface(_ATLAS, pygame.SRCALPHA))
        texture, unused = self._unused
        self._rows.insert(0, Region(texture, Rect(0, unused.y, unused.w, high)))
        unused.y, unused.h = unused.y + high, unused.h - high
        return self._rows[0]

    def _alpha_texture(self, size: Size) -> Texture:
        texture = self._texture(size, static=True)
        texture.blend_mode = _BLEND
        return texture

    def _texture(self, size: Size, **access: bool) -> Texture:
        self.textures += 1
        return Texture(self._renderer, size, scale_quality=_SMOOTH, **access)

    def bake(self, calls: list[DrawCall], place: Rect) -> Region:
        """Flatten what these draw calls put in `place` into one opaque sprite."""
        renderer = self._renderer
        renderer.target = Texture(renderer, place.size, target=True)
        self._draw(calls, place)
        # A texture with no alpha copies twice as fast, and only a surface can make one.
        flat = Surface(place.size, depth=32)
        renderer.to_surface(flat)
        renderer.target = None
        self.textures += 1
        return Region(Texture.from_surface(renderer, flat), flat.get_rect())

    def paint(self, frame: Frame, *, afresh: bool = False) -> bool:
        """Draw a frame if it differs from the last, or if `afresh`. Return whether it did."""
        last = None if afresh else self._painted
        if frame == last:
            return False
        self._painted = None  # After an error half way, the next frame is painted whole.
        renderer = self._renderer
        renderer.target = self._upright
        for patch in changes(last, frame) if last and self._retains else [self.pixel_rect]:
            for calls, window in frame:
                if view := patch.clip(window):
                    renderer.set_viewport(view)
                    self._draw(calls, view)
        renderer.set_viewport(None)
        if self._upright:
            renderer.target = None
            renderer.draw_color = theme.night
            renderer.clear()
            self._upright.draw(None, self._place, angle=self._rotation)
        self._painted = frame
        return True

    def _draw(self, calls: list[DrawCall], view: Rect) -> None:
        """Draw the part of the picture that is in `view`, which is the renderer's viewport."""
        renderer, shift, seen = self._renderer, (-view.x, -view.y), view.colliderect
        calls = view.collideobjectsall(calls, key=_BOUNDS)
        hiding = [at for at, call in enumerate(calls) if call.opaque and call.bounds.contains(view)]
        for call in calls[max(hiding, default=0) :]:
            pieces, texture = call.pieces, call.texture
            if view.x or view.y:
                pieces = [(area, to.move(shift)) for area, to in pieces if seen(to)]
            if texture is None:
                renderer.draw_color = (*call.tint, call.alpha)
                renderer.draw_blend_mode = _BLEND if call.alpha < 255 else 0
                for _area, place in pieces:
                    renderer.fill_rect(place)
            else:
                texture.color, texture.alpha = call.tint, call.alpha
                draw = texture.draw
                for area, place in pieces:
                    draw(area, place)

    def present(self) -> None:
        """Show what has been painted."""
        self._renderer.present()

    def snapshot(self) -> Surface:
        """Return a copy of what has been painted and not yet presented."""
        return self._renderer.to_surface()

    def to_picture(self, pointer: tuple[int, int]) -> tuple[float, float]:
        """Convert a point in the window to pixels in the picture."""
        density = self._output.w / self._window.size[0]
        x, y = (pygame.Vector2(pointer) * density - self._output.center).rotate(-self._rotation)
        return (x / self._place.w + 0.5) * self.size[0], (y / self._place.h + 0.5) * self.size[1]


def fit_to_desktop(size: Size) -> Size:
    """Return a window size, shrunk if need be to leave room for the title bar and the task bar."""
    w, h = pygame.display.get_desktop_sizes()[0]
    scale = min(1.0, 0.95 * w / size[0], 0.85 * h / size[1])
    return round(size[0] * scale), round(size[1] * scale)


def _fullscreen(title: str) -> pygame.Window:
    """Open a full-screen window in the mode from `choose_mode`, at 60 Hz if that is a new mode."""
    pygame.mouse.set_visible(False)
    desktop = pygame.display.get_desktop_sizes()[0]
    size = choose_mode(desktop, pygame.display.list_modes())
    if size == desktop:
        return pygame.Window(title, size, fullscreen_desktop=True)
    window = pygame.Window(title, size)
    _ask_for_rate(window, size, _SIXTY_HERTZ)
    window.set_fullscreen()
    return window


def choose_mode(desktop: Size, modes: Sequence[Size] | int) -> Size:
    """Return the desktop's mode or, if that is over 1080 lines, the largest mode that is not."""
    if min(desktop) <= MOST_LINES or isinstance(modes, int):
        return desktop
    fitting = [mode for mode in modes if min(mode) <= MOST_LINES and max(mode) <= LONGEST_SIDE]
    return max(fitting, key=lambda mode: (min(mode), max(mode) <= 1920, max(mode)), default=desktop)


def _ask_for_rate(window: pygame.Window, size: Size, hertz: int) -> None:
    """Ask SDL directly for a refresh rate, as pygame has no call for it.

    SDL would otherwise keep the 4K mode's rate, which is often 30 Hz.
    """
    import ctypes

    sdl = ctypes.CDLL(pygame.display.__file__)
    if hasattr(sdl, "SDL_SetWindowDisplayMode"):
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        mode = (ctypes.c_int * 6)(0, *size, hertz)  # SDL_DisplayMode: format, w, h, rate, pointer
        sdl.SDL_SetWindowDisplayMode(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)), mode)
