"""Stars: in the pot, in a contestant's tower, and flying from one to the other."""

import math
from random import Random

from kiosk.games.party import rules, sounds
from kiosk.graphics import Box, Point, Stage, motion, props
from kiosk.graphics.easing import arc, ease_in_out, lerp_point

SET = sounds.ASSETS.drawing("set")
"""The pot and the paddles."""
LEAVE, FLIGHT, SPREAD = 0.35, 0.6, 0.6
"""Seconds until the first star leaves the pot, that each flies, and from the first to the last."""

_STAR = 0.72
_PITCH = 24
"""How far apart the stars of a tower are."""
_FULL_TOWER = 36
"""The fewest stars for which a tower is at its tallest."""
_scatter = Random(5)
_HEAP = [
    (
        across * 54 - 27 * (count - 1) + _scatter.uniform(-9, 9),
        -84 - 25 * row - _scatter.uniform(0, 9),
    )
    for row, count in enumerate((5, 4, 3, 2, 1))
    for across in sorted(range(count), key=lambda each: abs(2 * each - count + 1))
]
"""Where each star in the pot lies, in the order in which it fills."""


def pot(stage: Stage, at: Point, stars: int, since: float, size: float = 1) -> None:
    """Draw the pot with its number. It bounces at `since`, when stars are added."""
    x, y = at
    count = min(len(_HEAP), math.ceil(stars * 7 / rules.STAKE))
    with stage.transformed((x, y + 108 * size), motion.squash(stage, since, depth=0.15)):
        heap = ((x + across * size, y + down * size) for across, down in _HEAP[:count][::-1])
        stage.repeat_part(props.PROPS, "star", heap, _STAR)
        stage.part(SET, "pot", at, size)
        stage.text(str(stars), Box.around((x, y + 32 * size), 230 * size, 140), 120)


def tower(stage: Stage, foot: Point, stars: int, most: int, tallest: float) -> None:
    """Draw a tower of stars. Towers with the same `most` and `tallest` are to one scale."""
    height = tallest * stars / max(most, _FULL_TOWER)
    levels = [*range(0, math.ceil(height), _PITCH), height] if stars else []
    places = ((foot[0] + 3 * (at % 3 - 1), foot[1] - up) for at, up in enumerate(levels))
    stage.repeat_part(props.PROPS, "star", places, _STAR)


def fly(stage: Stage, start: Point, end: Point, stars: int, since: float) -> None:
    """Draw up to a dozen stars that leave `start` one after another, from the result at `since`."""
    count = min(stars, rules.STAKE)
    times = (since + LEAVE + SPREAD * star / count for star in range(count))
    places = []
    for flown in (stage.anim.progress(time, FLIGHT) for time in times):
        if 0 < flown < 1:
            x, y = lerp_point(start, end, ease_in_out(flown))
            places.append((x, y - 130 * arc(flown)))
    stage.repeat_part(props.PROPS, "star", places, _STAR)
