"""`Contest`: the rows of every cabinet, merged."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple

from kiosk.contest.ids import BADGE
from kiosk.contest.standings import Counting, Standing, Total, ranked, total
from kiosk.settings.schema import Settings
from kiosk.storage.contest_rows import (
    Card,
    ContestRow,
    Final,
    Forgetting,
    Guest,
    GuestGo,
    Scoring,
    StillPlaying,
)

_Added = tuple[Sequence[GuestGo], Total | None]
"""A guest's goes, and their total if they are in the standings."""


class _Table(NamedTuple):
    """The last standings that were worked out, with what they were worked out from."""

    goes: Mapping[str, Sequence[GuestGo]]
    rules: tuple[Counting, float] | None
    """The counting and the closing time."""
    totals: dict[str, _Added]
    standings: tuple[Standing, ...]


class Contest:
    """The guests and their goes in this event. It never changes: `after` returns a new one."""

    def __init__(self) -> None:
        self.latest = 0
        """The room's time when the latest row was written."""
        self.forgettings: tuple[Forgetting, ...] = ()
        self._goes: dict[str, dict[str, GuestGo]] = {}
        """Goes by their guest's id and their own, so that adding one copies little."""
        self._still_playing: dict[str, StillPlaying] = {}
        self._others: dict[str, ContestRow] = {}

        # A contest starts with what an earlier one has worked out, so that a go costs little.
        self._scored: Mapping[str, Sequence[GuestGo]] = {}
        """The last `goes`."""
        self._stale: set[str] = set()
        """The ids of the guests whose rows or goes have changed since.

        It is read before `_scored` and written after it, as a report's thread may work out `goes`.
        """
        self._merging: set[str] = set()
        """The ids of those who have been in a merge, and whose goes may belong to another."""
        self._table = _Table({}, None, {}, ())

    def after(self, rows: Iterable[ContestRow], less: Collection[ContestRow] = ()) -> "Contest":
        """Return the contest without the rows in `less`, and then with these rows too.

        Repeating a row changes nothing. A `Forgetting` cannot be taken out, and taking out another
        row does not bring back one that it replaced.
        """
        if not (rows := list(rows)) and not less:
            return self
        new = Contest()
        new.latest = max(self.latest, max((row.at for row in rows), default=0))
        orders = {row for row in rows if isinstance(row, Forgetting)} - {*self.forgettings}
        new.forgettings = (*self.forgettings, *orders)
        if orders:
            rows = [*{*self.rows()}.difference(less), *rows]
        else:
            new._goes, new._others = dict(self._goes), dict(self._others)
            new._still_playing = dict(self._still_playing)
            new._stale, new._merging = set(self._stale), set(self._merging)
            new._scored, new._table = self._scored, self._table
        for order in new.forgettings:
            rows = [row for row in rows if not order.covers(row)]
        copied: set[str] = set()
        for row in less:
            if (table := new._table_for(row, copied)).get(row.id) == row:
                del table[row.id]
        for row in rows:
            table = new._table_for(row, copied)
            if row.id not in table or row.order > table[row.id].order:
                table[row.id] = row
        new._stale |= copied
        return new

    def _table_for(self, row: ContestRow, copied: set[str]) -> dict[str, Any]:
        """Return where a row belongs. A guest's goes are first copied, unless they have been."""
        if isinstance(row, StillPlaying):
            return self._still_playing
        if not isinstance(row, GuestGo):
            self._stale.add(row.id)
            if isinstance(row, Guest) and row.same_as:
                self._merging |= {row.id, row.same_as}
            return self._others
        if row.guest not in copied:
            copied.add(row.guest)
            self._goes[row.guest] = dict(self._goes.get(row.guest, {}))
        return self._goes[row.guest]

    def rows(self) -> Iterator[ContestRow]:
        """Yield every row that has not been replaced or forgotten."""
        tables: list[Mapping[str, ContestRow]] = [self._others, self._still_playing]
        return chain(*(table.values() for table in (*tables, *self._goes.values())))

    def guest(self, guest_id: str) -> Guest | None:
        """Return the guest with this id or, after a merge, the one that they now are."""
        seen: list[Guest] = []
        while isinstance(row := self._others.get(guest_id), Guest):
            if row in seen:  # Two cabinets have merged them, each the other way round.
                return min(seen[seen.index(row) :], key=lambda guest: guest.id)
            if not row.same_as:
                return row
            seen.append(row)
            guest_id = row.same_as
        return seen[-1] if seen else None

    def merged_through(self, guest_id: str) -> list[Guest]:
        """Return the row with this id, and then each that it has been merged into."""
        rows: list[Guest] = []
        while isinstance(row := self._others.get(guest_id), Guest) and row not in rows:
            rows.append(row)
            guest_id = row.same_as
        return rows

    def name_of(self, guest_id: str) -> str:
        """Return a guest's name, or "" if they are hidden or have been forgotten."""
        guest = self.guest(guest_id)
        return guest.name if guest and not guest.hidden else ""

    def holder(self, card_id: str) -> Guest | None:
        """Return the guest whose card or badge this is."""
        card = self._others.get(card_id)
        wearer = self.guest(card_id.removeprefix(BADGE))
        return wearer or (self.guest(card.guest) if isinstance(card, Card) else None)

    @cached_property
    def guests(self) -> Sequence[Guest]:
        """Every guest, hidden or not, less those who have been merged into another."""
        rows = (row for row in self._others.values() if isinstance(row, Guest))
        return [row for row in rows if not row.same_as or self.guest(row.id) is row]

    @cached_property
    def unusual_letters(self) -> frozenset[str]:
        """The characters beyond ASCII in the guests' names, and in those names' capitals."""
        names = "".join(guest.name for guest in self.guests if not guest.name.isascii())
        return frozenset(char for char in names + names.upper() if not char.isascii())

    @cached_property
    def goes(self) -> Mapping[str, Sequence[GuestGo]]:
        """The goes with a result, by the id of one of the `guests`. None has an empty list."""
        if not any(each in self._goes or each in self._merging for each in self._stale):
            return self._scored
        stale, goes = sorted(self._stale | self._merging), dict(self._scored)
        for guest_id in stale:
            goes.pop(guest_id, None)
        for guest_id in stale:
            scored = [go for go in self._goes.get(guest_id, {}).values() if go.points is not None]
            if scored and (guest := self.guest(guest_id)):
                goes[guest.id] = [*goes.get(guest.id, ()), *scored]
        self._scored = goes
        self._stale = set()
        return goes

    @property
    def final(self) -> Final | None:
        """The final, once the standings have been closed."""
        row = self._others.get("final")
        return row if isinstance(row, Final) and row.closed else None

    @property
    def still_playing(self) -> Sequence[StillPlaying]:
        """Each cabinet's row about its goes that were under way at the closing."""
        final = self.final
        return [row for row in self._still_playing.values() if final and row.closed == final.closed]

    def counting(self, settings: Settings) -> Counting:
        """Return which goes count: as the operator has chosen, or else as the settings say."""
        chosen = self._others.get("scoring")
        source = chosen if isinstance(chosen, Scoring) else settings.guests
        return Counting(min(source.best, source.goes), source.goes)

    def standings(self, settings: Settings) -> tuple[Standing, ...]:
        """Return a row for each guest who has had a go and is not hidden, best first.

        They are scaled to the largest starting bank of a go that counts.
        """
        final, last, goes = self.final, self._table, self.goes
        counting, closed = rules = self.counting(settings), final.closed if final else math.inf
        if last.goes is goes and last.rules == rules:
            return last.standings
        known, totals = last.totals if last.rules == rules else {}, {}
        bank = last.standings[0].bank if last.standings else 0
        for guest_id, own in goes.items():  # Only those whose goes have changed are added up.
            if not (added := known.get(guest_id)) or added[0] is not own:
                guest, in_time = self.guest(guest_id), (go for go in own if go.began <= closed)
                row = total(guest, in_time, counting, bank) if guest and not guest.hidden else None
                added = own, row
            totals[guest_id] = added
        largest = max((each.own_bank for _own, each in totals.values() if each), default=0)
        if largest != bank:
            totals = {
                guest_id: (own, each and total(each.guest, each.goes, counting, largest))
                for guest_id, (own, each) in totals.items()
            }
        standings = ranked(each for _own, each in totals.values() if each)
        self._table = _Table(goes, rules, totals, standings)
        return standings

    def scaled_to(self, settings: Settings) -> int:
        """Return the starting bank to which the standings are scaled, or 0 if there is no need."""
        standings = self.standings(settings)
        return standings[0].bank if standings and len(self._banks) > 1 else 0

    @cached_property
    def _banks(self) -> set[int]:
        return {go.start for own in self.goes.values() for go in own if go.start}


NO_CONTEST = Contest()
