"""The SQL for the paired phones, and for the receipts of their latest requests."""

from sqlite3 import Connection

from msgspec import convert

from kiosk.storage.changes import MOST_RECEIPTS, Changes, Receipt

SCHEMA = """
CREATE TABLE phones (arrival INTEGER PRIMARY KEY, hash TEXT NOT NULL);
CREATE TABLE receipts (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL, done INTEGER NOT NULL, text TEXT NOT NULL
);
"""


def phones(db: Connection) -> tuple[str, ...]:
    """Return the hash of each paired phone's key, oldest first."""
    rows = db.execute("SELECT hash FROM phones ORDER BY arrival")
    return convert([each for (each,) in rows], tuple[str, ...])


def receipts(db: Connection) -> tuple[Receipt, ...]:
    """Return the receipts, oldest first."""
    rows = db.execute("SELECT number, id, done, text FROM receipts ORDER BY number").fetchall()
    return convert(rows, tuple[Receipt, ...], strict=False)


def write(db: Connection, changes: Changes) -> None:
    """Store any new list of phones and any receipts, and delete the receipts that are too old."""
    if changes.phones is not None:
        db.execute("DELETE FROM phones")
        db.executemany("INSERT INTO phones VALUES (?, ?)", enumerate(changes.phones))
    if new := changes.receipts:
        db.executemany("INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?)", new)
        db.execute("DELETE FROM receipts WHERE number <= ?", (new[-1].number - MOST_RECEIPTS,))
