"""The story of a throw: what happened to whom, as pools of the host's lines."""

from collections.abc import Callable
from typing import NamedTuple

from kiosk.games.dice import lead
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.table import DiceState
from kiosk.games.kit import lines
from kiosk.resources.assets import Lines

_MOST_TOLD = 2
"""How many of a throw's events the host has time for."""


class _Event(NamedTuple):
    """The lines for something that has happened. The events with most `weight` are told."""

    weight: int
    pool: Lines


def events(game: DiceState, total: int) -> list[Lines]:
    """Return a pool for each of the main events of a settled throw, in the order of telling."""
    seats, overtaker = game.seats, lead.overtaker(game.seats)
    busts = [seat.station for seat in seats if seat.went_bust]
    if len(seats) == 1:
        bust = lines.BUST + lines.GOES_BUST[busts[0]] if busts else ()
    else:
        bust = lines.SEVERAL_BUST if busts[1:] else lines.GOES_BUST[busts[0]] if busts else ()
    comeback = _praise(game, lambda seat: seat.came_back, lines.COMES_BACK, lines.COMEBACK)
    streak = _praise(game, lambda seat: seat.streak > 0, lines.ON_A_STREAK, lines.STREAK)
    seven = _praise(game, lambda _: total == 7 and len(seats) > 1, lines.WINS_ON_SEVEN, ())
    found = (
        _Event(3, bust),
        _Event(1, comeback or streak or seven),
        _Event(2, lines.TAKES_LEAD[overtaker] if overtaker else ()),
        _Event(0, lines.LEVEL if lead.drew_level(seats) else ()),
    )
    happened = [event for event in found if event.pool]
    told = sorted(happened, reverse=True, key=lambda event: event.weight)[:_MOST_TOLD]
    return [event.pool for event in happened if event in told]


def _praise(
    game: DiceState, earned: Callable[[Seat], bool], named: dict[int, Lines], unnamed: Lines
) -> Lines:
    """Return the lines for the winners who have `earned` them.

    The `unnamed` ones speak to the whole table, so they are never used when anyone has lost.
    """
    winners = [seat for seat in game.seats if seat.won > 0 and earned(seat)]
    if not winners:
        return ()
    best = named[max(winners, key=lambda seat: seat.won).station]
    if len(game.seats) == 1:
        return unnamed + best
    return unnamed if winners[1:] and not game.anyone_lost else best


def odd_one_out(game: DiceState) -> Lines:
    """Return the lines for a throw's only winner among losers, or its only loser among winners."""
    winners = [seat.station for seat in game.seats if seat.won > 0]
    losers = [seat.station for seat in game.seats if seat.won < 0]
    won = lines.LONE_WINNER[winners[0]] if len(winners) == 1 and losers else ()
    return won + (lines.LONE_LOSER[losers[0]] if len(losers) == 1 and winners else ())


def jackpot_winner(game: DiceState) -> Lines:
    """Return the lines that name the only winner of a jackpot, if it has company."""
    winners = [seat.station for seat in game.seats if seat.payoff == "jackpot"]
    return lines.HITS_JACKPOT[winners[0]] if len(winners) == 1 < len(game.seats) else ()


def right_guesses(game: DiceState) -> list[Lines]:
    """Return a pool for each seat that guessed the throw."""
    return [lines.GUESSES_RIGHT[seat.station] for seat in game.seats if seat.guesses.was_right]
