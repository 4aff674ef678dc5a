"""Chooses each size's mark under pacing, and stores it in the event's counts.

A size's mark never meets or crosses a mark that the event has shown for another size. `ranges`
ensures that while the settings stay the same. In case they change, the lowest and highest mark
shown for each size are stored too. Only `make_room` breaks that rule. Each starting bank has its
own marks.
"""

import math
import re
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from kiosk.core.caching import keeps_last
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.prizes import sizes
from kiosk.settings.schema import Settings
from kiosk.stall import prizes, ranges
from kiosk.storage.books import Ledger, Measure
from kiosk.storage.changes import Changes

_OPENING = 1.5
"""The target for a size's first mark, in starting banks.

The size starts at the highest mark in its range that is not above this, or else at its lowest.
"""
_OLD_PROFITS = Measure("last marks")
"""How far above the starting bank version 2.0.0 last set each mark."""


class Mark(NamedTuple):
    """A size's mark, and the marks to which it may move, in rising order."""

    amount: int
    choices: tuple[int, ...]

    def next_above(self, bank: int) -> int:
        """Return the lowest choice above this bank, or else the highest choice."""
        return next((each for each in self.choices if each > bank), self.choices[-1])

    def next_below(self) -> int:
        """Return the choice one step down, or else the lowest."""
        return self.choices[max(0, self.choices.index(self.amount) - 1)]


def by_size(measure: Measure, ledger: Ledger) -> dict[int, int]:
    """Return a measure's counts by size index, for a measure whose names are those indexes."""
    return {int(at): count for at, count in ledger[measure].items()}


def set_counts(measure: Measure, values: Mapping[int, int], ledger: Ledger) -> list[Changes]:
    """Return the changes, if any are needed, that give these sizes these counts."""
    old = by_size(measure, ledger)
    changes = {at: value - old.get(at, 0) for at, value in values.items()}
    return [measure.add(str(at), change) for at, change in changes.items() if change]


def _measure(which: str, settings: Settings) -> Measure:
    """Return the measure for each size's "latest", "lowest" or "highest" mark at this bank."""
    return Measure(f"{which} marks from {settings.table.starting_bank}")


def measures(settings: Settings) -> list[Measure]:
    """Return the measures that hold the sizes' latest, lowest and highest marks."""
    return [_measure(which, settings) for which in ("latest", "lowest", "highest")]


def for_each_bank(settings: Settings, ledger: Ledger) -> list[Settings]:
    """Return the settings with each starting bank for which the event has marks."""
    found = filter(None, (re.fullmatch(r"latest marks from (\d+)", key) for key in ledger.counts))
    return [SETTINGS["table.starting_bank"].set(settings, int(each[1])) for each in found]


def _stored(which: str, settings: Settings, ledger: Ledger) -> dict[int, int]:
    return by_size(_measure(which, settings), ledger) or _old_marks(settings, ledger)


def _old_marks(settings: Settings, ledger: Ledger) -> dict[int, int]:
    """Return the marks that version 2.0.0 stored, or none if they are no longer valid."""
    if not (profits := by_size(_OLD_PROFITS, ledger)):
        return {}
    listed, bank = sizes(settings.prizes), settings.table.starting_bank
    marks = {
        at: max(listed[at].floor, bank + profits[at])
        for at, left in enumerate(prizes.left(listed, ledger))
        if left and at in profits
    }
    least = ranges.for_settings(settings).figures[0]
    rising = all(low < high for low, high in pairwise((least - 1, *marks.values())))
    return marks if rising and all(ranges.round_up(it) == it for it in marks.values()) else {}


@keeps_last
def current(settings: Settings, ledger: Ledger) -> dict[int, Mark]:
    """Return each size's mark, by its place in the list.

    A size has none if its floor has been raised as far as a mark shown for a larger size.
    """
    allowed, marks = ranges.for_settings(settings), dict[int, Mark]()
    latest, lowest, highest = (
        _stored(which, settings, ledger) for which in ("latest", "lowest", "highest")
    )
    above = 0
    for at, size in enumerate(sizes(settings.prizes)):
        least = max(above + 1, size.floor)
        below = min((mark for other, mark in lowest.items() if other > at), default=math.inf)
        own, figures = allowed.by_size[at], {*allowed.figures, highest.get(at, 0)}
        clear = sorted(each for each in figures if least <= each < below)
        choices = [each for each in clear if each <= allowed.by_size[-1][-1]] or clear[:1]
        # New settings may have moved its range away from its own marks, or past another size's.
        if {*own} & {*choices}:
            span = *own, lowest.get(at, own[0]), highest.get(at, own[0])
            choices = [each for each in choices if min(span) <= each <= max(span)]
        if choices:
            wanted = latest.get(at, max(own[0], _OPENING * settings.table.starting_bank))
            amount = max((each for each in choices if each <= wanted), default=choices[0])
            marks[at], above = Mark(amount, tuple(choices)), amount
        above = max(above, highest.get(at, 0))
    return marks


def make_room(settings: Settings, ledger: Ledger) -> list[Changes]:
    """Return the changes that leave a mark for each new size.

    If none is free, the larger sizes give up their lowest, or the new size could never be won.
    """
    figures, above = ranges.for_settings(settings).figures, 0
    _latest, *extremes = measures(settings)
    lowest, highest = shown = [by_size(each, ledger) for each in extremes]
    new = {*range(max(lowest, default=0))} - {*lowest}
    for at, size in enumerate(sizes(settings.prizes)):
        first = next(each for each in figures if each >= max(above + 1, size.floor))
        # Of two new sizes together, the smaller must not take the only mark of the larger.
        if lowest.get(at, math.inf) <= above or {at - 1, at} <= new:
            lowest[at], highest[at] = first, max(first, highest.get(at, 0))
        above = highest.get(at, first)
    return [it for pair in zip(extremes, shown, strict=True) for it in set_counts(*pair, ledger)]


def move(amounts: Mapping[int, int], settings: Settings, ledger: Ledger) -> list[Changes]:
    """Return the changes that move these sizes' marks, each to one of its choices."""
    return set_counts(_measure("latest", settings), amounts, ledger)


@keeps_last
def unrecorded(settings: Settings, ledger: Ledger) -> list[Changes]:
    """Return the changes, if any are needed, that record the current marks as shown."""
    amounts = {at: mark.amount for at, mark in current(settings, ledger).items()}
    changes = move(amounts, settings, ledger)
    for which, extreme in (("lowest", min), ("highest", max)):
        shown = _stored(which, settings, ledger)
        shown |= {at: extreme(amount, shown.get(at, amount)) for at, amount in amounts.items()}
        changes += set_counts(_measure(which, settings), shown, ledger)
    old = dict.fromkeys(by_size(_OLD_PROFITS, ledger), 0)
    return changes + set_counts(_OLD_PROFITS, old, ledger)
