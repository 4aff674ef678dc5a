"""What happens on the podium for each ending: a crown, a shared trophy, or a cage and pies."""

from kiosk.games.split_or_steal.rules import SIDES
from kiosk.games.split_or_steal.state import Duel
from kiosk.games.split_or_steal.views import sides
from kiosk.games.split_or_steal.views.art import SET
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Box, Point, Stage, cast, particles, props, shapes, theme
from kiosk.graphics.easing import arc, lerp_point, overshoot

AWARD = 1.4
"""Seconds into the summary at which the scores have counted up, and the winners are crowned."""
CONSOLED = 2.4
"""Seconds into the summary from which those who lost smile again."""

_LASTS = 3.1
"""Seconds after which the last particle has gone."""
_CAGED = 0.7
"""Seconds into the summary at which the cages drop."""
_THROWS = ((-128, 112), (104, -104), (-92, -122), (132, 84))
"""Where each pie lands, from a face."""


def mood(stage: Stage, game: Duel, side: int) -> cast.Mood:
    """Return how a side feels. Those who lost wince, and then smile."""
    if side in game.winning_sides:
        return "cheer"
    sore = game.ending != "draw" and not stage.anim.reached(game.since + CONSOLED)
    return "wince" if sore else "idle"


def behind(stage: Stage, game: Duel, box: Box, faces: list[Point]) -> None:
    """Draw the particles, which go behind the podium."""
    if not (game.outcome and game.outcome.winners):
        return
    colours = tuple(sides.colour(game, side) for side in game.winning_sides)
    particles.shower(stage, game.since, _LASTS, (theme.gold, *colours), shapes.confetti)
    for side, colour in zip(game.winning_sides, colours, strict=True):
        particles.burst(stage, faces[side], game.since + AWARD, colour, big=True)
    if game.ending == "big-winners":
        particles.fountain(stage, box, game.since, _LASTS)


def in_front(stage: Stage, game: Duel, faces: list[Point], steps: list[Box]) -> None:
    """Draw what goes over the sides, but behind the steps that they stand on."""
    for side in game.winning_sides:
        if sides.seats(game)[side] and stage.anim.reached(game.since + AWARD - 0.3):
            drop = 90 * (1 - overshoot(stage.anim.progress(game.since + AWARD - 0.3, 0.45)))
            stage.part(props.PROPS, "crown", (faces[side][0], faces[side][1] - 136 - drop), 0.9)
    if game.ending == "big-winners" and stage.anim.reached(game.since + AWARD):
        sunk = 250 * (1 - overshoot(stage.anim.progress(game.since + AWARD, 0.6)))
        stage.part(SET, "trophy", (steps[0].right, steps[0].y + 4 + sunk))
    for side in SIDES if game.ending == "scumbags" else ():
        _punish(stage, game, side, faces[side], steps[side].y)


def _punish(stage: Stage, game: Duel, side: int, face: Point, floor: float) -> None:
    """Draw a side in a thief's mask, as a cage drops over it and pies fly in."""
    sides.cover_eyes(stage, game, side, face, "mask")
    if stage.anim.reached(game.since + _CAGED):
        dropped = stage.anim.progress(game.since + _CAGED, 0.25) ** 2
        bounce = arc(stage.anim.progress(game.since + _CAGED + 0.25, 0.2))
        stage.part(SET, "cage", (face[0], floor + 6 - 170 * (1 - dropped) - 22 * bounce))
    for count, (across, down) in enumerate(_THROWS):
        target = face[0] + AWAY[side] * across, face[1] + down
        flown = stage.anim.progress(game.since + 0.9 + 0.28 * count + 0.14 * side, 0.45)
        if flown == 1:
            stage.part(SET, "splat", target)
        elif flown:
            x, y = lerp_point((stage.full.w * side, floor), target, flown)
            stage.part(SET, "pie", (x, y - 170 * arc(flown)))
