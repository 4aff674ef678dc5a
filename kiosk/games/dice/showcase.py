"""The game that attract mode shows off: one player about to win as much as a throw can pay."""

from typing import TypeVar

from kiosk.core import Update, replace
from kiosk.core.buttons import blue
from kiosk.core.rng import Dice
from kiosk.games.dice.rules import Purse, Spot, profit
from kiosk.games.dice.suspense import FACES
from kiosk.games.dice.table import DiceState

G = TypeVar("G", bound=DiceState)


def about_to_win(game: G, update: Update) -> G:
    """Return a new game with its only seat all in on the best-paying spot, and dice that win it."""
    station, empty = game.seats[0].station, game.seats[0].purse.keep_only({})
    spots = game.spots({})

    def all_in(spot: Spot) -> Purse:
        most = game.limit(spot, empty)
        return empty.bet(spot, most - most % game.unit(spot, {}))

    def winnings(throw: tuple[Spot, Dice]) -> int:
        return profit(game.decide_dice(all_in(throw[0]).bets, throw[1], update))

    throws = [(first, second) for first in (4, 6, 1) for second in FACES]
    spot, dice = max(((spot, dice) for spot in spots for dice in throws), key=winnings)
    sounds = update.sounds[:]
    for _step in spots:  # Blue is really pressed, as a game may show a spot only once it is found.
        if game.seats[0].cursor != spot:
            game = game.press(blue(station), update).release(blue(station), update)
    update.sounds = sounds
    update.say()
    seat = replace(game.seats[0], purse=all_in(spot), cursor=spot, chip_move=None)
    return replace(game.with_seat(seat), dice=dice, phase="flying", since=update.now)
