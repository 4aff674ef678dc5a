"""Props to draw: signs with bulbs, speech bubbles, chips, rods and small decorations."""

import math
from typing import Literal

import pygame
from pygame import Surface

from kiosk.graphics import shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, darker, theme
from kiosk.graphics.easing import lerp_point
from kiosk.graphics.render.brush import Brush
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.resources.assets import SHARED

PROPS = SHARED.drawing("props")
"""Parts for `Stage.part`, such as "crown", "star", "sparkle", "flame", "padlock" and "coin-0"."""
GIFT = SHARED.sprite("gift")
"""The picture that stands for a prize."""
CHASE_STEP = 0.375
"""Seconds for each step of a chase of bulbs, which keeps it under three flashes a second."""
LOW_MARQUEE, TALL_MARQUEE = 240, 444
"""Heights for a `marquee` of one line and of two, whose sprites are always preloaded."""
NAMED_TOP = 56
"""The height of the top of a `podium_step` that has a name on it."""
CHIP_RISE = 15
"""How much higher each chip of a stack is than the one below, in units at size 1."""
ROD_ANGLES = range(0, 180, 4)
"""The angles, in degrees, at which the pieces of a rod are painted."""

_CANE = (226, 178, 104)
_ROD_PIECE = 36
_FRAME = 34
"""The width of a marquee's gold frame."""


def marquee(stage: Stage, box: Box, fill: Colour = theme.panel) -> Box:
    """Draw a sign with a frame of chasing bulbs, and return the box inside the frame.

    As with `Stage.plate`, give it only a few heights.
    """
    stage.plate(box, theme.gold, radius=56, rim=56)
    stage.plate(box.inset(_FRAME + 2), fill, radius=26)
    _bulbs(stage, box.inset(_FRAME / 2 + 4), stage.anim.beat(CHASE_STEP) % 3)
    return box.inset(_FRAME + 14)


@cached_drawing
def _bulbs(stage: Stage, ring: Box, beat: int) -> None:
    across, down = max(2, round(ring.w / 56)), max(2, round(ring.h / 56))
    corners = [ring.inset(10).at(x, y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
    sides = (
        [ring.at(step / across, 0) for step in range(1, across)],
        [ring.at(1, step / down) for step in range(1, down)],
        [ring.at(1 - step / across, 1) for step in range(1, across)],
        [ring.at(0, 1 - step / down) for step in range(1, down)],
    )
    places = [at for corner, side in zip(corners, sides, strict=True) for at in (corner, *side)]
    for lit in (False, True):
        chosen = (at for count, at in enumerate(places) if ((count - beat) % 3 > 0) == lit)
        stage.repeat(shapes.bulb, lit, at=chosen)
        stage.calls[-1].hole = stage.pixels(ring.inset(_FRAME + 2))


@cached_drawing
def bubble(
    stage: Stage,
    text: str,
    box: Box,
    speaker: Point,
    size: int = 44,
    side: Literal["below", "left", "right"] = "below",
) -> None:
    """Draw a speech bubble whose tail, on this `side`, points to the speaker.

    The tail reaches 30 units outside the box. Empty text draws nothing.
    """
    if not text:
        return
    stage.plate(box, theme.cream, radius=32)
    x = min(max(speaker[0], box.x + 60), box.right - 60)
    y = min(max(speaker[1], box.y + 54), box.bottom - 54)
    at = {"below": (x, box.bottom - 6), "left": (box.x + 6, y), "right": (box.right - 6, y)}[side]
    stage.shape(_tail, {"below": 0, "left": -90, "right": 90}[side], at=at)
    stage.text(text, box.inset(18, 10), size, theme.ink)


def _tail(scale: float, degrees: int) -> Surface:
    brush = Brush(scale, 80, 80, background=(*theme.ink, 0))
    brush.polygon(theme.ink, [(-27, 1), (27, 1), (0, 38)])
    brush.polygon(darker(theme.cream, 0.05 if degrees else 0.11), [(-22, -2), (22, -2), (0, 29)])
    return pygame.transform.rotate(brush.finish(), degrees)


@cached_drawing
def pill(
    stage: Stage, text: str, at: Point, size: int, fill: Colour, colour: Colour = theme.ink
) -> None:
    """Draw one line of text on a plate that is sized to fit it. It is 1.3 × `size` + 10 high."""
    box = Box.around(at, min(stage.text_width(text, size) + size, stage.area.w), 1.3 * size + 10)
    stage.plate(box, fill, radius=size)
    stage.text(text, box.inset(size / 3, 0), size, colour)


def chips(stage: Stage, station: int, count: int, at: Point, size: float = 1) -> Point:
    """Draw a stack of a seat's chips that stands on `at`, and return the middle of its top.

    At size 1 a chip is 124 units wide and 72 high.
    """
    levels = [
        (at[0] + (level * 7 % 5 - 2) * size, at[1] - level * CHIP_RISE * size)
        for level in range(count)
    ]
    stage.repeat_part(PROPS, f"chip-{station}", levels, size)
    return levels[-1] if levels else at


@cached_drawing
def podium_step(stage: Stage, box: Box, colour: Colour, top: int = 40) -> None:
    """Draw a step of a podium, with a coloured top that is `top` high. The box may be any size."""
    stage.panel(box.inset(12, 0).split_y(20)[1], theme.panel, theme.ink, radius=6, line=6)
    stage.plate(box.split_y(top)[0], colour, radius=16)


def rod(stage: Stage, start: Point, end: Point) -> None:
    """Draw a cane between two points, such as the host's stick or the handle of a rake."""
    length = math.dist(start, end)
    if length > _ROD_PIECE:
        degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        step, margin = ROD_ANGLES.step, _ROD_PIECE / 2 / length
        gaps = math.ceil(length / (_ROD_PIECE - 4))
        shares = (margin + (1 - 2 * margin) * gap / gaps for gap in range(gaps + 1))
        places = (lerp_point(start, end, share) for share in shares)
        stage.repeat(rod_piece, round(degrees / step) * step % 180, at=places)


def rod_piece(scale: float, degrees: int) -> Surface:
    """Paint a short piece of a rod. Whole rods at every angle would take too much memory."""
    brush = Brush(scale, _ROD_PIECE + 10, _ROD_PIECE + 10, background=(*theme.ink, 0))
    for colour, half_length, half_width in ((theme.ink, 16, 9), (_CANE, 19, 5)):
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        turned = (
            pygame.Vector2(x * half_length, y * half_width).rotate(degrees) for x, y in corners
        )
        brush.polygon(colour, ((x, y) for x, y in turned))
    return brush.finish()
