"""The views of the organiser's pictures: the logo on the sign, and the page that shows a slide."""

from typing import NamedTuple

from kiosk.core import ScreenContext
from kiosk.core.files import Picture
from kiosk.graphics import Box, Point, Stage, cast, props, scenery, sign, theme
from kiosk.screens.attract.screen import SlideScreen
from kiosk.screens.views import draws

_LOGO_BORDER = 8
_FRAME = 48
"""How far a marquee reaches round a picture, in units."""
_HEIGHTS = (sign.HEIGHT, 830, 1250)
"""The heights that a slide's marquee may have, in units. Each is painted once and kept."""
_WIDEST = 1300
"""The greatest width of a slide, in units."""
_HOST = 440
"""The room that the host needs beside a slide, in units."""


class _Layout(NamedTuple):
    """The places on a slide's page. The host is left out if there is no room."""

    marquee: Box
    picture: Box
    host: Point | None


def draw_logo(stage: Stage, logo: Picture, box: Box, ctx: ScreenContext) -> None:
    """Draw the logo with a border, as large as fits in a box."""
    place = _fitted(logo, box.inset(_LOGO_BORDER))
    stage.panel(place.inset(-_LOGO_BORDER), theme.gold, radius=14, line=2)
    stage.photo(logo.copy, place, ctx.files.start, keep=True)


@draws(SlideScreen)
def draw_slide(stage: Stage, page: SlideScreen, ctx: ScreenContext) -> None:
    """Draw a whole slide in a marquee, which the host presents if there is room for him."""
    scenery.theatre(stage)
    draw_marquee(stage, page.picture)
    place = stage.remembered(_lay_out, page.picture).picture
    stage.photo(page.picture.copy, place, ctx.files.start)


def draw_marquee(stage: Stage, slide: Picture) -> None:
    """Draw the empty marquee for a slide, and the host."""
    layout = stage.remembered(_lay_out, slide)
    if layout.host:
        cast.host(stage, layout.host, cast.LARGE, gesture="wave")
    props.marquee(stage, layout.marquee)


def load_ahead(stage: Stage, slide: Picture, ctx: ScreenContext) -> None:
    """Load a slide before its page, so that it is there when the wipe begins."""
    place = stage.remembered(_lay_out, slide).picture
    stage.photo_ahead(slide.copy, place, ctx.files.start)


def _lay_out(stage: Stage, slide: Picture) -> _Layout:
    body, host = stage.body, None
    room = body.split_y(scenery.AWNING + 30)[1].inset(30, 0)
    room = room.split_y(_HEIGHTS[-1])[0] if stage.portrait else room.split_y(_HEIGHTS[1])[0]
    size = _fitted(slide, room.inset(_FRAME).within(_WIDEST, room.h))
    height = next(each for each in _HEIGHTS if each >= size.h + 2 * _FRAME - 1)
    frame = room.within(max(size.w + 2 * _FRAME, sign.HEIGHT), height)
    if stage.portrait:
        host = body.centre[0], max(frame.bottom + 235, body.bottom - 250)
    elif room.w - frame.w >= _HOST:
        frame = frame.moved(max(0, room.x + _HOST - frame.x), 0)
        host = frame.x - 270, body.bottom - 250
    return _Layout(frame, Box.around(frame.centre, size.w, size.h), host)


def _fitted(picture: Picture, box: Box) -> Box:
    """Return the largest box of a picture's shape that fits in the middle of a box."""
    return box.within(max(4, box.h * picture.aspect), max(4, box.w / picture.aspect))
