"""The drawing of Split or Steal. Until the reveal, nothing here may read a pick's value."""

import math

from kiosk.games.api import Context, _, number, signed
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.art import BALL, GOLDEN_BALL, eyes_shut, half_ball
from kiosk.games.split_or_steal.finale import PICK_BUTTONS, side_colour
from kiosk.games.split_or_steal.play import COUNTDOWN, SplitOrSteal
from kiosk.graphics import LEFT, RIGHT, Box, Point, Stage, darker, particles, scenery, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc, ease_in_out, ease_out, lerp

COLOUR = (104, 24, 92)

_TRACK = range(rules.OUT, rules.WIN + 1, 2)
"""The scores on a side's score track."""
_OPENING = 0.45
"""Seconds that a ball takes to open."""


def draw(stage: Stage, game: SplitOrSteal, ctx: Context) -> None:
    """Draw the game in play: the headline, and each side's ball and score track."""
    revealed = game.phase == "result"
    headline = game.headline(ctx)
    box = scenery.page(stage, chase_from=game.since if revealed else None, headline=headline)
    if stage.portrait:
        heading, middle, tracks = box.rows(3.2, 7.5, 4.6, gap=20)
    else:
        heading, rest = box.split_y(180)
        middle, tracks = rest.split_y(-186)
    count, title = heading.split_y(50)
    stage.text(_round_text(game, ctx).upper(), count, 36, theme.mist)
    stage.text(
        headline.upper(), title, 120 if revealed else 88, theme.gold if revealed else theme.cream
    )

    x, y = middle.at(0.5, 0.47)
    apart = 290 if stage.area.w < 1800 else 370
    for side, away in enumerate((-1, 1)):
        at = x + away * apart, y
        _ball(stage, game, side, at)
        if revealed:
            points = rules.points(game.history[-1])[side]
            beside = (at[0], y - 290) if stage.portrait else (at[0] + away * 290, y)
            stage.text(signed(points), Box.around(beside, 180, 150), 120, gain_colour(points))
            if points > 0:
                particles.burst(stage, at, game.since + 0.1, side_colour(game, side))
    _between(stage, game, Box.around((x, y), 170, 190))
    for side, track in enumerate(
        tracks.inset(24, 0).grid(2, 1 if stage.portrait else 2, gap=50 if stage.portrait else 96)
    ):
        _track(stage, game, side, track)


def _round_text(game: SplitOrSteal, ctx: Context) -> str:
    limit = ctx.settings.booth.round_limit
    text = _("Round {number} of {limit}") if limit else _("Round {number}")
    return text.format(number=len(game.history) + (game.phase != "result"), limit=limit)


def _between(stage: Stage, game: SplitOrSteal, box: Box) -> None:
    """Draw what goes between the balls: the countdown, the key to the buttons, or "vs"."""
    if game.phase == "countdown":
        left = 3 - stage.anim.count(COUNTDOWN / 3, game.since)
        stage.text(str(max(1, left)), box, 180, theme.gold)
    elif game.phase == "picking":
        for (kind, word), cell in zip(
            PICK_BUTTONS.values(), box.inset(0, -72).rows(1, 1, gap=24), strict=True
        ):
            icon, label = cell.split_y(96)
            stage.shape(shapes.button, kind, 40, at=icon.centre)
            stage.text(_(word).upper(), label.inset(0, 6), 44)
    else:
        stage.text(_("vs"), box, 68, theme.mist)


def _ball(stage: Stage, game: SplitOrSteal, side: int, at: Point) -> None:
    """Draw a side's ball. Until the reveal, it shows only whether the side has picked."""
    x, y = at
    stage.shape(shapes.shadow, BALL, 90, at=(x, y + BALL / 2))
    if game.phase == "result":
        _open_ball(stage, game, side, at)
        return
    picked = game.picks[side] is not None
    if game.sharing and game.phase in ("picking", "swapping") and side != game.side_at(1):
        stage.shape(eyes_shut, at=at)
        scenery.label(
            stage, _("No peeking").upper(), (x, y + 160), 44, theme.mist, theme.ink, theme.rim
        )
        return
    y -= 26 * arc(stage.anim.progress(game.picked[side] - 0.02, 0.25))
    if game.phase in ("countdown", "locked"):
        seconds = stage.anim.loop(game.since)
        x += math.sin(seconds * 34 + side * 2) * (
            2 + 3 * seconds if game.phase == "countdown" else 0
        )
    stage.sprite(GOLDEN_BALL, width=BALL, at=(x, y))
    stage.fill(Box.around((x, y), BALL - 4, 4), darker(theme.gold, 0.55))
    just_pressed = stage.anim.within(game.picked[side], 0.2)
    if picked:
        colour = theme.cream if just_pressed else side_colour(game, side)
        scenery.label(stage, _("Picked").upper(), (x, y), 54, colour, theme.ink, colour)
    else:
        stage.shape(shapes.disc, theme.ink, 76, darker(theme.gold, 0.55), at=(x, y))
        stage.text("?", Box.around((x, y), 120, 130), 120, side_colour(game, side))
        if game.phase == "picking":
            prompt = _("{player}: pick!").format(player=game.side_name(side)).upper()
            scenery.label(
                stage, prompt, (x, y + 160), 44, side_colour(game, side), theme.ink, theme.rim
            )


