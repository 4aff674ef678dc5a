"""The animation of the dice: shaken, thrown against the far rail, and bouncing to rest."""

import math
from itertools import pairwise

from kiosk.games.dice.play import FLIGHT, DiceGame

LANDING = 0.48
from kiosk.graphics import Box, Point, Stage, die, theme
from kiosk.graphics.die import Finish
from kiosk.graphics.easing import arc, ease_out, lerp, overshoot

_DURATION = FLIGHT + LANDING
_HITS_RAIL = 0.4
_BOUNCES = (0.0, _HITS_RAIL, FLIGHT, 0.98, _DURATION)
"""Seconds into the throw at which each bounce starts or ends. They match `cues.DICE_THROW`."""
_HEIGHTS = (70, 80, 36, 8)
"""The height of each bounce, in layout units."""
_STEPS = (93, 81)
"""The number of rotation steps that each die goes through in a throw."""
_UNTHROWN = (5, 2)
"""The faces shown before the first throw, and during a throw with reduced motion."""


def draw_dice(stage: Stage, game: DiceGame, felt: Box, rest: Point, finish: Finish) -> None:
    """Draw both dice, shaking, in flight or at rest. They come to rest either side of `rest`."""
    size = die.die_size(stage)
    faces = game.dice or _UNTHROWN
    if not game.throwing:
        die.draw_pair(stage, faces, rest, finish)
        return
    rests = die.pair_centres(rest, size)
    starts = die.pair_centres((felt.x + size * 1.1, rest[1] + 60), size)
    for which in (0, 1):
        face = faces[which]
        if stage.anim.reduced_motion:
            (x, y), height, step, face = rests[which], 30.0, 15, _UNTHROWN[which]
        elif game.phase == "shaking":
            beat = stage.anim.loop(game.since) * 21 + which * 2
            x, y = starts[which][0] + 16 * math.sin(beat), starts[which][1]
            height, step = 44 + 14 * math.cos(1.3 * beat), 9 + round(beat * 4)
        else:
            seconds = _seconds(stage, game)
            rail = felt.right - size * (0.36 + 0.84 * (1 - which))
            x, y, height = _path(seconds, starts[which], rail, rests[which])
            height *= 1 - 0.25 * which
            step = round(_STEPS[which] * (1 - seconds / _DURATION) ** 1.5)
        die.draw_shadow(stage, (x, y))
        die.draw_die(stage, which, face, (x, y - height), finish, step=step)


def _seconds(stage: Stage, game: DiceGame) -> float:
    """Return the seconds into the throw's animation, which waits at `FLIGHT` until landing."""
    if game.phase == "flying":
        return FLIGHT * stage.anim.gauge(game.since, FLIGHT)
    return FLIGHT + LANDING * stage.anim.gauge(game.since, LANDING)


def _path(seconds: float, start: Point, rail: float, rest: Point) -> tuple[float, float, float]:
    """Return a die's x and y on the felt, and its height above it, at this time in the throw."""
    if seconds < _HITS_RAIL:
        x = lerp(start[0], rail, seconds / _HITS_RAIL)
    else:
        x = lerp(rail, rest[0], 1 - ((_DURATION - seconds) / (_DURATION - _HITS_RAIL)) ** 2)
    height = sum(
        top * arc((seconds - begin) / (end - begin))
        for (begin, end), top in zip(pairwise(_BOUNCES), _HEIGHTS, strict=True)
        if begin <= seconds < end
    )
    held = 44 * max(0.0, 1 - seconds / _HITS_RAIL)
    return x, lerp(start[1], rest[1], ease_out(seconds / _DURATION)), height + held


def draw_total(stage: Stage, game: DiceGame, box: Box) -> None:
    """Draw the total of the last throw, dropping into place. A throw must have landed."""
    drop = 1 - overshoot(stage.anim.progress(game.landed, 0.3))
    stage.text(str(game.totals[-1]), box.moved(0, round(-30 * drop)), 180, theme.gold)
