"""Text rendering. Each glyph is rendered once, before play, and text is assembled from them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from itertools import accumulate, cycle, groupby
from typing import NamedTuple
from unicodedata import normalize

import pygame
from pygame import Rect

from kiosk.graphics.colours import Colour, theme
from kiosk.graphics.render.canvas import Canvas
from kiosk.graphics.render.draw_calls import DrawCall, Piece, TextRun, Texture
from kiosk.graphics.text import lettering, shaping
from kiosk.graphics.text.lettering import RAISED_FROM, Style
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
    flat: bool = False
    """Whether it is never raised, whatever its size."""

    def style_and_tint(self, size: int, colour: Colour) -> tuple[Style, Colour]:
        """Return how text of this size and colour is painted. See `lettering.style_and_tint`."""
        return lettering.style_and_tint(0 if self.flat else size, colour)

    def up_to(self, largest: int) -> tuple[int, ...]:
        """Return the sizes that are no larger than this, or the smallest if all are."""
        return tuple(size for size in self.sizes if size <= largest) or self.sizes[-1:]


SIGN = Face((fonts.SIGN, fonts.HEAVY), (180, 120, 88, 68, 54, 44, 36, 30), capital=0.7)
"""The default face, for headings and numbers. In a light colour it is raised from size 68 up."""
PLAIN = Face((fonts.BOLD,), (44, 36, 30), capital=0.65)
"""The face for sentences."""
LARGE = Face((fonts.BOLD,), (96, 84, 68, 56), capital=0.65, flat=True)
"""The face of the `access.large_text` setting. Its smallest size is a last resort."""

Files = tuple[str, ...]
"""The font files for one text, in the order in which each letter is looked for."""

_SPACE = 0.24
"""A space's width, as a fraction of the size. The sign font's own is too narrow from afar."""
_LEADING = 1.16
"""The distance between baselines, as a multiple of the size."""
_PULL = {".": 1 / 4, "!": 1 / 4, "?": 1 / 4, ":": 1 / 8}
"""How far a line break moves to come after each of these marks, as a fraction of the width."""


class Glyph(NamedTuple):
    """A rendered piece of text, and where it goes, in pixels from the pen on the baseline."""

    texture: Texture | None
    area: Rect
    place: Rect


class TextLine(NamedTuple):
    """One line of text, measured in pixels."""

    pieces: Sequence[str]
    offsets: tuple[int, ...]
    """The x at which each piece starts, and then the x at which the last one ends."""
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


def _font_and_text(files: Files, piece: str) -> tuple[str, str]:
    """Return the font file for a piece, and what to draw: `?` if no file has the piece.

    That can happen when a mistake in the settings is quoted.
    """
    if piece[0] == fonts.STAR:
        return fonts.STAR_FONT, fonts.STAR
    if len(files) == 1:
        return files[0], piece
    having = (file for file in files if all(fonts.has(file, char) for char in piece))
    return next(((file, piece) for file in having), (files[0], "?"))


@cache
def _extent(files: Files, piece: str) -> tuple[float, float]:
    """Return how far a piece goes above and below the baseline, as fractions of the size."""
    if piece.isspace():
        return 0, 0
    file, piece = _font_and_text(files, piece)
    metrics = [each or (0, 0, 0, 0) for each in fonts.measuring_font(file).metrics(piece)]
    up, down = max(each[3] for each in metrics), -min(each[2] for each in metrics)
    return up / fonts.MEASURED_AT, down / fonts.MEASURED_AT


def _in_screen_order(lines: list[TextLine]) -> list[TextLine]:
    """Return the lines of one text, with any right-to-left parts put in screen order."""
    unicode_lines = (line for line in lines if not isinstance(line.pieces, str))
    if not any(shaping.right_to_left(piece) for line in unicode_lines for piece in line.pieces):
        return lines
    ordered = []
    for line, order in zip(lines, shaping.screen_order([it.pieces for it in lines]), strict=True):
        steps = (line.offsets[at + 1] - line.offsets[at] for at, _piece in order)
        offsets = tuple(accumulate(steps, initial=line.offsets[0]))
        ordered.append(TextLine([piece for _at, piece in order], offsets))
    return ordered


def _placed_pieces(line: TextLine) -> Iterable[tuple[int, str]]:
    """Return the x at which each piece of a line starts, and the piece."""
    return zip(line.offsets, line.pieces, strict=False)


def _words(line: TextLine) -> Iterator[Iterable[tuple[int, str]]]:
    """Yield a line's `_placed_pieces`, a word at a time."""
    for is_space, word in groupby(_placed_pieces(line), key=lambda placed: placed[1].isspace()):
        if not is_space:
            yield word


