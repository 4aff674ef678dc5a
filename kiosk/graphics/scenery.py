"""The scenery that screens share: the backgrounds, awning, caption and labels."""

import math
from itertools import product
from random import Random

import pygame
from pygame import Surface

from kiosk.graphics import shapes
from kiosk.graphics.box import Box, Point
from kiosk.graphics.colours import Colour, gradient, lighter, mix, theme
from kiosk.graphics.props import CHASE_STEP, PROPS
from kiosk.graphics.render.brush import Brush, on_circle
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.graphics.text.renderer import SIGN, Face
from kiosk.host.performance import Detail
from kiosk.resources.assets import SHARED

MARGIN = 40
"""Units left clear at each side of a page."""
AWNING = 88
"""The height of the awning, in units."""

_FAIR = SHARED.drawing("fair")
_STRIPE = 120
"""The width of one stripe of the awning, in units."""
_TENTS = ((0.13, 200), (0.37, 240), (0.57, 190), (0.88, 220))
"""Where each tent stands, as a share of the width, and its height in units."""
_CURTAIN = 220
"""How far a curtain reaches from the side of the picture, in units."""
_CHASE_SECONDS = 2.0
_SKY = 640
"""The longer side of the sky's picture, in pixels. It is stretched, which softens its rays."""


def backdrop(stage: Stage) -> None:
    """Draw the fairground at night, down to the hint bar, which covers the rest."""
    stage.layer(_above_hint_bar(stage), _fair, False)


def theatre(stage: Stage, *, golden: bool = False) -> Box:
    """Draw a stage with curtains, spotlights and the awning, and return the box under the awning.

    The view shows what is said, in a speech bubble or with `caption`. A `golden` stage is lit for a
    celebration.
    """
    whole = _above_hint_bar(stage)
    if golden:
        stage.layer(whole, _golden_theatre)
    else:  # Reuse the page's background and add only the sides, as a full layer takes 8 MB.
        _awning_over_backdrop(stage)
        if stage.detail is not Detail.LEAST:
            stage.layer(whole.split_x(_CURTAIN)[0], _theatre)
            stage.layer(whole.split_x(-_CURTAIN)[1], _theatre)
    _bulbs(stage, stage.anim.beat(CHASE_STEP) % 3)
    return stage.body.split_y(AWNING + 8)[1].inset(MARGIN, 0)


def page(stage: Stage, *, chase_from: float | None = None, headline: str = "") -> Box:
    """Draw the background, the awning and the caption, and return the box left for the view.

    Call it first, as it covers whatever has been drawn. The awning's bulbs chase for two seconds
    from the time `chase_from`. A caption that only repeats `headline` is left out.
    """
    _awning_over_backdrop(stage)
    chasing = chase_from is not None and stage.anim.within(chase_from, _CHASE_SECONDS)
    _bulbs(stage, stage.anim.beat(CHASE_STEP) % 3 if chasing else 0)
    if stage.caption != headline:
        caption(stage)
    return stage.body.split_y(134)[1].inset(MARGIN, 0).split_y(-24)[0]


def caption(stage: Stage) -> None:
    """Draw what was last said on the awning, for a view that has no speech bubble."""
    at = stage.area.centre[0], stage.area.y + 46
    label(stage, stage.latest_line(), at, 44, theme.cream, theme.ink, theme.gold)


def _above_hint_bar(stage: Stage) -> Box:
    return stage.full.split_y(stage.hint_bar.y)[0]


def _sky(_scale: float, aspect: float, golden: bool) -> Surface:
    """Paint the sky's gradient, with rays from the middle and two spotlights."""
    w, h = (_SKY, _SKY / aspect) if aspect > 1 else (_SKY * aspect, _SKY)
    middle = mix(theme.glow, (176, 40, 200), 0.5) if golden else theme.glow
    sky = shapes.radial_gradient(1, middle, mix(theme.ink, theme.glow, 0.4 * golden))
    if golden:
        sky.blit(shapes.light(1, (255, 170, 30), 170, 170), (15, 14))
    light = Brush(1, w, h, background=(0, 0, 0))
    for ray in range(18):
        edges = (on_circle((0, -h / 20), _SKY, (ray + side) / 18) for side in (-0.25, 0.25))
        light.polygon((40, 16, 10) if golden else (9, 6, 13), [(0, -h / 20), *edges])
    rays = light.finish()
    sky = pygame.transform.smoothscale(sky, rays.size)
    sky.blit(rays, special_flags=pygame.BLEND_RGB_ADD)
    light = Brush(1, w, h, background=(0, 0, 0))
    for side in (-1, 1):
        beam = ((0.27, -0.5), (0.23, -0.5), (0.03, 0.5), (0.3, 0.5))
        light.polygon(theme.white, [(side * x * w, y * h) for x, y in beam])
    beams = light.finish()
    fading = gradient(beams.size, ((0, (40, 30, 34)), (0.9, (2, 2, 2))))
    beams.blit(fading, special_flags=pygame.BLEND_RGB_MULT)
    sky.blit(beams, special_flags=pygame.BLEND_RGB_ADD)
    return sky


