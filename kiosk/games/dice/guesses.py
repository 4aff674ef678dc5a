"""The guesses of a player who has run out of money: will the next throw be low or high?"""

from typing import Literal, Self

from kiosk.core import N_, Button, replace
from kiosk.core.buttons import is_red
from kiosk.core.screen import LONG_AGO
from kiosk.core.state import State

Side = Literal["low", "high"]
"""What red and blue guess. A seven is neither."""

TOTALS: dict[Side, range] = {"low": range(2, 7), "high": range(8, 13)}
"""The totals that make each guess right."""
LABELS = N_("Guess low"), N_("Guess high")
"""The labels of red and blue."""


class Guesses(State, frozen=True):
    """One seat's guess at the coming throw, and how its earlier guesses went."""

    side: Side | None = None
    """The guess at the coming throw. It cannot be changed."""
    since: float = LONG_AGO
    """When it was made."""
    was_right: bool | None = None
    """Whether the last throw was guessed right, or None if there was no guess."""
    right: int = 0
    made: int = 0

    def pressed(self, button: Button, now: float) -> Self:
        """Return the record with this button's guess at the coming throw."""
        return replace(self, side="low" if is_red(button) else "high", since=now)

    def after_throw(self, total: int) -> Self:
        """Return the record with any guess marked against this total, and ready for the next."""
        if not self.side:
            return replace(self, was_right=None)
        hit = total in TOTALS[self.side]
        return replace(self, side=None, was_right=hit, right=self.right + hit, made=self.made + 1)
