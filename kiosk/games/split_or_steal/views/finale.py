"""What happens on the podium for each ending: a crown, a shared trophy, or a cage and pies."""

from kiosk.games.kit.house import MANNERS
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.rules import SIDES
from kiosk.games.split_or_steal.views import sides
from kiosk.games.split_or_steal.views.art import SET
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Box, Point, Stage, cast, motion, particles, shapes, theme
from kiosk.graphics.easing import arc, lerp_point

AWARD = 1.4
"""Seconds into the summary at which the scores have counted up, and the winners are crowned."""
CONSOLED = 2.4
"""Seconds into the summary from which those who lost smile again."""

_LASTS = 3.1
"""Seconds after which the last particle has gone."""
_CAGED = 0.7
"""Seconds into the summary at which the cages drop."""
_THROWS = ((-160, 200), (150, -130), (-130, -150), (170, 130))
"""Where each pie lands, from a face at size 1."""
_RUNNER_UP = 0.82
"""The size of someone who has not won, as a share of a winner's."""


def confetti(stage: Stage, matches: tuple[Match, ...], box: Box, since: float) -> None:
    """Draw the particles that go behind the podiums, if a person has won."""
    if colours := [theme.seats[seat] for match in matches for seat in match.outcome.winners]:
        particles.shower(stage, since, _LASTS, (theme.gold, *colours), shapes.confetti)
    if any(match.ending == "big-winners" for match in matches):
        particles.fountain(stage, box, since, _LASTS)


def draw(stage: Stage, match: Match, steps: list[Box], size: float) -> None:
    """Draw the sides of a match on their steps, and a winner at this `size`."""
    awarded = match.since + AWARD
    for side, step in zip(SIDES, steps, strict=True):
        won, feet, seat = side in match.winning_sides, step.at(0.5, 0), match.seats[side]
        own = size if won else size * _RUNNER_UP
        if won and seat:
            particles.burst(stage, sides.face(feet, own), awarded, theme.seats[seat], big=True)
        mood, crown = _mood(stage, match, side), won and stage.anim.reached(awarded)
        with stage.transformed(feet, motion.squash(stage, awarded, depth=0.2 * won)):
            cast.figure(stage, seat, feet, own, mood, crown=crown, manner=MANNERS[match.house])
        if match.ending == "scumbags":
            _punish(stage, match, side, step, own)
    if match.ending == "big-winners":
        foot = steps[0].right, steps[0].y + 4
        with stage.transformed(
            foot, min(1.0, steps[0].w / 460) * motion.pop_in(stage, awarded, 0.5)
        ):
            stage.part(SET, "trophy", foot)


def _mood(stage: Stage, match: Match, side: int) -> cast.Mood:
    """Return how a side feels. One who lost to the other is sad, and then smiles."""
    if side in match.winning_sides:
        return "cheer"
    if match.ending == "scumbags":
        return "sad"
    return (
        "sad" if match.winning_sides and not stage.anim.reached(match.since + CONSOLED) else "idle"
    )


def _punish(stage: Stage, match: Match, side: int, step: Box, size: float) -> None:
    """Draw a thief's mask on a side, as a cage drops over it and pies fly in."""
    feet, since = step.at(0.5, 0), match.since
    sides.cover_eyes(stage, match.seats[side], feet, size, "mask")
    if stage.anim.reached(since + _CAGED):
        dropped = stage.anim.progress(since + _CAGED, 0.25) ** 2
        height = 170 * (1 - dropped) + 22 * arc(stage.anim.progress(since + _CAGED + 0.25, 0.2))
        scale = min(step.w / 420, 1.6 * size), 2.15 * size
        with stage.transformed(feet, scale, move=(0, 6 - height)):
            stage.part(SET, "cage", feet)
    x, y = sides.face(feet, size)
    for count, (across, down) in enumerate(_THROWS):
        target: Point = x + AWAY[side] * across * size, y + down * size
        flown = stage.anim.progress(since + 0.9 + 0.28 * count + 0.14 * side, 0.45)
        if flown == 1:
            stage.part(SET, "splat", target)
        elif flown:
            at = lerp_point((stage.full.w * side, step.y), target, flown)
            stage.part(SET, "pie", (at[0], at[1] - 170 * arc(flown)))
