"""What recent goes have made, and from that the profit that a given share of goes will reach."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping

from kiosk.storage.books import Ledger, Measure
from kiosk.storage.changes import Changes

REMEMBERED = 80
"""How many of the latest goes are kept."""
_GUESSED_GOES = 8
"""How many goes the guess in `_guess` counts as, beside the real ones."""
_MOST_BANKS = 50
"""The highest profit that is asked for, in starting banks."""
_ROUND = (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
_STEPS = (1, 2, 3, 4, 5, *(each * 10**power for power in range(8) for each in _ROUND))
"""The profits that a mark can ask for."""

_SEEN = Measure("paced goes")
_PROFITS = Measure("recent profits")
"""The profit of each of the latest goes, by its number modulo `REMEMBERED`. A loss is 0."""


def remember(profits: Iterable[int], ledger: Ledger) -> list[Changes]:
    """Return the changes that add these goes, in place of the oldest."""
    stored, changes = ledger[_PROFITS], []
    for number, profit in enumerate(profits, start=ledger[_SEEN].total()):
        slot, kept = str(number % REMEMBERED), min(max(0, profit), _STEPS[-1])
        changes += [_SEEN.add(), _PROFITS.add(slot, kept - stored[slot])]
    return changes


def step_above(profit: int) -> int:
    """Return the next higher profit that a mark can ask for."""
    return next((step for step in _STEPS if step > profit), profit + 1)


def _guess(profit: int, bank: int) -> float:
    """Return the share of goes expected to make this profit, before any have been played."""
    return 0.4 / (1 + math.pow(profit / (0.3 * bank), 1.5))


def to_reach(shares: Mapping[int, float], bank: int, ledger: Ledger) -> dict[int, int]:
    """Return the profit to ask for each size of prize, so that about its share of goes wins it.

    `bank` is the starting bank. A larger size always asks for more. Where two would ask for the
    same, as when most goes end on a few amounts, the one with the greater share does.
    """
    made = sorted(ledger[_PROFITS].values())
    goes = min(REMEMBERED, ledger[_SEEN].total()) + _GUESSED_GOES
    reaching = [
        (len(made) - bisect_left(made, step) + _GUESSED_GOES * _guess(step, bank)) / goes
        for step in _STEPS
        if step <= _MOST_BANKS * bank
    ]
    ranks = sorted(shares)
    steps: dict[int, int] = {}
    for rank in sorted(range(len(ranks)), key=lambda rank: -shares[ranks[rank]]):
        # Each keeps one step free for every size between it and those that are already placed.
        ends = steps | {-1: -1, len(ranks): len(reaching)}
        least = max(step + rank - other for other, step in ends.items() if other < rank)
        most = min(step + rank - other for other, step in ends.items() if other > rank)
        wanted = sum(shares[size] for size in ranks[rank:])
        steps[rank] = min(range(least, most + 1), key=lambda step: abs(reaching[step] - wanted))
    return {ranks[rank]: _STEPS[step] for rank, step in steps.items()}
