"""The drawing of the table, and of the spots on its felt."""

from kiosk.games.kit.table import table
from kiosk.graphics import Box, Colour, Stage, darker, theme
from kiosk.graphics.colours import mix
from kiosk.graphics.stage import cached_drawing

__all__ = ["highlight", "outline", "spotlight", "table"]

_CORNER = 22


@cached_drawing
def outline(stage: Stage, box: Box, felt: Colour, *, closed: bool = False) -> None:
    """Draw a spot's printed border. A `closed` spot is dark instead."""
    if closed:
        stage.panel(box, darker(felt, 0.6), radius=_CORNER)
    else:
        stage.panel(box, None, mix(felt, theme.cream, 0.8), radius=_CORNER, line=4)


@cached_drawing
def highlight(stage: Stage, box: Box, stations: tuple[int, ...]) -> None:
    """Ring a spot for the cursors on it: in a seat's colour, or in cream for several."""
    if stations:
        _ring(stage, box, theme.seats[stations[0]] if len(stations) == 1 else theme.cream)


@cached_drawing
def spotlight(stage: Stage, box: Box) -> None:
    """Ring a spot in gold, such as the one that the dice have chosen or the point."""
    _ring(stage, box, theme.gold)


def _ring(stage: Stage, box: Box, colour: Colour) -> None:
    stage.glow(box, colour, radius=_CORNER)
    stage.panel(box.inset(-3), None, colour, radius=_CORNER + 3, line=9)
