"""Lays out the sign on the title page, which holds the title and either a logo or two dice."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import lighter, theme
from kiosk.graphics.stage import Stage
from kiosk.graphics.text import shaping
from kiosk.graphics.text.lettering import RAISED_FROM
from kiosk.graphics.text.renderer import SIGN, in_capitals

HEIGHT = 480
"""The height of the sign, in units."""
HOP = 56
"""How high the dice hop, in units."""

_DIE_REACH = 100
"""How far a die reaches from its middle, in units."""
_LEADING, _LINE = 1.16, 0.98
"""The distance between lines and the height of one, as multiples of the size."""
_BELOW_MIDDLE = 0.45
"""How far a line of capitals reaches below its middle, as a multiple of the size."""
_BREAK_WORDS_BELOW = 44
"""A word is broken across lines only if it does not fit whole at this size."""
_WIDE_LOGO = 2.2
"""The ratio of width to height from which a logo goes above the title, and not beside it."""


class Lines(NamedTuple):
    """A title with a newline at each break, and the size at which it fits."""

    text: str
    size: int


class Layout(NamedTuple):
    """The title and its box, the middle of each die at rest, and the box for a logo."""

    lines: Lines
    words: Box
    dice: tuple[Point, ...] = ()
    logo: Box | None = None


def sign_box(stage: Stage) -> Box:
    """Return where the title page has its sign, which leaves room for the host."""
    body = stage.body
    if stage.portrait:
        return Box(body.x + 30, body.y + 130, body.w - 60, HEIGHT)
    host = 0.42 * body.w - 110
    return Box(body.x + host, body.y + 108, min(1200, 0.97 * body.w - host), HEIGHT)


def draw_title(stage: Stage, title: str, logo_aspect: float = 0) -> Layout:
    """Draw a title in the `sign_box`, and return where the dice and the logo go.

    `logo_aspect` is the logo's width over its height, or 0 if there is none. The words are red,
    blue and gold in turn, or all gold if one is broken or they are too small to read in red.
    """
    layout = stage.remembered(_lay_out, title, logo_aspect)
    text, size = layout.lines
    coloured = size >= RAISED_FROM and len(text.split()) == len(title.split())
    colours = (lighter(theme.red, 0.1), lighter(theme.blue, 0.1)) if coloured else ()
    stage.text(text, layout.words, size, *colours, theme.gold)
    return layout


def _lay_out(stage: Stage, title: str, logo_aspect: float) -> Layout:
    """Lay out the sign. The dice are left out for a logo, or if the title needs the room."""
    sign = sign_box(stage)
    if logo_aspect:
        inside = sign.inset(60, 54)
        if logo_aspect < _WIDE_LOGO:
            logo, words = inside.split_x(min(0.4 * inside.w, inside.h * logo_aspect), 24)
        else:
            logo, words = inside.split_y(min(160, inside.w / logo_aspect + 20), 8)
        return Layout(fit(stage, title, words), words, logo=logo)
    words = sign.inset(42).within(sign.w - 84, 400)
    left, right = (sign.inset(0.11 * sign.w - 10, 104).at(side, 1) for side in (0, 1))
    between = right[0] - left[0] - 2 * _DIE_REACH - 20
    clear = fit(stage, title, words, narrow=(left[1] - HOP - _DIE_REACH, between))
    whole = fit(stage, title, words.inset(16, 0))
    if clear.size >= min(whole.size, RAISED_FROM) and clear.text.split() == whole.text.split():
        return Layout(clear, words, (left, right))
    return Layout(whole, words)


def fit(
    stage: Stage,
    title: str,
    box: Box,
    largest: int = 180,
    narrow: tuple[float, float] | None = None,
) -> Lines:
    """Return a title in capitals, in lines of similar length, at the largest size that fits a box.

    `narrow` is a y below which lines have less room, and the width that they have there.
    """
    text = " ".join(in_capitals(title).split())
    below, width_below = narrow or (box.bottom, box.w)
    for size in SIGN.up_to(largest):
        for count in range(1, 2 + int((box.h / size - _LINE) // _LEADING)):
            middles = ((row - (count - 1) / 2) * _LEADING * size for row in range(count))
            widths = [
                width_below if box.centre[1] + middle + _BELOW_MIDDLE * size > below else box.w
                for middle in middles
            ]
            if lines := _fill_evenly(stage, text, size, widths):
                return Lines("\n".join(lines), size)
    return Lines(text, SIGN.sizes[-1])


def _fill_evenly(stage: Stage, text: str, size: int, widths: list[float]) -> list[str]:
    """Return the text in lines of at most these widths, or no lines if it does not fit."""

    def width(line: str) -> float:
        return stage.text_width(line.strip(), size) + 2

    if width(text) > sum(widths) + size * len(widths):
        return []
    parts = list(_parts(text, lambda word: stage.text_width(word, _BREAK_WORDS_BELOW) > widths[0]))
    for tenths in range(5, 11):
        lines = [""]
        for part in parts:
            if width(lines[-1] + part) > widths[len(lines) - 1] * tenths / 10:
                lines.append("")
            if len(lines) > len(widths) or width(part) > widths[len(lines) - 1] * tenths / 10:
                break
            lines[-1] += part
        else:
            if len(lines) == len(widths) and all(lines):
                return [line.strip() for line in lines]
    return []


def _parts(text: str, too_long: Callable[[str], bool]) -> Iterator[str]:
    """Split text where a line may break: after a space, a hyphen, or a letter of a long word."""
    for word in re.findall(r"[^ -]*-+ ?|[^ -]+ ?", text):
        yield from shaping.pieces(word) if too_long(word) else [word]
