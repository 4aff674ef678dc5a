"""The records as screens read them: counts, rows and high scores, by event and for all time."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from kiosk.storage.changes import NOTHING, Changes, Choice, Score
from kiosk.storage.contest_rows import ContestRow, Forgetting
from kiosk.storage.rows import Credit, Go, Prize, Row

PLACES = 10
"""The length of a high-score table."""


def place_of(amount: int, amounts: Iterable[int]) -> int:
    """Return a score's place among these, from 1. Equal scores share a place, as in 1, 1, 3."""
    return 1 + sum(other > amount for other in amounts)


def ranked(scores: Sequence[Score], bank: int = 0) -> tuple[Score, ...]:
    """Return the scores, best first, scaled to this starting bank or else to their largest."""
    bank = bank or max((score.start for score in scores), default=0)
    return tuple(sorted((it.scaled_to(bank) for it in scores), key=lambda score: -score.amount))


class Measure(NamedTuple):
    """Something that is counted, such as games played. It has a separate count for each name."""

    key: str
    """Its name in the database, which must never change."""

    urgent: bool = False
    """Whether a count is written to the backup copy at once, so that recovery cannot lose it."""

    def add(self, name: str = "", amount: int = 1) -> Changes:
        """Return the change that adds to one of its counts."""
        return Changes(counts={(0, self.key, name): amount}, urgent=self.urgent)


class RowCount(NamedTuple):
    """A count that is worked out from a table's rows. Look it up in a ledger like a `Measure`."""

    table: type[Row]
    name_of: Callable[[Any], str | None]
    """Returns the name to count a row under, or None to leave it out."""


class Rows:
    """The credits, goes and prizes of one event or, if `event` is None, of all time."""

    def __init__(self, rows: Iterable[Row] = (), event: int | None = None) -> None:
        self.event = event
        self._tables = defaultdict[type[Row], list[Any]](list)
        self._counts: dict[RowCount, Counter[str]] = {}
        for row in rows:
            if event in (None, row.event) or (isinstance(row, Credit) and row.closed == event):
                self._tables[type(row)].append(row)

    @property
    def credits(self) -> Sequence[Credit]:
        """The credits that were added in the event, and earlier ones that were closed in it."""
        return self._tables[Credit]

    @property
    def goes(self) -> Sequence[Go]:
        return self._tables[Go]

    @property
    def prizes(self) -> Sequence[Prize]:
        return self._tables[Prize]

    def count(self, what: RowCount) -> Counter[str]:
        """Return the number of rows under each name."""
        if what not in self._counts:
            counts = Counter[str]()
            for row in self._tables[what.table]:
                if (name := what.name_of(row)) is not None:
                    counts[name] += row.count
            self._counts[what] = counts
        return self._counts[what]


class Ledger(Struct, frozen=True):
    """The counts, scores and rows of one event, or of all time."""

    counts: Mapping[str, Counter[str]]
    scores: tuple[Score, ...]
    """The scores of every game, as `ranked` gives them. Of equal ones, the earlier comes first."""

    rows: Rows = Rows()

    def __getitem__(self, measure: Measure | RowCount) -> Counter[str]:
        """Return a measure's counts by name, as in `ledger[GAMES]["craps"]`."""
        if isinstance(measure, RowCount):
            return +self.rows.count(measure)
        return +self.counts[measure.key] if measure.key in self.counts else Counter()

    def top(self, game: str) -> tuple[Score, ...]:
        """Return a game's high-score table."""
        return tuple(score for score in self.scores if score.game == game)[:PLACES]

    def to_beat(self, game: str, bank: int) -> Score | None:
        """Return a game's top score, if it has one, for a player with this starting bank."""
        table = [score for score in self.scores if score.game == game]
        if not any(score.start for score in table) or table[0].start:
            return table[0].scaled_to(bank) if table else None
        # A score with no bank of its own will stand in this one, once the player is in the table.
        largest = max(bank, *(score.start for score in table))
        return replace(ranked(table, largest)[0], start=largest).scaled_to(bank)

    @property
    def bank(self) -> int:
        """The starting bank to which the scores are scaled, or 0 if none has one."""
        return next((score.start for score in self.scores if score.start), 0)

    def scaled_to(self, bank: int) -> "Ledger":
        """Return the ledger with its scores scaled to this starting bank."""
        return self if self.bank in (0, bank) else replace(self, scores=ranked(self.scores, bank))

    def with_scores(self, others: Sequence[Score]) -> "Ledger":
        """Return the ledger with other cabinets' scores too. Of equal ones, its own come first."""
        if not others:
            return self
        own = {score.id for score in self.scores}
        scores = (*self.scores, *(score for score in others if score.id not in own))
        return replace(self, scores=ranked(scores))


