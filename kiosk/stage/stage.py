"""What a view draws on. Drawing only lists strokes, from sprites that are painted once."""

from __future__ import annotations

import logging
from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec

import pygame
from pygame import Rect, Surface

from kiosk.flow.tempo import Tempo
from kiosk.stage import panels
from kiosk.stage.box import Box, Point
from kiosk.stage.canvas import Canvas
from kiosk.stage.strokes import Sprite, Stroke
from kiosk.stage.text import SIGN, Face, Typesetter
from kiosk.stage.theme import CREAM, WHITE, Colour

log = logging.getLogger(__name__)

P = ParamSpec("P")
Painter = Callable[..., Surface]
"""Takes the scale, in pixels to the unit, and then arguments of its own."""

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

SHORT_SIDE = 1080
_NARROWEST, _WIDEST, _TALL = 1440, 2200, 1920
DECK = 150


def reused(draw: Callable[Concatenate[Stage, P], None]) -> Callable[Concatenate[Stage, P], None]:
    """For a drawing that depends on its arguments alone: its strokes are listed once and kept."""

    @wraps(draw)
    def again(stage: Stage, /, *args: P.args, **options: P.kwargs) -> None:
        stage.strokes += stage.recorded(draw, *args, **options)

    return again


class _Art(NamedTuple):
    sprite: Sprite
    left: int
    top: int
    """From its centre."""


