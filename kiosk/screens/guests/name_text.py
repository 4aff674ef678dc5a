"""Drawing a guest's name, which can be longer than its box has room for."""

from kiosk.graphics import Box, Colour, Stage, theme
from kiosk.graphics.stage import CENTRE
from kiosk.screens.guests.fitting import fitted

_TWO_LINES = 80
"""The least height of a box that holds two lines."""


def draw_name(
    stage: Stage,
    name: str,
    box: Box,
    size: int,
    colour: Colour = theme.cream,
    align: float = CENTRE,
) -> None:
    """Draw a name, wrapped or shrunk to fit a box. If that is not enough, it is shortened."""
    stage.text(stage.remembered(_form, name, box.w, box.h), box, size, colour, align=align)


def _form(stage: Stage, name: str, w: float, h: float) -> str:
    """Return a name as it fits at the smallest size: whole, on two lines, or else shortened."""
    short = fitted(stage, name, w)
    if short == name or h < _TWO_LINES:
        return short
    splits = ((name[:at], name[at + 1 :]) for at, letter in enumerate(name) if letter == " ")
    widths = {lines: max(stage.text_width(line, 30) for line in lines) for lines in splits}
    best = min(widths, key=widths.__getitem__, default=None)
    return "\n".join(best) if best and widths[best] <= w else short
