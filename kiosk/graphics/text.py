"""Text rendering. Each glyph is rendered once, before play, and text is assembled from them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate, cycle, pairwise
from typing import NamedTuple
from unicodedata import normalize

import pygame
from pygame import Rect

from kiosk.graphics import lettering, shaping
from kiosk.graphics.canvas import Canvas
from kiosk.graphics.colours import Colour, theme
from kiosk.graphics.draw_calls import DrawCall, Piece, Region, TextRun, Texture
from kiosk.graphics.lettering import RAISED_FROM, Style
from kiosk.resources import fonts


@dataclass(frozen=True, eq=False)
class Face:
    """A typeface and the sizes in which it is drawn. Pass `SIGN` or `PLAIN` to `Stage.text`."""

    files: tuple[str, ...]
    """Font files. A text is drawn in the first of these that has all its letters."""
    sizes: tuple[int, ...]
    """Font sizes in units, largest first. Text that does not fit its box steps down them."""
    capital: float
    """The height of a capital, as a fraction of the size."""

    def up_to(self, largest: int) -> tuple[int, ...]:
        """Return the sizes that are no larger than this, or the smallest if all are."""
        return tuple(size for size in self.sizes if size <= largest) or self.sizes[-1:]


SIGN = Face((fonts.SIGN, fonts.HEAVY), (180, 120, 88, 68, 54, 44, 36, 30), capital=0.7)
"""The default face, for headings and numbers. In a light colour it is raised from size 68 up."""
PLAIN = Face((fonts.BOLD,), (44, 36, 30), capital=0.65)
"""The face for sentences."""

_SPACE = 0.24
"""A space's width, as a fraction of the size. `SIGN`'s own runs words together at a distance."""
_LEADING = 1.16
"""The distance between baselines, as a multiple of the size."""


class Glyph(NamedTuple):
    """A rendered piece of text, and its offset in pixels from the pen position on the baseline."""

    sprite: Region
    left: int
    top: int


class TextLine(NamedTuple):
    """One line of text, measured in pixels."""

    pieces: Sequence[str]
    offsets: tuple[int, ...]
    """Where each piece starts, and the last one ends, if all run left to right."""
    baseline: int = 0
    """How far the baseline is below the middle of the box."""

    @property
    def width(self) -> int:
        return self.offsets[-1]


def in_capitals(text: str) -> str:
    """Return text in capitals, or as it is if the `SIGN` font lacks any of those capitals.

    That leaves alone languages such as Turkish and Greek, which have other rules for capitals.
    """
    capitals = normalize("NFC", text).upper()
    letters = capitals.replace(fonts.STAR, "")
    return capitals if all(fonts.has(fonts.SIGN, char) for char in letters) else text


@cache
def _extent(file: str, piece: str) -> tuple[float, float]:
    """Return how far a piece goes above and below the baseline, as fractions of the size."""
    metrics = [each or (0, 0, 0, 0) for each in fonts.reference(file).metrics(piece)]
    up, down = max(each[3] for each in metrics), -min(each[2] for each in metrics)
    return up / fonts.MEASURED_AT, down / fonts.MEASURED_AT


@cache
def _kerning(file: str, first: str, second: str) -> float:
    if len(first + second) > 2 or file not in (*SIGN.files, *PLAIN.files):
        return 0.0
    return _width(file, first + second) - _width(file, first) - _width(file, second)


@cache
def _width(file: str, text: str) -> float:
    return fonts.reference(file).size(text)[0] / fonts.MEASURED_AT


class TextRenderer:
    """The text layout and glyph cache for one scale. Font sizes are in units, the rest in pixels.

    `extra` is the operator's font file, if there is one.
    """

    def __init__(self, canvas: Canvas, scale: float, extra: str = "") -> None:
        self._canvas = canvas
        self._scale = scale
        self._extra = (extra,) if extra else ()
        self._font = cache(self._open)
        self._advance = cache(self._measure)
        self._glyph = cache(self._render)
        self._files = lru_cache(1024)(self._choose_files)
        self._line = lru_cache(1024)(self._lay_out)
        self._fitted = lru_cache(512)(self._fit)

    def prepare(self, face: Face, size: int, text: str, colour: Colour = theme.cream) -> None:
        """Render the glyphs of this text ahead of their first use."""
        files = self._files(face, text)
        for piece in shaping.pieces(text):
            file, piece = self._source(files, piece)
            self._glyph(file, size, face, lettering.style_of(size, colour), piece)
            self._advance(file, size, piece)
            _extent(file, piece)
            _width(file, piece)

    def width(self, face: Face, size: int, text: str) -> int:
        """Return the width of the text on one line, in pixels."""
        text = normalize("NFC", text)
        return self._line(self._files(face, text), size, text).width

    def _choose_files(self, face: Face, text: str) -> tuple[str, ...]:
        """Return the one font file that has the whole text or, failing that, the fallback list."""
        files, chars = (*face.files, *self._extra), set(text) - {fonts.STAR}
        whole = (file for file in files if all(fonts.has(file, char) for char in chars))
        return next(((file,) for file in whole), (*files[len(face.files) - 1 :], fonts.BOLD))

    @staticmethod
    def _source(files: tuple[str, ...], piece: str) -> tuple[str, str]:
        """Return the font file for a piece, and what to draw: `?` if no file has the piece.

        That can happen when a mistake in the settings is quoted.
        """
        if piece[0] == fonts.STAR:
            return fonts.STAR_FONT, fonts.STAR
        if len(files) == 1:
            return files[0], piece
        having = (file for file in files if all(fonts.has(file, char) for char in piece))
        return next(((file, piece) for file in having), (files[0], "?"))

    def _open(self, file: str, size: int, script: str, backwards: bool) -> pygame.Font:
        font = pygame.Font(file, max(1, round(size * self._scale)))
        if script:
            font.set_script(script)
            font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
        return font

    def _font_for(self, file: str, size: int, piece: str) -> pygame.Font:
        if len(piece) == 1:
            return self._font(file, size, "", False)
        return self._font(file, size, shaping.script_tag(piece), shaping.right_to_left(piece))

    def _measure(self, file: str, size: int, piece: str) -> int:
        if len(piece) == 1 and fonts.is_invisible(piece):
            return round(_SPACE * size * self._scale) * piece.isspace()
        return self._font_for(file, size, piece).size(piece)[0]

    def _render(self, file: str, size: int, face: Face, style: Style, piece: str) -> Glyph:
        if piece.isspace() or not self._advance(file, size, piece):  # SDL_ttf would refuse it.
            return Glyph(Region(None, Rect()), 0, 0)
        font, em = self._font_for(file, size, piece), size * self._scale
        # SDL_ttf makes room above the ascent for an accent that needs it.
        baseline = max(font.get_ascent(), *(each[3] for each in font.metrics(piece) if each))
        if style == "flat":
            surface, margin = font.render(piece, True, theme.cream), 0
        else:
            top = baseline - round(em * face.capital)
            surface, margin = lettering.raised(font, piece, style, top, baseline)
        ink = surface.get_bounding_rect()
        sprite = self._canvas.sprite(surface.subsurface(ink))
        return Glyph(sprite, ink.x - margin, ink.y - margin - baseline)

    def _lay_out(self, files: tuple[str, ...], size: int, text: str) -> TextLine:
        em, pieces = size * self._scale, shaping.pieces(text)
        sources = [self._source(files, piece) for piece in pieces]
        steps = [self._advance(file, size, piece) for file, piece in sources]
        for at, ((file, piece), (next_file, following)) in enumerate(pairwise(sources)):
            if file == next_file and steps[at] and steps[at + 1]:
                steps[at] += round(em * _kerning(file, piece, following))
        tracking = round(em * lettering.TRACKING) if size >= RAISED_FROM else 0
        return TextLine(pieces, tuple(accumulate((s + tracking for s in steps), initial=tracking)))

    def _fit(
        self, text: str, face: Face, largest: int, w: int, h: int
    ) -> tuple[int, list[TextLine]]:
        """Return the largest size at which the text fits, wrapped if need be, and its lines."""
        files = self._files(face, text)
        extents = [_extent(*self._source(files, char)) for char in set(text) if not char.isspace()]
        up = max((up for up, _down in extents), default=0)
        down = max((down for _up, down in extents), default=0)
        for size in face.up_to(largest):
            em, lift = size * self._scale, lettering.DEPTH / 2 * (size >= RAISED_FROM)
            beyond_capitals = max(up - face.capital, down, 0) + (lift and lift + lettering.OUTLINE)
            most = 1 + int((h / em - face.capital - 2 * beyond_capitals) // _LEADING)
            if most < 1 and size > face.sizes[-1]:
                continue
            lines = [line for part in text.split("\n") for line in self._wrap(part, files, size, w)]
            if len(lines) <= most and all(line.width <= w for line in lines):
                break
        first = (face.capital - _LEADING * (len(lines) - 1)) / 2 - lift
        return size, [
            line._replace(baseline=round((first + row * _LEADING) * em))
            for row, line in enumerate(lines)
        ]

    def _wrap(self, text: str, files: tuple[str, ...], size: int, w: int) -> list[TextLine]:
        """Break text into lines of similar length, preferring a nearby end of a sentence."""
        whole = self._line(files, size, text)
        if whole.width <= w:
            return [whole]
        pieces, offsets = whole.pieces, whole.offsets
        spaces = [at for at, piece in enumerate(pieces) if piece == " " and offsets[at] <= w]
        if not spaces or w <= 0:
            return [whole]
        ideal, bonus = whole.width / -(-whole.width // w), w / 4
        at = min(
            spaces, key=lambda at: abs(offsets[at] - ideal) - bonus * (pieces[at - 1] in ".!?:")
        )
        if whole.width - offsets[at] > w * (whole.width // w):
            at = spaces[-1]
        first, rest = "".join(pieces[:at]), "".join(pieces[at + 1 :])
        return [self._line(files, size, first), *self._wrap(rest, files, size, w)]

    def calls(
        self,
        text: str,
        frame: Rect,
        largest: int,
        colours: tuple[Colour, ...],
        face: Face,
        align: float,
    ) -> list[DrawCall]:
        """Return the text's draw calls, one for each texture and colour. See `Stage.text`."""
        composed = normalize("NFC", text)
        size, lines = self._fitted(composed, face, largest, frame.w, frame.h)
        files = self._files(face, composed)
        runs: defaultdict[tuple[Texture, Colour, int], list[Piece]] = defaultdict(list)
        run, previous = 0, None
        styles = [lettering.style_of(size, colour) for colour in colours]
        tints = map(lettering.tint_for, colours, styles)
        glyph, palette = self._glyph, cycle(zip(styles, tints, strict=True))
        for line in lines:
            x, y = frame.x + round((frame.w - line.width) * align), frame.centery + line.baseline
            x += line.offsets[0]
            style, tint = next(palette)
            for at, piece in shaping.left_to_right(line.pieces):
                file, piece = self._source(files, piece)
                (texture, area), left, top = glyph(file, size, face, style, piece)
                if area:
                    # Raised glyphs overlap, so their order must not depend on their textures.
                    run, previous = run + (style != "flat" and texture is not previous), texture
                    runs[texture, tint, run].append((area, Rect((x + left, y + top), area.size)))
                elif piece.isspace():
                    style, tint = next(palette)
                x += line.offsets[at + 1] - line.offsets[at]
        calls = [DrawCall(texture, pieces, tint) for (texture, tint, _run), pieces in runs.items()]
        if calls:
            ink = calls[0].bounds.unionall([call.bounds for call in calls])
            calls[0].texts = (TextRun(text, frame, ink, size, colours[0]),)
        return calls
