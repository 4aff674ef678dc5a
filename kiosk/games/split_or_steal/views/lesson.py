"""What is shown before a game: the picture on the menu, and the lesson on the rules page."""

from functools import lru_cache

from kiosk.games.api import LONG_AGO, Context
from kiosk.games.kit import balls
from kiosk.games.split_or_steal import payoffs, rules
from kiosk.games.split_or_steal.match import BUTTONS, Match
from kiosk.games.split_or_steal.rules import SIDES
from kiosk.games.split_or_steal.views import cliff, race
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Box, Stage, cast, props

_MATCHES: tuple[tuple[rules.Round, ...], ...] = (
    (("split", "split"),) * 4,
    (("split", "split"),) * 4 + (("steal", "split"),),
    (("split", "steal"),) + (("steal", "steal"),) * 4,
)
"""The match of each step of the lesson, which shows its last round. See `_history`."""
_SECOND_OPENS = 0.3
"""Seconds after a step's press."""
_RADIUS = balls.RADIUS * balls.SMALL


def icon(stage: Stage, box: Box) -> None:
    """Draw an open ball that shows each pick in turn, and a mascot behind one that rocks."""
    step = stage.anim.beat(0.25)
    x, floor = box.centre[0], box.centre[1] + 146
    apart, y = min(box.w / 2 - _RADIUS - 10, 140), floor - _RADIUS - 20
    pick = rules.PICKS[step // 8 % 2]
    mood: cast.Mood = "cheer" if pick == "split" else "tense"
    cast.mascot(stage, 1, (x + apart, y - 104), cast.SMALL, mood, (x - apart, y))
    balls.opened(stage, BUTTONS[pick], (x - apart, y), LONG_AGO, 1, balls.SMALL)
    balls.shut(stage, (x + apart, y), balls.SMALL, balls.ROCKING[step % 4])
    for across, coins in ((-34, 2), (30, 3)):
        stack = ((x + across, floor - 18 - 15 * coin) for coin in range(coins))
        stage.repeat_part(props.PROPS, "coin-flat", stack, 0.8)


@lru_cache(3)
def _history(step: int, points: rules.Payoffs) -> tuple[rules.Round, ...]:
    """Return a step's match, less the earlier rounds that would end it with these pay-offs."""
    *earlier, last = _MATCHES[step]
    endings = (rules.ending(earlier[: at + 1], 0, points) for at in range(len(earlier)))
    return *earlier[: next((at for at, ending in enumerate(endings) if ending), None)], last


def draw(stage: Stage, box: Box, step: int, pressed: float, ctx: Context) -> None:
    """Draw one round between two mascots, and where it takes them on the cliff."""
    points = payoffs.chosen(ctx.settings)
    history, result = _history(step, points), pressed + _SECOND_OPENS
    ending = rules.ending(history, 0, points)
    match = Match(
        stations=(1, 2),
        payoffs=points,
        phase="result",
        since=result,
        history=history,
        ending=ending,
    )
    ground = box.bottom - max(150, (box.h - 380) * 0.6)
    size = min(cast.MEDIUM, (ground - box.y) / 680)
    place = cliff.Cliff(box, ground, box.w * 0.17, box.w * 0.83, 1, size, points.step)
    cliff.draw(stage, place)
    race.draw(stage, match, place)
    x = box.at(0.78 if match.scores[0] < 0 else 0.27, 0)[0]
    y = ground - _RADIUS - 50
    for side, since in zip(SIDES, (pressed, result), strict=True):
        ball, pick = (x + AWAY[side] * 100, y), history[-1][side]
        if stage.anim.reached(since):
            balls.opened(stage, BUTTONS[pick], ball, since, AWAY[side], balls.SMALL)
        else:
            balls.shut(stage, ball, balls.SMALL)
        cast.token(stage, match.seats[side], (ball[0] + AWAY[side] * 72, y + 56))
        balls.points(stage, match.gains[side], ball, result, balls.SMALL)
