"""Draws frames in the window. Only this and `host/window.py` use pygame's experimental renderer."""

from __future__ import annotations

import os
import zlib
from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any
from weakref import WeakSet

import pygame
from pygame import Rect, Surface
from pygame._sdl2.video import Texture as Pixels

from kiosk.graphics.colours import theme
from kiosk.graphics.render.atlas import Atlas
from kiosk.graphics.render.draw_calls import DrawCall, Frame, Region, Texture, Transform
from kiosk.graphics.render.repaint import changes, uncovered, visible
from kiosk.host.modes import LONGEST_SIDE, MOST_LINES, Size
from kiosk.host.window import Window

_FEWEST_LINES, _MAX_ASPECT = 240, 4
"""The picture's least shorter side in pixels, and its greatest aspect ratio.

A smaller window gets the picture scaled down, and a more oblong one gets margins.
"""
_GPU_ATLAS, _SOFTWARE_ATLAS = (LONGEST_SIDE, LONGEST_SIDE), (512, 768)
"""The size of an atlas's textures. Software gains nothing from large ones, and is slow to clear."""
_LARGEST_IN_ATLAS = 96
"""A sprite with a longer side than this, in pixels, gets a texture of its own."""
_LEAST_TO_PACK = 1500
"""In software, so does one of this many pixels, unless it is a glyph. It can then be packed."""
_STRIP = 64
"""How many rows of a large picture are uploaded at a time."""
_SMOOTH = 1
"""SDL's scale quality for linear filtering."""
_BLEND = 1
"""SDL's mode for alpha blending."""


