"""Renders the shaded pictures of the blank dice.

Run `python assets/render_3d.py` with the project and numpy installed.
"""

from pathlib import Path

import numpy as np
import pygame

from kiosk.graphics import theme
from kiosk.graphics.render import poses

ROOT = Path(__file__).parent.parent
LIGHT = np.array(poses.LIGHT)
HALFWAY = (LIGHT + np.array((0, 0, 1))) / np.linalg.norm(LIGHT + np.array((0, 0, 1)))
"""The half vector between the light and the eye, for Blinn-Phong highlights."""
ROUNDING = 0.27
"""The radius of a die's edges, where half its side is 1."""
OUTLINE = 0.075
"""The thickness of a die's dark outline, in the same measure."""


def rays(side: int, reach: float) -> np.ndarray:
    """Return the start of each ray, at 2×2 rays a pixel, in a square from -`reach` to `reach`."""
    steps = (np.arange(2 * side) + 0.5) / side * reach - reach
    x, y = np.meshgrid(steps, steps, indexing="ij")
    return np.stack([x, y, np.full_like(x, reach)], axis=-1)


def save(name: str, colour: np.ndarray, solid: np.ndarray) -> None:
    """Save a PNG, averaging each pixel's four samples. Only those that are `solid` count."""
    side = len(solid) // 2
    cover = solid.reshape(side, 2, side, 2).sum(axis=(1, 3))
    total = (colour.clip(0, 255) * solid[..., None]).reshape(side, 2, side, 2, 3).sum(axis=(1, 3))
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(surface)[:] = total / cover.clip(1)[..., None]
    pygame.surfarray.pixels_alpha(surface)[:] = cover * 255 // 4
    pygame.image.save(surface, ROOT / name)


def render_die(die: int, picture: int) -> None:
    """Render one pose of the left (0) or right (1) die, by ray marching a rounded cube."""
    step = poses.step_of(picture)
    axes = np.array([poses.rotated(pygame.Vector3(*axis), die, step) for axis in np.eye(3)])
    points = rays(270, poses.REACH)
    nearest = np.full(points.shape[:2], np.inf)
    for _ in range(60):
        local = points @ axes.T
        outside = local - local.clip(ROUNDING - 1, 1 - ROUNDING)
        distance = np.linalg.norm(outside, axis=-1)
        nearest = np.minimum(nearest, distance)
        points[..., 2] -= (distance - ROUNDING).clip(0, 1)
    normal = outside @ axes / distance[..., None]
    lit = (1.25 * (normal @ LIGHT)).clip(0, 1)[..., None]
    colour = np.array((168, 150, 196)) * (1 - lit) + np.array((255, 250, 238)) * lit
    colour += 40 * (normal @ HALFWAY).clip(0)[..., None] ** 50
    colour[nearest > ROUNDING + 0.008] = theme.ink
    save(f"assets/sprites/die-{die}-{picture:02}.png", colour, nearest < ROUNDING + OUTLINE)


if __name__ == "__main__":
    for die in (0, 1):
        for picture in range(poses.PICTURES):
            render_die(die, picture)
