"""Keeps a `Contest` up to date with the cabinet's own books, and with what other cabinets send."""

from collections.abc import Hashable, Iterable

from kiosk.contest.contest import NO_CONTEST
from kiosk.storage.books import Books
from kiosk.storage.contest_rows import ContestRow

_OWN = "own"


class Sources:
    """The latest rows from each source, and the `contest` that is their union."""

    def __init__(self) -> None:
        self.contest = NO_CONTEST
        self._rows: dict[Hashable, frozenset[ContestRow]] = {}
        self._own: object = None
        self._latest_own = 0
        self._ahead = 0
        """The milliseconds by which the room's clock is ahead of the cabinet's."""

    def replace(self, source: Hashable, rows: Iterable[ContestRow]) -> None:
        """Take all of a source's rows, in place of any that it gave before."""
        old, new = self._rows.get(source, frozenset()), frozenset(rows)
        self._rows[source] = new
        added = new - old
        orders = {row.id: row.order for row in added}
        if all(orders.get(row.id, ()) > row.order for row in old - new):
            self.contest = self.contest.after(added)
        else:  # A row has gone, and a contest cannot subtract.
            self.contest = NO_CONTEST.after(row for each in self._rows.values() for row in each)

    def follow(self, books: Books) -> None:
        """Take the cabinet's own rows, if they have changed."""
        if (own := (books.event_number, books.changes.contest)) != self._own:
            self.replace(_OWN, books.contest_rows)
            self._latest_own = max((row.at for row in books.changes.contest.values()), default=0)
        self._own = own

    def room_time(self, seconds: float) -> int:
        """Return the room's time, given the cabinet's. It is later than every row."""
        now = round(seconds * 1000)
        self._ahead = max(self._ahead, max(self.contest.latest, self._latest_own) + 1 - now)
        return now + self._ahead
