"""The count of the banks with which goes ended, by what they started with."""

import re
from collections import Counter
from collections.abc import Iterable

from kiosk.core import Update
from kiosk.stall.measures import row_measure
from kiosk.storage.books import Ledger

FINAL_BANKS = "final banks"
"""The measure's name in the CSV. An item is like `85 from 100`."""
_FIGURES = 3
"""The significant figures that are kept, so that the books have few different banks to count."""
_ITEM = re.compile(r"(\d{1,30}) from ([1-9]\d{0,29})")


def record(game: str, banks: Iterable[int], start: int, update: Update) -> None:
    """Count these final banks of a game."""
    measure = row_measure(FINAL_BANKS, game)
    if items := [f"{_rounded(bank)} from {_rounded(start)}" for bank in banks]:
        update.record(*map(measure.add, items))


def _rounded(amount: int) -> int:
    return round(amount, _FIGURES - len(str(amount)))


def read(game: str, ledger: Ledger) -> Counter[tuple[int, int]]:
    """Return how many goes had each final bank and starting bank."""
    counts = ledger[row_measure(FINAL_BANKS, game)]
    found = filter(None, map(_ITEM.fullmatch, counts))
    return Counter({(int(each[1]), int(each[2])): counts[each[0]] for each in found})
