"""The banner that says why Roll has not thrown yet, and whom it is waiting for."""

from kiosk.core import Context
from kiosk.games.dice import last_bets
from kiosk.games.dice.play import DiceGame
from kiosk.graphics import Box, Stage, cast, theme

_TOKEN = 62


def banner(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw the headline over a bar that runs out when the dice go, beside those still choosing."""
    assert game.waiting_roll
    pressed = game.waiting_roll.pressed
    seats = last_bets.choosing(game.seats, game.since, pressed)
    stage.plate(box, theme.panel, theme.gold, radius=44)
    across = min(len(seats), 2)
    heads, rest = box.inset(28, 12).split_x(_TOKEN * across, 10)
    for seat, place in zip(seats, heads.grid(len(seats), across), strict=True):
        cast.token(stage, seat.station, place.at(0.5, 0.56))
    words, bar = rest.split_y(-22)
    stage.text(game.headline(ctx), words, 54, theme.gold)
    ends = game.waiting_roll.ends(game.seats, game.since)
    if stage.anim.reduced_motion:
        return
    left = 1 - stage.anim.progress(ends - last_bets.REST, last_bets.REST)
    stage.fill(bar.inset(10, 6).split_x(max(1, round((bar.w - 20) * left)))[0], theme.gold)