def _fair(stage: Stage, golden: bool) -> None:
    box = _above_hint_bar(stage)
    stage.stretch(_sky, box.w / box.h, golden, over=box)
    stage.part(_FAIR, "wheel", (box.w * 0.76, box.bottom - 290))
    stage.repeat_part(_FAIR, "tent", [(box.w * x, box.bottom - high) for x, high in _TENTS])


def _theatre(stage: Stage) -> None:
    backdrop(stage)
    _drapes(stage)


def _golden_theatre(stage: Stage) -> None:
    """Draw the theatre in a warm light, with sparkles, confetti and heaps of coins."""
    _fair(stage, True)
    whole, scatter = _above_hint_bar(stage), Random(4)
    sparkles = [whole.at(scatter.random(), 0.1 + 0.6 * scatter.random()) for _ in range(14)]
    stage.repeat_part(PROPS, "sparkle", sparkles, 0.5)
    for colour, radius in product((*theme.seats.values(), theme.gold), (13, 16, 19)):
        places = [whole.at(scatter.random(), 0.25 + 0.6 * scatter.random()) for _ in range(4)]
        stage.repeat(shapes.confetti, colour, radius, at=places)
    _drapes(stage)
    for row, coin in product(range(9, -1, -1), range(0, round(whole.w) + 56, 56)):
        heap = 4.5 + 5 * math.cos(math.tau * 3 * coin / whole.w + 0.6) * scatter.uniform(0.8, 1)
        if row <= heap:
            at = coin + scatter.uniform(-18, 18), whole.bottom - 27 * row - scatter.uniform(0, 12)
            stage.part(PROPS, f"coin-{scatter.choice(('flat', 'flat', 1, 3))}", at, 0.9)


def _drapes(stage: Stage) -> None:
    """Draw the curtains, and the awning over them."""
    for flip, x in ((False, 0.0), (True, stage.full.w)):
        tucked = 70 * (stage.area.w < 1800) * (1 if flip else -1)
        top = stage.area.y if stage.portrait else stage.hint_bar.y - 990
        stage.part(_FAIR, "curtain", (x + tucked, top), flip=flip)
    _awning(stage)


def _stripes(stage: Stage) -> list[tuple[int, float]]:
    """Return the number and x of each stripe of the awning. Stripe 0 is in the middle."""
    each_side = math.ceil(stage.full.w / _STRIPE / 2)
    return [(at, stage.full.w / 2 + at * _STRIPE) for at in range(-each_side, each_side + 1)]


@cached_drawing
def _bulbs(stage: Stage, beat: int) -> None:
    for lit in (False, True):
        xs = (x for stripe, x in _stripes(stage) if ((stripe + beat) % 3 > 0) == lit)
        stage.repeat(shapes.bulb, lit, at=((x + _STRIPE / 2, stage.area.y + 66) for x in xs))


def _awning_over_backdrop(stage: Stage) -> None:
    backdrop(stage)
    stage.layer(Box(0, 0, stage.full.w, stage.area.y + AWNING + 16), _awning_over_fair)


def _awning_over_fair(stage: Stage) -> None:
    backdrop(stage)
    _awning(stage)


def _awning(stage: Stage) -> None:
    stage.fill(Box(0, 0, stage.full.w, stage.area.y + 1), theme.ink)
    for stripe, x in _stripes(stage):
        stage.shape(_stripe, stripe % 2 == 1, at=(x, stage.area.y + 50))


def _stripe(scale: float, odd: bool) -> Surface:
    """Paint one stripe of the awning, cream if `odd` and otherwise red, with its shadow."""
    brush = Brush(scale, _STRIPE + 4, 102)
    brush.oval((*theme.night, 90), (0, 4), _STRIPE + 4, 88)
    for paint, inset in ((theme.ink, 0), (theme.white, 4)):
        brush.oval(paint, (0, -10), _STRIPE + 4 - 2 * inset, 92 - 2 * inset)
        brush.rect(paint, Box(-_STRIPE / 2 - 2, -51, _STRIPE + 4, 42).inset(inset, 0))
    surface, colour = brush.finish(), theme.cream if odd else theme.red
    stops = (0, lighter(colour, 0.3)), (0.35, colour), (0.85, mix(colour, (190, 90, 40), 0.25))
    surface.blit(gradient(surface.size, stops), special_flags=pygame.BLEND_RGB_MULT)
    return surface


@cached_drawing
def label(
    stage: Stage,
    text: str,
    at: Point,
    size: int,
    colour: Colour,
    fill: Colour,
    edge: Colour | None = None,
    face: Face = SIGN,
) -> None:
    """Draw a line of text on a rounded panel that is sized to fit it, centred on `at`.

    `size` is as for `Stage.text`. `colour` is the text's, `fill` the panel's and `edge` its
    border's. The panel is 1.36 × `size` high, or 1.6 × with a border. Empty text draws nothing.
    """
    if text:
        wide = min(stage.text_width(text, size, face) + size, stage.area.w - MARGIN)
        box = Box.around(at, wide, size * 1.6 if edge else size * 1.36)
        stage.panel(box, fill, edge, radius=size * 2 // 3)
        stage.text(text, box.inset(size / 3, 0), size, colour, face=face)
