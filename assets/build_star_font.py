"""Writes `fonts/star.ttf`, a font whose only character is the star that follows an amount.

pip install fonttools && python assets/build_star_font.py
"""

import math
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

EM, ASCENT, DESCENT = 1000, 900, -200
WIDTH = 760
"""The star's advance. Like the other lengths, it is in thousandths of the font's size."""
CENTRE = 390, 320
TIP, NOTCH = 410, 205
"""The distances of the points, and of the corners between them, from the centre."""
ROUNDING = 0.3
"""The share of each side that curves into its point."""


def corner(number: int) -> complex:
    """Return one of the ten corners, counting clockwise from the top point."""
    angle, radius = number * math.tau / 10, NOTCH if number % 2 else TIP
    return complex(*CENTRE) + radius * complex(math.sin(angle), math.cos(angle))


def star() -> TTGlyphPen:
    """Return a pen that has drawn a star with rounded points."""
    pen = TTGlyphPen(None)
    for number in range(0, 10, 2):
        before, tip, after = (corner(number + step) for step in (-1, 0, 1))
        side = before, tip + (before - tip) * ROUNDING, tip, tip + (after - tip) * ROUNDING
        notch, start, control, end = ((round(at.real), round(at.imag)) for at in side)
        (pen.lineTo if number else pen.moveTo)(notch)
        pen.lineTo(start)
        pen.qCurveTo(control, end)
    pen.closePath()
    return pen


def build(file: Path) -> None:
    """Write the font. Its dates are fixed, so that each build gives the same bytes."""
    font = FontBuilder(EM)
    font.updateHead(created=3_881_520_000, modified=3_881_520_000)
    font.font.recalcTimestamp = False
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "star": star().glyph()}
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("★"): "star"})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({".notdef": (0, 0), "star": (WIDTH, glyphs["star"].xMin)})
    font.setupHorizontalHeader(ascent=ASCENT, descent=DESCENT)
    font.setupNameTable({"familyName": "Red Blue Roll Star", "styleName": "Regular"})
    font.setupOS2(sTypoAscender=ASCENT, sTypoDescender=DESCENT)
    font.setupPost()
    font.save(file)


if __name__ == "__main__":
    build(Path(__file__).with_name("fonts") / "star.ttf")