class Canvas:
    """Draws frames in a window.

    They are laid out as the *picture*, which is unrotated and has at most 1080 lines. A GPU rotates
    each piece as it draws it. To be scaled, or rotated in software, it is first drawn off screen.
    """

    def __init__(self, window: Window, *, rotation: int = 0) -> None:
        """`rotation` is in degrees clockwise."""
        os.environ["SDL_RENDER_SCALE_QUALITY"] = str(_SMOOTH)  # For `from_surface`.
        self._window, self._renderer = window, window.renderer
        self.in_software = window.in_software
        """Whether there is no GPU. The last frame then stays, so only changes are redrawn."""
        self._rotation = rotation
        self.textures = 0
        """How many textures have ever been made."""
        self._in_use: WeakSet[Texture] = WeakSet()
        self.reset()

    def reset(self) -> None:
        """Discard every sprite, and fit the picture to the window's present size."""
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
        direct = self.size == window and not (self._rotation and self.in_software)
        self._offscreen = None if direct else self._texture(self.size, target=True).pixels
        """The texture that is drawn on first, if the picture cannot be drawn directly."""
        self._turn = self._rotation if direct else 0
        """The degrees by which each piece is rotated."""
        self.pixel_rect = Rect((0, 0), self.size)
        self._painted: Frame | None = None
        self._atlas = Atlas(
            self._blended_texture, _SOFTWARE_ATLAS if self.in_software else _GPU_ATLAS
        )
        white = Surface((4, 4))
        white.fill("white")
        self._white = self._own_texture(white)
        """What a turned rectangle is drawn with, as SDL fills only upright ones."""

    @property
    def resized(self) -> bool:
        """Whether the window's size has changed since the last `reset`."""
        return self._renderer.get_viewport().size != self._output.size

    def close(self) -> None:
        """Free every texture and drop the renderer, so that the window can be closed.

        One that was freed later, as from a traceback, could destroy a texture of the next window.
        """
        for texture in self._in_use:
            texture.pixels = None
        del self._offscreen, self._painted, self._atlas, self._white, self._renderer

    def sprite(self, surface: Surface, *, lasting: bool = True, glyph: bool = False) -> Region:
        """Upload a surface. A small one goes into the atlas, unless it is not `lasting`.

        The atlas never frees a sprite, so pass `lasting=False` for one that is temporary.
        """
        if not (pixels := surface.width * surface.height):
            return Region(None, Rect())
        to_pack = self.in_software and pixels >= _LEAST_TO_PACK and not glyph
        if lasting and max(surface.size) <= _LARGEST_IN_ATLAS and not to_pack:
            return self._atlas.add(surface)
        texture = self._own_texture(surface)
        texture.packable = lasting and self.in_software
        return Region(texture, surface.get_rect())

    def _own_texture(self, surface: Surface) -> Texture:
        texture = self._blended_texture(surface.size)
        texture.pixels.update(surface)
        return texture

    def pack(self, texture: Texture) -> None:
        """Free a texture's pixels, and keep only a compressed copy."""

        def copy_and_free() -> None:
            pixels, texture.pixels = texture.pixels, None
            pixels.color, pixels.alpha, pixels.blend_mode = theme.white, 255, 0
            pixels.draw()

        if not texture.packed:
            size, blended = texture.pixels.get_rect().size, texture.pixels.blend_mode == _BLEND
            copy = self._captured(copy_and_free, size, flags := pygame.SRCALPHA * blended)
            texture.packed = size, flags, zlib.compress(copy.get_buffer().raw, 1)
        texture.pixels = None

    def unpack(self, texture: Texture) -> Any:
        """Make a texture ready to draw, if it is packed, and return its pixels."""
        if texture.pixels:
            return texture.pixels
        assert texture.packed
        size, flags, compressed = texture.packed
        copy = Surface(size, flags, 32)
        copy.get_buffer().write(zlib.decompress(compressed, bufsize=copy.get_pitch() * size[1]))
        texture.pixels = Pixels.from_surface(self._renderer, copy)
        return texture.pixels

    def on_screen(self) -> Iterator[Texture | None]:
        """Yield the textures of the last frame that was painted."""
        return (call.texture for layer in self._painted or () for call in layer.calls)

    def shows(self, calls: list[DrawCall]) -> bool:
        """Return whether there are calls, and the last frame that was painted has them in a row."""
        for painted, _window in self._painted or ():
            if calls and calls[0] in painted:
                return painted[painted.index(calls[0]) :][: len(calls)] == calls
        return False

    def _captured(self, draw: Callable[[], None], size: Size, flags: int = 0) -> Surface:
        """Return what a function draws, as a surface with these flags."""
        self._renderer.target = Pixels(self._renderer, size, target=True)
        draw()
        surface = self._renderer.to_surface(Surface(size, flags, 32))
        self._renderer.target = None
        return surface

    def opaque_sprite(self, surface: Surface) -> Region:
        """Upload a large surface that has no alpha, in strips, as SDL converts a copy of each."""
        texture, whole = self._texture(surface.size, static=True), surface.get_rect()
        for y in range(0, whole.h, _STRIP):
            strip = whole.clip(0, y, whole.w, _STRIP)
            texture.pixels.update(surface.subsurface(strip), tuple(strip))
        return Region(texture, whole)

    def _blended_texture(self, size: Size) -> Texture:
        texture = self._texture(size, static=True)
        texture.pixels.blend_mode = _BLEND
        return texture

    def _texture(self, size: Size, **access: bool) -> Texture:
        return self._noted(Texture(Pixels(self._renderer, size, scale_quality=_SMOOTH, **access)))

    def _noted(self, texture: Texture) -> Texture:
        self.textures += 1
        self._in_use.add(texture)
        return texture

    def bake(self, calls: list[DrawCall], place: Rect, gap: int = 0) -> Region:
        """Flatten what these draw calls put in `place` into one opaque sprite.

        `gap` columns of pixels are cut out of its middle.
        """
        # A texture with no alpha copies twice as fast, and only a surface can make one.
        flat = self._captured(lambda: self._draw(calls, place), place.size)
        if gap:
            kept = place.w - gap
            flat.subsurface(kept // 2, 0, place.w - kept // 2, place.h).scroll(-gap)
            flat = flat.subsurface(0, 0, kept, place.h)
        texture = Texture(Pixels.from_surface(self._renderer, flat), packable=self.in_software)
        return Region(self._noted(texture), flat.get_rect())

    def paint(self, frame: Frame, *, force: bool = False) -> bool:
        """Draw a frame if it has changed, or all of it if `force`. Return whether it drew."""
        last = None if force else self._painted
        if frame == last:
            return False
        self._painted = None  # After an error half way, the next frame is painted whole.
        renderer, turn = self._renderer, self._turn
        renderer.target = self._offscreen
        patches = changes(last, frame) if last and self.in_software else [self.pixel_rect]
        layers = frame if self.in_software else uncovered(frame, self.pixel_rect)
        by_layer = (visible(calls, list(map(window.clip, patches))) for calls, window in layers)
        # Finish each patch before the next, or where two overlap an edge would be blended twice.
        for view, calls in chain(*zip(*by_layer, strict=True)):
            if calls:
                renderer.set_viewport(_rotated(view, self.pixel_rect, turn) if turn else view)
                self._draw(calls, view, turn)
        renderer.set_viewport(None)
        if self._offscreen:
            renderer.target = None
            renderer.draw_color = theme.night
            renderer.clear()
            self._offscreen.draw(None, self._place, angle=self._rotation)
        self._painted = frame
        return True

    def _draw(self, calls: list[DrawCall], view: Rect, turn: int = 0) -> None:
        """Draw the part of the picture that is in `view`, rotated by `turn`, on the viewport."""
        # Where the picture's top left corner goes.
        shift = _rotated(Rect(), view, turn).topleft if turn else (-view.x, -view.y)
        seen, whites = view.colliderect, self._atlas.whites
        last: Texture | None = None
        for call in calls:
            pieces, texture = call.pieces, call.texture
            if (transform := call.transform) and (transform.degrees or transform.mirrored):
                last = self._draw_turned(call, transform, shift, turn)
                continue
            if texture is None:
                if self.in_software or last is None or last not in whites:
                    self._fill(call, view, turn)
                    continue
                texture, pieces = last, [(whites[last], place) for _area, place in pieces]
            pixels, last = texture.pixels or self.unpack(texture), texture
            pixels.color, pixels.alpha, draw = call.tint, call.alpha, pixels.draw
            if turn:
                for area, place in pieces:
                    draw(area, place.move(shift), turn, (-place.x, -place.y))
            elif shift == (0, 0):
                for area, place in pieces:
                    draw(area, place)
            else:
                for area, place in pieces:
                    if seen(place):
                        draw(area, place.move(shift))

    def _draw_turned(
        self, call: DrawCall, transform: Transform, shift: tuple[int, int], turn: int
    ) -> Texture:
        """Draw a call that is turned or mirrored, and return the texture that it used."""
        texture = call.texture or self._white
        pixels = self.unpack(texture)
        pixels.color, pixels.alpha = call.tint, call.alpha
        turned, tiled = bool(transform.degrees), len(call.pieces) > 1 or not call.texture
        border = int(turned and texture in self._atlas.whites)
        # Software drops the last row and column of what it turns, which would leave seams.
        grown = 2 * border or int(turned and tiled and self.in_software)
        for area, (x, y, w, h) in call.pieces:
            source = area.inflate(2 * border, 2 * border) if call.texture else None
            place = Rect(x - border + shift[0], y - border + shift[1], w + grown, h + grown)
            pivot = border - x, border - y
            pixels.draw(source, place, transform.degrees + turn, pivot, transform.mirrored)
        return texture

    def _fill(self, call: DrawCall, view: Rect, turn: int) -> None:
        renderer, shift = self._renderer, (-view.x, -view.y)
        renderer.draw_color = (*call.tint, call.alpha)
        renderer.draw_blend_mode = _BLEND if call.alpha < 255 else 0
        for _area, place in call.pieces:
            if view.colliderect(place):
                renderer.fill_rect(_rotated(place, view, turn) if turn else place.move(shift))

    def present(self) -> None:
        """Show what has been painted."""
        self._window.present()

    def snapshot(self) -> Surface:
        """Return a copy of what has been painted and not yet presented."""
        return self._renderer.to_surface()

    def to_picture(self, pointer: tuple[int, int]) -> tuple[float, float]:
        """Convert a point in the window to pixels in the picture."""
        density = self._output.w / self._window.sdl.size[0]
        x, y = (pygame.Vector2(pointer) * density - self._output.center).rotate(-self._rotation)
        return (x / self._place.w + 0.5) * self.size[0], (y / self._place.h + 0.5) * self.size[1]


def _rotated(rect: Rect, whole: Rect, degrees: int) -> Rect:
    """Return a rectangle's place from the top left of `whole`, once both are rotated clockwise."""
    x, y, w, h = rect.move(-whole.x, -whole.y)
    across, down = whole.size
    for _quarter in range(degrees // 90):
        x, y, w, h, across, down = down - y - h, x, h, w, down, across
    return Rect(x, y, w, h)
