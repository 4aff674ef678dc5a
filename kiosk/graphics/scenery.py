"""The fairground stall that screens share: the background, awning, caption, labels and logo."""

import math

from kiosk.graphics import shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, darker, theme
from kiosk.graphics.shapes import AWNING, STRIPE
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.graphics.text import SIGN, Face, in_capitals

MARGIN = 40
"""Units left clear at each side of a page."""
_CHASE_STEP = 0.34
"""Seconds for each step of the bulbs' chase."""
_CHASE_SECONDS = 2.0


def backdrop(stage: Stage) -> None:
    """Draw the background alone, down to the hint bar, which covers the rest."""
    stage.layer(stage.full.split_y(stage.hint_bar.y)[0], _background)


def _background(stage: Stage) -> None:
    stage.stretch(shapes.radial_gradient, theme.glow, darker(theme.ink, 0.2), 18, over=stage.full)


def page(stage: Stage, *, chase_from: float | None = None, headline: str = "") -> Box:
    """Draw the background, the awning and the caption, and return the box left for the view.

    Call it first, as it covers whatever has been drawn. The awning's bulbs chase for two seconds
    from the time `chase_from`. A caption that only repeats `headline` is left out.
    """
    backdrop(stage)
    top = stage.area.y
    stage.layer(Box(0, 0, stage.full.w, top + AWNING + 16), _awning)
    chasing = chase_from is not None and stage.anim.within(chase_from, _CHASE_SECONDS)
    _bulbs(stage, stage.anim.beat(_CHASE_STEP) % 3 if chasing else 0)
    if stage.caption != headline:
        at = stage.area.centre[0], top + 50
        label(stage, stage.caption, at, 44, theme.cream, theme.ink, theme.gold)
    return stage.body.split_y(AWNING + 30)[1].inset(MARGIN, 0).split_y(-24)[0]


@cached_drawing
def _bulbs(stage: Stage, beat: int) -> None:
    for stripe, x in _stripes(stage):
        at = x + STRIPE / 2, stage.area.y + AWNING + 2
        stage.shape(shapes.bulb, (stripe + beat) % 3 != 0, at=at)


def _stripes(stage: Stage) -> list[tuple[int, float]]:
    """Return the number and x of each stripe of the awning. Stripe 0 is in the middle."""
    each_side = math.ceil(stage.full.w / STRIPE / 2)
    return [(at, stage.full.w / 2 + at * STRIPE) for at in range(-each_side, each_side + 1)]


def _awning(stage: Stage) -> None:
    backdrop(stage)
    stage.fill(Box(0, 0, stage.full.w, stage.area.y + 1), theme.ink)
    for stripe, x in _stripes(stage):
        stage.shape(shapes.awning_stripe, stripe % 2 == 1, at=(x, stage.area.y + AWNING / 2 + 7))


@cached_drawing
def label(
    stage: Stage,
    text: str,
    at: Point,
    size: int,
    colour: Colour,
    fill: Colour,
    edge: Colour | None = None,
    face: Face = SIGN,
) -> None:
    """Draw a line of text on a rounded panel that is sized to fit it, centred on `at`.

    `size` is as for `Stage.text`. `colour` is the text's, `fill` the panel's and `edge` its
    border's. The panel is 1.36 × `size` high, or 1.6 × with a border. Empty text draws nothing.
    """
    if text:
        wide = min(stage.text_width(text, size, face) + size, stage.area.w - MARGIN)
        box = Box.around(at, wide, size * 1.6 if edge else size * 1.36)
        stage.panel(box, fill, edge, radius=size * 2 // 3)
        stage.text(text, box.inset(size / 3, 0), size, colour, face=face)


def title_box(stage: Stage) -> Box:
    """Return where the logo goes on the splash screen and the title page."""
    return Box.around(stage.body.at(0.5, 0.27), stage.body.w - 80, 440 if stage.portrait else 230)


def logo(stage: Stage, title: str, box: Box) -> None:
    """Draw a title in large capitals, centred in a box, its words red, blue and gold in turn."""
    stage.text(in_capitals(title), box, 180, theme.red, theme.blue, theme.gold)
