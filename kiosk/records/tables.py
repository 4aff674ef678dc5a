"""The store's tables, and all the SQL that reads and writes them."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from sqlite3 import Connection, connect
from typing import Any

import msgspec

from kiosk.records.books import RESERVE, Books, Ledger
from kiosk.records.changes import Change, Count
from kiosk.records.entries import Checkpoint, Choice, Mapped, NewEvent, Score, Unchoose, Unscore
from kiosk.records.errors import Damaged, Newer

VERSION = 1
ALL_TIME = 0
"""The event number under which the counts of all events are added up."""

_FILE = -1
"""The event number of the count of writes, which belongs to the file and not to any event."""
_LAST_VERSION = 1000

_SCHEMA = f"""
CREATE TABLE booth (event INTEGER NOT NULL, controls TEXT NOT NULL, checkpoint BLOB, batch BLOB);
INSERT INTO booth VALUES (1, '{{}}', NULL, NULL);
CREATE TABLE counts (
    event INTEGER, measure TEXT, name TEXT, amount INTEGER NOT NULL,
    PRIMARY KEY (event, measure, name)
) WITHOUT ROWID;
CREATE TABLE scores (
    arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, event INTEGER NOT NULL,
    game TEXT NOT NULL, amount INTEGER NOT NULL, initials TEXT NOT NULL
);
CREATE INDEX best_ever ON scores (game, amount DESC);
CREATE INDEX best_of_event ON scores (event, game, amount DESC);
CREATE TABLE choices (key TEXT PRIMARY KEY, choice TEXT NOT NULL) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
"""


def create(db: Connection) -> None:
    db.executescript(_SCHEMA)


def check_version(db: Connection) -> None:
    """Passes a store of this version, even one whose version number has been damaged."""
    version = _version(db)
    if version == VERSION:
        return
    one_bit_off = ((version ^ VERSION) & 0xFFFF_FFFF).bit_count() == 1
    could_be_newer = VERSION < version <= _LAST_VERSION
    if (one_bit_off or not could_be_newer) and _has_our_tables(db):
        return
    if version > VERSION:
        raise Newer("a newer version of the kiosk wrote them. Upgrade this one")
    raise Damaged("the file holds no records")


def version_is_damaged(db: Connection) -> bool:
    """For a store that has passed `check_version`."""
    return _version(db) != VERSION


def set_version(db: Connection) -> None:
    db.execute(f"PRAGMA user_version = {VERSION}")


def _version(db: Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _has_our_tables(db: Connection) -> bool:
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(connect(":memory:")) as ours:
        create(ours)
        return ours.execute(query).fetchall() == db.execute(query).fetchall()


def progress(db: Connection) -> tuple[float, float]:
    """Of two states of one store, the later has the greater progress.

    It is the count of writes and then, since version 1.0.0 kept none, the sum of all counts.
    """
    query = "SELECT total(amount) FROM counts WHERE event = ?"
    writes, counted = (db.execute(query, (event,)).fetchone()[0] for event in (_FILE, ALL_TIME))
    return writes, counted


def check_every_page(db: Connection) -> None:
    [(verdict,)] = db.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise Damaged(verdict)


def check_writable(db: Connection) -> None:
    """SQLite opens a read-only file without complaint, and objects only to a write."""
    db.execute("UPDATE booth SET event = event WHERE 0")


def read_books(db: Connection) -> Books:
    """Reads only what the screens show, by index, so the store's size makes no difference."""
    event = _booth(db, "event", int)
    choices = (_decode(text, Choice) for (text,) in db.execute("SELECT choice FROM choices"))
    return Books(
        event,
        read_ledger(db, event),
        read_ledger(db, ALL_TIME),
        {choice.key: choice for choice in choices},
        _decode(_booth(db, "controls", str), dict[str, str]),
    )


def read_ledger(db: Connection, event: int) -> Ledger:
    counts: dict[str, dict[str, int]] = {}
    rows = db.execute(
        "SELECT measure, name, amount FROM counts WHERE event = ? AND amount != 0", (event,)
    )
    for measure, name, amount in msgspec.convert(rows.fetchall(), list[tuple[str, str, int]]):
        counts.setdefault(measure, {})[name] = amount
    scores = {game: best for game in _scored_games(db) if (best := _best(db, event, game))}
    return Ledger(counts, scores)


def read_checkpoint(db: Connection) -> bytes | None:
    checkpoint: bytes | None = _booth(db, "checkpoint", bytes | None)
    return checkpoint


def write(
    db: Connection, changes: Iterable[Change], batch: bytes | None = None, *, counted: bool = True
) -> None:
    """One transaction. A named batch counts once, even if it is sent again after an error."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        if batch and batch == _booth(db, "batch", bytes | None):
            return
        db.execute("UPDATE booth SET batch = ?", (batch,))
        db.execute(
            "INSERT INTO counts VALUES (?, 'writes', '', ?)"
            " ON CONFLICT (event, measure, name) DO UPDATE SET amount = amount + excluded.amount",
            (_FILE, int(counted)),
        )
        for change in changes:
            db.execute(*_statement(change))


def _statement(change: Change) -> tuple[str, tuple[object, ...]]:
    match change:
        case Count(measure, name, amount):
            return (
                "INSERT INTO counts VALUES ((SELECT event FROM booth), ?, ?, ?), (?, ?, ?, ?)"
                " ON CONFLICT (event, measure, name)"
                " DO UPDATE SET amount = amount + excluded.amount",
                (measure, name, amount, ALL_TIME, measure, name, amount),
            )
        case Score(id, game, amount, initials):
            return (
                "INSERT INTO scores VALUES (NULL, ?, (SELECT event FROM booth), ?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET initials = excluded.initials",
                (id, game, amount, initials),
            )
        case Unscore(id):
            return "DELETE FROM scores WHERE id = ?", (id,)
        case NewEvent():
            return "UPDATE booth SET event = event + 1", ()
        case Choice(key):
            return "REPLACE INTO choices VALUES (?, ?)", (key, _encode(change))
        case Unchoose(key):
            return "DELETE FROM choices WHERE key = ?", (key,)
        case Mapped(controls):
            return "UPDATE booth SET controls = ?", (_encode(controls),)
        case Checkpoint(state):
            return "UPDATE booth SET checkpoint = ?", (state,)


def _booth(db: Connection, column: str, kind: Any) -> Any:
    rows = db.execute(f"SELECT {column} FROM booth").fetchall()
    return msgspec.convert(rows, tuple[tuple[kind]])[0][0]


def _scored_games(db: Connection) -> Iterator[str]:
    """Hops through the index, where SELECT DISTINCT may read every score."""
    game = ""
    while game := db.execute("SELECT min(game) FROM scores WHERE game > ?", (game,)).fetchone()[0]:
        yield game


def _best(db: Connection, event: int, game: str) -> tuple[Score, ...]:
    of_event = "" if event == ALL_TIME else "AND event = :event"
    rows = db.execute(
        f"SELECT id, game, amount, initials FROM scores WHERE game = :game {of_event}"
        " ORDER BY amount DESC, arrival LIMIT :most",
        {"game": game, "event": event, "most": RESERVE},
    )
    checked = msgspec.convert(rows.fetchall(), list[tuple[str, str, int, str]])
    return tuple(Score(*row) for row in checked)


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _decode(text: object, kind: Any) -> Any:
    return msgspec.json.decode(msgspec.convert(text, str), type=kind)
