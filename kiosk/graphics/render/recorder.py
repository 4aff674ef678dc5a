"""Collects a frame's draw calls, and caches sprites and drawings from one frame to the next."""

import logging
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple, Self, TypeVar, TypeVarTuple

import pygame
from pygame import Rect, Surface

from kiosk.animator import Animator
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, theme
from kiosk.graphics.parts import Offset
from kiosk.graphics.render import panels, transform
from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import DrawCall, Matrix, Region
from kiosk.graphics.render.packing import Packer
from kiosk.host.performance import Detail

log = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")
Painter = Callable[..., Surface | Offset]
"""A function that paints a sprite, given the scale in pixels to the unit and its own arguments."""

_MOST_PRIMITIVES, _MOST_RECORDED = 640, 512
"""How many texts and panels are cached, and how many larger drawings.

That is enough for a turn through the pages of the full Craps table.
"""
_LAYER_TILE = 128
"""How many columns of pixels are kept from between the `ends` of a layer."""
_UNCHANGED = nullcontext()
_DONE = object()


class _Image(NamedTuple):
    """A sprite that is cropped to its visible pixels, and their place relative to its centre."""

    sprite: Region
    place: Rect


class _KeptDrawing(NamedTuple):
    """The draw calls that `keep` has cached, with their inputs and the period they are valid in."""

    inputs: object
    calls: list[DrawCall]
    start: float
    end: float
    outdated: bool = False
    """Whether it has been left on screen for one frame more, which happens only once."""


