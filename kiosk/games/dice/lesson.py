"""What the dice games' lessons and menu icons share: a throw, a bet that is paid, hopping dice."""

from collections.abc import Sequence

from kiosk.core.rng import Dice
from kiosk.graphics import Box, Point, Stage, die, props, theme
from kiosk.graphics.easing import ease_out, lerp, overshoot
from kiosk.graphics.hop import hopping_die

THROW = 0.8
"""Seconds from a lesson's press of Roll until its dice are at rest."""
DICE_ROW = 224
"""The height of the row that `throw` draws in, in units."""

_FRAME = 0.125
"""Seconds between an icon's pictures. A waiting menu needs no more."""
_HOP_FRAMES, _REST_FRAMES = 6, 14


def throw(stage: Stage, row: Box, dice: Dice, finish: die.Finish, thrown: float) -> Box:
    """Draw dice that are thrown along a row at time `thrown`, and return the room beside them."""
    size, progress = die.die_size(stage), stage.anim.progress(thrown, THROW)
    room, landing = row.split_x(-1.9 * size)
    at = lerp(row.x + size, landing.centre[0], ease_out(progress)), row.centre[1] + 4
    for which, place in enumerate(die.pair_centres(at, size)):
        die.draw_shadow(stage, place)
        hopping_die(stage, which, dice[which], place, finish, progress, height=18)
    return room


def result(stage: Stage, box: Box, total: int, words: str) -> None:
    """Draw a throw's total, and a few words on what it means."""
    number, meaning = box.split_x(170, 10)
    stage.text(str(total), number, 180, theme.gold)
    stage.text(words.upper(), meaning, 68)


def dropped_chips(stage: Stage, count: int, at: Point, since: float) -> None:
    """Draw a stack of chips that drops on to `at` at time `since`, and nothing before then."""
    if stage.anim.reached(since):
        fallen = overshoot(stage.anim.progress(since, 0.3))
        props.chips(stage, 1, count, (at[0], at[1] - 18 * (1 - fallen)))


def icon_dice(
    stage: Stage, at: Point, throws: Sequence[Dice], finish: die.Finish, delay: int = 0
) -> int | None:
    """Draw a pair of dice that hop to each throw in turn. Return their total, or None in mid-air.

    `delay` is in pictures, so that two icons do not hop together.
    """
    hop, frame = divmod(stage.anim.beat(_FRAME) + _HOP_FRAMES + delay, _HOP_FRAMES + _REST_FRAMES)
    dice, progress = throws[hop % len(throws)], min(1, (frame + 1) / _HOP_FRAMES)
    for which, place in enumerate(die.pair_centres(at, die.die_size(stage))):
        hopping_die(stage, which, dice[which], place, finish, progress, height=36)
    return sum(dice) if progress == 1 else None
