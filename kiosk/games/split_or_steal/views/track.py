"""The track that both sides race along, from the cliff at `OUT` to the flag at `WIN`."""

from kiosk.games.api import _, number
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.views.art import SET
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Box, Stage, cast, darker, theme
from kiosk.graphics.easing import arc, ease_in_out, lerp
from kiosk.graphics.stage import cached_drawing

HEIGHT = 150
"""The least height of the track's box. In a taller one the cliff goes further down."""
TOKEN = 0.26
"""The size of the tokens, except on a small track."""

_SCORES = range(rules.OUT, rules.WIN + 1, 2)
_MARGIN = 10
"""The space beyond the sign at each end."""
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
    size = cast.TOKEN if _is_small(box) else TOKEN
    hop = stage.anim.progress(since, _HOP)
    for side in rules.SIDES:
        start, end = (_token_x(box, scores, side) for scores in (before, after))
        x = lerp(start, end, ease_in_out(hop))
        y = box.y + _HEADROOM - 140 * size - 44 * arc(hop) * (before[side] != after[side])
        if after[side] <= rules.OUT:
            fallen = stage.anim.progress(since + _HOP + _TEETER, _FALL)
            y = lerp(y, box.bottom - 38, fallen**2)
            if fallen == 1:
                stage.part(SET, "splash", (x, box.bottom))
        elif after[side] >= rules.WIN and hop == 1:
            y -= 10 * (stage.anim.beat(0.25, since) % 2)
        cast.token(stage, seats[side], (x, y), size)
    shore = round(_edge(box))
    waves = *range(round(box.x + _PIECE / 2), shore, _PIECE), shore
    stage.repeat_part(SET, "wave", ((x, box.bottom) for x in waves))


def rock_face(box: Box) -> Box:
    """Return the part of the track's box that is bare rock, under the scores."""
    return box.split_y(HEIGHT)[1].split_x(_edge(box) - box.x + _PIECE)[1]


def _is_small(box: Box) -> bool:
    """Return whether there is room only for small tokens, and for one word on each sign."""
    return box.w < 1000 or box.h < HEIGHT + _PIECE


def _signs(box: Box) -> list[Box]:
    """Return the signs at the two ends."""
    w, h = (136, 64) if _is_small(box) else (156, 136)
    return [Box(x, box.y + 4, w, h) for x in (box.x + _MARGIN, box.right - w - _MARGIN)]


def _cell(box: Box, score: int) -> Box:
    """Return the column of the track that stands for a score."""
    between = box.inset(_signs(box)[0].right - box.x, 0)
    return between.columns(*[1] * len(_SCORES))[_SCORES.index(score)]


def _edge(box: Box) -> float:
    """Return the x of the cliff's edge."""
    return _cell(box, rules.OUT).right


def _token_x(box: Box, scores: rules.Scores, side: int) -> float:
    """Return the x of a side's token. Tokens with the same score stand side by side."""
    cell, (out, win) = _cell(box, scores[side]), _signs(box)
    apart = min(38, 0.34 * cell.w) * (scores[0] == scores[1])
    clear_of_signs = apart + min(40, cell.w / 2)
    middle = min(max(cell.centre[0], out.right + clear_of_signs), win.x - clear_of_signs)
    return middle + AWAY[side] * apart


@cached_drawing
def _scenery(stage: Stage, box: Box) -> None:
    edge, ground = _edge(box), box.y + _HEADROOM
    rock = Box(edge + _PIECE - 2, ground, box.right - edge - _PIECE + 2, box.bottom - ground)
    stage.fill(rock, _ROCK)
    tops = (box.bottom - _PIECE * (at + 1) for at in range(int(rock.h / _PIECE)))
    stage.repeat_part(SET, "cliff", ((edge, y) for y in (ground, *tops)))
    stage.fill(rock.split_y(18)[0], _GRASS)
    stage.part(SET, "brink", (edge, ground))
    stage.part(SET, "flag", (_cell(box, rules.WIN).centre[0] - 28, ground))
    for score in _SCORES[1:]:
        cell = _cell(box, score)
        stage.fill(Box.around((cell.centre[0], ground + 9), 0.4 * cell.w, 6), theme.cream)
        label = max(cell.centre[0], edge + 52), ground + 41
        colour = theme.gold if score == rules.WIN else theme.cream
        stage.text(number(score), Box.around(label, 60, 44), 36 if cell.w > 90 else 30, colour)
    ends = (
        (_("Out"), _("Fall off and lose"), darker(theme.red, 0.35), theme.cream),
        (_("Win"), _("Get here first"), theme.gold, theme.ink),
    )
    for sign, (name, meaning, fill, ink) in zip(_signs(box), ends, strict=True):
        stage.plate(sign, fill, radius=22)
        upper, lower = sign.inset(8).split_y(48)
        stage.text(name.upper(), upper, 44, ink)
        if not _is_small(box):
            stage.text(meaning, lower, 30, ink)
