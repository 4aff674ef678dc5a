"""The standings: one row for each guest, with the best of their first few goes added up."""

from collections.abc import Collection, Iterable
from itertools import accumulate, pairwise
from operator import attrgetter
from typing import NamedTuple

from kiosk.storage.contest_rows import Guest, GuestGo
from kiosk.storage.scaling import scaled


class Counting(NamedTuple):
    """Which goes count: the `best` few of a guest's first few `goes`."""

    best: int
    goes: int


class Standing(NamedTuple):
    """One guest's row."""

    place: int
    """From 1. Guests with equal points share a place, as in 1, 1, 3."""
    guest: Guest
    points: int
    best: tuple[int, ...]
    """The scores that add up to the points, best first."""
    goes: int
    """How many of the goes that count they have had."""
    bank: int = 0
    """The starting bank to which every row is scaled, or 0 if no go has one."""


class Total(NamedTuple):
    """What a guest's goes come to. Totals sort best first, and then by who finished sooner."""

    minus_points: int
    finished: int
    guest_id: str
    guest: Guest
    best: tuple[int, ...]
    goes: int
    bank: int

    def scaled_to(self, bank: int) -> "Total":
        """Return the total from this starting bank. It is rounded as a whole, so that ties hold."""
        if self.bank in (0, bank):
            return self
        sums = [0, *(scaled(each, self.bank, bank) for each in accumulate(self.best))]
        best = sorted((after - before for before, after in pairwise(sums)), reverse=True)
        return self._replace(minus_points=-sums[-1], best=tuple(best), bank=bank)


def total(guest: Guest, goes: Iterable[GuestGo], counting: Counting) -> Total | None:
    """Add up a guest's goes, if they have had any."""
    if not (first := sorted(goes, key=attrgetter("began", "id"))[: counting.goes]):
        return None
    bank = max(go.start for go in first)
    points = (scaled(go.points or 0, go.start, bank) for go in first)
    best = sorted(points, reverse=True)[: counting.best]
    return Total(-sum(best), first[-1].began, guest.id, guest, tuple(best), len(first), bank)


def ranked(totals: Collection[Total]) -> tuple[Standing, ...]:
    """Return the standings, best first, scaled to the largest starting bank of a go that counts."""
    rows: list[Standing] = []
    banks = {each.bank for each in totals}
    bank = max(banks, default=0)
    in_order = sorted((each.scaled_to(bank) for each in totals) if len(banks) > 1 else totals)
    for at, (minus_points, _finished, _id, guest, best, goes, _bank) in enumerate(in_order, 1):
        place = rows[-1].place if rows and rows[-1].points == -minus_points else at
        rows.append(Standing(place, guest, -minus_points, best, goes, bank))
    return tuple(rows)
