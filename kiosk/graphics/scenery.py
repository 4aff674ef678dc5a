"""The stall that every screen stands in."""

import math

from kiosk.graphics import shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, darker, theme
from kiosk.graphics.shapes import AWNING, STRIPE
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.graphics.text import SIGN, Face, in_capitals

MARGIN = 40
_CHASE = 0.34
_LIVELY = 2.0


def backdrop(stage: Stage) -> None:
    """Down to the button strip, which covers the rest."""
    stage.layer(stage.full.split_y(stage.hint_bar.y)[0], _wall)


def _wall(stage: Stage) -> None:
    stage.stretch(shapes.pool_of_light, theme.glow, darker(theme.ink, 0.2), 18, over=stage.full)


def page(stage: Stage, *, chase_from: float | None = None, headline: str = "") -> Box:
    """The wall, the awning and the caption. Gives the box that is left for the screen.

    The bulbs chase for a moment after `chase_from`. A caption that repeats `headline` is left out.
    """
    backdrop(stage)
    top = stage.area.y
    stage.layer(Box(0, 0, stage.full.w, top + AWNING + 16), _awning)
    lively = chase_from is not None and stage.anim.within(chase_from, _LIVELY)
    _bulbs(stage, stage.anim.beat(_CHASE) % 3 if lively else 0)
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
    each_side = math.ceil(stage.full.w / STRIPE / 2)
    return [(at, stage.full.w / 2 + at * STRIPE) for at in range(-each_side, each_side + 1)]


def _awning(stage: Stage) -> None:
    backdrop(stage)
    stage.fill(Box(0, 0, stage.full.w, stage.area.y + 1), theme.ink)
    for stripe, x in _stripes(stage):
        stage.shape(shapes.scallop, stripe % 2 == 1, at=(x, stage.area.y + AWNING / 2 + 7))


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
    """Text on a rounded plate of its own width."""
    if text:
        wide = min(stage.width(text, size, face) + size, stage.area.w - MARGIN)
        box = Box.around(at, wide, size * 1.6 if edge else size * 1.36)
        stage.panel(box, fill, edge, radius=size * 2 // 3)
        stage.text(text, box.inset(size / 3, 0), size, colour, face=face)


def title_box(stage: Stage) -> Box:
    return Box.around(stage.body.at(0.5, 0.27), stage.body.w - 80, 440 if stage.tall else 230)


def logo(stage: Stage, title: str, box: Box) -> None:
    stage.text(in_capitals(title), box, 180, theme.red, theme.blue, theme.gold)
