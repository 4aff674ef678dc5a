"""The drawing of the craps crew: two base dealers, the boxman with his rack, and the stickman."""

from typing import NamedTuple

from pygame import Surface

from kiosk.games.craps.play import Craps
from kiosk.graphics import Box, Colour, Point, Stage, darker, theme
from kiosk.graphics.brush import Brush
from kiosk.graphics.easing import arc, ease_in_out, lerp_point

_HEIGHT = 132
"""The height of a crew member above the rail, in layout units."""
_CANE = (226, 178, 104)
"""The colour of the stick and of the stickman's hat."""
_RAKED = 46
"""How far the stickman pulls the dice back, in layout units."""


class Costume(NamedTuple):
    """A crew member's appearance. `style` is "bob", "visor", "glasses" or "boater"."""

    skin: Colour
    hair: Colour
    coat: Colour
    style: str


_DEALERS = (
    Costume((244, 196, 158), (150, 62, 32), darker(theme.red, 0.25), "bob"),
    Costume((150, 98, 66), (36, 26, 34), darker(theme.red, 0.25), "visor"),
)
_BOXMAN = Costume((226, 170, 128), (206, 206, 216), (62, 72, 128), "glasses")
_STICKMAN = Costume((198, 138, 96), (44, 30, 30), darker(theme.red, 0.25), "boater")


def _person(scale: float, look: Costume, talking: bool, gaze: int) -> Surface:
    """Paint a head and shoulders, cut off at the rail. `gaze` is -1 (left), 0 or 1 (right)."""
    brush = Brush(scale, 150, _HEIGHT)
    skin, hair, coat, style = look
    brush.rect(coat if style == "glasses" else theme.cream, Box(-68, 28, 136, 90), 34)
    brush.rect(coat, Box(-44, 27, 88, 60), 10)
    brush.polygon(theme.white, [(-21, 26), (21, 26), (0, 72)])
    if style == "bob":
        brush.rect(hair, Box(-42, -56, 84, 80), 34)
    brush.rect(darker(skin, 0.18), Box(-11, 12, 22, 22), 8)
    brush.oval(hair, (0, -26), 72, 62)
    for side in (-1, 1):
        brush.disc(darker(skin, 0.1), (33 * side, -11), 7)
        brush.polygon(
            theme.gold if style == "glasses" else theme.ink,
            [(0, 38), (16 * side, 30), (16 * side, 46)],
        )
    brush.oval(skin, (0, -12), 64, 72)
    brush.oval(hair, (-6, -43), 54, 22)
    for side in (-1, 1):
        if style == "glasses":
            brush.disc(theme.ink, (14 * side, -16), 13)
        brush.oval(theme.white, (14 * side, -16), 19, 19)
        brush.disc(theme.ink, (14 * side + 4 * gaze, -14), 5)
    brush.oval(darker(skin, 0.2), (0, -3), 11, 9)
    brush.sector((110, 24, 36), (0, 6), 14 if talking else 11, 0.25, 0.75)
    if not talking:
        brush.oval(skin, (0, 6), 24, 12)
    if style == "visor":
        brush.oval((40, 190, 130), (0, -33), 80, 17)
    if style == "boater":
        brush.rect(_CANE, Box(-30, -64, 60, 28), 5)
        brush.rect(theme.red, Box(-30, -49, 60, 10))
        brush.rect(_CANE, Box(-50, -40, 100, 9), 4)
        for side in (-1, 1):
            brush.oval(hair, (11 * side, 4), 24, 9)
    return brush.finish()


def _rack(scale: float) -> Surface:
    """Paint the boxman's rack of chips."""
    brush = Brush(scale, 170, 34)
    brush.rect(theme.night, Box(-84, -16, 168, 32), 8)
    for row, colour in enumerate(theme.seats.values()):
        for chip in range(6):
            brush.rect(
                theme.cream if chip == 2 else colour, Box(-78 + 40 * row + 6 * chip, -12, 5, 24), 2
            )
    return brush.finish()


def _glove(scale: float) -> Surface:
    brush = Brush(scale, 70, 100)
    brush.rect(darker(theme.red, 0.25), Box(-20, -48, 40, 20), 4)
    for paint, grow in ((theme.ink, 2), (theme.white, 0)):
        brush.rect(paint, Box(-23, -30, 46, 40).inset(-grow), 14)
        for finger in range(4):
            brush.rect(paint, Box(-23 + 12 * finger, -6, 10, 34).inset(-grow), 6)
        brush.oval(paint, (26, -6), 14 + 2 * grow, 26 + 2 * grow)
    return brush.finish()


def draw_hand(stage: Stage, at: Point) -> None:
    """Draw a dealer's gloved hand."""
    stage.shape(_glove, at=at)


def positions(bench: Box) -> list[Point]:
    """Return where the first dealer, the boxman and the second dealer meet the rail."""
    return [cell.at(0.5, 1) for cell in bench.columns(1, 1, 1)]


def _draw_person(
    stage: Stage, look: Costume, post: Point, talking: bool, gaze: int, shift: float = 0
) -> None:
    """Draw a crew member at a point on the rail, shifted sideways by `shift`."""
    stage.shape(_person, look, talking, gaze, at=(post[0] + shift, post[1] - _HEIGHT / 2 + 2))


def draw_crew(stage: Stage, game: Craps, bench: Box, stick_post: Point) -> None:
    """Draw the dealers and the boxman in `bench`, and the stickman at `stick_post`.

    Their eyes follow the dice. The dealers lean in to settle bets, while the boxman looks on.
    """
    anim = stage.anim
    gaze = -1 if game.phase == "shaking" else 1 if game.throwing else 0
    busy = any(seat.decisions for seat in game.seats)
    lean = arc(anim.progress(game.landed + 0.1, 0.9)) if busy else 0
    left, middle, right = positions(bench)
    _draw_person(stage, _DEALERS[0], left, False, gaze, 14 * lean)
    _draw_person(stage, _DEALERS[1], right, False, gaze, -14 * lean)
    checking = (-1, 1)[anim.beat(0.5, game.landed) % 2] if lean else 0
    _draw_person(stage, _BOXMAN, middle, False, gaze or checking)
    stage.shape(_rack, at=(middle[0], middle[1] - 4))
    talking = anim.within(game.landed, 1.7) and anim.beat(0.17, game.landed) % 2 == 0
    _draw_person(stage, _STICKMAN, stick_post, talking, -1)


def rake(stage: Stage, game: Craps, post: Point, home: Point, reach: float) -> Point:
    """Draw the stick as it pulls the dice back to `home`, and return where the dice are.

    `post` is the stickman's position, and `reach` is the size of a die.
    """
    landed = home[0], home[1] + _RAKED * (not stage.anim.reduced_motion)
    if game.throwing:
        return landed
    out = ease_in_out(stage.anim.progress(game.landed + 0.6, 0.4))
    pulled = ease_in_out(stage.anim.progress(game.landed + 1.0, 0.5))
    back = ease_in_out(stage.anim.progress(game.landed + 1.55, 0.35))
    dice = lerp_point(landed, home, pulled)
    if out and back < 1:
        x, top = post[0] + 52, post[1] - 20
        length = (dice[1] + reach * 0.46 - top) * (out - back)
        hook = (x - home[0] + reach * 0.7) * max(0.0, out - 3 * back) ** 3
        stage.panel(Box(x - 6, top, 12, length + 12), _CANE, radius=6)
        stage.panel(Box(x - 6 - hook, top + length, hook + 12, 12), _CANE, radius=6)
        draw_hand(stage, (x, top))
    return dice
