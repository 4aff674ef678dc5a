"""The top size of win, which takes over the whole screen."""

from kiosk.core import Context, _
from kiosk.core.money import money
from kiosk.games.dice import payoff, seats_view
from kiosk.games.dice.layout import Layout
from kiosk.games.dice.play import DiceGame
from kiosk.graphics import Box, Stage, cast, darker, die, particles, props, scenery, shapes, theme
from kiosk.graphics.die import Finish
from kiosk.graphics.easing import arc, ease_out, overshoot

_AFTER = 0.9
"""Seconds for which the table first shows why the bet has won."""
_COUNT = 2.2
"""Seconds in which the winnings count up."""
_SIGN = 484
"""The height of the sign."""


def has_begun(stage: Stage, game: DiceGame) -> bool:
    """Return whether the jackpot has taken over from the table."""
    return game.celebrating and stage.anim.reached(game.landed + _AFTER)


def draw(
    stage: Stage, layout: Layout, game: DiceGame, finish: Finish, verdict: str, ctx: Context
) -> None:
    """Draw the golden stage, with the winnings on a sign, the winners, the dice and the verdict."""
    assert game.dice
    since, seconds = game.landed + _AFTER, payoff.SECONDS["jackpot"] - _AFTER
    winners = [seat for seat in game.seats if seat.payoff == "jackpot"]
    box = scenery.theatre(stage, golden=True)
    floor = layout.cards[0].y + 20
    box = box.split_y(floor - box.y)[0]
    if stage.portrait:
        sign, middle, _rest = box.rows(_SIGN, 280, box.h - _SIGN - 280)
        host = box.centre[0], max(floor - 400, middle.bottom + 310)
    else:
        left, right = box.split_x(box.w * 0.31)
        sign, middle = right.split_y(_SIGN, -10)
        host = left.centre[0], (floor if len(layout.cards) > 2 else stage.body.bottom) - 390

    colours = theme.gold, theme.cream, *(theme.seats[seat.station] for seat in winners)
    particles.shower(stage, since, seconds, colours, shapes.confetti)
    particles.fountain(stage, box, since, seconds)
    cast.host(stage, host, cast.HUGE if stage.portrait or box.w > 1700 else cast.LARGE, "cheer")

    dropped = overshoot(stage.anim.progress(since, 0.45))
    sign = sign.within(1080, _SIGN).moved(0, round(-120 * (1 - dropped)))
    title, amounts = props.marquee(stage, sign, darker(theme.red, 0.2)).rows(1, 1.27)
    stage.text(_("Jackpot!").upper(), title, 180)
    counted = ease_out(stage.anim.progress(since - 0.1, _COUNT))
    for seat, cell in zip(winners, amounts.grid(len(winners), 2), strict=True):
        room = cell
        if len(winners) > 1:
            picture, room = cell.split_x(90)
            cast.token(stage, seat.station, picture.centre, 0.24)
        stage.text("+" + money(round(seat.won * counted), ctx.settings), room, 180, theme.gold)
    _winners(stage, middle, [seat.station for seat in winners], since)
    hop = arc(stage.anim.loop(since) / 0.8 % 1)
    die.draw_pair(stage, game.dice, (middle.centre[0], middle.centre[1] - round(16 * hop)), finish)
    if verdict:
        props.pill(stage, verdict, (sign.centre[0], sign.bottom - 14), 44, theme.cream)
    seats_view.cards(stage, layout, game, middle.centre, ctx)
    scenery.caption(stage)


def _winners(stage: Stage, box: Box, stations: list[int], since: float) -> None:
    """Draw the first two winners' mascots, crowned, on either side of the dice."""
    rise = round(80 * (1 - overshoot(stage.anim.progress(since + 0.2, 0.4))))
    for station, side in zip(stations, (1, -1), strict=False):
        x, y = box.centre[0] + side * min(400, box.w / 2 - 100), box.centre[1] + 30 + rise
        cast.mascot(stage, station, (x, y), cast.MEDIUM, "cheer")
        stage.part(props.PROPS, "crown", (x, y - 88), cast.MEDIUM)
