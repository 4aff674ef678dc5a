"""Who leads at a dice table, and what the last throw did to that.

Seats are ranked by their bank plus their bets, so placing a bet never changes the lead. One that
has cashed out keeps its place, as it does on the podium.
"""

from collections.abc import Sequence

from kiosk.games.dice.seat import Seat
from kiosk.games.kit import standings


def leaders(seats: Sequence[Seat]) -> tuple[int, ...]:
    """Return the stations that lead now."""
    return standings.leaders({seat.station: seat.purse.worth for seat in seats})


def before_throw(seats: Sequence[Seat]) -> tuple[int, ...]:
    """Return the stations that led before the last throw."""
    return standings.leaders({seat.station: seat.purse.worth - seat.won for seat in seats})


def sole_leader(seats: Sequence[Seat]) -> int:
    """Return the station that is ahead of all the others, or 0 if none is."""
    now = leaders(seats)
    return now[0] if len(now) == 1 else 0


def overtaker(seats: Sequence[Seat]) -> int:
    """Return the station that the last throw put ahead of all the others, or 0 if none."""
    return sole_leader(seats) if leaders(seats) != before_throw(seats) else 0


def drew_level(seats: Sequence[Seat]) -> bool:
    """Return whether the last throw left a sole leader level with another seat, with money left."""
    before, best = before_throw(seats), max(seat.purse.worth for seat in seats)
    top = [seat.station for seat in seats if seat.purse.worth == best]
    return len(before) == 1 and before[0] in top and len(top) > 1 and best > 0
