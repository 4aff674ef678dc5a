"""The standings: one row for each guest, with the best of their first few goes added up."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import lcm
from operator import attrgetter
from typing import NamedTuple

from kiosk.storage.contest_rows import Guest, GuestGo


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
    goes: Sequence[GuestGo]
    """Those that count."""
    own_bank: int
    """The largest starting bank of those."""
    bank: int
    """The starting bank to which it is scaled."""


def total(guest: Guest, goes: Iterable[GuestGo], counting: Counting, bank: int) -> Total | None:
    """Add up a guest's goes, if they have had any, as they would be from this starting bank.

    The sum is rounded up as a whole, so that ties hold.
    """
    if not (first := sorted(goes, key=attrgetter("began", "id"))[: counting.goes]):
        return None
    parts = lcm(*(go.start or 1 for go in first))  # Of a point, so that each go has a whole number.
    exact = ((go.points or 0) * (parts * bank // go.start if go.start else parts) for go in first)
    counted = sorted(exact, reverse=True)[: counting.best]
    sums = [0, *(-(-each // parts) for each in accumulate(counted))]
    best = sorted((after - before for before, after in pairwise(sums)), reverse=True)
    own_bank = max(go.start for go in first)
    return Total(-sums[-1], first[-1].began, guest.id, guest, tuple(best), first, own_bank, bank)


def ranked(totals: Iterable[Total]) -> tuple[Standing, ...]:
    """Return the standings, best first."""
    rows: list[Standing] = []
    for at, each in enumerate(sorted(totals), 1):
        points = -each.minus_points
        place = rows[-1].place if rows and rows[-1].points == points else at
        rows.append(Standing(place, each.guest, points, each.best, len(each.goes), each.bank))
    return tuple(rows)
