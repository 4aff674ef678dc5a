"""The track that both sides race along, from the cliff at `OUT` to the flag at `WIN`."""

from kiosk.games.api import _, number
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.art import SET
from kiosk.games.split_or_steal.sides import AWAY
from kiosk.graphics import Box, Stage, cast, darker, theme
from kiosk.graphics.easing import arc, ease_in_out, lerp
from kiosk.graphics.stage import cached_drawing

HEIGHT = 150
"""The least height of the track's box. In a taller one the cliff goes further down."""
TOKEN = 0.26
"""The size of the tokens."""

_SCORES = range(rules.OUT, rules.WIN + 1, 2)
_SIGN, _MARGIN = 156, 10
"""The width of the sign at each end, and the space beyond it."""
_HEADROOM = 88
"""The height above the ground, in which the tokens stand."""
_PIECE = 40
"""The height of a piece of cliff, and the width of a wave."""
_ROCK, _GRASS = (74, 42, 30), (88, 200, 90)
_HOP, _TEETER, _FALL = 0.45, 0.3, 0.45
"""Seconds for which a token hops, hangs beyond the edge, and falls."""


def draw(
    stage: Stage,
    box: Box,
    seats: tuple[int, int],
    before: rules.Scores,
    after: rules.Scores,
    since: float,
) -> None:
    """Draw the track, with the seats' tokens hopping from one score to the next at `since`."""
    _scenery(stage, box)
    hop = stage.anim.progress(since, _HOP)
    for side in rules.SIDES:
        start, end = (_token_x(box, scores, side) for scores in (before, after))
        x = lerp(start, end, ease_in_out(hop))
        y = box.y + _HEADROOM - 36 - 44 * arc(hop) * (before[side] != after[side])
        if after[side] <= rules.OUT:
            fallen = stage.anim.progress(since + _HOP + _TEETER, _FALL)
            y = lerp(y, box.bottom - 34, fallen**2)
            if fallen == 1:
                stage.part(SET, "splash", (x, box.bottom))
        elif after[side] >= rules.WIN and hop == 1:
            y -= 10 * (stage.anim.beat(0.25, since) % 2)
        cast.token(stage, seats[side], (x, y), TOKEN)
    waves = range(round(box.x + _PIECE / 2), round(_edge(box) + _PIECE / 2), _PIECE)
    stage.repeat_part(SET, "wave", ((x, box.bottom) for x in waves))


def rock_face(box: Box) -> Box:
    """Return the part of the track's box that is bare rock, under the scores."""
    return box.split_y(HEIGHT)[1].split_x(_edge(box) - box.x + _PIECE)[1]


def _cell(box: Box, score: int) -> Box:
    """Return the column of the track that stands for a score."""
    return box.inset(_SIGN + _MARGIN, 0).columns(*[1] * len(_SCORES))[_SCORES.index(score)]


def _edge(box: Box) -> float:
    """Return the x of the cliff's edge."""
    return _cell(box, rules.OUT).right


def _token_x(box: Box, scores: rules.Scores, side: int) -> float:
    """Return the x of a side's token. Tokens with the same score stand side by side."""
    cell = _cell(box, scores[side])
    return cell.centre[0] + AWAY[side] * min(38, 0.3 * cell.w) * (scores[0] == scores[1])


@cached_drawing
def _scenery(stage: Stage, box: Box) -> None:
    edge, ground = _edge(box), box.y + _HEADROOM
    rock = Box(edge + _PIECE - 2, ground, box.right - edge - _PIECE + 2, box.bottom - ground)
    stage.fill(rock, _ROCK)
    tops = (box.bottom - _PIECE * (at + 1) for at in range(int(rock.h / _PIECE)))
    stage.repeat_part(SET, "cliff", ((edge, y) for y in (ground, *tops)))
    stage.fill(rock.split_y(18)[0], _GRASS)
    stage.part(SET, "brink", (edge, ground))
    stage.part(SET, "flag", (_cell(box, rules.WIN).centre[0] - 20, ground))
    for score in _SCORES[1:]:
        cell = _cell(box, score)
        stage.fill(Box.around((cell.centre[0], ground + 9), 0.4 * cell.w, 6), theme.cream)
        label = max(cell.centre[0], edge + 56), ground + 41
        colour = theme.gold if score == rules.WIN else theme.cream
        stage.text(number(score), Box.around(label, 60, 44), 36, colour)
    signs = (
        (box.x + _MARGIN, _("Out"), _("Fall off and lose"), darker(theme.red, 0.35), theme.cream),
        (box.right - _SIGN - _MARGIN, _("Win"), _("Get here first"), theme.gold, theme.ink),
    )
    for x, name, meaning, fill, ink in signs:
        sign = Box(x, box.y + 4, _SIGN, 136)
        stage.plate(sign, fill, radius=22)
        upper, lower = sign.inset(8).split_y(48)
        stage.text(name.upper(), upper, 44, ink)
        stage.text(meaning, lower, 30, ink)
