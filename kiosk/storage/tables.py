"""The store's schema, and the SQL that reads and writes it. Some tables have their own module."""

from collections.abc import Iterator
from sqlite3 import Connection

from msgspec import convert, json
from msgspec.structs import replace

from kiosk.storage import contest_table, moves, phone_tables, row_tables
from kiosk.storage.books import Books, Ledger
from kiosk.storage.changes import Changes, Choice, Score
from kiosk.storage.contest_rows import forgettings
from kiosk.storage.errors import Damaged, NewerVersion

VERSION = 4
ALL_TIME = 0
"""The event number under which the counts of all events are added up."""

_FILE = -1
"""The special event number under which the store's count of writes is kept."""
SCORES_READ = 50
"""How many scores of each table are read, for each starting bank.

The spare ones fill the gap if one is removed.
"""
_LAST_VERSION = 1000
"""A version number above this is taken for damage, and not for a later release."""
_ADD = (
    "INSERT INTO counts VALUES (?, ?, ?, ?)"
    " ON CONFLICT (event, measure, name) DO UPDATE SET amount = amount + excluded.amount"
)

_SCHEMA = f"""
CREATE TABLE booth (event INTEGER NOT NULL, controls TEXT NOT NULL, checkpoint BLOB, batch BLOB);
INSERT INTO booth VALUES (1, '{{}}', NULL, NULL);
CREATE TABLE counts (
    event INTEGER, measure TEXT, name TEXT, amount INTEGER NOT NULL,
    PRIMARY KEY (event, measure, name)
) WITHOUT ROWID;
CREATE TABLE scores (
    arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, event INTEGER NOT NULL,
    game TEXT NOT NULL, amount INTEGER NOT NULL, initials TEXT NOT NULL, start INTEGER NOT NULL
);
CREATE INDEX best_ever ON scores (game, start, amount DESC);
CREATE INDEX best_of_event ON scores (event, game, start, amount DESC);
CREATE TABLE choices (key TEXT PRIMARY KEY, choice TEXT NOT NULL) WITHOUT ROWID;
{row_tables.SCHEMA}
{moves.SCHEMA}
{contest_table.SCHEMA}
{phone_tables.SCHEMA}
PRAGMA user_version = {VERSION};
"""


def create(db: Connection) -> None:
    """Create the tables in an empty database."""
    db.executescript(_SCHEMA)


def version(db: Connection) -> int:
    """Return the version number in the file's header."""
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def is_old(db: Connection) -> bool:
    """Return whether an earlier version wrote the store, so that it needs an upgrade."""
    return 0 < version(db) < VERSION


def check_version(db: Connection) -> None:
    """Raise `NewerVersion` or `Damaged` unless this version or an earlier one wrote the store."""
    number = version(db)
    if not 0 < number <= _LAST_VERSION:
        raise Damaged("the file holds no records")
    if number > VERSION:
        raise NewerVersion("a newer version of the kiosk wrote them. Upgrade this one")


def progress(db: Connection) -> tuple[float, float]:
    """Return the count of writes and the sum of all counts. Both grow as a store is used.

    Comparing these tells which of two files is later. Version 1.0.0 did not count its writes.
    """
    query = "SELECT total(amount) FROM counts WHERE event = ?"
    writes, counted = (db.execute(query, (event,)).fetchone()[0] for event in (_FILE, ALL_TIME))
    return writes, counted


def check_every_page(db: Connection) -> None:
    """Raise unless the whole file passes SQLite's integrity check and its books can be read."""
    [(verdict,)] = db.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise Damaged(verdict)
    read_books(db)


def check_writable(db: Connection) -> None:
    """Raise if the file is read-only, which SQLite reports only at a write."""
    db.execute("UPDATE booth SET event = event WHERE 0")


def read_books(db: Connection, *, with_contest: bool = True) -> Books:
    """Read what screens show: the current event, all time, and the totals of every event's rows."""
    booth = db.execute("SELECT event, controls, checkpoint FROM booth").fetchall()
    [(event, controls, checkpoint)] = convert(booth, tuple[tuple[int, str, bytes | None]])
    stored = convert(db.execute("SELECT choice FROM choices").fetchall(), list[tuple[str]])
    choices = [json.decode(text, type=Choice) for (text,) in stored]
    json.decode(controls, type=dict[str, str])  # Detect damage here, and not during play.
    changes = replace(
        _counts_and_scores(db, event),
        rows=row_tables.read(db, event),
        phones=phone_tables.phones(db) or None,
        receipts=phone_tables.receipts(db),
        contest=contest_table.read(db, event) if with_contest else {},
        choices={choice.key: choice for choice in choices},
        columns={"controls": controls, "checkpoint": checkpoint},
        writes=int(progress(db)[0]),
    )
    return Books(changes)


