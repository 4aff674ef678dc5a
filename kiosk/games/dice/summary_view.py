"""The podium that ends a dice game, with each seat's bank, net result and award."""

from kiosk.core import Context, _
from kiosk.core.money import money, won_or_lost
from kiosk.core.players import Player
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.kit import podium
from kiosk.games.outcome import rank
from kiosk.graphics import Box, Stage


def summary(stage: Stage, game: DiceGame, box: Box, ctx: Context) -> None:
    """Draw the podium, and celebrate any seat in profit. Use it as `Plugin.summary`."""
    seats = {Player(seat.station): seat for seat in game.final_seats}
    banks = {player: seat.purse.bank for player, seat in seats.items()}
    records, entries = game.record_breakers(ctx), []
    for result in rank(banks, [player for player, seat in seats.items() if seat.net > 0]):
        seat = seats[result.player]
        note, gain = _moment(game, seat, ctx), won_or_lost(seat.net, ctx.settings, 100_000)
        entries.append(podium.Entry(result, note, seat.history[0], gain, seat.station in records))
    podium.draw(stage, game, box, ctx, entries, game.since)


def _moment(game: DiceGame, seat: Seat, ctx: Context) -> str:
    """Return what the seat forfeited by leaving, or else its award, best win or a kind word."""
    sitting = game.seat(seat.station)
    if sitting and (forfeit := game.forfeit(sitting)):
        return _("{amount} forfeited").format(amount=money(forfeit, ctx.settings))
    if award := game.award(seat):
        return award
    if not seat.best_win:
        return _("Thanks for playing!")
    won, total = seat.best_win
    return _("Best throw: {total} won {amount}").format(
        total=total, amount=money(won, ctx.settings)
    )