def _kerning(file: str, first: str, second: str) -> float:
    """Return the change in spacing between two letters, as a fraction of the size."""
    if len(first + second) > 2 or file not in (*SIGN.files, *PLAIN.files):
        return 0.0
    return _width(file, first + second) - _width(file, first) - _width(file, second)


@cache
def _width(file: str, text: str) -> float:
    """Return the width of a text, as a fraction of the size."""
    return fonts.measuring_font(file).size(text)[0] / fonts.MEASURED_AT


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
        self._step = lru_cache(2048)(self._kerned_step)
        self._rendered = cache(self._render)
        self._glyph = cache(self._find_glyph)
        self._files = lru_cache(512)(self._choose_files)
        self._line = lru_cache(512)(self._lay_out)
        self.width = lru_cache(256)(self._width_up_to)
        """The width in pixels of a text on one line, given its face and its largest size."""
        self._fitted = lru_cache(256)(self._fit)

    def prepare(
        self, face: Face, size: int, text: str, colour: Colour = theme.cream
    ) -> list[Glyph]:
        """Render the glyphs of this text ahead of their first use, and return them."""
        files, style = self._files(face, text), face.style_and_tint(size, colour)[0]
        for piece in shaping.pieces(text):
            _extent(files, piece)
            _width(*_font_and_text(files, piece))
        return [self._glyph(files, size, face, style, piece) for piece in shaping.pieces(text)]

    def close_fonts(self) -> None:
        """Free the fonts' memory. One is opened again if a glyph is needed that is not rendered."""
        self._font.cache_clear()

    def _width_up_to(self, face: Face, largest: int, text: str) -> int:
        text = normalize("NFC", text)
        return self._line(self._files(face, text), face.up_to(largest)[0], text).width

    def fits(self, text: str, frame: Rect, face: Face, least: int) -> bool:
        """Return whether the text fits a frame at size `least` or more, if the face has less."""
        text = normalize("NFC", text)
        return self._fitted(text, face, face.sizes[0], frame.w, frame.h)[0] >= least

    def _choose_files(self, face: Face, text: str) -> Files:
        """Return the one font file that has the whole text or, failing that, the fallback list."""
        files, chars = (*face.files, *self._extra), set(text) - {fonts.STAR}
        for file in files:
            if all(map(partial(fonts.has, file), chars)):
                return (file,)
        return *files[len(face.files) - 1 :], fonts.BOLD

    def _open(self, file: str, size: int, script: str, right_to_left: bool) -> pygame.Font:
        font = pygame.Font(file, max(1, round(size * self._scale)))
        if script:
            font.set_script(script)
            font.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
        return font

    def _font_for(self, file: str, size: int, piece: str) -> pygame.Font:
        if len(piece) == 1:
            return self._font(file, size, "", False)
        return self._font(file, size, shaping.script_tag(piece), shaping.right_to_left(piece))

    def _measure(self, file: str, size: int, piece: str) -> int:
        if len(piece) == 1 and fonts.is_invisible(piece):
            return round(_SPACE * size * self._scale) * piece.isspace()
        return self._font_for(file, size, piece).size(piece)[0]

    def _find_glyph(self, files: Files, size: int, face: Face, style: Style, piece: str) -> Glyph:
        file, piece = _font_and_text(files, piece)
        return self._rendered(file, size, face, style, piece)

    def _render(self, file: str, size: int, face: Face, style: Style, piece: str) -> Glyph:
        if piece.isspace() or not self._advance(file, size, piece):  # SDL_ttf would refuse it.
            return Glyph(None, Rect(), Rect())
        font, em = self._font_for(file, size, piece), size * self._scale
        # SDL_ttf makes room above the ascent for an accent that needs it.
        baseline = max(font.get_ascent(), *(each[3] for each in font.metrics(piece) if each))
        if style == "flat":
            surface, margin = font.render(piece, True, theme.cream), 0
        else:
            top = baseline - round(em * face.capital)
            surface, margin = lettering.raised(font, piece, style, top, baseline)
        ink = surface.get_bounding_rect()
        sprite = self._canvas.sprite(surface.subsurface(ink), glyph=True)
        return Glyph(*sprite, ink.move(-margin, -margin - baseline))

    def _tracking(self, size: int) -> int:
        return round(size * self._scale * lettering.TRACKING) if size >= RAISED_FROM else 0

    def _kerned_step(self, files: Files, size: int, piece: str, following: str) -> int:
        """Return how far the pen moves from a piece to the next, which is "" at the line's end."""
        file, piece = _font_and_text(files, piece)
        step = self._advance(file, size, piece)
        if step and following:
            next_file, following = _font_and_text(files, following)
            if file == next_file and self._advance(file, size, following):
                step += round(size * self._scale * _kerning(file, piece, following))
        return step + self._tracking(size)

    def _lay_out(self, files: Files, size: int, text: str) -> TextLine:
        pieces = shaping.pieces(text)
        steps = map(partial(self._step, files, size), pieces, (*pieces[1:], ""))
        return TextLine(pieces, tuple(accumulate(steps, initial=self._tracking(size))))

    def _fit(
        self, text: str, face: Face, largest: int, w: int, h: int
    ) -> tuple[int, list[TextLine]]:
        """Return the largest size at which the text fits, wrapped if need be, and its lines."""
        files = self._files(face, text)
        up, down = map(max, zip(*map(partial(_extent, files), set(text)), strict=True))
        for size in face.up_to(largest):
            raised = size >= RAISED_FROM and not face.flat
            em, lift = size * self._scale, lettering.DEPTH / 2 * raised
            beyond_capitals = max(up - face.capital, down, 0) + (lift and lift + lettering.OUTLINE)
            most = 1 + int((h / em - face.capital - 2 * beyond_capitals) // _LEADING)
            if most < 1 and size > face.sizes[-1]:
                continue
            lines = [line for part in text.split("\n") for line in self._wrap(part, files, size, w)]
            if len(lines) <= most and all(line.width <= w for line in lines):
                break
        first = (face.capital - _LEADING * (len(lines) - 1)) / 2 - lift
        return size, [
            TextLine(line.pieces, line.offsets, round((first + row * _LEADING) * em))
            for row, line in enumerate(_in_screen_order(lines))
        ]

    def _wrap(self, text: str, files: Files, size: int, w: int) -> list[TextLine]:
        """Break text into lines of similar length, preferring a nearby end of a sentence."""
        whole = self._line(files, size, text)
        if whole.width <= w:
            return [whole]
        pieces, offsets = whole.pieces, whole.offsets
        spaces = [at for at, piece in enumerate(pieces) if piece == " " and offsets[at] <= w]
        if not spaces or w <= 0:
            return [whole]
        ideal = whole.width / -(-whole.width // w)
        at = min(spaces, key=lambda at: abs(offsets[at] - ideal) - w * _PULL.get(pieces[at - 1], 0))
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
        files, palette = self._files(face, composed), cycle(colours)
        runs: dict[tuple[Texture, Colour, int], list[Piece]] = {}
        for line in lines:
            left, y = frame.x + round((frame.w - line.width) * align), frame.centery + line.baseline
            for word in _words(line) if len(colours) > 1 else [_placed_pieces(line)]:
                style, tint = face.style_and_tint(size, next(palette))
                glyph, current = partial(self._glyph, files, size, face, style), None
                for x, piece in word:
                    texture, area, place = glyph(piece)
                    if texture:
                        if texture is not current:
                            # Raised glyphs overlap, so they must stay in order.
                            current, order = texture, len(runs) * (style != "flat")
                            pieces = runs.setdefault((texture, tint, order), [])
                        pieces.append((area, place.move(left + x, y)))
        calls = [DrawCall(texture, pieces, tint) for (texture, tint, _), pieces in runs.items()]
        if calls:
            ink = calls[0].bounds.unionall([call.bounds for call in calls])
            calls[0].texts = (TextRun(text, frame, ink, size, colours[0]),)
        return calls
