"""The row under a podium that gives each guest's new place in the standings."""

from kiosk.core import ScreenContext, _
from kiosk.core.money import number
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Stage, cast, motion, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.screens.guests import words
from kiosk.screens.guests.seats import Guests

_GAP = 6


def _shape(stage: Stage, guests: int) -> tuple[int, int]:
    """Return how many cards a row has, and their height."""
    return (2, 68) if stage.portrait and guests > 2 else (guests, 88)


def split(stage: Stage, box: Box, guests: Guests) -> tuple[Box, Box]:
    """Return what is left of a box for the podium, and the room for these guests' places."""
    across, height = _shape(stage, len(guests))
    return box.split_y(-len(guests) // across * (height + _GAP), 2 * _GAP)


def draw(stage: Stage, box: Box, guests: Guests, since: float, ctx: ScreenContext) -> None:
    """Draw a card for each guest who has a place. They pop up at the time `since`."""
    across, height = _shape(stage, len(guests))
    cells = box.within(800 * across, box.h).grid(len(guests), across, gap=_GAP)
    for (seat, guest), cell in zip(guests.items(), cells, strict=True):
        if row := words.standing(guest, ctx):
            count = len(ctx.contest.standings(ctx.settings))
            with stage.transformed(cell.centre, motion.pop_in(stage, since)):
                _card(stage, cell.within(cell.w, height), seat, row.place, count, row.points)


def preload(stage: Stage, seat: int) -> None:
    """Draw a seat's card."""
    _card(stage, stage.body.within(800, 88), seat, 1, 1, 1)


@cached_drawing
def _card(stage: Stage, box: Box, seat: int, place: int, count: int, points: int) -> None:
    """Draw a place beside its points or, on a narrow card, over them."""
    stage.panel(box, theme.ink, theme.seats[seat], radius=28, line=5)
    face, text = box.inset(12, 6).split_x(-8)[0].split_x(72, 4)
    cast.token(stage, seat, face.at(0.5, 0.56), cast.TOKEN)
    total, one_line = words.points(points), box.w > 700 or box.h < 80
    size = 44 if box.w > 700 else 30
    if one_line:
        first, second = text.split_x(-min(stage.text_width(total, size, PLAIN), text.w / 2), 8)
    else:
        first, second = text.rows(1.1, 1)
    forms = _("Place {place} of {count}"), _("Place {place}"), "#{place}"
    texts = [form.format(place=place, count=count).upper() for form in forms]
    fitting = (each for each in texts if stage.text_width(each, 30) <= first.w)
    stage.text(next(fitting, texts[-1]), first, 44, theme.gold, align=LEFT)
    if stage.text_width(total, 30, PLAIN) > second.w + 1:
        total = number(points)
    stage.text(total, second, size, face=PLAIN, align=RIGHT if one_line else LEFT)
