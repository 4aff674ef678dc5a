"""Claiming a quick go's prizes and consolations, all at once and on its podium."""

from collections.abc import Sequence

from kiosk.core import ScreenContext, ScreenUpdate, cues, replace
from kiosk.core.screen import NEVER
from kiosk.core.state import State
from kiosk.screens.prize.screen import dispensing, pulsing
from kiosk.stall import prizes, tickets
from kiosk.stall.prizes import Win

SHOWN = 1.4
"""Seconds for which the prizes' numbers stay up, for each one, unless a dispenser needs longer."""


def unclaimed(wins: Sequence[Win], ctx: ScreenContext) -> tuple[Win, ...]:
    """Return those of these that the operator has neither handed over nor released."""
    return tuple(win for win in wins if prizes.is_unclaimed(win, ctx.books))


class Claim(State, frozen=True):
    """What has just been given, which is shown before the kiosk goes on by itself."""

    given: tuple[tuple[Win, int], ...]
    """Each prize with its number. A consolation has 0."""
    since: float | None = None
    """When it reached the disk, or None until then."""

    @classmethod
    def make(cls, wins: Sequence[Win], update: ScreenUpdate) -> "Claim":
        """Give these prizes and consolations."""
        return cls(tuple((win, prizes.give(win, update)) for win in wins))

    def needs_showing(self, ctx: ScreenContext) -> bool:
        """Return whether there is a number to read, or a ticket to wait for."""
        return any(number or prizes.tickets_for(win, ctx) for win, number in self.given)

    def due(self, ctx: ScreenContext) -> float:
        """Return when it can be shown or, once it is, when it has been up for long enough."""
        if self.since is None:
            return NEVER if ctx.writing else ctx.now
        if tickets.paying(ctx.books):
            return NEVER
        reading = SHOWN * max(1, sum(bool(number) for _win, number in self.given))
        return self.since + max(reading, sum(pulsing(win, ctx) for win, _number in self.given))

    def longest(self, ctx: ScreenContext) -> float:
        """Return the most seconds that dispensing it can take."""
        return sum(dispensing(win, ctx) for win, _number in self.given)

    def shown(self, update: ScreenUpdate) -> "Claim":
        """Return the claim as it is once it has been stored, and play its sound."""
        update.play(cues.PRIZE)
        return replace(self, since=update.now)
