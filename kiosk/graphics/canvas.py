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
LONGEST_SIDE = 2048
"""A Pi 3's largest texture."""
_FEWEST_LINES, _MOST_OBLONG = 240, 4
"""A smaller window gets the picture scaled down, and a more oblong one gets margins."""
_SHEET = (512, 1024)
_LARGEST_SHARED = 170
_SMOOTH = 1
_BLEND = 1
_SIXTY_HERTZ = 60
_BOUNDS = attrgetter("bounds")


class Canvas:
    """Draws the picture, which is the window turned upright and limited to 1080 lines."""

    def __init__(self, title: str, size: Size | None, *, rotation: int = 0) -> None:
        """With no size it fills the screen."""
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
        self._filling = False
        self.textures = 0
        """How many have ever been made."""
        self.reset()

    def reset(self) -> None:
        """Forgets every sprite, and takes the window's present size."""
        self._renderer.set_viewport(None)
        self._output = self._renderer.get_viewport()
        window = self._output.size[:: -1 if self._rotation % 180 else 1]
        shortest = max(1, min(window))
        w, h = (max(1, min(side, _MOST_OBLONG * shortest)) for side in window)
        scale = max(
            _FEWEST_LINES / shortest, min(1.0, MOST_LINES / shortest, LONGEST_SIDE / max(w, h))
        )
        self.size = round(w * scale), round(h * scale)
        self._place = Rect(0, 0, w, h).move_to(center=self._output.center)
        """Where the picture goes in the window, before it is turned."""
        direct = self.size == window and not self._rotation
        self._upright = None if direct else self._texture(self.size, target=True)
        self.whole = Rect((0, 0), self.size)
        self._painted: Frame | None = None
        self._shelves: list[Region] = []
        """The free part of each row of each sheet."""
        self._floor: Region | None = None
        """The part of the newest sheet that has no rows yet."""

    @property
    def resized(self) -> bool:
        return self._renderer.get_viewport().size != self._output.size

    def toggle_fullscreen(self) -> None:
        """Switches a window between its own size and the whole of the display that it is on."""
        self._filling = not self._filling
        if self._filling:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def close(self) -> None:
        """SDL can crash if a window goes before its renderer, so drop every sprite first."""
        del self._upright, self._painted, self._shelves, self._floor, self._renderer
        self._window.destroy()

    def sprite(self, surface: Surface) -> Region:
        """Uploads a picture. Small ones share sheets, so that the GPU draws many in one go."""
        texture, area = self._room(surface.get_width(), surface.get_height())
        if area:
            texture.update(surface, tuple(area))  # Given a Rect, pygame ignores its position.
        return Region(texture, area)

    def _room(self, w: int, h: int) -> Region:
        if max(w, h) > _LARGEST_SHARED:
            return Region(self._clear_texture((w, h)), Rect(0, 0, w, h))
        # A pixel of margin keeps a scaled sprite from showing its neighbour's edge.
        wide, high = w + 1, h + 8 - h % 8
        fitting = (s for s in self._shelves if high <= s.area.h <= 1.3 * high and s.area.w >= wide)
        shelf = next(fitting, None) or self._new_shelf(high)
        room = Rect(shelf.area.x, shelf.area.y, w, h)
        shelf.area.x, shelf.area.w = shelf.area.x + wide, shelf.area.w - wide
        return Region(shelf.texture, room)

    def _new_shelf(self, high: int) -> Region:
        if not self._floor or self._floor.area.h < high:
            self._floor = Region(self._clear_texture(_SHEET), Rect((0, 0), _SHEET))
            self._floor.texture.update(Surface(_SHEET, pygame.SRCALPHA))
        texture, floor = self._floor
        self._shelves.insert(0, Region(texture, Rect(0, floor.y, floor.w, high)))
        floor.y, floor.h = floor.y + high, floor.h - high
        return self._shelves[0]

    def _clear_texture(self, size: Size) -> Texture:
        texture = self._texture(size, static=True)
        texture.blend_mode = _BLEND
        return texture

    def _texture(self, size: Size, **access: bool) -> Texture:
        self.textures += 1
        return Texture(self._renderer, size, scale_quality=_SMOOTH, **access)

    def bake(self, calls: list[DrawCall], place: Rect) -> Region:
        """Flattens what these strokes put in `place` into one opaque sprite."""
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
        """Says whether the frame differs from the last one."""
        last = None if afresh else self._painted
        if frame == last:
            return False
        self._painted = None  # After an error half way, the next frame is painted whole.
        renderer = self._renderer
        renderer.target = self._upright
        for patch in changes(last, frame) if last and self._retains else [self.whole]:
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
        """Draws the part of the picture that is in `view`, which is the renderer's viewport."""
        renderer, shift, seen = self._renderer, (-view.x, -view.y), view.colliderect
        for call in view.collideobjectsall(calls, key=_BOUNDS):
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
        self._renderer.present()

    def snapshot(self) -> Surface:
        """What has been painted and not yet presented."""
        return self._renderer.to_surface()

    def to_picture(self, pointer: tuple[int, int]) -> tuple[float, float]:
        """Where in the picture a point of the window is."""
        density = self._output.w / self._window.size[0]
        x, y = (pygame.Vector2(pointer) * density - self._output.center).rotate(-self._rotation)
        return (x / self._place.w + 0.5) * self.size[0], (y / self._place.h + 0.5) * self.size[1]


def fit_to_desktop(size: Size) -> Size:
    """A window of this shape that leaves room for its title bar and the task bar."""
    w, h = pygame.display.get_desktop_sizes()[0]
    scale = min(1.0, 0.95 * w / size[0], 0.85 * h / size[1])
    return round(size[0] * scale), round(size[1] * scale)


def _fullscreen(title: str) -> pygame.Window:
    """The display's own mode or, if that is over 1080 lines, its largest that is not, at 60 Hz."""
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
    if min(desktop) <= MOST_LINES or isinstance(modes, int):
        return desktop
    fitting = [mode for mode in modes if min(mode) <= MOST_LINES and max(mode) <= LONGEST_SIDE]
    return max(fitting, key=lambda mode: (min(mode), max(mode) <= 1920, max(mode)), default=desktop)


def _ask_for_rate(window: pygame.Window, size: Size, hertz: int) -> None:
    """SDL would keep the 4K mode's rate, often 30 Hz, and pygame has no call to choose another."""
    import ctypes

    sdl = ctypes.CDLL(pygame.display.__file__)
    if hasattr(sdl, "SDL_SetWindowDisplayMode"):
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        mode = (ctypes.c_int * 6)(0, *size, hertz)  # SDL_DisplayMode: format, w, h, rate, pointer
        sdl.SDL_SetWindowDisplayMode(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)), mode)
