"""The views of attract mode and the resting screen."""

from kiosk.core import ScreenContext, _
from kiosk.graphics import Box, Stage, darker, shapes, sign, theme
from kiosk.screens.attract.photos import load_ahead
from kiosk.screens.attract.screen import AttractScreen, RestScreen, SlideScreen
from kiosk.screens.attract.title import draw_title
from kiosk.screens.views import draw_screen, draws

_LOAD_AFTER = 1.0
"""Seconds into a page at which the next slide is loaded, when the last has been wiped away."""
_DRIFT = 20.0
"""Seconds between moves of the resting title, so that it cannot burn in."""


@draws(AttractScreen)
def draw_attract(stage: Stage, attract: AttractScreen, ctx: ScreenContext) -> None:
    """Draw a slide, the demo, the scores or the title page."""
    if attract.showing:
        draw_screen(stage, attract.showing, ctx)
    else:
        draw_title(stage, attract, ctx)
    slide = None if isinstance(attract.showing, SlideScreen) else attract.next_slide(ctx)
    if slide and stage.anim.reached(attract.since + _LOAD_AFTER):
        load_ahead(stage, slide, ctx)


@draws(RestScreen)
def draw_rest(stage: Stage, rest: RestScreen, ctx: ScreenContext) -> None:
    """Draw the dim title, which moves from time to time."""
    stage.fill(stage.full, theme.night)
    moves = stage.anim.count(_DRIFT)
    at = stage.body.inset(520, 200).at(moves * 0.37 % 1, moves * 0.61 % 1)
    upper, lower = Box.around(at, 960, 330).rows(1.2, 1, 0.6)[1:]
    stage.shape(shapes.button, "roll", 34, False, at=(at[0], at[1] - 100))
    title, size = stage.remembered(sign.fit, rest.headline(ctx), Box(0, 0, *upper[2:]), 68)
    stage.text(title, upper, size, darker(theme.cream, 0.45))
    stage.text(_("Press any button to play"), lower, 44, darker(theme.cream, 0.45))
