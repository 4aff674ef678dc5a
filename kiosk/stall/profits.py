"""What recent goes have made, and from that the profit that a given share of goes will reach."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Mapping

from kiosk.settings.prizes import MOST_SIZES
from kiosk.settings.schema import Settings
from kiosk.storage.books import Ledger, Measure
from kiosk.storage.changes import Changes

REMEMBERED = 80
"""How many of the latest goes are kept."""
_GUESSED_GOES = 8
"""How many goes the guess in `_guess` counts as, beside the real ones."""
_MOST_BANKS = 50
"""The highest profit that is asked for, in starting banks."""
_LONG_GO = 20
"""The rounds that a go is taken to have, if there is no limit."""
_ROUND = (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
_STEPS = (1, 2, 3, 4, 5, *(each * 10**power for power in range(8) for each in _ROUND))
"""The profits that a mark can ask for."""


def _seen(bank: int) -> Measure:
    """Return the count of goes that began with this bank. Other banks make other profits."""
    return Measure(f"paced goes from {bank}")


def _profits(bank: int) -> Measure:
    """Return the profits of the latest of those, by number modulo `REMEMBERED`. A loss is 0."""
    return Measure(f"recent profits from {bank}")


def remember(banks: Iterable[int], start: int, ledger: Ledger) -> list[Changes]:
    """Return the changes that add goes from `start` to these banks, in place of the oldest."""
    stored, changes = ledger[_profits(start)], []
    for number, bank in enumerate(banks, start=ledger[_seen(start)].total()):
        slot, kept = str(number % REMEMBERED), min(max(0, bank - start), _STEPS[-1])
        changes += [_seen(start).add(), _profits(start).add(slot, kept - stored[slot])]
    return changes


def step_above(profit: int) -> int:
    """Return the next higher profit that a mark can ask for."""
    return next((step for step in _STEPS if step > profit), profit + 1)


def _most(settings: Settings) -> int:
    """Return the highest profit to ask for. Under a table maximum, it is a win in every round."""
    table = settings.table
    by_maximum = table.maximum * (settings.booth.round_limit or _LONG_GO) or math.inf
    return int(max(_STEPS[MOST_SIZES - 1], min(_MOST_BANKS * table.starting_bank, by_maximum)))


def _guess(profit: int, bank: float) -> float:
    """Return the share of goes expected to make this profit, before any have been played."""
    return 0.4 / (1 + math.pow(profit / (0.3 * bank), 1.5))


def to_reach(shares: Mapping[int, float], settings: Settings, ledger: Ledger) -> dict[int, int]:
    """Return the profit to ask for each size of prize, so that about its share of goes wins it.

    A larger size always asks for more. Where two would ask for the same, as when most goes end on
    a few amounts, the one with the greater share does.
    """
    bank, most_profit = settings.table.starting_bank, _most(settings)
    at_risk = min(bank, 0.4 * most_profit)
    made = sorted(ledger[_profits(bank)].values())
    goes = min(REMEMBERED, ledger[_seen(bank)].total()) + _GUESSED_GOES
    reaching = [
        (len(made) - bisect_left(made, step) + _GUESSED_GOES * _guess(step, at_risk)) / goes
        for step in _STEPS
        if step <= most_profit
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