def read_event(db: Connection, event: int) -> Ledger:
    """Read any event's counts and scores. Its credits, goes and prizes come from `read_books`."""
    return Books(_counts_and_scores(db, event)).event


def _counts_and_scores(db: Connection, event: int) -> Changes:
    own, ever = _counts(db, event), _counts(db, ALL_TIME)
    counts = {(event - 1, *key): amount for key, amount in own.items()}
    # Sum all other events under -1. Their sum can be non-zero even if the all-time count is 0.
    for key in ever | own:
        counts[-1, *key] = ever.get(key, 0) - own.get(key, 0)
    scores = {row[2]: (row[1] - 1, Score(*row[2:])) for row in sorted(_best_scores(db, event))}
    return Changes(new_events=event - 1, counts=counts, scores=scores)


def _counts(db: Connection, event: int) -> dict[tuple[str, str], int]:
    query = "SELECT measure, name, amount FROM counts WHERE event = ? AND amount != 0"
    rows = convert(db.execute(query, (event,)).fetchall(), list[tuple[str, str, int]])
    return {(measure, name): amount for measure, name, amount in rows}


def _best_scores(db: Connection, event: int) -> set[tuple[int, int, str, str, int, str, int]]:
    rows = []
    for game, start in _games_and_banks(db):
        for of_event in ("", "AND event = :event"):
            rows += db.execute(
                "SELECT arrival, event, id, game, amount, initials, start FROM scores"
                f" WHERE game = :game AND start = :start {of_event}"
                f" ORDER BY amount DESC, arrival LIMIT {SCORES_READ}",
                {"game": game, "start": start, "event": event},
            ).fetchall()
    return convert(rows, set[tuple[int, int, str, str, int, str, int]])


def _games_and_banks(db: Connection) -> Iterator[tuple[str, int]]:
    """Yield each game with each starting bank that it has scores from."""
    game, next_bank = "", "SELECT min(start) FROM scores WHERE game = ? AND start > ?"
    # Seek each in the index, because SELECT DISTINCT may read every score.
    while game := db.execute("SELECT min(game) FROM scores WHERE game > ?", (game,)).fetchone()[0]:
        start = -1
        while (start := db.execute(next_bank, (game, start)).fetchone()[0]) is not None:
            yield game, start


def write(db: Connection, changes: Changes, batch: bytes | None = None) -> None:
    """Apply the changes in one transaction.

    `batch` is a unique id that makes a retry safe: the write is skipped if the last one had the
    same id. A write without one does not add to the count of writes.
    """
    with db:
        db.execute("BEGIN IMMEDIATE")
        booth = db.execute("SELECT event, batch FROM booth").fetchall()
        [(first, last_batch)] = convert(booth, tuple[tuple[int, bytes | None]])
        if batch and batch == last_batch:
            return
        db.execute("UPDATE booth SET batch = ?, event = ?", (batch, first + changes.new_events))
        count_writes(db, max(1, changes.writes) if batch else 0)
        for (event, *key), amount in changes.counts.items():
            db.executemany(_ADD, [(first + event, *key, amount), (ALL_TIME, *key, amount)])
        db.executemany("DELETE FROM scores WHERE id = ?", [(each,) for each in changes.removed])
        db.executemany(
            "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET initials = excluded.initials",
            [
                (s.id, first + at, s.game, s.amount, s.initials, s.start)
                for at, s in changes.scores.values()
            ],
        )
        for row in changes.rows.values():
            row_tables.write(db, row.shifted(first - 1))
        moves.write(db, changes.moves, first)
        contest_table.write(db, changes.contest, first)
        phone_tables.write(db, changes)
        if forgettings(changes.contest):  # An answer to a phone can have a guest's name in it.
            db.execute("UPDATE receipts SET text = ''")
        for setting, choice in changes.choices.items():
            db.execute("DELETE FROM choices WHERE key = ?", (setting,))
            if choice:
                db.execute(
                    "INSERT INTO choices VALUES (?, ?)", (setting, json.encode(choice).decode())
                )
        for column, value in changes.columns.items():
            db.execute(f"UPDATE booth SET {column} = ?", (value,))


def count_writes(db: Connection, writes: int) -> None:
    """Add to the count of writes, which `progress` reads."""
    db.execute(_ADD, (_FILE, "writes", "", writes))
