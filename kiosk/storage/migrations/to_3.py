"""Schema 2 to 3: tables for the guests' contest, the paired phones and their receipts."""

from sqlite3 import Connection

_TABLE = """
CREATE TABLE contest (event INTEGER, id TEXT, row TEXT NOT NULL, PRIMARY KEY (event, id))
WITHOUT ROWID;
"""
_PHONES = "CREATE TABLE phones (arrival INTEGER PRIMARY KEY, hash TEXT NOT NULL);"
_RECEIPTS = """
CREATE TABLE receipts (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL, done INTEGER NOT NULL, text TEXT NOT NULL
);
"""


def upgrade(db: Connection) -> None:
    """Add the tables."""
    for table in (_TABLE, _PHONES, _RECEIPTS):
        db.execute(table)
