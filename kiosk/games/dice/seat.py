"""One player at a dice table."""

from typing import Literal, Self

from msgspec import field

from kiosk.core import replace
from kiosk.core.screen import LONG_AGO, NEVER, StateFields
from kiosk.core.state import State
from kiosk.games.dice.rules import Decision, Purse, Spot, profit

SeatStatus = Literal["playing", "ready", "cashing", "resting", "gone"]

_HISTORY_POINTS = 120


class AutoRepeat(State, frozen=True):
    """Red is held, and the bet counts up."""

    due: float | None
    """None once it has reached all in."""
    done: int = 0
    tapped: tuple[Purse, tuple[Spot, int] | None] | None = None
    """The seat's purse and usual bet before counting began, in case the button has jammed."""


class Seat(State, frozen=True, kw_only=True):
    station: int
    purse: Purse
    cursor: Spot
    default_bet: tuple[Spot, int] | None = field(name="usual")
    """The spot and amount that are put back after a round."""
    history: tuple[int, ...] = field(name="course")
    """The seat's worth, from its starting bank onwards."""
    status: SeatStatus = "playing"
    idle_rounds: int = field(default=0, name="untouched")
    """Whole rounds in company since its buttons were pressed."""
    decisions: tuple[Decision, ...] = ()
    """What the last throw did."""
    changed: float = LONG_AGO
    """When the cursor or a stake last changed."""
    chip_move: tuple[Spot | None, Spot] | None = field(default=None, name="slid")
    """The chips that moved then: from a spot or the bank, to a spot."""
    auto_repeat: AutoRepeat | None = field(default=None, name="count")

    @property
    def present(self) -> bool:
        return self.status != "gone"

    @property
    def active(self) -> bool:
        return self.status not in ("gone", "resting")

    @property
    def won(self) -> int:
        return profit(self.decisions)

    @property
    def net(self) -> int:
        return self.purse.worth - self.history[0]

    @property
    def due(self) -> float:
        return (
            self.auto_repeat.due if self.auto_repeat and self.auto_repeat.due is not None else NEVER
        )

    def with_history(self) -> Self:
        """Adds the present worth to the course, thinning a long one."""
        history = self.history if len(self.history) < _HISTORY_POINTS else self.history[::2]
        return replace(self, history=(*history, self.purse.worth))

    def state_fields(self) -> StateFields:
        return {
            "seat": self.station,
            "bank": self.purse.bank,
            "bets": self.purse.bets,
            "cursor": self.cursor,
            "status": self.status,
        }
