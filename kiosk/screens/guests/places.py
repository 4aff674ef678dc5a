"""The row under a podium that gives each guest's new place in the standings."""

from kiosk.core import ScreenContext, _
from kiosk.graphics import LEFT, PLAIN, Box, Stage, cast, motion, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.screens.guests import words
from kiosk.screens.guests.seats import Guests

_HEIGHT, _GAP = 88, 6


def _across(stage: Stage) -> int:
    return 2 if stage.portrait else 4


def split(stage: Stage, box: Box, guests: Guests) -> tuple[Box, Box]:
    """Return what is left of a box for the podium, and the room for these guests' places."""
    rows = -(-len(guests) // _across(stage))
    return box.split_y(-rows * (_HEIGHT + _GAP), 2 * _GAP)


def draw(stage: Stage, box: Box, guests: Guests, since: float, ctx: ScreenContext) -> None:
    """Draw a card for each guest who has a place. They pop up at the time `since`."""
    own = {seat: row for seat, each in guests.items() if (row := words.standing(each, ctx))}
    if not own:
        return
    across, count = min(len(own), _across(stage)), len(ctx.contest.standings(ctx.settings))
    cells = box.within(760 * across, box.h).grid(len(own), across, gap=_GAP)
    for (seat, row), cell in zip(own.items(), cells, strict=True):
        place = _("Place {place} of {count}").format(place=row.place, count=count)
        with stage.transformed(cell.centre, motion.pop_in(stage, since)):
            _card(stage, cell.within(cell.w, _HEIGHT), seat, place, words.points(row.points))


@cached_drawing
def _card(stage: Stage, box: Box, seat: int, place: str, points: str) -> None:
    stage.panel(box, theme.ink, theme.seats[seat], radius=28, line=5)
    face, text = box.inset(12, 6).split_x(72, 4)
    cast.token(stage, seat, face.at(0.5, 0.56), cast.TOKEN)
    upper, lower = text.columns(1.2, 1) if box.w > 700 else text.rows(1.1, 1)
    stage.text(place.upper(), upper, 44, theme.gold, align=LEFT)
    stage.text(points, lower, 44 if box.w > 700 else 30, face=PLAIN, align=float(box.w > 700))
