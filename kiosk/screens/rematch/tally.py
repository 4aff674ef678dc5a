"""Drawing a group's crowns in a small space, as each player's head beside their count."""

from kiosk.graphics import Box, Stage, cast, props, shapes, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.screens.rematch.crowns import leaders

Counts = tuple[tuple[int, int], ...]
"""The items of `Crowns`, which can be a cache's key."""

SIGN_WIDTH = 360
_SMALL_CROWN, _PITCH = 58, 98
"""The widths in a `row` of the crown and of each player."""


def row_width(counts: Counts) -> int:
    """Return the width of a `row`."""
    return _SMALL_CROWN + _PITCH * len(counts)


def row(stage: Stage, counts: Counts, box: Box) -> None:
    """Draw the crowns in one quiet line."""
    crown, rest = box.split_x(_SMALL_CROWN)
    stage.part(props.PROPS, "crown", crown.at(0.4, 0.52), 0.24)
    _counts(stage, counts, rest.grid(len(counts), len(counts)), 36)


@cached_drawing
def sign(stage: Stage, counts: Counts, box: Box, coming: tuple[int, ...]) -> None:
    """Draw the crowns on a sign, with those who are `coming` to the rematch marked."""
    stage.panel(box, theme.ink, theme.gold, radius=32)
    crown, rest = box.inset(14, 8).split_x(104)
    stage.part(props.PROPS, "crown", crown.centre, cast.MEDIUM)
    cells = rest.grid(len(counts), len(counts) if box.w > SIGN_WIDTH else 2)
    for (number, _count), cell in zip(counts, cells, strict=True):
        if number in coming:
            stage.shape(shapes.disc, theme.mint, 32, at=cell.at(0.27, 0.5))
    _counts(stage, counts, cells, 54)


def _counts(stage: Stage, counts: Counts, cells: list[Box], size: int) -> None:
    ahead = leaders(dict(counts))
    for (number, count), cell in zip(counts, cells, strict=True):
        cast.token(stage, number, cell.at(0.27, 0.5))
        colour = theme.gold if number in ahead else theme.cream
        stage.text(str(count), cell.split_x(0.54 * cell.w)[1], size, colour)
