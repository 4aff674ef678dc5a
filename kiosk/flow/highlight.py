"""A highlight on a row of choices, which steps by itself or is moved by hand."""

import math

from kiosk.core import ROLL
from kiosk.core.screen import LONG_AGO
from kiosk.flow.choices import Choice

LEAD_IN = 0.35
"""Seconds with no highlight before a new row, so that a press meant for the last takes nothing."""
_ROUNDING = 1e-6


class Highlight:
    """A row of choices, and which of them is highlighted at any time."""

    def __init__(self) -> None:
        self.choices: tuple[Choice, ...] = ()
        self.period = 0.0
        """Seconds on each choice, or 0 if it is moved by hand."""
        self.since = LONG_AGO
        """When it came to the choice at `_first`."""
        self._first = 0

    @property
    def lap(self) -> float:
        """The seconds that it takes to pass every choice."""
        return self.period * len(self.choices)

    def _steps(self, time: float) -> int:
        return math.floor((time - self.since + _ROUNDING) / self.period) if self.period else 0

    def at(self, time: float) -> Choice | None:
        """Return the choice that is highlighted at this time, if any."""
        if not self.choices or time < self.since - _ROUNDING:
            return None
        return self.choices[(self._first + self._steps(time)) % len(self.choices)]

    def offer(self, choices: tuple[Choice, ...], period: float, now: float) -> None:
        """Change the row. The highlight stays on its choice if it can, or else starts again."""
        if (choices, period) == (self.choices, self.period):
            return
        current = self.at(now)
        if current in choices and period == self.period:
            self.since += self._steps(now) * period
            self._first = choices.index(current)
        else:
            # A press that Roll would have taken anyway need not wait.
            on_roll = choices and choices[0].button == ROLL and (not current or current.button)
            self.since, self._first = now + (0 if on_roll or not period else LEAD_IN), 0
        self.choices, self.period = choices, period

    def move(self, choice: Choice, steps: int, now: float) -> None:
        """Put the highlight so many places after a choice, and give it a whole period there."""
        self._first, self.since = (self.choices.index(choice) + steps) % len(self.choices), now

    def clear(self) -> None:
        """Drop the row, so that the next starts from its first choice."""
        self.choices = ()
