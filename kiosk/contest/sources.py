"""Keeps a `Contest` up to date with the cabinet's own books, and with what other cabinets send."""

from collections.abc import Collection, Iterable, Iterator
from itertools import compress, islice
from operator import ne
from sys import intern

from msgspec.structs import force_setattr

from kiosk.contest.contest import NO_CONTEST
from kiosk.storage.books import Books
from kiosk.storage.changes import Score
from kiosk.storage.contest_rows import ContestRow, Forgetting, GuestGo, Keyed

_OWN = "own"


class Sources:
    """The latest rows from each source, and the `contest` that is their union."""

    def __init__(self) -> None:
        self.contest = NO_CONTEST
        self._rows: dict[str, dict[str, ContestRow]] = {}
        self.scores: tuple[Score, ...] = ()
        """The other cabinets' high scores in this event, in the order of their sources' names."""
        self._scores: dict[str, tuple[Score, ...]] = {}
        self._own: tuple[int, Keyed] = 0, {}
        """The event's number and the books' rows, as they were last followed."""
        self._latest_own = 0
        self._ahead = 0
        """The milliseconds by which the room's clock is ahead of the cabinet's."""

    def replace(
        self, source: str, rows: Iterable[ContestRow], scores: tuple[Score, ...] = ()
    ) -> None:
        """Take all of a source's rows and high scores, in place of any that it gave before."""
        if scores != self._scores.get(source, ()):
            self._scores[source] = scores
            by_id = {it.id: it for name in sorted(self._scores) for it in self._scores[name]}
            self.scores = tuple(by_id.values())
        old = self._rows.pop(source, {})
        new: dict[str, ContestRow] = {}
        for row in rows:
            if row.id not in new or row.order > new[row.id].order:
                new[row.id] = row
        added = [_sharing_texts(row) for row in new.values() if old.get(row.id) != row]
        # The contest has the old copy of a row that is unchanged, so let the new copy be freed.
        new = {row.id: row for row in old.values() if new.get(row.id) == row}
        new |= {row.id: row for row in added}
        if new:
            self._rows[source] = new
        gone = {row.id: row for row in old.values() if new.get(row.id) is not row}
        if any(isinstance(row, Forgetting) for row in gone.values()):
            rows = (row for each in self._rows.values() for row in each.values())
            self.contest = NO_CONTEST.after(rows)
        else:
            self._exchange(gone, added)

    def _exchange(self, gone: dict[str, ContestRow], added: list[ContestRow]) -> None:
        """Bring the contest up to date with rows that a source has dropped and added."""
        for each in self._rows.values() if gone else ():  # What the rows that are gone replaced.
            added += (each[row_id] for row_id in each.keys() & gone.keys())
        self.contest = self.contest.after(added, less=gone.values())

    def others(self) -> Iterator[tuple[str, tuple[ContestRow, ...], tuple[Score, ...]]]:
        """Yield the name, rows and scores of each source but the cabinet's own books."""
        for name in sorted({*self._rows, *self._scores} - {_OWN}):
            yield name, tuple(self._rows.get(name, {}).values()), self._scores.get(name, ())

    def keep_only(self, names: Collection[str]) -> None:
        """Drop every other source but the cabinet's own books."""
        for name in {*self._rows, *self._scores} - {_OWN, *names}:
            self.replace(name, ())

    def adopt(self, other: "Sources") -> None:
        """Take over another's sources, in place of all but the cabinet's own books."""
        own = self._rows.get(_OWN, {})
        self.contest, self._rows = other.contest, other._rows
        self.scores, self._scores = other.scores, other._scores
        self.replace(_OWN, own.values())

    def follow(self, books: Books) -> None:
        """Take the cabinet's own rows, if they have changed."""
        (event, before), rows = self._own, books.changes.contest
        self._own = books.event_number, rows
        if event == books.event_number and rows is before:
            return
        written = _written(before, rows, books) if event == books.event_number else None
        if written is None:
            self.replace(_OWN, books.contest_rows)
            self._latest_own = max((row.at for row in rows.values()), default=0)
        elif written:
            own = self._rows.setdefault(_OWN, {})
            gone = {row.id: own[row.id] for row in written if row.id in own}
            own |= {row.id: _sharing_texts(row) for row in written}
            self._exchange(gone, written)
            self._latest_own = max(self._latest_own, *(row.at for row in written))

    def room_time(self, seconds: float) -> int:
        """Return the room's time, given the cabinet's. It is later than every row."""
        now = round(seconds * 1000)
        self._ahead = max(self._ahead, max(self.contest.latest, self._latest_own) + 1 - now)
        return now + self._ahead


def _written(before: Keyed, rows: Keyed, books: Books) -> list[ContestRow] | None:
    """Return the rows that are new or rewritten in this event, or None if more has changed.

    It compares by position, which is far quicker than looking up each of an evening's rows.
    """
    if len(rows) < len(before) or any(map(ne, before, rows)):
        return None
    rewritten = compress(rows.items(), map(ne, before.values(), rows.values()))
    changed = [*rewritten, *islice(rows.items(), len(before), None)]
    current = None, books.changes.new_events
    plain = all(key[0] in current and type(row) is not Forgetting for key, row in changed)
    return [row for _key, row in changed] if plain else None


def _sharing_texts(row: ContestRow) -> ContestRow:
    """Return the row, whose repeated texts are now shared. That halves the memory of a go."""
    if isinstance(row, GuestGo):
        for field in ("guest", "game", "cabinet"):
            force_setattr(row, field, intern(getattr(row, field)))
    return row
