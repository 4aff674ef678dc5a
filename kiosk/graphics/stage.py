"""What a view draws on. Drawing only lists strokes, from sprites that are painted once."""

from __future__ import annotations

import logging
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVarTuple

import pygame
from pygame import Rect, Surface

from kiosk.animator import Animator
from kiosk.graphics import panels, shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.canvas import Canvas
from kiosk.graphics.colours import Colour, theme
from kiosk.graphics.draw_calls import DrawCall, Region
from kiosk.graphics.text import SIGN, Face, TextRenderer
from kiosk.resources.assets import Sprite

log = logging.getLogger(__name__)

P = ParamSpec("P")
Args = TypeVarTuple("Args")
Painter = Callable[..., Surface]
"""Takes the scale, in pixels to the unit, and then arguments of its own."""

Paints = Callable[[float, *Args], Surface]
"""The same, with its own arguments checked."""
_WHITE = theme.white

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

SHORT_SIDE = 1080
_NARROWEST, _WIDEST, _TALL = 1440, 2200, 1920
KEYPAD_HEIGHT = 150


def cached_drawing(
    draw: Callable[Concatenate[Stage, P], None],
) -> Callable[Concatenate[Stage, P], None]:
    """For a drawing that depends on its arguments alone: its strokes are listed once and kept."""

    @wraps(draw)
    def again(stage: Stage, /, *args: P.args, **options: P.kwargs) -> None:
        stage.calls += stage.recorded(draw, *args, **options)

    return again


class _Art(NamedTuple):
    sprite: Region
    left: int
    top: int
    """From its centre."""


