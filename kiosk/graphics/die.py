"""Drawing a die: a shaded body, with its pips laid on in three dimensions."""

import math
from functools import cache

import pygame
from pygame import Surface, Vector3

from kiosk.graphics import poses, shapes
from kiosk.graphics.box import Point
from kiosk.graphics.brush import Brush
from kiosk.graphics.colours import Colour, darker, theme
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.resources.assets import SHARED

IVORY = (theme.white, theme.ink)
CASINO = ((255, 58, 84), theme.cream)
Finish = tuple[Colour, Colour]
"""The body's tint and the pips'."""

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
_PIP_RADIUS = 0.175
_EDGE_ON = 0.12

_SIDES = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}
"""The faces along x and y for each face on top. Opposite faces total seven."""

Normal = tuple[float, float, float]


@cache
def pips(die: int, step: int, top: int) -> list[tuple[int, Normal, Point]]:
    """Each pip that can be seen: its face, the way that faces, and its place about the centre."""
    axes = [poses.turned(Vector3(axis), die, step) for axis in ((1, 0, 0), (0, 1, 0), (0, 0, 1))]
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
    """A disc seen at a slant, lit as its face is."""
    radius = half_side * _PIP_RADIUS
    colour = darker(theme.white, 0.45 * (1 - max(0, poses.LIGHT.dot(facing))) ** 1.5)
    slant = math.degrees(math.atan2(facing[1], facing[0]))
    edge = (pygame.Vector2(radius, 0).rotate(angle) for angle in range(0, 360, 12))
    brush = Brush(scale, 2 * radius + 2, 2 * radius + 2, ground=(*colour, 0))
    points = (pygame.Vector2(x * facing[2], y).rotate(slant) for x, y in edge)
    brush.shape(colour, ((x, y) for x, y in points))
    return brush.finish()


def die_size(stage: Stage) -> int:
    """One size to a screen, since each takes a set of pictures."""
    return 256 if stage.tall or stage.area.w >= 1800 else 220


def draw_shadow(stage: Stage, at: Point) -> None:
    size = die_size(stage)
    below = at[0] + size * 0.05, at[1] + size * 0.17
    stage.shape(shapes.shadow, size * 1.05, size * 0.85, at=below)


def draw_die(stage: Stage, die: int, top: int, at: Point, finish: Finish, *, step: int = 0) -> None:
    """The left (0) or right (1) die, `step` steps before it comes to rest with `top` up."""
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
    """Two dice at rest."""
    for die, place in enumerate(pair_about(at, die_size(stage))):
        draw_shadow(stage, place)
        draw_die(stage, die, dice[die], place, finish)


def pair_about(at: Point, size: float) -> tuple[Point, Point]:
    x, y = at
    return (x - size * 0.43, y - size * 0.05), (x + size * 0.43, y + size * 0.05)
