"""What is shown before a game: the picture on the menu, and the lesson on the rules page."""

from kiosk.games.api import LONG_AGO, Context
from kiosk.games.kit import balls
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.rules import SIDES
from kiosk.games.split_or_steal.state import BUTTONS
from kiosk.games.split_or_steal.views import pot, track
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Box, Stage, cast

_ROUNDS: tuple[tuple[rules.Scores, rules.Round], ...] = (
    ((6, 6), ("split", "split")),
    ((8, 8), ("steal", "split")),
    ((-4, 0), ("steal", "steal")),
)
"""The scores before each step of the lesson, and its picks."""
_SEATS = (1, 2)
_SECOND_OPENS, _TOKENS_MOVE = 0.3, 0.7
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
        pot.stack(stage, coins, (x + across, floor))


def draw(stage: Stage, box: Box, step: int, pressed: float, ctx: Context) -> None:
    """Draw one round between two mascots, and where it leaves them on the track."""
    before, picks = _ROUNDS[step]
    gains, result = rules.points(picks), pressed + _SECOND_OPENS
    box = box.within(box.w, 520)
    top, below = box.split_y(-max(track.HEIGHT, box.h - 290))
    after = before[0] + gains[0], before[1] + gains[1]
    track.draw(stage, below, _SEATS, before, after, pressed + _TOKENS_MOVE)
    x, y = top.centre[0], top.bottom - _RADIUS
    for side, since in zip(SIDES, (pressed, result), strict=True):
        ball, face = (x + AWAY[side] * 130, y), (x + AWAY[side] * min(box.w * 0.38, 400), y - 20)
        mood: cast.Mood = "cheer" if gains[side] > 0 else "wince"
        mood = mood if stage.anim.reached(result) else "tense"
        cast.mascot(stage, _SEATS[side], face, cast.MEDIUM, mood, ball)
        if stage.anim.reached(since):
            balls.opened(stage, BUTTONS[picks[side]], ball, since, AWAY[side], balls.SMALL)
        else:
            balls.shut(stage, ball, balls.SMALL)
        balls.points(stage, gains[side], ball, result, balls.SMALL)
