"""The size of a throw's pay-off, which sets how long and how loudly it is celebrated."""

from collections.abc import Iterable
from typing import get_args

from kiosk.games.kit.payoff import SECONDS, Size

__all__ = ["SECONDS", "Size", "largest", "share", "size_of"]

_SHARES: tuple[tuple[float, Size], ...] = ((0.5, "big"), (0.25, "good"))
_JACKPOT_ODDS = 1.5
"""The least that a jackpot pays for each unit staked, which rules out even money."""
_LEAST_WORTH = 0.25
"""The share of its starting bank that a seat is taken to have at least, so $1 is no big win."""


def share(amount: int, worth: int, start: int) -> float:
    """Return an amount as a share of a seat's `worth` before the throw. It began with `start`."""
    return abs(amount) / max(worth, _LEAST_WORTH * start)


def size_of(won: int, worth: int, start: int, staked: int) -> Size:
    """Return the size of a net result on bets of `staked`, for a seat that had `worth` before.

    A jackpot is a big win at long odds that is worth the starting bank, so it leaves a seat ahead.
    """
    if won <= 0:
        return "loss" if won else "even"
    reached = (size for least, size in _SHARES if share(won, worth, start) >= least)
    size: Size = next(reached, "small")
    return "jackpot" if size == "big" and won >= max(start, _JACKPOT_ODDS * staked) else size


def largest(sizes: Iterable[Size]) -> Size:
    """Return the most notable of these sizes."""
    return max(sizes, key=get_args(Size).index, default="none")
