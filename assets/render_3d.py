"""Renders the shaded pictures: the blank dice and the golden ball.

Run `python assets/render_3d.py` with the project and numpy installed.
"""

from pathlib import Path

import numpy as np
import pygame

from kiosk.graphics import poses

ROOT = Path(__file__).parent.parent
LIGHT = np.array(poses.LIGHT)
HALFWAY = (LIGHT + np.array((0, 0, 1))) / np.linalg.norm(LIGHT + np.array((0, 0, 1)))
"""The half vector between the light and the eye, for Blinn-Phong highlights."""
ROUNDING = 0.27
"""The radius of a die's edges, where half its side is 1."""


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
    for _ in range(60):
        local = points @ axes.T
        outside = local - local.clip(ROUNDING - 1, 1 - ROUNDING)
        distance = np.linalg.norm(outside, axis=-1)
        points[..., 2] -= (distance - ROUNDING).clip(0, 1)
    normal = outside @ axes / distance[..., None]
    lit = 0.44 + 0.6 * (normal @ LIGHT).clip(0) + 0.06 * points[..., :2] @ LIGHT[:2]
    shine = 0.3 * (normal @ HALFWAY).clip(0) ** 50
    colour = lit[..., None] * np.array((255, 246, 226)) + 255 * shine[..., None]
    save(f"assets/sprites/die-{die}-{picture:02}.png", colour, distance < ROUNDING + 0.008)


def render_ball() -> None:
    """Render the golden ball of Split or Steal."""
    normal = rays(420, 1.0)
    depth = 1 - normal[..., 0] ** 2 - normal[..., 1] ** 2
    normal[..., 2] = np.sqrt(depth.clip(0))
    lit = (normal @ LIGHT).clip(0)
    from_below = (normal @ np.array((0.5, 0.8, 0.1))).clip(0) ** 4
    glint = (normal @ HALFWAY).clip(0)
    colour = (
        np.array((104, 58, 12))
        + lit[..., None] ** 1.3 * np.array((160, 138, 40))
        + from_below[..., None] * np.array((150, 96, 40))
        + (0.75 * glint**160 + 0.22 * glint**14)[..., None] * np.array((255, 250, 230))
    )
    save("kiosk/games/split_or_steal/assets/sprites/ball.png", colour, depth > 0)


if __name__ == "__main__":
    render_ball()
    for die in (0, 1):
        for picture in range(poses.PICTURES):
            render_die(die, picture)
