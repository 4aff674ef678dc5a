"""The standings: one row for each guest, with the best of their first few goes added up."""

from collections.abc import Iterable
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


class Total(NamedTuple):
    """What a guest's goes come to. Totals sort best first, and then by who finished sooner."""

    minus_points: int
    finished: int
    guest_id: str
    guest: Guest
    best: tuple[int, ...]
    goes: int


def total(guest: Guest, goes: Iterable[GuestGo], counting: Counting) -> Total | None:
    """Add up a guest's goes, if they have had any."""
    if not (first := sorted(goes, key=attrgetter("began", "id"))[: counting.goes]):
        return None
    best = sorted((go.points or 0 for go in first), reverse=True)[: counting.best]
    return Total(-sum(best), first[-1].began, guest.id, guest, tuple(best), len(first))


def ranked(totals: Iterable[Total]) -> tuple[Standing, ...]:
    """Return the standings, best first."""
    rows: list[Standing] = []
    for place, (minus_points, _finished, _id, guest, best, goes) in enumerate(sorted(totals), 1):
        tied = rows and rows[-1].points == -minus_points
        rows.append(Standing(rows[-1].place if tied else place, guest, -minus_points, best, goes))
    return tuple(rows)
