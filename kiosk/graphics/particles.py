"""Celebration effects: chevrons and rings of stars, bursts, confetti and a fountain of coins.

They hold no state. Call one on every frame, with `since` as the time at which it starts, on the
clock of `ctx.now`. With reduced motion a chevron or a wreath appears at once, and the others draw
nothing. Those have fewer particles, or none, on a machine that is running late.
"""

import math
from collections import defaultdict
from collections.abc import Iterable
from random import Random

from kiosk.graphics import shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, theme
from kiosk.graphics.easing import arc, ease_out
from kiosk.graphics.props import PROPS
from kiosk.graphics.render.brush import on_circle
from kiosk.graphics.render.recorder import Painter
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.host.performance import Detail

CHEVRON = (1, 2, 3, 4, 5, 4, 3, 2, 1)
"""The number of stars in each row of a chevron, from the top."""
_BURST = 1.2
"""Seconds that a burst lasts."""
_COIN_FLIGHT = 1.5
"""Seconds for which each coin of a fountain is in the air."""

_SHARE_DRAWN = {Detail.FULL: 1, Detail.LESS: 1 / 3, Detail.LEAST: 0}
"""The share of the particles that is drawn at each level of detail."""

_random = Random(7)
_RANDOMS = [(_random.random(), _random.random(), _random.random()) for _ in range(60)]
"""Three fixed random numbers from 0 to 1 for each particle, the same in every frame."""


def _particles(stage: Stage, count: int) -> Iterable[tuple[int, tuple[float, float, float]]]:
    """Return the index and random numbers of `count` particles, or of fewer at a low `detail`."""
    return enumerate(_RANDOMS[: round(count * _SHARE_DRAWN[stage.detail])])


def chevron(stage: Stage, box: Box, since: float, *, pointing: int = 1) -> None:
    """Draw an arrowhead of gold stars, centred in a box, `pointing` right (1) or left (-1).

    It appears from back to tip over half a second, and then stays. It shrinks to fit the box, and
    is at most about 210 × 340 units.
    """
    _stars(stage, box, math.ceil(5 * stage.anim.progress(since, 0.5)), pointing)


def chevrons(stage: Stage, around: Box, since: float, width: float = 150) -> None:
    """Draw a `chevron` on each side of a box, both pointing at it, each `width` units wide."""
    for pointing, x in ((1, around.x - width), (-1, around.right)):
        chevron(stage, Box(x, around.y, width, around.h), since, pointing=pointing)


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
    stars: defaultdict[tuple[Colour, int], list[Point]] = defaultdict(list)
    for index, (angle, speed, life) in _particles(stage, 36 if big else 14):
        left = 1 - progress / (0.6 + 0.4 * life)
        if left > 0:
            distance = reach * (0.35 + 0.65 * speed)
            x = at[0] + distance * math.cos(angle * math.tau)
            y = at[1] + distance * math.sin(angle * math.tau) + 160 * progress**2
            radius = 6 * math.ceil(left * (4 if big else 3))
            stars[(theme.gold, colour, theme.cream)[index % 3], radius].append((x, y))
    for look, places in stars.items():
        stage.repeat(shapes.star, *look, at=places)


def wreath(stage: Stage, at: Point, radius: float, since: float, seconds: float) -> None:
    """Draw a ring of gold stars that opens out from `at`, turns for `seconds`, and then stays."""
    if stage.anim.reached(since):
        reach = radius * ease_out(stage.anim.progress(since, min(0.5, seconds)))
        _ring(stage, at, reach, 0.15 * seconds * ease_out(stage.anim.progress(since, seconds)))


@cached_drawing
def _ring(stage: Stage, at: Point, radius: float, turns: float) -> None:
    for first, size, share in ((0, 0.7, 1), (1, 0.45, 0.9)):
        places = (on_circle(at, radius * share, turns + star / 20) for star in range(first, 20, 2))
        stage.repeat_part(PROPS, "star", places, size)


def shower(
    stage: Stage,
    since: float,
    seconds: float,
    colours: tuple[Colour, ...],
    painter: Painter = shapes.star,
) -> None:
    """Draw confetti that falls from the top to the bottom of `stage.body`, ending after `seconds`.

    The pieces take `colours` in turn. `painter` takes a scale, a colour and a radius, as
    `shapes.star`, `shapes.confetti` and `shapes.chip` do. Draw it before any text, which it would
    otherwise cover.
    """
    progress = stage.anim.progress(since, seconds)
    if not 0 < progress < 1:
        return
    pieces: defaultdict[tuple[Colour, int], list[Point]] = defaultdict(list)
    for index, (across, delay, size) in _particles(stage, len(_RANDOMS)):
        fall = (progress - 0.45 * delay) / 0.55
        if 0 < fall < 1:
            x, y = stage.body.at(across, fall**1.4)
            look = colours[index % len(colours)], 24 if size > 0.5 else 18
            pieces[look].append((x + 30 * math.sin(7 * fall + index), y))
    for look, places in pieces.items():
        stage.repeat(painter, *look, at=places)


def fountain(stage: Stage, box: Box, since: float, seconds: float, coins: int = 60) -> None:
    """Draw up to 60 spinning coins that are thrown up from the bottom of a box, again and again.

    They fill the box, and the last has fallen after `seconds`.
    """
    elapsed = seconds * stage.anim.progress(since, seconds)
    spinning: defaultdict[int, list[Point]] = defaultdict(list)
    for coin, (across, delay, power) in _particles(stage, coins if elapsed < seconds else 0):
        flights = (elapsed - delay * min(_COIN_FLIGHT, seconds - _COIN_FLIGHT)) / _COIN_FLIGHT
        flown = flights % 1
        if flights > 0 and elapsed + (1 - flown) * _COIN_FLIGHT <= seconds:
            x = 0.5 + (across - 0.5) * (0.25 + 0.85 * flown)
            at = box.at(x, 1.05 - (0.45 + 0.55 * power) * arc(flown))
            spinning[(coin + int(flown * 9)) % 4].append(at)
    for turn, places in spinning.items():
        stage.repeat_part(PROPS, f"coin-{turn}", places, 0.9)
