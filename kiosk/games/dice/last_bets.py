"""The wait for the last bets, so that nobody's Roll cuts another player off in mid-bet."""

from collections.abc import Sequence

from kiosk.core.state import State
from kiosk.games.dice.seat import Seat

REST = 1.0
"""Seconds for which every bet must have been left alone before Roll takes effect."""
LONGEST_WAIT = 3.0
"""The most seconds for which a Roll waits."""


class WaitingRoll(State, frozen=True):
    """A press of Roll that is waiting for the bets to rest."""

    pressed: float
    held: bool = True
    """Whether Roll is down. If it still is after the wait, the dice are shaken until it is not."""

    def ends(self, seats: Sequence[Seat], opened: float) -> float:
        """Return when the wait is over, for betting that began at the time `opened`."""
        rests = (seat.changed + REST for seat in choosing(seats, opened, self.pressed))
        return min(max(rests, default=self.pressed), self.pressed + LONGEST_WAIT)


def choosing(seats: Sequence[Seat], opened: float, pressed: float) -> list[Seat]:
    """Return the seats that a Roll waits for: those that have just changed a bet or a cursor.

    A player alone never waits, and bets that were repeated as betting `opened` do not count.
    """
    active = [seat for seat in seats if seat.active]
    recent = [seat for seat in active if seat.changed > max(opened, pressed - REST)]
    return recent if len(active) > 1 else []
