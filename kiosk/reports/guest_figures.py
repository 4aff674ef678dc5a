"""The guests' part of a report: the standings, the final, and the rows that a merge needs.

Standings cannot be added up, as only a guest's first few goes count. So an export also has the
contest's own rows, as JSON, and a merge works the standings out again from all of those.
"""

import logging
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import get_args

import msgspec
from msgspec.structs import replace

from kiosk.contest import final, ids
from kiosk.contest.contest import NO_CONTEST, Contest
from kiosk.contest.standings import Counting, Standing
from kiosk.reports import csv_names
from kiosk.settings.schema import Settings
from kiosk.stall.measures import CsvRow
from kiosk.storage.contest_rows import Final, Guest, GuestGo, RoomTime, Scoring

Exported = Guest | GuestGo | Scoring | Final

_LAST: int = get_args(RoomTime)[1].le
"""The latest time that a row can have."""
_decoder: msgspec.json.Decoder[Exported] = msgspec.json.Decoder(Exported)

log = logging.getLogger(__name__)


class GuestFigures:
    """One event's standings and final. Hidden guests are in neither."""

    def __init__(self, contest: Contest, settings: Settings, *, mergeable: bool = True) -> None:
        """`mergeable` says whether the CSV needs the rows for a merge."""
        self._contest = contest if mergeable else NO_CONTEST
        self.counting: Counting = contest.counting(settings)
        self.standings: Sequence[Standing] = contest.standings(settings)
        self.scaled_to = contest.scaled_to(settings)
        self.finalists: Sequence[final.Finalist] = final.results(contest, settings)
        """The players of a final that has been decided, with the champion first."""

    def csv_rows(self) -> Iterator[CsvRow]:
        """Yield the standings, the champion, and then the rows for a merge."""
        yield from ((csv_names.STANDING, "", it.guest.name, it.points) for it in self.standings)
        yield from ((csv_names.CHAMPION, "", it.guest.name, 1) for it in self.finalists[:1])
        for row in self._for_merging if self._contest.goes else ():
            yield csv_names.CONTEST, "", msgspec.json.encode(replace(row, cabinet="")).decode(), 1

    @cached_property
    def _for_merging(self) -> list[Exported]:
        contest, rows = self._contest, list(self._contest.rows())
        chosen = next((row for row in rows if isinstance(row, Scoring)), None)
        found: list[Exported] = [chosen or Scoring(**self.counting._asdict())]
        closing = contest.final
        if closing and closing.ranking:
            found.append(closing)
        goes = [
            row
            for row in rows
            if isinstance(row, GuestGo) and contest.name_of(row.guest)
            if not closing or row.began <= closing.closed
        ]
        guests = sorted((row for row in rows if isinstance(row, Guest)), key=lambda row: row.id)
        needed = {go.guest for go in goes} | {guest.same_as for guest in guests}
        for guest in guests:
            if guest.hidden or not contest.name_of(guest.id):
                found.append(replace(guest, name=""))
            elif guest.id in needed or guest.same_as or guest.id != ids.guest_id(guest.name):
                found.append(guest)
        return found + sorted(goes, key=lambda go: (go.began, go.id))


NO_GUESTS = GuestFigures(NO_CONTEST, Settings())


def decode(item: str) -> Exported:
    """Return the row in the item of a `CONTEST` row. Raises `ValueError`."""
    try:
        return _decoder.decode(item)
    except msgspec.DecodeError:
        raise ValueError("has a contest row that has been changed") from None


def merged(items: Iterable[str]) -> GuestFigures:
    """Return the figures of the union of the exports' `CONTEST` rows. A go counts only once."""
    rows = [_as_merged(decode(item)) for item in items]
    figures = GuestFigures(NO_CONTEST.after(rows), Settings())
    countings = {(row.best, row.goes) for row in rows if isinstance(row, Scoring)}
    if len(countings) > 1:
        log.warning(
            "The cabinets count different goes. These standings have the best %d of the first %d",
            *figures.counting,
        )
    return figures


def _as_merged(row: Exported) -> Exported:
    """Return a row as it counts among those of cabinets whose clocks may differ.

    A guest who is hidden at one is hidden at all. A closing cuts off no more goes, as each export
    has left out its own late ones.
    """
    if isinstance(row, Guest) and row.hidden and not row.same_as:
        return replace(row, at=_LAST)
    return replace(row, closed=_LAST) if isinstance(row, Final) else row
