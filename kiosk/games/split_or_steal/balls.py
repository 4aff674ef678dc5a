"""Drawing a golden ball: waiting for a pick, shut on one, or open. `at` is always its middle."""

from kiosk.games.api import _, signed
from kiosk.games.split_or_steal.art import BALL, BUTTONS, WORDS
from kiosk.games.split_or_steal.rules import Pick
from kiosk.graphics import Box, Point, Stage, props, shapes
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import overshoot
from kiosk.graphics.parts import Turn

FULL, SMALL = 1.0, 0.6
"""The sizes. Only a full-size ball has room for a word."""
RADIUS = 135
"""A ball's radius at full size, in units."""
ROCKING = (0, 1, 0, -1)
"""The `lean` of a rocking ball at each step."""

_OPENING = 0.35
"""Seconds that a lid takes to come off."""
_POINTS_AFTER = 0.25
"""Seconds from a result until its points appear."""


def waiting(stage: Stage, at: Point) -> None:
    """Draw a full-size ball with its lid ajar, and the two buttons inside."""
    x, y = at
    stage.part(BALL, "hollow", at)
    for kind, away in zip(BUTTONS.values(), (-1, 1), strict=True):
        stage.shape(shapes.button, kind, 42, at=(x + 54 * away, y - 2))
    stage.part(BALL, "cup", at)
    stage.part(BALL, "lid", (x, y - 76 - 5 * ROCKING[stage.anim.beat(0.375) % 4]))


def shut(stage: Stage, at: Point, size: float = FULL, lean: int = 0) -> None:
    """Draw a shut ball that leans to the left (-1), not at all (0) or to the right (1)."""
    stage.part(BALL, "shut", (at[0] + 12 * lean * size, at[1]), size, Turn(9 * lean))


def opened(stage: Stage, pick: Pick, at: Point, since: float, away: int, size: float) -> None:
    """Draw a ball whose lid comes off at `since`, to the left (-1) or the right (1).

    The word appears only once the lid is clear of it.
    """
    x, y = at
    lifted = overshoot(stage.anim.progress(since, _OPENING))
    lid = x + 52 * away * lifted * size, y - 146 * lifted * size
    stage.part(BALL, pick, at, size)
    if size == FULL:
        stage.shape(shapes.symbol, BUTTONS[pick], 30, at=(x, y - 88))
    else:
        stage.shape(shapes.symbol, BUTTONS[pick], 36, at=(x, y - 40 * size))
    stage.part(BALL, "cup", at, size)
    stage.part(BALL, "lid", lid, size, Turn(24 * away * (lifted > 0.5)))
    if size == FULL and lifted > 0.75:
        stage.text(_(WORDS[pick]).upper(), Box.around((x, y - 8), 214, 90), 68)


def points(stage: Stage, gain: int, at: Point, since: float, size: float = FULL) -> None:
    """Draw a side's points on its open ball, just after the result at `since`."""
    if stage.anim.reached(since + _POINTS_AFTER):
        drop = 24 * (1 - overshoot(stage.anim.progress(since + _POINTS_AFTER, 0.3)))
        place = at[0], at[1] + 96 * size + drop
        props.pill(stage, signed(gain), place, 68 if size == FULL else 44, gain_colour(gain))
