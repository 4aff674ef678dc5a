"""The text of a dice game: the explanation of a bet, each seat's result, and the headline."""

from kiosk.core import Context, _
from kiosk.core.money import money, short
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.game import short_name
from kiosk.graphics import PLAIN, Box, Colour, Stage, theme
from kiosk.graphics.colours import gain_colour


def focused_seat(game: DiceGame) -> Seat | None:
    """Return the active seat that changed last, whose bet is the one to explain."""
    active = [seat for seat in game.seats if seat.active]
    return max(active, key=lambda seat: seat.changed, default=None)


def explain(stage: Stage, box: Box, game: DiceGame, seat: Seat, bet: str, condition: str) -> None:
    """Draw a bet above its winning condition. With several seats, name the player first."""
    whose = f"{short_name(seat.station)}  •  " if len(game.seats) > 1 else ""
    _two_lines(stage, box, whose + bet, condition, theme.seats[seat.station])


def _two_lines(stage: Stage, box: Box, title: str, detail: str, colour: Colour) -> None:
    upper, lower = box.split_y(54 if box.h < 120 else 72)
    stage.text(title, upper, 54, colour)
    stage.text(detail, lower, 36, face=PLAIN)


def headline(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw the headline. At "Play again?", add a warning if cashing out would forfeit bets."""
    title = game.headline(ctx).upper()
    forfeits = [game.forfeit(seat) for seat in game.seats if game.forfeit(seat)]
    if not forfeits or game.phase != "again":
        stage.text(title, box, 68, theme.gold)
        return
    warning = _("Cashing out loses bets still in play")
    amount = f": {money(forfeits[0], ctx.settings)}" if len(game.seats) == 1 else ""
    _two_lines(stage, box, title, warning + amount, theme.gold)


def draw_results(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw what the last throw won or lost for each seat."""
    seats = [seat for seat in game.seats if seat.decisions]
    if not seats:
        return
    alone = len(game.seats) == 1
    for seat, cell in zip(seats, box.grid(len(seats), 2, gap=8), strict=True):
        amount = money(abs(seat.won), ctx.settings)
        if alone:
            said = _("You win {amount}") if seat.won > 0 else _("You lose {amount}")
            text = (said.format(amount=amount) if seat.won else _("Broke even")).upper()
        else:
            sign = "+" if seat.won > 0 else "−" if seat.won else ""
            brief = amount if abs(seat.won) < 1000 else short(abs(seat.won))
            text = f"{short_name(seat.station)}  {sign}{brief}"
        stage.panel(cell, theme.ink, theme.seats[seat.station], radius=18)
        size = 68 if alone else 54 if cell.w > 280 else 44
        stage.text(text, cell.inset(10, 3), size, gain_colour(seat.won))
