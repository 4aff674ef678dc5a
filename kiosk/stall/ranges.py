"""The round amounts that a paced mark can be, and the range of them that each size uses."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from kiosk.settings.prizes import sizes
from kiosk.settings.schema import Settings

_LEADING = (10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90)
_PERCENTS = (
    *(110, 120, 130, 140, 150, 170, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 900),
    *(leading * 10**power for power in range(2, 12) for leading in _LEADING),
)
"""The possible marks before rounding, in percent of the starting bank.

The last is above any `cash_out`.
"""
_FINER_PERCENTS = tuple(sorted((*_PERCENTS, 115, 125, 135, 145)))
"""Closer steps, used when the table maximum leaves fewer marks within reach than sizes."""
_UNITS: Sequence[int] = tuple(leading * 10**power for power in range(16) for leading in (1, 5))
"""What a figure can be rounded to."""
_MOST_BANKS = 50
"""The highest mark, in starting banks."""
_LONG_GO = 20
"""The rounds that a go is taken to have, if there is no limit."""
_SECOND_PROFIT = 3
"""The least profit that the second size asks for, in starting banks."""


class Ranges(NamedTuple):
    """The marks that the settings allow. All are in rising order."""

    by_size: tuple[tuple[int, ...], ...]
    """Each size's range, which is never empty, and is wholly above the range before it."""
    figures: tuple[int, ...]
    """Every possible mark from 10% above the starting bank, including those out of reach."""


def round_up(amount: int, within: int = 0) -> int:
    """Round up to a multiple of the largest of 1, 5, 10, 50 and so on that is at most `within`.

    An amount above 10 always becomes a multiple of 5.
    """
    unit = _UNITS[bisect_right(_UNITS, max(within, 5 if amount > 10 else 1)) - 1]
    return -(-amount // unit) * unit


def for_settings(settings: Settings) -> Ranges:
    """Return the ranges for a stall that has prizes."""
    bank, floors = settings.table.starting_bank, (size.floor for size in sizes(settings.prizes))
    rounded = tuple(round_up(floor, bank // 10) if floor > bank else 0 for floor in floors)
    return _ranges(bank, rounded, settings.table.maximum, settings.booth.round_limit)


def _best_bank(bank: int, maximum: int, rounds: int) -> int:
    """Return the bank after winning the largest bet at 1:1 in every round, up to `_MOST_BANKS`."""
    best = bank
    for _round in range(rounds or _LONG_GO):
        best = min(best + min(best, maximum or best), _MOST_BANKS * bank)
    return best


def _figures(bank: int, percents: Sequence[int], floors: Sequence[int]) -> tuple[int, ...]:
    """Return these percentages of the bank as round figures, with the floors among them."""
    figures = [
        round_up(-(-bank * percent // 100), bank * (percent - before) // 100)
        for before, percent in pairwise((100, *percents))
    ]
    return tuple(sorted({*figures, *(floor for floor in floors if 10 * floor >= 11 * bank)}))


@lru_cache(4)
def _ranges(bank: int, floors: tuple[int, ...], maximum: int, rounds: int) -> Ranges:
    """Divide the marks that a player can reach into one range for each size.

    A size whose floor is above the previous size's starts at its floor. The other sizes after the
    first start at evenly spaced profits, from the second size's least profit towards three times
    that. They start lower if those profits cannot be reached.
    """
    count, best = len(floors), _best_bank(bank, maximum, rounds)
    figures = _figures(bank, _PERCENTS, floors)
    if bisect_right(figures, best) < count:
        figures = _figures(bank, _FINER_PERCENTS, floors)
    starts, reach = [bisect_left(figures, floors[0])], bisect_right(figures, best)
    least, most = figures[starts[0]] - bank, best - bank
    second = min(max(_SECOND_PROFIT * bank, 2 * least), (least + most) / 2)
    spacing = (min(3 * second, most) - second) / max(1, count - 1)
    for at in range(1, count):
        usual = 0 if floors[at] > floors[at - 1] else bank + second + spacing * (at - 1)
        start = min(bisect_left(figures, usual), reach - (count - at))
        starts.append(max(start, starts[-1] + 1, bisect_left(figures, floors[at])))
    ends = pairwise((*starts, max(reach, starts[-1] + 1)))
    return Ranges(tuple(figures[start:end] for start, end in ends), figures)