def _open_ball(stage: Stage, game: SplitOrSteal, side: int, at: Point) -> None:
    """Draw a side's ball opening to show its pick."""
    x, y = at
    kind, word = PICK_BUTTONS[game.history[-1][side]]
    stage.sprite(GOLDEN_BALL, width=BALL, at=at)
    stage.shape(
        shapes.disc, darker(theme.buttons[kind], 0.08), 150, darker(theme.gold, 0.55), at=at
    )
    stage.shape(shapes.symbol, kind, 34, at=(x, y - 72))
    stage.text(_(word).upper(), Box.around((x, y + 22), 270, 110), 88)
    opened = ease_out(stage.anim.progress(game.since, _OPENING))
    for upper in (True, False) if opened < 0.97 else ():
        lift = (-170 if upper else 170) * opened
        stage.shape(half_ball, upper, at=(x, y + lift), alpha=min(1.0, 3 * (1 - opened)))


def _track(stage: Stage, game: SplitOrSteal, side: int, box: Box) -> None:
    """Draw the scores from `OUT` to `WIN`, with the side's marker sliding along them."""
    colour = side_colour(game, side)
    name, row, ends = box.within(box.w, 186).rows(1.15, 1.9, 0.9, gap=2)
    stage.text(game.side_name(side).upper(), name, 44, colour, align=LEFT)
    stage.text(_("Out").upper(), ends.inset(6, 0).columns(1, 1)[0], 30, theme.rose, align=LEFT)
    stage.text(_("Win").upper(), ends.inset(6, 0).columns(1, 1)[1], 30, theme.gold, align=RIGHT)
    cells = dict(zip(_TRACK, row.columns(*[1] * len(_TRACK), gap=7), strict=True))
    score = rules.scores(game.history)[side]
    before = rules.scores(game.history[:-1])[side]
    revealed = game.phase == "result"
    slid = ease_in_out(stage.anim.progress(game.since + 0.5, 0.4)) if revealed else 1
    marker = cells[score]._replace(x=lerp(cells[before].x, cells[score].x, slid))
    fills = {rules.OUT: darker(theme.red, 0.55), rules.WIN: darker(theme.gold, 0.6)}
    for points, cell in cells.items():
        stage.panel(cell, fills.get(points, theme.panel), radius=14)
        if abs(cell.x - marker.x) > cell.w:
            stage.text(number(points), cell, 44, theme.cream if points in fills else theme.mist)
    stage.panel(marker.inset(-3), colour, radius=14)
    stage.text(number(score if slid > 0.5 else before), marker, 54, theme.ink)


def icon(stage: Stage, box: Box) -> None:
    """Draw the picture on the menu: a Steal ball and a Split ball."""
    x, y = box.centre
    size = 164 if box.w < 440 else 220
    for (kind, _word), away in zip(PICK_BUTTONS.values(), (-1, 1), strict=True):
        at = x + away * size * 0.54, y
        stage.shape(shapes.shadow, size, 60, at=(at[0], y + size / 2))
        stage.sprite(GOLDEN_BALL, width=size, at=at)
        stage.shape(shapes.disc, theme.buttons[kind], size * 0.36, darker(theme.gold, 0.55), at=at)
        stage.shape(shapes.symbol, kind, size * 0.18, at=at)


def diagram(stage: Stage, box: Box, ctx: Context) -> None:
    """Draw the picture on the rules page: the three combinations of picks, and their points."""
    cases: tuple[rules.Round, ...] = (("split", "split"), ("steal", "split"), ("steal", "steal"))
    heading, table = box.split_y(52, 4)
    for who, cell in zip((_("You"), _("The other")), heading.columns(1, 1, gap=56), strict=True):
        stage.text(who.upper(), cell, 36)
    for picks, row in zip(cases, table.rows(1, 1, 1, gap=14), strict=True):
        stage.text(_("vs"), Box.around(row.centre, 54, 60), 30, theme.mist)
        halves = row.columns(1, 1, gap=56)
        for pick, points, half in zip(picks, rules.points(picks), halves, strict=True):
            stage.panel(half, darker(COLOUR, 0.5), radius=18)
            kind, word = PICK_BUTTONS[pick]
            icon, rest = half.inset(8, 6).split_x(min(76, half.w / 5), 6)
            name, gain = rest.split_x(-min(78, half.w / 5), 2)
            stage.shape(shapes.button, kind, int(icon.w * 0.42), at=icon.centre)
            stage.text(_(word).upper(), name, 44, align=LEFT)
            stage.text(signed(points), gain, 54, gain_colour(points))
