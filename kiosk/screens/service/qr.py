"""QR codes. They are plain rectangles, so that a new code needs no texture."""

import re
from functools import lru_cache

from pygame import Rect

from kiosk.graphics.box import Box
from kiosk.graphics.colours import theme
from kiosk.graphics.render.draw_calls import DrawCall
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.host.memory import without

_QUIET_ZONE = 4
"""The white margin that readers need, in modules."""


@cached_drawing
def draw(stage: Stage, text: str, box: Box) -> None:
    """Draw a text's QR code on a white square, which is as large as fits in the box."""
    rows, side = _modules(text), min(box.w, box.h)
    square = box.within(side, side)
    stage.fill(square, theme.white)
    place = stage.pixels(square)
    module = max(1, place.w // (len(rows) + 2 * _QUIET_ZONE))  # Whole pixels keep it sharp.
    left, top = (centre - module * len(rows) // 2 for centre in place.center)
    runs = [
        Rect(left + module * run.start(), top + module * y, module * len(run[0]), module)
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    ]
    stage.calls.append(DrawCall(None, [(run, run) for run in runs], theme.ink))


@lru_cache(4)
def _modules(text: str) -> tuple[bytes, ...]:
    """Return the code's rows, in which a dark module is 1."""
    with without("ssl"):  # It would load OpenSSL, by way of its SVG writer.
        import segno  # Most days never need it.

    return tuple(map(bytes, segno.make_qr(text, error="m").matrix))
