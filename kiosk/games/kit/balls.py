"""The view of `Picks`: a golden ball that waits for a pick, shuts on it, and opens.

`at` is always a ball's middle.
"""

from pathlib import Path

from kiosk.core import _
from kiosk.core.money import signed
from kiosk.core.screen import LONG_AGO
from kiosk.games.kit.picks import Choice, Picks
from kiosk.graphics import Box, Colour, Point, Stage, props, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc, overshoot
from kiosk.graphics.parts import Turn
from kiosk.resources.assets import Assets

BALL = Assets(Path(__file__).with_name("assets")).drawing("ball")
"""The parts of a ball."""
FULL, MEDIUM, SMALL = 1.0, 0.8, 0.6
"""The sizes. A small ball has no room for a word."""
RADIUS = 135
"""A ball's radius at full size, in units."""
ROCKING = (0, 1, 0, -1)
"""The `lean` of a rocking ball at each step."""

_OPENING = 0.35
"""Seconds that a lid takes to come off."""
_POINTS_SIZES = {FULL: 68, MEDIUM: 54}
_POINTS_AFTER = 0.25
"""Seconds from a result until its points appear."""


def draw(
    stage: Stage,
    picks: Picks,
    seat: int,
    at: Point,
    colour: Colour,
    away: int = 1,
    size: float = FULL,
) -> None:
    """Draw a seat's ball and, in its `colour`, its prompt. The lid comes off towards `away`.

    Until the ball opens, it shows only whether the seat has picked. `size` is `FULL` or `MEDIUM`.
    """
    x, y = at
    picked = picks.picked.get(seat, LONG_AGO)
    if choice := picks.shown(seat):
        since = LONG_AGO if picks.phase == "shown" and seat in picks.first else picks.since
        word = picks.red if choice == "red" else picks.blue
        opened(stage, choice, at, since, away, size, _(word))
    elif not picks.choices.get(seat):
        waiting(stage, at, size)
    elif picks.phase == "opening":
        shut(stage, at, size, ROCKING[(stage.anim.beat(0.09, picks.since) + 1) % 4])
        for side in (-1, 1):
            beside = x + side * (RADIUS + 28) * size, y
            stage.part(props.PROPS, "wobble", beside, size, flip=side < 0)
    else:
        shut(stage, (x, y - hop(stage, picks, seat)), size)
    at = x, y - 230 * (FULL - size)
    if picks.open and seat in picks.waiting_for:
        label(stage, _("Pick!"), at, colour, size=44)
    elif picks.open and stage.anim.within(picked, 0.2):
        label(stage, _("Picked"), at, theme.cream)
    elif picks.open and seat in picks.choices:
        label(stage, _("Picked"), at, theme.panel, theme.cream)


def hop(stage: Stage, picks: Picks, seat: int) -> float:
    """Return how high a seat's shut ball is, in the hop that each of its presses gives it."""
    return 30 * arc(stage.anim.progress(picks.picked.get(seat, LONG_AGO) - 0.02, 0.25))


def label(
    stage: Stage, text: str, at: Point, fill: Colour, ink: Colour = theme.ink, size: int = 36
) -> None:
    """Draw a word or two at the foot of a full-size ball."""
    props.pill(stage, text.upper(), (at[0], at[1] + 112), size, fill, ink)


def countdown(stage: Stage, picks: Picks, at: Point) -> None:
    """Draw 3, 2 and 1 on a disc, while the picks count down to the lock."""
    if picks.phase == "countdown" and picks.countdown:
        left = max(1, 3 - stage.anim.count(picks.countdown / 3, picks.since))
        stage.shape(shapes.disc, theme.ink, 72, theme.cream, at=at)
        stage.text(str(left), Box.around(at, 140, 140), 120, theme.gold)


def waiting(stage: Stage, at: Point, size: float = FULL) -> None:
    """Draw a ball with its lid ajar, and the two buttons inside."""
    x, y = at
    stage.part(BALL, "hollow", at, size)
    stage.shape(shapes.button, "red", round(42 * size), at=(x - 54 * size, y - 2))
    stage.shape(shapes.button, "blue", round(42 * size), at=(x + 54 * size, y - 2))
    stage.part(BALL, "cup", at, size)
    stage.part(BALL, "lid", (x, y - 76 * size - 5 * ROCKING[stage.anim.beat(0.375) % 4]), size)


def shut(stage: Stage, at: Point, size: float = FULL, lean: int = 0) -> None:
    """Draw a shut ball that leans to the left (-1), not at all (0) or to the right (1)."""
    stage.part(BALL, "shut", (at[0] + 12 * lean * size, at[1]), size, Turn(9 * lean))


def opened(
    stage: Stage,
    choice: Choice,
    at: Point,
    since: float,
    away: int,
    size: float = FULL,
    word: str = "",
) -> None:
    """Draw a ball whose lid comes off at `since`, to the left (-1) or the right (1).

    The word appears only once the lid is clear of it. A medium ball is for a tight space, so its
    lid then fades away.
    """
    x, y = at
    lifted = overshoot(stage.anim.progress(since, _OPENING))
    lid = x + 52 * away * lifted * size, y - 146 * lifted * size
    stage.part(BALL, f"{choice}-pick", at, size)
    if size > SMALL:
        stage.shape(shapes.symbol, choice, round(30 * size), at=(x, y - 88 * size))
    else:
        stage.shape(shapes.symbol, choice, 36, at=(x, y - 40 * size))
    stage.part(BALL, "cup", at, size)
    faded = stage.anim.progress(since + _OPENING, 0.2) if size == MEDIUM else 0
    with stage.transformed(alpha=1 - faded):
        stage.part(BALL, "lid", lid, size, Turn(24 * away * (lifted > 0.5)))
    if size > SMALL and lifted > 0.75:
        stage.text(word.upper(), Box.around((x, y - 8 * size), 214 * size, 90 * size), 68)


def points(stage: Stage, gain: int, at: Point, since: float, size: float = FULL) -> None:
    """Draw a seat's points on its open ball, just after the result at `since`."""
    if stage.anim.reached(since + _POINTS_AFTER):
        drop = 24 * (1 - overshoot(stage.anim.progress(since + _POINTS_AFTER, 0.3)))
        place = at[0], at[1] + (64 if size == MEDIUM else 96 * size) + drop
        props.pill(stage, signed(gain), place, _POINTS_SIZES.get(size, 44), gain_colour(gain))
