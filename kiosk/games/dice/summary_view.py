"""The summary of a dice game: each seat's final bank, net winnings and chart of its money."""

from kiosk.core import Context, _
from kiosk.core.money import money, won_or_lost
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.game import player
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Point, Stage, particles, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import ease_out, lerp

_BARS = 40
"""The most points of a seat's history that its chart shows."""


def summary(stage: Stage, game: DiceGame, box: Box, ctx: Context) -> None:
    """Draw a card for each seat, and celebrate any in profit. Use it as `Plugin.summary`."""
    seats = game.final_seats
    banks = [bank for seat in seats for bank in seat.history]
    extent = min(*banks, banks[0] * 0.9), max(*banks, banks[0] * 1.1)
    across = 1 if stage.portrait else 2
    cards = box.within(1000 * min(across, len(seats)), 620 * len(seats)).grid(
        len(seats), across, gap=22
    )
    for seat, card in zip(seats, cards, strict=True):
        _card(stage, card, game, seat, extent, ctx)
    winners = tuple(theme.seats[seat.station] for seat in seats if seat.net > 0)
    if winners:
        if len(seats) == 1 and box.w > 1400:
            left, right = box.split_x(cards[0].x - box.x)[0], box.split_x(cards[0].right - box.x)[1]
            particles.chevron(stage, left, game.since)
            particles.chevron(stage, right, game.since, pointing=-1)
        particles.shower(stage, game.since, 2.3, (theme.gold, *winners))


def _card(stage: Stage, box: Box, game: DiceGame, seat: Seat, extent: Point, ctx: Context) -> None:
    """Draw one seat's card. `extent` is the lowest and highest value that all charts share."""
    colour = theme.seats[seat.station]
    stage.panel(box, theme.panel, colour, radius=28)
    roomy = box.h > 400
    figures, chart = box.inset(28, 22).split_y(180 if roomy else 116, 10)
    words = _net_text(game, seat, ctx)
    left, right = figures.columns(1, 1)
    name, net = left.rows(1, 1)
    if stage.text_width(words, 36, PLAIN) > net.w:
        right, net = right.rows(1, 1)[0], figures.rows(1, 1)[1]
    shown = ease_out(stage.anim.progress(game.since, 1.0))
    stage.text(player(seat.station).upper(), name, 54 if roomy else 44, colour, align=LEFT)
    stage.text(words, net, 44, gain_colour(seat.net), face=PLAIN, align=LEFT)
    bank = seat.purse.bank + round(lerp(-seat.net, 0, shown))
    stage.text(money(bank, ctx.settings), right, 180, theme.gold, align=RIGHT)
    _chart(stage, chart, seat.history, extent, shown, ctx)


def _net_text(game: DiceGame, seat: Seat, ctx: Context) -> str:
    """Return the seat's net result in words, with any amount that it forfeited."""
    net = won_or_lost(seat.net, ctx.settings)
    sitting = game.seat(seat.station)
    if sitting and (forfeit := game.forfeit(sitting)):
        given_up = _("{amount} forfeited").format(amount=money(forfeit, ctx.settings))
        return f"{net}, {given_up}"
    return net


def _chart(
    stage: Stage, box: Box, history: tuple[int, ...], extent: Point, shown: float, ctx: Context
) -> None:
    """Draw a bar for each point of `history`, above or below a line at the starting bank.

    `shown` is the share of the bars that have appeared, from 0 to 1.
    """
    start, bars = history[0], min(len(history), _BARS)
    values = [history[round(at * (len(history) - 1) / max(1, bars - 1))] for at in range(bars)]
    stage.panel(box, theme.ink, radius=16)
    if box.h > 260:
        title, box = box.split_y(50)
        stage.text(_("Your money, throw by throw"), title.moved(0, 8), 30, theme.mist, face=PLAIN)
    label = money(start, ctx.settings)
    axis, plot = box.inset(16, 22).split_x(stage.text_width(label, 30, PLAIN), 12)
    low, high = extent

    def height_of(value: int) -> float:
        return plot.bottom - plot.h * (value - low) / (high - low)

    line, slots = height_of(start), max(bars - 1, 6)
    columns = plot.columns(*[1] * slots, gap=min(12, plot.w / slots / 5))
    for value, column in zip(values[1 : 1 + round(bars * shown)], columns, strict=False):
        top, bottom = sorted((line, height_of(value)))
        stage.fill(Box(column.x, top - 3, column.w, bottom - top + 6), gain_colour(value - start))
    stage.fill(Box(plot.x, line - 1, plot.w, 3), theme.gold)
    stage.text(label, Box(axis.x, line - 20, axis.w, 40), 30, theme.gold, face=PLAIN)
