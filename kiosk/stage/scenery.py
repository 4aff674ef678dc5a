"""The stall that every screen stands in."""

import math

from kiosk.stage import props
from kiosk.stage.box import Box, Point
from kiosk.stage.props import AWNING, STRIPE
from kiosk.stage.stage import Stage, reused
from kiosk.stage.text import SIGN, Face, in_capitals
from kiosk.stage.theme import BLUE, CREAM, GLOW, GOLD, INK, RED, Colour, darker

MARGIN = 40
_CHASE = 0.34
_LIVELY = 2.0


def backdrop(stage: Stage) -> None:
    """Down to the button strip, which covers the rest."""
    stage.layer(stage.full.split_y(stage.strip.y)[0], _wall)


def _wall(stage: Stage) -> None:
    stage.stretch(props.pool_of_light, GLOW, darker(INK, 0.2), 18, over=stage.full)


def stall(stage: Stage, *, chase_from: float | None = None, headline: str = "") -> Box:
    """The wall, the awning and the caption. Gives the box that is left for the screen.

    The bulbs chase for a moment after `chase_from`. A caption that repeats `headline` is left out.
    """
    backdrop(stage)
    top = stage.area.y
    stage.layer(Box(0, 0, stage.full.w, top + AWNING + 16), _awning)
    lively = chase_from is not None and stage.tempo.within(chase_from, _LIVELY)
    _bulbs(stage, stage.tempo.beat(_CHASE) % 3 if lively else 0)
    if stage.caption != headline:
        plate(stage, stage.caption, (stage.area.centre[0], top + 50), 44, CREAM, INK, GOLD)
    return stage.body.split_y(AWNING + 30)[1].inset(MARGIN, 0).split_y(-24)[0]


@reused
def _bulbs(stage: Stage, beat: int) -> None:
    for stripe, x in _stripes(stage):
        at = x + STRIPE / 2, stage.area.y + AWNING + 2
        stage.art(props.bulb, (stripe + beat) % 3 != 0, at=at)


def _stripes(stage: Stage) -> list[tuple[int, float]]:
    each_side = math.ceil(stage.full.w / STRIPE / 2)
    return [(at, stage.full.w / 2 + at * STRIPE) for at in range(-each_side, each_side + 1)]


def _awning(stage: Stage) -> None:
    backdrop(stage)
    stage.fill(Box(0, 0, stage.full.w, stage.area.y + 1), INK)
    for stripe, x in _stripes(stage):
        stage.art(props.scallop, stripe % 2 == 1, at=(x, stage.area.y + AWNING / 2 + 7))


@reused
def plate(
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
    stage.text(in_capitals(title), box, 180, RED, BLUE, GOLD)
