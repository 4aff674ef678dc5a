"""Painters for `Stage.shape`: buttons, chips, discs, stars, arrows, bulbs and light.

Pass the painter itself and its arguments after `scale`, which the stage supplies. For example,
`stage.shape(shapes.star, theme.gold, 40, at=box.centre)` draws a star of radius 40. Sizes are in
layout units, and each shape is centred on `at`.
"""

import pygame
from pygame import Surface

from hardware.edges import ButtonKind
from kiosk.graphics.box import Point
from kiosk.graphics.colours import Colour, darker, lighter, mix, theme
from kiosk.graphics.render.brush import Brush, Paint, on_circle
from kiosk.resources.assets import Sprite

CHIP_THICKNESS = 0.13
"""A chip's thickness, as a fraction of its radius."""


def picture(scale: float, sprite: Sprite, width: float = 0) -> Surface:
    """Load a sprite, at its own size or scaled to this width."""
    loaded = pygame.image.load(sprite.file)
    times = scale * (width / loaded.width if width else 1)
    return pygame.transform.smoothscale(
        loaded, [2 * round(side * times / 2) for side in loaded.size]
    )


def radial_gradient(scale: float, middle: Colour, edge: Colour) -> Surface:
    """Paint an opaque radial gradient from `middle` to `edge`.

    It is small and ignores the scale, so draw it with `Stage.stretch`.
    """
    brush = Brush(1, 200, 200, background=edge)
    for radius in range(140, 0, -2):
        brush.disc(mix(middle, edge, min(1, radius / 132) ** 1.3), (0, -8), radius)
    return brush.finish()


def light(scale: float, colour: Colour, w: float, h: float) -> Surface:
    """Paint a soft oval pool of light, `w` wide and `h` high."""
    brush = Brush(1, 64, 64, background=(*colour, 0))
    for step in range(1, 32):
        brush.disc((*colour, round(150 * (step / 31) ** 1.7)), (0, 0), 32 - step)
    return pygame.transform.smoothscale(brush.finish(), (w * scale, h * scale))


def shadow(scale: float, w: float, h: float) -> Surface:
    """Paint a soft oval shadow, `w` wide and `h` high."""
    brush = Brush(scale / 4, w, h, background=(*theme.night, 0))
    for step in range(2, 13):
        size = 1 - step / 22
        brush.oval((*theme.night, round(150 * (step / 12) ** 2)), (0, 0), w * size, h * size)
    return pygame.transform.smoothscale_by(brush.finish(), 4)


def _symbol(
    brush: Brush, kind: ButtonKind, centre: Point, radius: float, on: Paint, ink: Colour
) -> None:
    x, y = centre
    if kind == "red":
        brush.polygon(ink, (on_circle(centre, radius, quarter / 4) for quarter in range(4)))
    elif kind == "blue":
        brush.disc(ink, centre, radius * 0.86)
        brush.disc(on, centre, radius * 0.56)
    elif kind == "roll":
        for step in (-0.62, 0, 0.62):
            brush.disc(theme.ink, (x + step * radius, y + step * radius), radius * 0.25)


def symbol(scale: float, kind: ButtonKind, radius: float) -> Surface:
    """Paint a button's symbol alone: a diamond for red, a ring for blue, three pips for Roll."""
    brush = Brush(scale, 2 * radius, 2 * radius, background=(*theme.cream, 0))
    _symbol(brush, kind, (0, 0), radius, (*theme.cream, 0), theme.cream)
    return brush.finish()


