"""Drawing dice: a pre-rendered body, with its pips projected on to it from three dimensions."""

import math
from functools import lru_cache

import pygame
from pygame import Surface, Vector3

from kiosk.graphics import shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, darker, theme
from kiosk.graphics.render import poses
from kiosk.graphics.render.brush import Brush
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.resources.assets import SHARED

IVORY = (theme.white, theme.ink)
"""The finish of a white die with dark pips."""
CASINO = (theme.white, (206, 16, 52))
"""The finish of a white die with red pips. To some eyes a red body merges with green felt."""
Finish = tuple[Colour, Colour]
"""A die's colours: the body's tint, then the pips'."""

_BODIES = [[SHARED.sprite(f"die-{die}-{at:02}") for at in range(poses.PICTURES)] for die in (0, 1)]
_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_PIPS = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [(0, 0), *_CORNERS[:2]],
    4: _CORNERS,
    5: [(0, 0), *_CORNERS],
    6: [(-1, 0), (1, 0), *_CORNERS],
}
_SPREAD = 0.46
"""The spacing of pips. Like their radius, it is a fraction of the die's half side."""
_PIP_RADIUS = 0.175
_EDGE_ON = 0.12
"""A face whose normal has no more z than this is too nearly edge-on to show its pips."""

_SIDES = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
"""The faces along x and y for each face on top. Opposite faces total seven."""

Normal = tuple[float, float, float]


@lru_cache(128)
def pips(die: int, step: int, top: int) -> list[tuple[int, Normal, Point]]:
    """Return each visible pip's face number, that face's normal, and the pip's position.

    Positions are from the die's centre, where its half side is 1.
    """
    axes = [poses.rotated(Vector3(axis), die, step) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
    seen = []
    for at, number in enumerate((*_SIDES[top], top)):
        normal, across, down = axes[at], axes[at - 1], axes[at - 2]
        if normal.z < 0:
            normal, number = -normal, 7 - number
        facing = round(normal.x, 2), round(normal.y, 2), round(normal.z, 2)
        for x, y in _PIPS[number] if normal.z > _EDGE_ON else ():
            place = normal + (across * x + down * y) * _SPREAD
            seen.append((number, facing, (place.x, place.y)))
    return seen


def _pip(scale: float, half_side: float, facing: Normal) -> Surface:
    """Paint a pip: a disc seen at a slant, lit as its face is."""
    radius = half_side * _PIP_RADIUS
    colour = darker(theme.white, 0.45 * (1 - max(0, poses.LIGHT.dot(facing))) ** 1.5)
    slant = math.degrees(math.atan2(facing[1], facing[0]))
    edge = (pygame.Vector2(radius, 0).rotate(angle) for angle in range(0, 360, 12))
    brush = Brush(scale, 2 * radius + 2, 2 * radius + 2, background=(*colour, 0))
    points = (pygame.Vector2(x * facing[2], y).rotate(slant) for x, y in edge)
    brush.polygon(colour, ((x, y) for x, y in points))
    return brush.finish()


def flat_face(scale: float, number: int, side: float) -> Surface:
    """Paint one face of a die, seen square on, for `Stage.shape`."""
    brush, whole = Brush(scale, side, side, background=(*theme.ink, 0)), side * 0.9
    brush.rect(theme.ink, Box.around((0, 0), side, side), side * 0.22)
    brush.rect(theme.cream, Box.around((0, 0), whole, whole), side * 0.17)
    for x, y in _PIPS[number]:
        brush.disc(theme.ink, (x * side * 0.24, y * side * 0.24), side * 0.095)
    return brush.finish()


def die_size(stage: Stage) -> int:
    """Return the width of a die's sprite in units, including the room that it needs to tumble.

    There is one size for a display, since each size needs its own set of pictures.
    """
    return 256 if stage.portrait or stage.area.w >= 1800 else 220


def draw_shadow(stage: Stage, at: Point) -> None:
    """Draw the shadow of a die that is centred on `at`. Call it before `draw_die`."""
    size = die_size(stage)
    below = at[0] + size * 0.05, at[1] + size * 0.17
    stage.shape(shapes.shadow, size * 1.05, size * 0.85, at=below)


def draw_die(stage: Stage, die: int, top: int, at: Point, finish: Finish, *, step: int = 0) -> None:
    """Draw the left (0) or right (1) die centred on `at`, with no shadow.

    It is `step` steps, of 10 degrees each, from coming to rest with the number `top` up. Count
    `step` down to 0 to make it tumble.
    """
    size = die_size(stage)
    half_side = size / 2 / poses.REACH
    if step > poses.TIP:
        step = poses.TIP + (step - poses.TIP) % (3 * poses.SPIN)
    stage.sprite(_BODIES[die][poses.picture_at(step)], at=at, width=size, tint=finish[0])
    for _number, facing, (x, y) in pips(die, step, top):
        place = at[0] + x * half_side, at[1] + y * half_side
        stage.shape(_pip, half_side, facing, at=place, tint=finish[1])


@cached_drawing
def draw_pair(stage: Stage, dice: tuple[int, int], at: Point, finish: Finish) -> None:
    """Draw two dice at rest with these numbers up, and their shadows, either side of `at`."""
    for die, place in enumerate(pair_centres(at, die_size(stage))):
        draw_shadow(stage, place)
        draw_die(stage, die, dice[die], place, finish)


def pair_centres(at: Point, size: float) -> tuple[Point, Point]:
    """Return the centres of a left and a right die either side of `at`, given the `die_size`."""
    x, y = at
    return (x - size * 0.43, y - size * 0.05), (x + size * 0.43, y + size * 0.05)
