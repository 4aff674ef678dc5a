"""Loading one part of a drawing, at a size and an angle, for `Stage.part`."""

import json
from functools import cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from kiosk.graphics.box import Point
from kiosk.resources.assets import Drawing


class Turn(NamedTuple):
    """A rotation, in degrees clockwise about a point of the drawing, such as a shoulder."""

    degrees: float = 0
    about: Point = (0, 0)


class Offset(NamedTuple):
    """A painted sprite, and the offset in pixels of its centre from the point it is drawn at."""

    surface: Surface
    by: Vector2


@cache
def _boxes(drawing: Drawing) -> dict[str, list[float]]:
    boxes: dict[str, list[float]] = json.loads(drawing.index.read_bytes())
    return boxes


def paint(scale: float, drawing: Drawing, name: str, size: float, turn: Turn, flip: bool) -> Offset:
    """Load a part at `size` times its drawn size, turn it, and then mirror it if `flip`."""
    x, y, w, h = _boxes(drawing)[name]
    scale *= size
    surface = pygame.image.load(drawing.folder / f"{name}.png")
    surface = pygame.transform.smoothscale(surface, (round(w * scale) or 1, round(h * scale) or 1))
    centre = Vector2(x + w / 2, y + h / 2)
    if turn.degrees:
        padded = Surface(surface.get_rect().inflate(4, 4).size, pygame.SRCALPHA)
        padded.blit(surface, (2, 2))  # Rotation smooths an edge only if it has a margin.
        surface = pygame.transform.rotozoom(padded, -turn.degrees, 1)
        centre = turn.about + (centre - turn.about).rotate(turn.degrees)
    if flip:
        surface, centre.x = pygame.transform.flip(surface, True, False), -centre.x
    return Offset(surface, centre * scale)