class Stage:
    def __init__(
        self, canvas: Canvas, *, overscan: float = 0, deck: bool = False, font: str = ""
    ) -> None:
        """`overscan` is the percentage kept clear at each edge, and `deck` leaves room for keys."""
        self._canvas = canvas
        w, h = (side * (1 - overscan / 50) for side in canvas.size)
        self.whole = canvas.whole
        self.tall = h > w
        least_w, least_h = (SHORT_SIDE, _TALL) if self.tall else (_NARROWEST, SHORT_SIDE)
        self.scale = min(w / least_w, h / (least_h + DECK * deck))
        self.full = Box(0, 0, canvas.size[0] / self.scale, canvas.size[1] / self.scale)
        """The whole picture, for backgrounds."""
        wide = least_w if self.tall else min(w / self.scale, _WIDEST)
        self.area, self.deck = self.full.within(wide, least_h + DECK * deck).split_y(least_h)
        """Where everything that matters goes, and the keyboard's buttons below it."""
        self.body, self.strip = self.area.split_y(-190 if self.tall else -100)
        """The area's two parts: the screen's own, and the strip that says what the buttons do."""

        self.tempo = Tempo(0)
        self.caption = ""
        """What was last spoken, for each view to put in its place."""
        self.strokes: list[Stroke] = []
        self.type = Typesetter(canvas, self.scale, font)
        self._art = cache(self._paint)
        self.recorded: Callable[..., list[Stroke]] = lru_cache(256)(self._record)
        self._layer = cache(self._bake)
        self._placed = lru_cache(512)(self._place)
        self._filled = lru_cache(512)(self._fill)
        self._text = lru_cache(384)(self._set)
        self._panelled = lru_cache(256)(self._panel)
        self._glowing = lru_cache(64)(self._glow)

    def begin(self, tempo: Tempo, caption: str = "") -> list[Stroke]:
        """Starts a frame, and gives the list that drawing will fill."""
        self.tempo, self.caption, self.strokes = tempo, caption, []
        return self.strokes

    def pixels(self, box: Box) -> Rect:
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return Rect(x, y, round(box.right * scale) - x, round(box.bottom * scale) - y)

    def fill(self, box: Box, colour: Colour) -> None:
        self.strokes.append(self._filled(box, colour))

    def _fill(self, box: Box, colour: Colour) -> Stroke:
        place = self.pixels(box)
        return Stroke(None, ((place, place),), colour)

    def art(
        self,
        painter: Painter,
        *args: Hashable,
        at: Point,
        tint: Colour = WHITE,
        alpha: float = 1,
    ) -> None:
        """Draws a painter's sprite about a point. Each set of arguments is a sprite for good."""
        self.strokes.append(self._placed(painter, args, (at,), tint, alpha))

    def repeat(self, painter: Painter, *args: Hashable, at: Iterable[Point]) -> None:
        """The same sprite about each of these points, in one stroke."""
        if points := tuple(at):
            self.strokes.append(self._placed(painter, args, points, WHITE, 1))

    def stretch(self, painter: Painter, *args: Hashable, over: Box) -> None:
        """For layers only: in software, a scaled sprite cannot be redrawn in part."""
        sprite = self._paint(painter, args).sprite
        self.strokes.append(Stroke(sprite.texture, ((sprite.area, self.pixels(over)),)))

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
        self,
        painter: Painter,
        args: tuple[Hashable, ...],
        points: tuple[Point, ...],
        tint: Colour,
        alpha: float,
    ) -> Stroke:
        (texture, area), left, top = self._art(painter, args)
        scale, (w, h) = self.scale, area.size
        pieces = [
            (area, Rect(round(x * scale) + left, round(y * scale) + top, w, h)) for x, y in points
        ]
        return Stroke(texture, pieces, tint, round(255 * alpha))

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
        self.strokes += self._panelled(box, fill, edge, radius, line, alpha)

    def _panel(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None,
        radius: int,
        line: int,
        alpha: float,
    ) -> list[Stroke]:
        edge, line = edge or fill or WHITE, max(1, round(line * self.scale))
        sprite = self._art(panels.corners, (fill, edge, round(radius * self.scale), line)).sprite
        strokes = panels.panel(sprite, self.pixels(box), fill, edge, line)
        for stroke in strokes:
            stroke.alpha = round(255 * alpha)
        return strokes

    def glow(self, box: Box, colour: Colour, radius: int = 22) -> None:
        """A halo along the edge of a panel."""
        self.strokes += self._glowing(box, colour, radius)

    def _glow(self, box: Box, colour: Colour, radius: int) -> list[Stroke]:
        sprite, left, _top = self._art(panels.halo, (colour, radius))
        reach = -left - round((max(radius, panels.HALO) * self.scale) + panels.TILE / 2)
        place = self.pixels(box).inflate(2 * reach, 2 * reach)
        return panels.glow(sprite, place, 2 * reach)

    def text(
        self,
        text: str,
        box: Box,
        size: int,
        colour: Colour = CREAM,
        *more_colours: Colour,
        face: Face = SIGN,
        align: float = CENTRE,
    ) -> None:
        """Text at this size or less, shrunk or wrapped to fit. Words take the colours in turn."""
        if text:
            self.strokes += self._text(text, box, size, (colour, *more_colours), face, align)

    def width(self, text: str, size: int, face: Face = SIGN) -> float:
        return (self.type.width(face, size, text) + 2) / self.scale

    def _set(
        self,
        text: str,
        box: Box,
        largest: int,
        colours: tuple[Colour, ...],
        face: Face,
        align: float,
    ) -> list[Stroke]:
        return self.type.strokes(text, self.pixels(box), largest, colours, face, align)

    def _record(self, draw: Callable[..., None], *args: Any, **options: Any) -> list[Stroke]:
        outer, self.strokes = self.strokes, []
        draw(self, *args, **options)
        recorded, self.strokes = self.strokes, outer
        return recorded

    def layer(self, box: Box, draw: Callable[..., None], *args: Hashable) -> None:
        """Scenery that never changes: `draw(stage, *args)` runs once, and must cover the box."""
        self.strokes.append(self._layer(box, draw, args))

    def _bake(self, box: Box, draw: Callable[..., None], args: tuple[Hashable, ...]) -> Stroke:
        scenery, place = self._record(draw, *args), self.pixels(box)
        texture, area = self._canvas.bake(scenery, place)
        baked = Stroke(texture, ((area, place),))
        baked.lettering = tuple(each for stroke in scenery for each in stroke.lettering)
        return baked
