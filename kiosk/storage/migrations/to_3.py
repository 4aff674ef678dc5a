"""Schema 2 to 3: a table for the guests' contest."""

from sqlite3 import Connection

_TABLE = """
CREATE TABLE contest (event INTEGER, id TEXT, row TEXT NOT NULL, PRIMARY KEY (event, id))
WITHOUT ROWID;
"""


def upgrade(db: Connection) -> None:
    """Add the table."""
    db.execute(_TABLE)
