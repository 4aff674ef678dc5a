"""The state of one player in a dice game."""

from typing import Literal, Self

from msgspec import field

from kiosk.core import replace
from kiosk.core.screen import LONG_AGO, NEVER, StateFields
from kiosk.core.state import State
from kiosk.games.dice.rules import Decision, Purse, Spot, profit

SeatStatus = Literal["playing", "ready", "cashing", "resting", "gone"]
"""A seat's part in the game.

"ready" and "cashing" are its answers to "Play again?", and "playing" has not answered. A "resting"
seat sits out after being idle, and can rejoin. A "gone" seat has cashed out or has no money left.
"""

_HISTORY_POINTS = 120
"""The length at which a seat's history is thinned to every other point."""


class AutoRepeat(State, frozen=True):
    """The state of a held red button, which keeps raising the bet."""

    due: float | None
    """The time of the next repeat, or None once the bet has reached all in."""
    done: int = 0
    """The number of repeats so far."""
    tapped: tuple[Purse, tuple[Spot, int] | None] | None = None
    """The seat's purse and default bet before the first repeat, to restore if the button jams."""


class Seat(State, frozen=True, kw_only=True):
    """One player's money, cursor and status."""

    station: int
    purse: Purse
    cursor: Spot
    """The selected spot. Blue moves it, and red changes the stake on it."""
    default_bet: tuple[Spot, int] | None = field(name="usual")
    """The spot and amount that are bet again at the start of each round."""
    history: tuple[int, ...] = field(name="course")
    """The seat's worth over time, beginning with its starting bank."""
    status: SeatStatus = "playing"
    idle_rounds: int = field(default=0, name="untouched")
    """Whole rounds played with others since its buttons were pressed.

    A press sets it to -1, so that the round in progress does not count.
    """
    decisions: tuple[Decision, ...] = ()
    """The last throw's results for its bets."""
    changed: float = LONG_AGO
    """When the cursor or a stake last changed."""
    chip_move: tuple[Spot | None, Spot] | None = field(default=None, name="slid")
    """The source and target of the chips that moved at `changed`. A source of None is the bank."""
    auto_repeat: AutoRepeat | None = field(default=None, name="count")

    @property
    def present(self) -> bool:
        """Whether the seat is still in the game, even if it is sitting out."""
        return self.status != "gone"

    @property
    def active(self) -> bool:
        """Whether the seat is still in the game, and is not sitting out."""
        return self.status not in ("gone", "resting")

    @property
    def won(self) -> int:
        """The profit from the last throw, which is negative for a loss."""
        return profit(self.decisions)

    @property
    def net(self) -> int:
        """The profit since the seat joined, which is negative for a loss."""
        return self.purse.worth - self.history[0]

    @property
    def due(self) -> float:
        """The time of the next auto-repeat, or `NEVER`."""
        repeat = self.auto_repeat
        return repeat.due if repeat and repeat.due is not None else NEVER

    def with_history(self) -> Self:
        """Return the seat with its current worth added to `history`, thinning a long one."""
        history = self.history if len(self.history) < _HISTORY_POINTS else self.history[::2]
        return replace(self, history=(*history, self.purse.worth))

    def state_fields(self) -> StateFields:
        """Return the seat's fields for the `state` line of `kiosk replay`."""
        return {
            "seat": self.station,
            "bank": self.purse.bank,
            "bets": self.purse.bets,
            "cursor": self.cursor,
            "status": self.status,
        }
