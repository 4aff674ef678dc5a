"""The guard that keeps a finger that is still tapping red from making a choice."""

from kiosk.core.buttons import red
from kiosk.core.context import Context

RED_QUIET = 0.85
"""Seconds for which red must be left alone before it counts, so that tapping on is harmless."""


def red_opens(station: int, since: float, ctx: Context) -> float:
    """Return when a station's red button will have been left alone for `RED_QUIET` after `since`.

    Each refused press starts the wait again.
    """
    return max(since, ctx.last_refused.get(red(station), since)) + RED_QUIET
