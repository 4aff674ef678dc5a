"""Celebration effects: a chevron of stars, bursts and falling confetti.

They hold no state. Call one on every frame, with `since` as the time at which it starts, on the
clock of `ctx.now`. With reduced motion a chevron appears at once, and the others draw nothing.
"""

import math
from collections import defaultdict
from random import Random

from kiosk.graphics import shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, theme
from kiosk.graphics.easing import ease_out
from kiosk.graphics.stage import Painter, Stage, cached_drawing

CHEVRON = (1, 2, 3, 4, 5, 4, 3, 2, 1)
"""The number of stars in each row of a chevron, from the top."""
_BURST = 1.2
"""Seconds that a burst lasts."""

_scatter = Random(7)
_SPARKS = [(_scatter.random(), _scatter.random(), _scatter.random()) for _ in range(60)]
"""Three fixed random numbers from 0 to 1 for each particle, so that every frame agrees."""


def chevron(stage: Stage, box: Box, since: float, *, pointing: int = 1) -> None:
    """Draw an arrowhead of gold stars, centred in a box, `pointing` right (1) or left (-1).

    It appears from back to tip over half a second, and then stays. It shrinks to fit the box, and
    is at most about 210 × 340 units.
    """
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
    """Draw stars in gold, cream and `colour` that fly out from `at` for 1.2 seconds.

    They fly up to 260 units, sinking as they go. A `big` burst has more, which go twice as far.
    """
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
    """Draw confetti that falls from the top to the bottom of `stage.body`, ending after `seconds`.

    The pieces take `colours` in turn. `painter` takes a scale, a colour and a radius, as
    `shapes.star`, `shapes.chip` and `shapes.disc` do.
    """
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