class Stage:
    def __init__(
        self, canvas: Canvas, *, overscan: float = 0, keypad: bool = False, font: str = ""
    ) -> None:
        """`overscan` is the percentage kept clear at each edge. `keypad` leaves room for keys."""
        self._canvas = canvas
        w, h = (side * (1 - overscan / 50) for side in canvas.size)
        self.whole = canvas.whole
        self.tall = h > w
        least_w, least_h = (SHORT_SIDE, _TALL) if self.tall else (_NARROWEST, SHORT_SIDE)
        self.scale = min(w / least_w, h / (least_h + KEYPAD_HEIGHT * keypad))
        self.full = Box(0, 0, canvas.size[0] / self.scale, canvas.size[1] / self.scale)
        """The whole picture, for backgrounds."""
        wide = least_w if self.tall else min(w / self.scale, _WIDEST)
        used = self.full.within(wide, least_h + KEYPAD_HEIGHT * keypad)
        self.area, self.keypad = used.split_y(least_h)
        """Where everything that matters goes, and the keyboard's buttons below it."""
        self.body, self.hint_bar = self.area.split_y(-190 if self.tall else -100)
        """The area's two parts: the screen's own, and the strip that says what the buttons do."""

        self.anim = Animator(0)
        self.caption = ""
        """What was last spoken, for each view to put in its place."""
        self.calls: list[DrawCall] = []
        self.text_renderer = TextRenderer(canvas, self.scale, font)
        self._art = cache(self._paint)
        self.recorded: Callable[..., list[DrawCall]] = lru_cache(2048)(self._record)
        self._layer = cache(self._bake)

    def begin(self, anim: Animator, caption: str = "") -> list[DrawCall]:
        """Starts a frame, and gives the list that drawing will fill."""
        self.anim, self.caption, self.calls = anim, caption, []
        return self.calls

    def pixels(self, box: Box) -> Rect:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return Rect(x, y, round(box.right * scale) - x, round(box.bottom * scale) - y)

    @cached_drawing
    def fill(self, box: Box, colour: Colour) -> None:
        """Draw a plain rectangle."""
        place = self.pixels(box)
        self.calls.append(DrawCall(None, ((place, place),), colour))

    def shape(
        self, paint: Paints[*Args], *args: *Args, at: Point, tint: Colour = _WHITE, alpha: float = 1
    ) -> None:
        """Draw what `paint(scale, *args)` paints, centred on a point. It is painted only once."""
        self.calls += self.recorded(Stage._place, paint, args, (at,), tint, alpha)

    def sprite(self, sprite: Sprite, *, at: Point, width: float = 0, tint: Colour = _WHITE) -> None:
        """Draw a picture from the assets, centred on a point, at its own size or this wide."""
        self.shape(shapes.picture, sprite, width, at=at, tint=tint)

    def repeat(self, paint: Paints[*Args], *args: *Args, at: Iterable[Point]) -> None:
        """Draw one shape at each of these points, in a single draw call."""
        if points := tuple(at):
            self.calls += self.recorded(Stage._place, paint, args, points, _WHITE, 1)

    def stretch(self, paint: Paints[*Args], *args: *Args, over: Box) -> None:
        """Draw a shape scaled to a box. It is for layers only, as it cannot be redrawn in part."""
        sprite = self._paint(paint, args).sprite
        self.calls.append(DrawCall(sprite.texture, ((sprite.area, self.pixels(over)),)))

    def _paint(self, painter: Painter, args: tuple[Hashable, ...]) -> _Art:
        try:
            surface = painter(self.scale, *args)
        except (OSError, pygame.error) as error:
            log.warning("A picture is left out, as it cannot be loaded: %s", error)
            surface = Surface((1, 1), pygame.SRCALPHA)
        ink = surface.get_bounding_rect()
        x, y = surface.get_rect().center
        return _Art(self._canvas.sprite(surface.subsurface(ink)), ink.x - x, ink.y - y)

    def _place(
        self, paint: Painter, args: Any, points: tuple[Point, ...], tint: Colour, alpha: float
    ) -> None:
        (texture, area), left, top = self._art(paint, args)
        scale, (w, h) = self.scale, area.size
        pieces = [
            (area, Rect(round(x * scale) + left, round(y * scale) + top, w, h)) for x, y in points
        ]
        self.calls.append(DrawCall(texture, pieces, tint, round(255 * alpha)))

    @cached_drawing
    def panel(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: int = 22,
        line: int = 4,
        alpha: float = 1,
    ) -> None:
        """A rounded rectangle of any size."""
        edge, line = edge or fill or theme.white, max(1, round(line * self.scale))
        sprite = self._art(panels.corners, (fill, edge, round(radius * self.scale), line)).sprite
        for call in panels.panel(sprite, self.pixels(box), fill, edge, line):
            call.alpha = round(255 * alpha)
            self.calls.append(call)

    @cached_drawing
    def glow(self, box: Box, colour: Colour, radius: int = 22) -> None:
        """Draw a halo along the edge of a panel."""
        sprite, left, _top = self._art(panels.halo, (colour, radius))
        reach = -left - round((max(radius, panels.HALO) * self.scale) + panels.TILE / 2)
        place = self.pixels(box).inflate(2 * reach, 2 * reach)
        self.calls += panels.glow(sprite, place, 2 * reach)

    @cached_drawing
    def text(
        self,
        text: str,
        box: Box,
        size: int,
        colour: Colour = theme.cream,
        *more_colours: Colour,
        face: Face = SIGN,
        align: float = CENTRE,
    ) -> None:
        """Text at this size or less, shrunk or wrapped to fit. Words take the colours in turn."""
        if text:
            place, colours = self.pixels(box), (colour, *more_colours)
            self.calls += self.text_renderer.calls(text, place, size, colours, face, align)

    def width(self, text: str, size: int, face: Face = SIGN) -> float:
        return (self.text_renderer.width(face, size, text) + 2) / self.scale

    def _record(self, draw: Callable[..., None], /, *args: Any, **options: Any) -> list[DrawCall]:
        outer, self.calls = self.calls, []
        draw(self, *args, **options)
        recorded, self.calls = self.calls, outer
        return recorded

    def layer(self, box: Box, draw: Callable[..., None], *args: Hashable) -> None:
        """Scenery that never changes: `draw(stage, *args)` runs once, and must cover the box."""
        self.calls.append(self._layer(box, draw, args))

    def _bake(self, box: Box, draw: Callable[..., None], args: tuple[Hashable, ...]) -> DrawCall:
        scenery, place = self._record(draw, *args), self.pixels(box)
        texture, area = self._canvas.bake(scenery, place)
        baked = DrawCall(texture, ((area, place),))
        baked.texts = tuple(each for call in scenery for each in call.texts)
        return baked