def button(
    scale: float, kind: ButtonKind, radius: float, lit: bool = True, down: bool = False
) -> Surface:
    """Paint an arcade button with its symbol, dim unless `lit`, and pressed in if `down`.

    `radius` is that of its cap. With its surround it is about 2.4 × `radius` across.
    """
    colour = theme.buttons[kind] if lit else darker(theme.buttons[kind], 0.62)
    colour = lighter(colour, 0.3) if down and lit else colour
    top = (0, radius * (0.07 if down else -0.08))
    brush = Brush(scale, 2.4 * radius, 2.5 * radius)
    brush.disc(theme.cream if down else theme.night, (0, radius * 0.05), radius * 1.17)
    brush.disc(darker(colour, 0.45), (0, radius * 0.09), radius)
    brush.disc(lighter(colour, 0.3), top, radius)
    brush.disc(colour, (0, top[1] + radius * 0.04), radius * 0.95)
    gloss = -radius * 0.2, top[1] - radius * 0.62
    brush.oval(lighter(colour, 0.45 if lit else 0.08), gloss, radius * 0.86, radius * 0.36)
    _symbol(
        brush, kind, top, radius * 0.52, colour, theme.cream if lit else darker(theme.cream, 0.55)
    )
    return brush.finish()


def chip(scale: float, colour: Colour, radius: float, middle: Colour = theme.ink) -> Surface:
    """Paint a casino chip from above, with its edge showing below and a centre of `middle`."""
    brush = Brush(scale, 2 * radius + 4, 2.5 * radius)
    brush.disc(darker(colour, 0.75), (0, radius * CHIP_THICKNESS + 1.5), radius)
    brush.disc(darker(colour, 0.3), (0, radius * CHIP_THICKNESS), radius)
    brush.disc(colour, (0, 0), radius)
    for mark in range(8):
        brush.sector(theme.cream, (0, 0), radius - 0.5, (mark - 0.18) / 8, (mark + 0.18) / 8)
    brush.disc(colour, (0, 0), radius * 0.8)
    brush.disc(middle, (0, 0), radius * 0.74)
    return brush.finish()


def disc(scale: float, colour: Colour, radius: float, rim: Colour | None = None) -> Surface:
    """Paint a filled circle, with a thin border inside its radius if `rim` is given."""
    brush = Brush(scale, 2 * radius, 2 * radius, background=(*(rim or colour), 0))
    brush.disc(rim or colour, (0, 0), radius)
    brush.disc(colour, (0, 0), radius - max(4, radius * 0.05))
    return brush.finish()


def star(scale: float, colour: Colour, radius: float) -> Surface:
    """Paint an upright five-pointed star, whose tips are `radius` from its centre."""
    brush = Brush(scale, 2 * radius, 2 * radius, background=(*colour, 0))
    points = (on_circle((0, 0), radius * (0.46 if tip % 2 else 1), tip / 10) for tip in range(10))
    brush.polygon(colour, points)
    return brush.finish()


def arrow(scale: float, colour: Colour, radius: float, turns: float) -> Surface:
    """Paint a triangular arrowhead, whose corners are `radius` from its centre.

    It points `turns` clockwise from the top: 0 is up, 0.25 right, 0.5 down and 0.75 left.
    """
    brush = Brush(scale, 2 * radius, 2 * radius, background=(*colour, 0))
    brush.polygon(colour, (on_circle((0, 0), radius, turns + corner / 3) for corner in range(3)))
    return brush.finish()


def confetti(scale: float, colour: Colour, radius: float) -> Surface:
    """Paint a scrap of paper, at an angle that differs with its `radius`."""
    brush = Brush(scale, 2 * radius, 2 * radius, background=(*colour, 0))
    corners = (0.07, 0.43, 0.57, 0.93)
    brush.polygon(colour, (on_circle((0, 0), radius * 0.8, radius / 17 + at) for at in corners))
    return brush.finish()


def bulb(scale: float, lit: bool) -> Surface:
    """Paint a light bulb of radius 11, whose glow reaches to 24 when it is lit."""
    brush = Brush(scale, 48, 48, background=(255, 236, 160, 0))
    for radius in range(24, 11, -1) if lit else ():
        brush.disc((255, 236, 160, round(190 * ((24 - radius) / 13) ** 2)), (0, 0), radius)
    brush.disc((122, 60, 6), (0, 0), 11)
    brush.disc((255, 251, 224) if lit else (185, 119, 42), (0, 0), 9)
    return brush.finish()
