"""Paint functions for `Stage.shape`: the golden ball's halves, and the finale's figures."""

from pygame import Surface

from kiosk.games.split_or_steal.sounds import ASSETS
from kiosk.graphics import Box, Colour, darker, shapes, theme
from kiosk.graphics.brush import CLEAR, Brush
from kiosk.graphics.colours import lighter

GOLDEN_BALL = ASSETS.sprite("ball")
BALL = 380
"""The golden ball's diameter, in layout units."""
_FACE = (255, 214, 120)


def half_ball(scale: float, upper: bool) -> Surface:
    """Paint the upper or lower half of the golden ball."""
    ball = shapes.picture(scale, GOLDEN_BALL, BALL)
    w, h = ball.get_size()
    ball.fill(CLEAR, (0, h // 2 * upper, w, h // 2))
    return ball


def trophy(scale: float) -> Surface:
    """Paint the winner's gold cup."""
    brush = Brush(scale, 260, 250)
    for side in (-1, 1):
        brush.disc(darker(theme.gold, 0.2), (78 * side, -62), 46)
        brush.disc(CLEAR, (78 * side, -62), 31)
    brush.rect(darker(theme.gold, 0.25), Box(-14, 0, 28, 70))
    brush.oval(darker(theme.gold, 0.12), (0, 66), 104, 34)
    brush.sector(theme.gold, (0, -56), 78, 0.25, 0.75)
    brush.rect(theme.gold, Box(-78, -112, 156, 58))
    brush.rect(lighter(theme.gold, 0.35), Box(-88, -122, 176, 18), 9)
    brush.rect(lighter(theme.gold, 0.55), Box(-60, -94, 14, 70), 7)
    surface = brush.finish()
    star = shapes.star(scale, theme.cream, 36)
    surface.blit(star, star.get_rect(center=(surface.get_width() / 2 + 4 * scale, 72 * scale)))
    return surface


def bandit(scale: float, colour: Colour) -> Surface:
    """Paint a masked face with a cap of this colour, for the Scumbags ending."""
    brush = Brush(scale, 230, 230)
    brush.disc(_FACE, (0, 8), 102)
    brush.sector(colour, (0, -30), 84, -0.25, 0.25)
    brush.rect(darker(colour, 0.3), Box(-96, -56, 192, 30), 14)
    brush.rect(theme.ink, Box(-106, -18, 212, 52), 26)
    for side in (-1, 1):
        brush.oval(theme.white, (42 * side, 8), 44, 26)
        brush.disc(theme.ink, (42 * side + 11, 8), 9)
    brush.sector(theme.ink, (0, 88), 34, -0.25, 0.25)
    brush.oval(_FACE, (0, 88), 56, 44)
    return brush.finish()


def tomato(scale: float, colour: Colour, radius: float) -> Surface:
    """Paint a tomato, for the shower in the Scumbags ending."""
    brush = Brush(scale, 2.4 * radius, 2.4 * radius)
    brush.oval(colour, (0, 0), 2.3 * radius, 2 * radius)
    brush.oval((70, 170, 70), (0, -0.8 * radius), radius, radius / 2)
    return brush.finish()


def top_hat(scale: float) -> Surface:
    """Paint the House: a face with a top hat and a monocle."""
    brush = Brush(scale, 230, 260)
    brush.disc(_FACE, (0, 42), 86)
    brush.rect((70, 62, 110), Box(-62, -126, 124, 120), 12)
    brush.rect(theme.red, Box(-62, -46, 124, 24))
    brush.rect((70, 62, 110), Box(-108, -24, 216, 22), 11)
    brush.disc(darker(theme.gold, 0.3), (32, 28), 25)
    brush.disc(theme.white, (32, 28), 19)
    for side in (-1, 1):
        brush.disc(theme.ink, (32 * side, 28), 9)
        brush.oval(theme.ink, (27 * side, 74), 58, 22)
    return brush.finish()


def eyes_shut(scale: float) -> Surface:
    """Paint a face with closed eyes, for the player who must look away."""
    brush = Brush(scale, BALL, BALL)
    brush.disc(darker(_FACE, 0.25), (0, 0), 160)
    brush.disc(_FACE, (-4, -6), 152)
    for centre, radius in (((-62, -28), 42), ((62, -28), 42), ((0, 58), 34)):
        brush.sector(theme.ink, centre, radius, 0.25, 0.75)
        brush.disc(_FACE, (centre[0], centre[1] - 12), radius)
    return brush.finish()
