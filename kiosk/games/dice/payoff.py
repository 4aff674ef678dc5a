"""The size of a throw's pay-off, which sets how long and how loudly it is celebrated."""

from collections.abc import Iterable
from typing import get_args

from kiosk.games.kit.payoff import SECONDS, Size

__all__ = ["SECONDS", "Size", "largest", "share", "size_of"]

_SHARES: tuple[tuple[float, Size], ...] = ((1, "jackpot"), (0.5, "big"), (0.25, "good"))
_LEAST_WORTH = 0.25
"""The share of its starting bank that a seat is taken to have at least, so $1 is no jackpot."""


def share(amount: int, worth: int, start: int) -> float:
    """Return an amount as a share of a seat's `worth` before the throw. It began with `start`."""
    return abs(amount) / max(worth, _LEAST_WORTH * start)


def size_of(won: int, worth: int, start: int) -> Size:
    """Return the size of a net result, for a seat that had `worth` before the throw."""
    if won <= 0:
        return "loss" if won else "even"
    return next((size for least, size in _SHARES if share(won, worth, start) >= least), "small")


def largest(sizes: Iterable[Size]) -> Size:
    """Return the most notable of these sizes."""
    return max(sizes, key=get_args(Size).index, default="none")
