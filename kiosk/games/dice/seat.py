"""The state of one player in a dice game."""

from functools import cached_property
from itertools import pairwise, takewhile
from typing import Literal, Self

from msgspec import field

from kiosk.core import replace
from kiosk.core.screen import LONG_AGO, NEVER, StateFields
from kiosk.core.state import State
from kiosk.games.dice import payoff
from kiosk.games.dice.guesses import Guesses
from kiosk.games.dice.rules import Decision, Purse, Spot, profit

SeatStatus = Literal["playing", "ready", "cashing", "resting", "gone"]
"""A seat's part in the game.

"ready" and "cashing" are its answers to "Play again?", and "playing" has not answered. A "resting"
seat sits out after being idle, and can rejoin. A "gone" seat has cashed out or has no money left.
"""

STREAK = 3
"""The number of wins in a row that is a streak."""
_HISTORY_POINTS = 100
"""How many of a seat's latest results its history keeps."""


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
    """The seat's starting bank, and then its worth after each of its latest wins and losses."""
    best_win: tuple[int, int] | None = None
    """Its largest profit from one throw, and the total of that throw."""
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
    guesses: Guesses = Guesses()
    """Its guesses at the throws since it ran out of money."""

    @property
    def present(self) -> bool:
        """Whether the seat is still in the game, even if it is sitting out."""
        return self.status != "gone"

    @property
    def active(self) -> bool:
        """Whether the seat is still in the game, and is not sitting out."""
        return self.status not in ("gone", "resting")

    @property
    def bust(self) -> bool:
        """Whether the seat has no money left, so that it can only guess."""
        return not self.purse.worth

    @property
    def went_bust(self) -> bool:
        """Whether the last throw took the last of its money."""
        return self.bust and self.won < 0

    @cached_property
    def won(self) -> int:
        """The profit from the last throw, which is negative for a loss."""
        return profit(self.decisions)

    @cached_property
    def net(self) -> int:
        """The profit since the seat joined, which is negative for a loss."""
        return self.purse.worth - self.history[0]

    @cached_property
    def payoff(self) -> payoff.Size:
        """The size of the last throw's result."""
        if not self.decisions:
            return "none"
        staked = sum(bet.stake for bet in self.decisions if bet.won)
        return payoff.size_of(self.won, self.purse.worth - self.won, self.history[0], staked)

    @property
    def unbroken_history(self) -> tuple[int, ...]:
        """The part of `history` that has no gap: all of it, until early results are dropped."""
        return self.history[len(self.history) > _HISTORY_POINTS :]

    @cached_property
    def streak(self) -> int:
        """The number of wins since the last loss, or 0 if there are too few for a streak."""
        steps = pairwise(reversed(self.history))
        wins = len(list(takewhile(lambda step: step[0] > step[1], steps)))
        return wins if wins >= STREAK else 0

    @property
    def came_back(self) -> bool:
        """Whether the last throw restored the starting bank, after it had fallen by half."""
        start = self.history[0]
        behind = takewhile(lambda worth: worth < start, reversed(self.history[:-1]))
        return self.won > 0 and self.net >= 0 and 2 * min(behind, default=start) <= start

    @property
    def due(self) -> float:
        """The time of the next auto-repeat, or `NEVER`."""
        repeat = self.auto_repeat
        return repeat.due if repeat and repeat.due is not None else NEVER

    def with_history(self) -> Self:
        """Return the seat with its current worth added to `history`."""
        start, *later = *self.history, self.purse.worth
        return replace(self, history=(start, *later[-_HISTORY_POINTS:]))

    def after_throw(self, decisions: tuple[Decision, ...], total: int) -> Self:
        """Return the seat with a throw's decisions paid. With no money left, it has gone."""
        purse = self.purse.settle(decisions)
        status = self.status if purse.worth else "gone"
        seat = replace(self, purse=purse, decisions=decisions, status=status, chip_move=None)
        seat = replace(seat, guesses=self.guesses.after_throw(total))
        if seat.won > (self.best_win[0] if self.best_win else 0):
            seat = replace(seat, best_win=(seat.won, total))
        return seat.with_history() if seat.won else seat

    def state_fields(self) -> StateFields:
        """Return the seat's fields for the `state` line of `kiosk replay`."""
        return {
            "seat": self.station,
            "bank": self.purse.bank,
            "bets": self.purse.bets,
            "cursor": self.cursor,
            "status": self.status,
        }
