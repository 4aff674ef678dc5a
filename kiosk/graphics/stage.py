"""`Stage`, which a view draws on. Its methods list draw calls, which the canvas then runs."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVarTuple

from pygame import Surface

from kiosk.animator import Animator
from kiosk.graphics import parts, shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, theme
from kiosk.graphics.parts import Offset, Turn
from kiosk.graphics.render import panels
from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import DrawCall
from kiosk.graphics.render.photos import Photos, RunInBackground
from kiosk.graphics.render.recorder import DrawRecorder
from kiosk.graphics.render.stickers import Stickers
from kiosk.graphics.speech import Spoken
from kiosk.graphics.text.renderer import SIGN, Face, TextRenderer
from kiosk.host.performance import Detail
from kiosk.resources.assets import Drawing, Sprite

P = ParamSpec("P")
Args = TypeVarTuple("Args")
Paints = Callable[[float, *Args], Surface | Offset]
"""A function that paints a sprite, given the pixels to the unit and its own arguments."""
_WHITE, _UPRIGHT = theme.white, Turn()

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
"""Values for the `align` of `Stage.text`."""

SHORT_SIDE = 1080
"""The shorter side of `Stage.area`, in units."""
_NARROWEST, _WIDEST, _TALL = 1440, 2200, 1920
"""The area's least and greatest width in landscape, and its height in portrait, in units."""
KEYPAD_HEIGHT = 150
"""The height of the on-screen keypad, in units."""
LARGE_LINE = 102
"""The height of a line of large text, in units."""
_LARGE_LINES = {False: (3, 2), True: (5, 3)}
"""The lines of large text and then of large hints, in landscape and in portrait."""
_LARGE_MARGIN = 12


def cached_drawing(
    draw: Callable[Concatenate[Stage, P], None],
) -> Callable[Concatenate[Stage, P], None]:
    """Decorate a function of a stage so that its draw calls are cached by its other arguments.

    These must be hashable, and the drawing must depend on them alone. So it must not read
    `stage.anim` or `stage.caption`: work out what changes outside, and pass it in.
    """

    @wraps(draw)
    def cached(stage: Stage, /, *args: P.args, **options: P.kwargs) -> None:
        stage.calls += stage.recorded(draw, *args, **options)

    return cached


def _primitive(
    draw: Callable[Concatenate[Stage, P], None],
) -> Callable[Concatenate[Stage, P], None]:
    """Decorate a method as `cached_drawing` does, with a cache that `forget_drawings` keeps."""

    @wraps(draw)
    def cached(stage: Stage, /, *args: P.args, **options: P.kwargs) -> None:
        stage.calls += stage._primitives(draw, *args, **options)

    return cached