class DrawRecorder:
    """The base of `Stage`. It lists the frame's draw calls, and reuses those of earlier frames."""

    def __init__(self, canvas: Canvas, scale: float) -> None:
        self._canvas = canvas
        self.in_software = canvas.in_software
        """Whether there is no GPU. Views do not need this."""
        self.scale = scale
        """Pixels to the layout unit."""
        self.anim = Animator(0)
        """The clock of the frame that is being drawn."""
        self.detail = Detail.FULL
        """How much decoration to draw, which falls while frames run late."""
        self.calls: list[DrawCall] = []
        self._image = cache(self._paint)
        self._remembered = lru_cache(16)(lambda work, *args: work(self, *args))
        self.recorded: Callable[..., list[DrawCall]] = lru_cache(_MOST_RECORDED)(self._record)
        self._primitives: Callable[..., list[DrawCall]] = lru_cache(_MOST_PRIMITIVES)(self._record)
        self._placed: Callable[..., DrawCall] = lru_cache(512)(self._place)
        """A separate cache from `recorded`, so that moving sprites do not evict still drawings."""
        self._transformed: Callable[..., DrawCall | None] = lru_cache(512)(self._transform)
        self._transformed_block: Callable[..., list[DrawCall]] = lru_cache(64)(
            self._transform_block
        )
        self._layer = cache(self._bake)
        self._temporary_image = cache(partial(self._paint, lasting=False))
        """A cache of the sprites that are painted only to make a layer. Each frame clears it."""
        self._kept: dict[Hashable, _KeptDrawing] = {}
        self.packer = Packer(canvas)
        self._preloading = False

    def preload_step(self, steps: Iterator[None]) -> bool:
        """Take a step of preloading, and return whether there was one. Views do not call this."""
        self.calls, self._preloading = [], True
        try:
            return next(steps, _DONE) is not _DONE
        finally:
            self._end_frame()
            self._preloading = False

    def _end_frame(self) -> None:
        if self._preloading:
            self.packer.note(call.texture for call in self.calls)
        self.calls = []
        self._temporary_image.cache_clear()

    def set_detail(self, detail: Detail) -> None:
        """Set `detail`, and clear the cached drawings if it changes. Views do not call this."""
        if detail != self.detail:
            self.detail = detail
            self.forget_drawings()

    def forget_drawings(self) -> None:
        """Clear the cached drawings, but keep what they are made of. Views do not call this."""
        self.recorded = lru_cache(_MOST_RECORDED)(self._record)
        self._kept.clear()

    def pixels(self, box: Box) -> Rect:
        """Convert a box in layout units to a rectangle in pixels."""
        scale = self.scale
        x, y = round(box.x * scale), round(box.y * scale)
        return Rect(x, y, round(box.right * scale) - x, round(box.bottom * scale) - y)

    def _paint(
        self, painter: Painter, args: tuple[Hashable, ...], *, lasting: bool = True
    ) -> _Image:
        """Paint a sprite and upload it. One whose file cannot be loaded is logged, and blank."""
        try:
            painted = painter(self.scale, *args)
        except (OSError, pygame.error) as error:
            log.warning("A picture is left out, as it cannot be loaded: %s", error)
            painted = Surface((1, 1), pygame.SRCALPHA)
        surface, offset = painted if isinstance(painted, Offset) else (painted, pygame.Vector2())
        ink = surface.get_bounding_rect()
        x, y = surface.width // 2 - round(offset.x), surface.height // 2 - round(offset.y)
        sprite = self._canvas.sprite(surface.subsurface(ink), lasting=lasting)
        return _Image(sprite, ink.move(-x, -y))

    def _place(
        self,
        paint: Painter,
        args: Any,
        points: tuple[Point, ...],
        tint: Colour = theme.white,
        alpha: float = 1,
    ) -> DrawCall:
        """Return one draw call that puts a sprite on each of these points."""
        (texture, area), place = self._image(paint, args)
        scale, moved = self.scale, place.move
        pieces = [(area, moved(round(x * scale), round(y * scale))) for x, y in points]
        return DrawCall(texture, pieces, tint, round(255 * alpha))

    def transformed(
        self,
        about: Point = (0, 0),
        scale: float | Point = 1,
        turn: float = 0,
        move: Point = (0, 0),
        alpha: float = 1,
    ) -> AbstractContextManager[None]:
        """Scale, turn, move and fade all that is drawn in a `with` block. It paints nothing new.

        `scale` is one factor, or one across and one down, and a negative one mirrors. `turn` is in
        degrees clockwise. Both are about the point `about`, and `move` comes after them. `alpha`
        runs from 0 (invisible) to 1, and fades each sprite separately. Blocks can be nested.

        Round a whole scene it is a camera. The background then stays in place wherever a move
        would uncover the edge of the picture.
        """
        factors = scale if isinstance(scale, tuple) else (scale, scale)
        if factors == (1, 1) and not turn and move == (0, 0) and alpha >= 1:
            return _UNCHANGED
        pivot, by = ((round(x * self.scale), round(y * self.scale)) for x, y in (about, move))
        matrix = transform.matrix_of(pivot, factors, turn, by)
        return self._transforming(matrix, min(max(alpha, 0), 1))

    @contextmanager
    def _transforming(self, matrix: Matrix, alpha: float) -> Iterator[None]:
        first = len(self.calls)
        yield
        self.calls[first:] = self._transformed_block(tuple(self.calls[first:]), matrix, alpha)

    def _transform_block(
        self, drawn: Sequence[DrawCall], matrix: Matrix, alpha: float
    ) -> list[DrawCall]:
        backdrop = transform.backdrop_of(drawn, self._canvas.pixel_rect)
        fillers = transform.edge_fillers(drawn, matrix, backdrop) if backdrop else []
        clip = backdrop and tuple(backdrop)
        results = (self._transformed(call, matrix, alpha, clip) for call in drawn)
        return [*fillers, *filter(None, results)]

    def _transform(
        self, call: DrawCall, matrix: Matrix, alpha: float, clip: Any
    ) -> DrawCall | None:
        picture = self._canvas.pixel_rect
        return transform.transformed(call, matrix, alpha, picture, clip and Rect(clip))

    def remembered(self, work: Callable[[Self, *Args], T], *args: *Args) -> T:
        """Return `work(stage, *args)`, which is cached. Use it for a slow layout."""
        result: T = self._remembered(work, *args)
        return result

    def _record(self, draw: Callable[..., None], /, *args: Any, **options: Any) -> list[DrawCall]:
        """Run a drawing, and return its draw calls without adding them to the frame."""
        outer, self.calls = self.calls, []
        draw(self, *args, **options)
        recorded, self.calls = self.calls, outer
        return recorded

    def keep(
        self, name: Hashable, inputs: object, draw: Callable[[], None], *, can_wait: bool = False
    ) -> None:
        """Call `draw`, or reuse the draw calls from the last time that this name was drawn.

        It is called again when `inputs` change, or when a value that it read from `anim` does.
        So unlike a `cached_drawing` it may animate, and its inputs need not be hashable.

        A drawing that `can_wait` stays as it is on screen in the frame that answers a press, and
        changes in the next. Use it for what the player who pressed is not looking at.
        """
        anim, kept = self.anim, self._kept.get(name)
        inputs = inputs, anim.reduced_motion
        if not (kept and kept.start <= anim.now < kept.end and kept.inputs == inputs):
            waits = can_wait and anim.answering
            if kept and waits and not kept.outdated and self._canvas.shows(kept.calls):
                kept = kept._replace(end=anim.now, outdated=True)
            else:
                kept = self._draw_to_keep(inputs, draw)
            self._kept[name] = kept
        anim.next_frame = min(anim.next_frame, kept.end)
        self.calls += kept.calls

    @contextmanager
    def unseen(self) -> Iterator[None]:
        """Draw in a `with` block without replacing what `keep` has. Views do not call this."""
        shown = dict(self._kept)
        try:
            yield
        finally:
            self._kept |= shown

    def _draw_to_keep(self, inputs: object, draw: Callable[[], None]) -> _KeptDrawing:
        """Run a drawing with an animator of its own, which finds when it will next change."""
        anim = self.anim
        self.anim = own = Animator(anim.now, reduced_motion=anim.reduced_motion, moved=anim.moved)
        calls = self._record(lambda _stage: draw())
        self.anim = anim
        return _KeptDrawing(inputs, calls, anim.now, own.next_frame)

    def layer(self, box: Box, draw: Callable[..., None], *args: Hashable, ends: float = 0) -> None:
        """Draw scenery that never changes, flattened into one opaque sprite the size of `box`.

        `draw(stage, *args)` runs once for each `box` and `args`. It uses the stage's usual
        coordinates and must cover the box. Whatever it draws outside the box is cut off.

        If it is the same all the way across, but for `ends` units at the left and at the right,
        say so. Only those and a short stretch of the middle are then kept, which saves memory.
        """
        self.calls.append(self._layer(box, draw, args, ends))

    def _bake(
        self, box: Box, draw: Callable[..., None], args: tuple[Hashable, ...], ends: float
    ) -> DrawCall:
        """Flatten a drawing into one sprite, bypassing the caches so that its parts are freed."""
        caches = self._image, self._primitives, self.recorded, self._placed
        self._image, self._placed = self._temporary_image, self._place
        self._primitives = self.recorded = self._record
        transform_caches = self._transformed, self._transformed_block
        self._transformed, self._transformed_block = self._transform, self._transform_block
        try:
            scenery, place = self._record(draw, *args), self.pixels(box)
        finally:
            self._image, self._primitives, self.recorded, self._placed = caches
            self._transformed, self._transformed_block = transform_caches
        end = round(ends * self.scale)
        gap = max(0, place.w - 2 * end - _LAYER_TILE) if ends else 0
        texture, area = self._canvas.bake(scenery, place, gap)
        baked = DrawCall(texture, panels.widened(area, place, end) if gap else ((area, place),))
        baked.solid = place
        baked.texts = tuple(each for call in scenery for each in call.texts)
        return baked