class _RowIndex:
    """The rows of the books, grouped on first use.

    `Books` with the same rows share one index, so that changing a count does not rebuild it.
    """

    def __init__(self, rows: Mapping[str, Row]) -> None:
        self.rows = rows
        self._events: dict[int | None, Rows] = {}

    def of_event(self, event: int | None) -> Rows:
        if event not in self._events:
            self._events[event] = Rows(self.rows.values(), event)
        return self._events[event]

    @cached_property
    def waiting(self) -> Sequence[Credit]:
        return [row for row in self.of_event(None).credits if row.state == "waiting"]

    @cached_property
    def in_play(self) -> Sequence[Go]:
        return [row for row in self.of_event(None).goes if row.state in Go.OPEN]


class _SavedGame(Struct):
    """The one field of the saved game that the books read."""

    unshown: bool = False


class Books:
    """The records in memory: a read-only view of `changes` in an empty store, less the moves."""

    def __init__(self, changes: Changes = NOTHING, index: _RowIndex | None = None) -> None:
        self.changes = replace(changes, moves=()) if changes.moves else changes
        self.event_number = changes.new_events + 1
        self._index = index if index and index.rows is changes.rows else _RowIndex(changes.rows)

    def after(self, *changes: Changes) -> "Books":
        """Return the books with these changes made."""
        return Books(sum(changes, self.changes), self._index)

    def put(self, *rows: Row, urgent: bool = True) -> Changes:
        """Return the change that adds these rows to these books, or replaces them by their ids."""
        shifted = {row.id: row.shifted(-self.changes.new_events) for row in rows}
        return Changes(rows=shifted, urgent=urgent and bool(rows))

    @cached_property
    def event(self) -> Ledger:
        """The ledger of the current event."""
        return self.ledger(self.event_number)

    @cached_property
    def all_time(self) -> Ledger:
        """The ledger of all events together."""
        return self.ledger(None)

    @property
    def waiting(self) -> Sequence[Credit]:
        """The credits that are waiting to be played, from any event, oldest first."""
        return self._index.waiting

    @property
    def in_play(self) -> Sequence[Go]:
        """The goes of the game in progress that have not ended."""
        return self._index.in_play

    def credit(self, credit_id: str) -> Credit | None:
        """Return the credit with this id, if it is waiting or in play."""
        row = self.changes.rows.get(credit_id)
        return row if isinstance(row, Credit) else None

    @property
    def contest_rows(self) -> Sequence[ContestRow]:
        """This cabinet's rows of the contest: the lasting ones, and the current event's.

        Every `Forgetting` is among them, for a linked cabinet that has been off since.
        """
        current, rows = (None, self.changes.new_events), self.changes.contest.items()
        return [row for (event, _id), row in rows if event in current or type(row) is Forgetting]

    @property
    def phones(self) -> tuple[str, ...]:
        """The hash of each paired phone's key, oldest first."""
        return self.changes.phones or ()

    @cached_property
    def choices(self) -> Mapping[str, Choice]:
        """The settings chosen in the service menu, by key."""
        return {key: choice for key, choice in self.changes.choices.items() if choice}

    @cached_property
    def controls(self) -> Mapping[str, str]:
        """The USB control that was learned for each button."""
        return json.decode(self.changes.columns.get("controls") or "{}", type=dict[str, str])

    @property
    def checkpoint(self) -> bytes | None:
        """The game in progress, as it was last stored."""
        saved_game = self.changes.columns.get("checkpoint")
        return saved_game if isinstance(saved_game, bytes) else None

    @property
    def counts_unshown(self) -> bool:
        """Whether the counts may include a throw or a pick that the saved game has yet to show."""
        try:
            return json.decode(self.checkpoint or "{}", type=_SavedGame).unshown
        except (DecodeError, UnicodeError):  # The kiosk will drop that game.
            return False

    def ledger(self, number: int | None) -> Ledger:
        """Return the ledger of the event with this number, or of all time.

        For an event that had ended before the books were loaded, it holds only the rows and any
        all-time high scores. Use `tables.read_event` for its counts and other scores.
        """
        counts = defaultdict[str, Counter[str]](Counter)
        for (event, measure, name), amount in self.changes.counts.items():
            if number in (None, event + 1):
                counts[measure][name] += amount
        scores = [it for event, it in self.changes.scores.values() if number in (None, event + 1)]
        return Ledger(dict(counts), ranked(scores), self._index.of_event(number))
