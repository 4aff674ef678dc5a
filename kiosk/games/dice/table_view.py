"""The drawing of the table, and of the spots on its felt."""

from kiosk.games.dice.layout import RAIL, Layout
from kiosk.graphics import Box, Colour, Stage, darker, scenery, shapes, theme
from kiosk.graphics.colours import mix
from kiosk.graphics.stage import cached_drawing

_CORNER = 22


def table(stage: Stage, layout: Layout, felt: Colour) -> None:
    """Draw the bare table, with felt of this colour. It covers the whole of its box."""
    stage.layer(layout.table, _table, layout.table, felt)


def _table(stage: Stage, box: Box, felt: Colour) -> None:
    scenery.backdrop(stage)
    cloth = box.inset(RAIL)
    red, green, blue = (min(255, round(part * 1.3)) for part in felt)
    stage.stretch(shapes.radial_gradient, (red, green, blue), darker(felt, 0.35), over=cloth)
    stage.panel(cloth, None, theme.night, radius=44, line=16, alpha=0.25)
    stage.panel(box, None, theme.wood, radius=74, line=RAIL)
    stage.panel(box.inset(9), None, mix(theme.wood, theme.gold, 0.3), radius=65, line=5)
    stage.panel(box, None, theme.ink, radius=74, line=6)
    stage.panel(cloth.inset(-6), None, theme.gold, radius=50, line=7)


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