class Stage(DrawRecorder):
    """The surface that a view draws on. Each drawing covers those before it.

    Positions and sizes are in layout units, with x to the right and y down from the top left of the
    picture. `area` is 1440 to 2200 units wide by 1080 high in landscape, and 1080 by 1920 in
    portrait. It is centred and need not start at (0, 0), so lay out from `body`, or from the box
    that `scenery.page` returns.

    A view draws its whole screen on every frame, and animates with `anim`. Drawings are cached by
    their arguments, which must therefore be hashable.
    """

    def __init__(
        self,
        canvas: Canvas,
        *,
        overscan: float = 0,
        keypad: bool = False,
        font: str = "",
        large_text: bool = False,
    ) -> None:
        """Lay out the canvas, leaving `overscan` per cent clear at each edge.

        `keypad` leaves room for the on-screen keypad. `font` is the operator's extra font file.
        `large_text` makes the hint bar tall and wide enough for that, so all else is smaller.
        """
        w, h = (side * (1 - overscan / 50) for side in canvas.size)
        self.pixel_rect = canvas.pixel_rect
        """The whole picture, in pixels."""
        self.portrait = h > w
        """Whether the picture is in portrait."""
        least_w, least_h = (SHORT_SIDE, _TALL) if self.portrait else (_NARROWEST, SHORT_SIDE)
        bar = 190 if self.portrait else 100
        lines, hint_lines = _LARGE_LINES[self.portrait] if large_text else (0, 0)
        extra = (lines + hint_lines) * LARGE_LINE + 2 * _LARGE_MARGIN - bar if large_text else 0
        high = least_h + extra + KEYPAD_HEIGHT * keypad
        super().__init__(canvas, min(w / least_w, h / high))
        self.full = Box(0, 0, canvas.size[0] / self.scale, canvas.size[1] / self.scale)
        """The whole picture, for backgrounds. A television may crop its edges."""
        wide = least_w if self.portrait else min(w / self.scale, _WIDEST)
        used, self.keypad = self.full.within(wide, high).split_y(least_h + extra)
        """The on-screen keypad, which is at the bottom (0 high if none)."""
        self.visible = Box.around(used.centre, w / self.scale, used.h) if large_text else used
        """The part that is always visible. It is the `area`, unless there is large text."""
        self.area = used.split_y(least_h)[0]
        """The part that is laid out alike for all: the `body`, and a hint bar of the usual size."""
        self.body = self.area.split_y(-bar)[0]
        """The part that a view draws in."""
        self.hint_bar = self.visible.split_y(self.body.h)[1]
        """The part below the `body`."""
        self.large_text = large_text
        """Whether the hint bar has room for large text."""
        inside = self.hint_bar.inset(20, _LARGE_MARGIN)
        self.reading = inside.split_y(lines * LARGE_LINE)[0]
        """The part of the hint bar that has the large text, above the hints (0 high if none)."""

        self.spoken: tuple[Spoken, ...] = ()
        """The lines that were last spoken."""
        self.caption = ""
        """The translated text of what was last spoken, for the view to show."""
        self.text_renderer = TextRenderer(canvas, self.scale, font)
        self.photos = Photos(canvas)
        self.stickers = Stickers(canvas, self.scale)
        """The pictures of the prizes, which `prize_picture` draws."""

    def begin(self, anim: Animator, spoken: tuple[Spoken, ...] = ()) -> list[DrawCall]:
        """Start a frame, and return the list that drawing will fill. Views do not call this."""
        self._end_frame()
        self.anim, self.spoken = anim, spoken
        self.caption = " ".join(line.text for line in spoken)
        return self.calls

    def latest_line(self) -> str:
        """Return the line of the `caption` that is being spoken, or else the last."""
        return "".join([line.text for line in self.spoken if self.anim.reached(line.start)][-1:])

    @_primitive
    def fill(self, box: Box, colour: Colour) -> None:
        """Draw an opaque rectangle with square corners."""
        place = self.pixels(box)
        self.calls.append(DrawCall(None, ((place, place),), colour))
        self.calls[-1].solid = place

    def shape(
        self, paint: Paints[*Args], *args: *Args, at: Point, tint: Colour = _WHITE, alpha: float = 1
    ) -> None:
        """Draw the sprite that `paint(scale, *args)` returns, centred on `at`.

        `paint` is one of `shapes`, or a module-level function of your own that uses a `Brush`.
        `tint` multiplies its colours, and `alpha` runs from 0 (invisible) to 1.

        A sprite is painted once for each `paint` and `args`, and then kept. So animate `at`, `tint`
        and `alpha` freely, but give `args` only a few values.
        """
        self.calls.append(self._placed(paint, args, (at,), tint, alpha))

    def sprite(self, sprite: Sprite, *, at: Point, width: float = 0, tint: Colour = _WHITE) -> None:
        """Draw a picture from the assets, centred on `at`, with its colours multiplied by `tint`.

        It is `width` units wide and keeps its proportions. By default each pixel of the file is one
        unit. Each width is loaded and kept separately, so use only a few.
        """
        self.shape(shapes.picture, sprite, width, at=at, tint=tint)

    def photo(self, file: Path, box: Box, run: RunInBackground, *, keep: bool = False) -> None:
        """Draw an opaque picture scaled to fill a box, once `run` has loaded it in the background.

        Two are held in memory: the last with `keep`, such as a logo, and the last without it,
        which is freed at the first frame that does not show it.
        """
        self.calls += self.photos.calls(file, self.pixels(box), run, keep=keep)

    def photo_ahead(self, file: Path, box: Box, run: RunInBackground) -> None:
        """Start loading a `photo` that is about to be shown. Call it last, in every frame.

        The picture is uploaded in a frame in which nothing is moving. Preloading loads none, as it
        would take the place of the picture on screen.
        """
        if not self._preloading:
            still = self.anim.next_frame > self.anim.now
            self.photos.calls(file, self.pixels(box), run, keep=False, upload=still)

    def part(
        self,
        drawing: Drawing,
        name: str,
        at: Point,
        size: float = 1,
        turn: Turn = _UPRIGHT,
        flip: bool = False,
    ) -> None:
        """Draw one part of a drawing, with the drawing's origin on `at`.

        It is `size` times as large as it was drawn, turned, and then mirrored if `flip`. Each
        combination of these is painted separately and kept, so use only a few.
        """
        self.calls.append(self._placed(parts.paint, (drawing, name, size, turn, flip), (at,)))

    def repeat_part(
        self, drawing: Drawing, name: str, at: Iterable[Point], size: float = 1
    ) -> None:
        """Draw a `part` on each of these points, in a single draw call."""
        self.repeat(parts.paint, drawing, name, size, _UPRIGHT, False, at=at)

    def repeat(self, paint: Paints[*Args], *args: *Args, at: Iterable[Point]) -> None:
        """Draw a `shape` centred on each of these points, in a single draw call."""
        if points := tuple(at):
            self.calls.append(self._placed(paint, args, points))

    def stretch(self, paint: Paints[*Args], *args: *Args, over: Box) -> None:
        """Draw a `shape` stretched to fill a box.

        Use it only inside a `layer`: it is painted on every call, and cannot be redrawn in part.
        """
        sprite = self._paint(paint, args, lasting=False).sprite
        self.calls.append(DrawCall(sprite.texture, ((sprite.area, self.pixels(over)),)))

    @_primitive
    def panel(
        self,
        box: Box,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: int = 22,
        line: int = 4,
        alpha: float = 1,
    ) -> None:
        """Draw a rounded rectangle that fills a box, or only its border if `fill` is None.

        `edge` is the border's colour, which defaults to `fill`. The border is `line` units thick,
        and lies inside the box. `radius` is the corners' in units, and `alpha` runs from 0
        (invisible) to 1.
        """
        edge, line = edge or fill or theme.white, max(1, round(line * self.scale))
        sprite = self._image(panels.corners, (fill, edge, round(radius * self.scale), line)).sprite
        self.calls += panels.panel(sprite, self.pixels(box), fill, edge, line, round(255 * alpha))

    @_primitive
    def plate(
        self,
        box: Box,
        fill: Colour,
        edge: Colour | None = None,
        radius: int = 34,
        line: int = 7,
        *,
        rim: int = 0,
    ) -> None:
        """Draw a rounded plate that is lit from above and has a dark outline, all inside the box.

        Inside the outline it has a border `line` units thick, if `edge` gives a colour. Each height
        is painted separately and kept, so animate only its position and width. If its middle will
        be covered, `rim` says how many units must be drawn at the top and the bottom.
        """
        args = round(box.h * self.scale), fill, edge, radius, line
        sprite = self._image(panels.plate_ends, args).sprite
        place, on_gpu = self.pixels(box), not self.in_software
        self.calls.append(panels.plate(sprite, place, round(rim * self.scale), stretched=on_gpu))

    @cached_drawing
    def glow(self, box: Box, colour: Colour, radius: int = 22) -> None:
        """Draw a halo that fades over about 22 units to each side of a box's edge.

        To light up a `panel`, call this first, with the same box and corner `radius`. It is left
        out on a machine that is running late, so it must not be all that marks something.
        """
        sprite, extent = self._image(panels.halo, (colour, radius))
        if self.detail is Detail.LEAST:
            return
        reach = -extent.x - round((max(radius, panels.HALO) * self.scale) + panels.TILE / 2)
        place = self.pixels(box).inflate(2 * reach, 2 * reach)
        self.calls += panels.glow(sprite, place, 2 * reach)

    @_primitive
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
        """Draw text in a box, centred vertically, and wrapped or shrunk to fit.

        `size` is the largest font size to use, in units. It is rounded down to one of `face.sizes`:
        30, 36 or 44, and for `SIGN` also 54, 68, 88, 120 or 180. Nothing is smaller than 30, and
        text that does not fit at that size overflows the box. From size 68 up, text in a light
        colour is outlined and raised.

        `align` is `LEFT`, `CENTRE` or `RIGHT`. A newline starts a new line. Given `more_colours`,
        the words take the colours in turn. The text is not translated here.
        """
        if text:
            place, colours = self.pixels(box), (colour, *more_colours)
            self.calls += self.text_renderer.calls(text, place, size, colours, face, align)

    def text_width(self, text: str, size: int, face: Face = SIGN) -> float:
        """Return the width in units of a box that holds the text on one line at this size."""
        return (self.text_renderer.width(face, size, text) + 2) / self.scale
