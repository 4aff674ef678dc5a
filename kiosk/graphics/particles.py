"""Celebrations: the star chevron, bursts and falling confetti."""

import math
from collections import defaultdict
from random import Random

from kiosk.graphics import shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, theme
from kiosk.graphics.easing import ease_out
from kiosk.graphics.stage import Painter, Stage, cached_drawing

CHEVRON = (1, 2, 3, 4, 5, 4, 3, 2, 1)
_BURST = 1.2

_scatter = Random(7)
_SPARKS = [(_scatter.random(), _scatter.random(), _scatter.random()) for _ in range(60)]


def chevron(stage: Stage, box: Box, since: float, *, pointing: int = 1) -> None:
    """Lights up from its back to its tip, which points right (1) or left (-1)."""
    _stars(stage, box, math.ceil(5 * stage.anim.progress(since, 0.5)), pointing)


@cached_drawing
def _stars(stage: Stage, box: Box, lit: int, pointing: int) -> None:
    pitch = math.floor(min(box.h / len(CHEVRON), box.w / 5.6, 38))
    x, y = box.centre
    places = (
        (x + pointing * (column - 2) * pitch * 1.15, y + (row - 4) * pitch)
        for row, stars in enumerate(CHEVRON)
        for column in range(min(stars, lit))
    )
    stage.repeat(shapes.star, theme.gold, pitch * 0.52, at=places)


def burst(stage: Stage, at: Point, since: float, colour: Colour, *, big: bool = False) -> None:
    progress = stage.anim.progress(since, _BURST)
    if not 0 < progress < 1:
        return
    reach = ease_out(progress) * (520 if big else 260)
    sparks: defaultdict[tuple[Colour, int], list[Point]] = defaultdict(list)
    for spark, (angle, speed, life) in enumerate(_SPARKS[: 36 if big else 14]):
        left = 1 - progress / (0.6 + 0.4 * life)
        if left > 0:
            distance = reach * (0.35 + 0.65 * speed)
            x = at[0] + distance * math.cos(angle * math.tau)
            y = at[1] + distance * math.sin(angle * math.tau) + 160 * progress**2
            radius = 6 * math.ceil(left * (4 if big else 3))
            sparks[(theme.gold, colour, theme.cream)[spark % 3], radius].append((x, y))
    for look, places in sparks.items():
        stage.repeat(shapes.star, *look, at=places)


def shower(
    stage: Stage,
    since: float,
    seconds: float,
    colours: tuple[Colour, ...],
    painter: Painter = shapes.star,
) -> None:
    """Things that fall from the top of the screen."""
    progress = stage.anim.progress(since, seconds)
    if not 0 < progress < 1:
        return
    body = stage.body
    for spark, (across, delay, size) in enumerate(_SPARKS[:44]):
        fall = (progress - 0.45 * delay) / 0.55
        if 0 < fall < 1:
            x, y = body.at(across, fall**1.4)
            sway = 30 * math.sin(7 * fall + spark)
            stage.shape(
                painter, colours[spark % len(colours)], 24 if size > 0.5 else 18, at=(x + sway, y)
            )
