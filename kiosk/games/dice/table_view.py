"""The drawing of the table, and of the spots on its felt."""

from itertools import cycle

from pygame import Surface

from kiosk.games.kit.table import table
from kiosk.graphics import Box, Colour, Stage, darker, theme
from kiosk.graphics.colours import lighter, mix
from kiosk.graphics.render.brush import Brush
from kiosk.graphics.stage import cached_drawing

__all__ = ["highlight", "outline", "spotlight", "table"]

_CORNER = 22
_ARM, _THICKNESS, _OUTSIDE = 52, 18, 11
"""The length and thickness of a cursor's brackets, and how far outside the spot they start."""


@cached_drawing
def outline(stage: Stage, box: Box, felt: Colour, *, closed: bool = False) -> None:
    """Draw a spot's printed border. A `closed` spot is dark instead."""
    if closed:
        stage.panel(box, darker(felt, 0.6), radius=_CORNER)
    else:
        stage.panel(box, None, mix(felt, theme.cream, 0.8), radius=_CORNER, line=4)


@cached_drawing
def highlight(stage: Stage, box: Box, stations: tuple[int, ...]) -> None:
    """Draw the cursors on a spot, as a bracket at each corner in a seat's colour.

    The shape tells a cursor from a `spotlight`. Several seats take the corners in turn.
    """
    corners = ((-1, -1), (1, 1), (1, -1), (-1, 1))
    for (across, down), station in zip(corners, cycle(stations)):
        at = box.inset(_ARM / 2 - _OUTSIDE).at((across + 1) / 2, (down + 1) / 2)
        stage.shape(_bracket, across, down, at=at, tint=lighter(theme.seats[station], 0.25))


def _bracket(scale: float, across: int, down: int) -> Surface:
    """Paint a white bracket with a dark outline, for the corner that lies in this direction."""
    brush = Brush(scale, _ARM, _ARM, background=(*theme.ink, 0))
    for paint, margin in ((theme.ink, 0), (theme.white, 3)):
        length, width = _ARM - 2 * margin, _THICKNESS - 2 * margin
        out = (_ARM - _THICKNESS) / 2
        brush.rect(paint, Box.around((0, down * out), length, width), width / 2)
        brush.rect(paint, Box.around((across * out, 0), width, length), width / 2)
    return brush.finish()


@cached_drawing
def spotlight(stage: Stage, box: Box, colour: Colour = theme.gold) -> None:
    """Draw a glowing ring round a spot, such as the one that the dice have chosen or the point."""
    stage.glow(box, colour, radius=_CORNER)
    stage.panel(box.inset(-3), None, colour, radius=_CORNER + 3, line=7)
