"""The standings: one row for each guest, with the best of their first few goes added up."""

from collections.abc import Iterable, Sequence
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


def ranked(
    goes: Iterable[tuple[Guest, Sequence[GuestGo]]], counting: Counting
) -> tuple[Standing, ...]:
    """Return the standings, best first. Of equal points, the guest who finished sooner is first."""
    totals = []
    for guest, own in goes:
        first = sorted(own, key=attrgetter("began", "id"))[: counting.goes]
        best = sorted((go.points or 0 for go in first), reverse=True)[: counting.best]
        totals.append((-sum(best), first[-1].began, guest.id, guest, tuple(best), len(first)))
    rows: list[Standing] = []
    for place, (minus_points, _began, _id, guest, scores, had) in enumerate(sorted(totals), 1):
        tied = rows and rows[-1].points == -minus_points
        rows.append(Standing(rows[-1].place if tied else place, guest, -minus_points, scores, had))
    return tuple(rows)
