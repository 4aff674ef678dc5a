"""The summary of Split or Steal: the ending's animation, the picks and the House's character."""

from collections.abc import Iterator
from typing import Any, get_args

from kiosk.games.api import LONG_AGO, N_, ButtonKind, Context, _, number
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.art import bandit, tomato, top_hat, trophy
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.graphics import LEFT, PLAIN, Box, Colour, Stage, darker, particles, shapes, theme
from kiosk.graphics.easing import overshoot, wobble

PICK_BUTTONS: dict[rules.Pick, tuple[ButtonKind, str]] = {
    "steal": ("red", N_("Steal")),
    "split": ("blue", N_("Split")),
}
"""Each pick's button and word."""

_HOUSE_NOTES = {
    "copycat": N_("The House was the Copycat: it copies your last move."),
    "grudge": N_("The House was the Grudge: steal once, and it never forgives."),
    "gambler": N_("The House was the Gambler: it keeps a move for as long as it scores."),
    "backstabber": N_("The House was the Backstabber: it splits until it has 8, then steals."),
    "coin": N_("The House was the Coin: it flips for every move."),
}
"""The text that reveals each of the House's characters."""
_FALLING = 2.3
"""Seconds for which the shower of particles lasts."""


def side_colour(game: SplitOrSteal, side: int) -> Colour:
    """Return a side's colour: its seat's, or cream for the House."""
    return theme.cream if side and game.house else theme.seats[game.numbers[side]]


def summary(stage: Stage, game: SplitOrSteal, box: Box, ctx: Context) -> None:
    """Draw the ending, any note on the House or on who gave up, and the history of picks."""
    box = box.within(box.w, 1100)
    top, history = box.split_y(-330 if stage.portrait else -250, 10)
    show, note = top.split_y(-110 if stage.portrait else -64)
    _finale(stage, game, show if game.house or game.conceded else top)
    if game.house:
        stage.text(_(_HOUSE_NOTES[game.house]), note, 44, face=PLAIN)
    elif game.conceded:
        text = _("{player} gave up.").format(player=game.side_name(1 - game.winning_sides[0]))
        stage.text(text, note, 44, face=PLAIN)
    _history(stage, game, history.within(1500, history.h))
    if game.ending == "scumbags":
        particles.shower(stage, game.since, _FALLING, (theme.red,), tomato)
    elif game.ending == "big-winners":
        particles.shower(stage, game.since, _FALLING, (theme.gold,), shapes.chip)
    elif game.outcome and game.outcome.winners:
        particles.shower(
            stage, game.since, _FALLING, (theme.gold, side_colour(game, game.winning_sides[0]))
        )


def preload(stage: Stage, ctx: Context) -> Iterator[None]:
    """Draw every ending for every seat, so that its figures are cached."""
    for station in ctx.stations:
        for ending in get_args(rules.Ending):
            for house in (None, "coin"):
                game = SplitOrSteal(
                    stations=(station,), house=house, ending=ending, since=LONG_AGO, phase="over"
                )
                _finale(stage, game, stage.body)
                yield


def _finale(stage: Stage, game: SplitOrSteal, box: Box) -> None:
    """Draw the ending's figure for each winning side, or for both if neither won."""
    x, y = box.centre
    sides = game.winning_sides or (0, 1)
    zoom = 1.15 if not stage.portrait else 2.0 if len(sides) == 1 else 1.2
    rise = 60 * (1 - overshoot(stage.anim.progress(game.since, 0.6)))
    for side in sides:
        centre, colour = x + (len(sides) - 1) * (280 * side - 140) * zoom, side_colour(game, side)
        stage.shape(shapes.shadow, 240 * zoom, 50, at=(centre, y + 124 * zoom))
        figure: tuple[Any, ...] = (trophy,)
        if side and game.house:
            figure = (top_hat,)
        elif game.ending == "scumbags":
            figure = (bandit, colour)
            centre += 24 * wobble(stage.anim.progress(game.since + 0.4, 1.4))
        elif game.ending == "draw":
            figure = (shapes.chip, theme.gold, 70)
        stage.shape(shapes.enlarged, zoom, *figure, at=(centre, y + rise))
        if figure == (trophy,):
            plinth = Box.around((centre, y + rise + 96 * zoom), 152 * zoom, 52 * zoom)
            stage.panel(plinth, colour, darker(colour, 0.45), radius=12, line=8)
    if game.outcome and game.outcome.winners:
        for pointing in (1, -1):
            flank = Box.around((x - pointing * (100 + 140 * len(sides) * zoom), y), 190, 300)
            particles.chevron(stage, flank, game.since, pointing=pointing)


def _history(stage: Stage, game: SplitOrSteal, box: Box) -> None:
    """Draw both sides' picks, round by round. A long game shows only its last rounds."""
    stage.panel(box, theme.panel, theme.rim, radius=28)
    names, rest = box.inset(26, 14).split_x(220, 8)
    picks, scores = rest.split_x(-110, 8)
    rounds = list(enumerate(game.history, start=1))[-int(picks.w // 66) :]
    weights = 0.6, 1, 1
    columns = picks.within(100 * len(rounds), picks.h).columns(*[1] * len(rounds)) if rounds else []
    for at, ((count, both), column) in enumerate(zip(rounds, columns, strict=True)):
        if stage.anim.reduced_motion or stage.anim.reached(game.since + at / len(rounds)):
            heading, *cells = column.rows(*weights)
            stage.text(str(count), heading, 30, theme.mist)
            for pick, cell in zip(both, cells, strict=True):
                stage.shape(shapes.button, PICK_BUTTONS[pick][0], 26, at=cell.centre)
    for side, score in enumerate(rules.scores(game.history)):
        colour = side_colour(game, side)
        stage.text(
            game.side_name(side).upper(), names.rows(*weights)[1 + side], 44, colour, align=LEFT
        )
        stage.text(number(score), scores.rows(*weights)[1 + side], 68, colour)
