"""The summary of Split or Steal: a podium for each match, with its record on the front."""

from kiosk.games.api import Context, _, cues, number, replace
from kiosk.games.split_or_steal import rules, story
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.rules import SIDES
from kiosk.games.split_or_steal.state import Matches
from kiosk.games.split_or_steal.views import finale, record, sides
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import PLAIN, Box, Stage, cast, props, shapes, theme
from kiosk.graphics.easing import ease_out, overshoot

_RISEN, _UNMASKED = 0.6, 1.9
"""Seconds into the summary at which the steps are up, and at which the House is named."""
_WIDEST, _HIGH, _LOW = 460, 150, 116
"""The most width of a step, and the height of a winner's and of anyone else's."""


def draw(stage: Stage, game: Matches, box: Box, ctx: Context) -> None:
    """Draw each match's ceremony on a stage, and its record on the front of that."""
    since = max(match.since for match in game.matches)
    finale.confetti(stage, game.matches, box, since)
    cells = (box.rows if stage.portrait else box.columns)(*[1] * len(game.matches))
    front_height = 200 if game.second else 290 if stage.portrait else 160
    parts = [cell.split_y(-front_height) for cell in cells]
    if not game.second:
        _host(stage, game, parts[0][0])
    matches = [replace(match, since=since) for match in game.matches]
    for match, (top, _front) in zip(matches, parts, strict=True):
        _podium(stage, match, top)
    for y, height in {(front.y, front.h) for _top, front in parts}:
        _boards(stage, y, height)
    for match, (_top, front) in zip(matches, parts, strict=True):
        _record(stage, match, front.split_y(20)[1].inset(10, 0), beside_another=bool(game.second))


def _boards(stage: Stage, top: float, height: float) -> None:
    """Draw the front of a stage across the whole picture."""
    stage.fill(Box(0, top, stage.full.w, height), theme.night)
    stage.plate(Box(-20, top - 6, stage.full.w + 40, 22), theme.gold, radius=6)


def _host(stage: Stage, game: Matches, box: Box) -> None:
    """Draw the host beside the podium or, in portrait, on a gallery above it."""
    x, floor = max(box.centre[0] - _WIDEST - 130, box.x + 116), box.bottom
    if stage.portrait:
        x, floor = box.centre[0], box.y + 350
    mood: cast.Mood = "cheer" if game.standing.winners else "idle"
    cast.host(stage, (x, floor - 205), cast.MEDIUM, mood, box.centre, "wave")
    if stage.portrait:
        _boards(stage, floor, 44)


def _podium(stage: Stage, match: Match, box: Box) -> None:
    """Draw both sides on their steps, of which a winner's rises further."""
    wide, risen = min(_WIDEST, box.w * 0.44), overshoot(stage.anim.progress(match.since, _RISEN))
    steps = []
    for side in SIDES:
        height = 70 + ((_HIGH if side in match.winning_sides else _LOW) - 70) * risen
        steps.append(Box(box.centre[0] + (side - 1) * wide, box.bottom - height, wide, height))
    finale.draw(stage, match, steps, min(cast.LARGE, (box.h - _HIGH) / 660, wide / 520))
    for side, step in enumerate(steps):
        props.podium_step(stage, step, sides.colour(match, side))
        if stage.anim.reached(match.since + _RISEN):
            _inscription(stage, match, side, step)
            _title(stage, match, side, step)


def _inscription(stage: Stage, match: Match, side: int, step: Box) -> None:
    """Draw a side's name and score on its step, with its place, or that it fell off the cliff."""
    name, row = step.split_y(40)
    stage.text(match.players[side].name.upper(), name, 30, theme.ink)
    won, score = side in match.winning_sides, match.scores[side]
    counted = round(score * stage.anim.progress(match.since + _RISEN, finale.AWARD - _RISEN))
    middle = row.within(110, row.h).moved(-AWAY[side] * 50, 0)
    stage.text(number(counted), middle, 88 if won else 68, theme.gold if won else theme.cream)
    medal = row.moved(AWAY[side] * 66, -3).centre
    if score <= rules.OUT:
        props.pill(stage, _("Out").upper(), medal, 30, theme.rose)
    elif match.ending:
        first = won or match.ending == "draw"
        stage.shape(shapes.disc, theme.gold if first else theme.mist, 34, theme.ink, at=medal)
        stage.text(_("1st") if first else _("2nd"), Box.around(medal, 64, 50), 30, theme.ink)


def _title(stage: Stage, match: Match, side: int, step: Box) -> None:
    """Draw the name of the House's character, or a kind word for a person who came second."""
    x, y = step.centre[0], step.y - 32
    size = 36 if step.w == _WIDEST else 30
    if side and match.house:
        named = stage.anim.reached(match.since + _UNMASKED)
        hop = 30 * (1 - ease_out(stage.anim.progress(match.since + _UNMASKED, 0.3))) * named
        name = _(record.CHARACTERS[match.house][0]).upper() if named else "? ? ?"
        props.pill(stage, name, (x, y - hop), size, theme.cream)
    elif match.winning_sides == (1 - side,) and stage.anim.reached(match.since + finale.CONSOLED):
        props.pill(stage, _(cues.WELL_PLAYED.text), (x, y), size, theme.mint)


def _record(stage: Stage, match: Match, box: Box, *, beside_another: bool) -> None:
    """Draw the picks with a note. Beside another match, two who played it out get their ending."""
    if beside_another:
        words, picks = box.split_y(-104)
    else:
        picks, words = box.rows(1, 1) if stage.portrait else box.columns(1, 1, gap=30)
    if not match.history:
        words = box
    if beside_another and not (match.house or match.conceded):
        stage.text(story.ending_headline(match).upper(), words, 54, theme.gold)
    elif not match.house or stage.anim.reached(match.since + _UNMASKED):
        stage.text(record.note(match), words, 44, face=PLAIN)
    record.picks(stage, match.seats, match.history, picks)
