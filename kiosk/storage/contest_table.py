"""The SQL for the rows of the contest, each of which is stored as JSON."""

from sqlite3 import Connection

from msgspec import json

from kiosk.storage.contest_rows import ContestRow, Forgetting, Keyed

SCHEMA = """
CREATE TABLE contest (event INTEGER, id TEXT, row TEXT NOT NULL, PRIMARY KEY (event, id))
WITHOUT ROWID;
"""
_LASTING = 0
"""The event number under which lasting rows are stored."""
_OTHER_EVENTS = f"event NOT IN ({_LASTING}, ?)"
_IS_FORGETTING = """row LIKE '{"type":"forgetting"%'"""

_decoder: json.Decoder[ContestRow] = json.Decoder(ContestRow)


def read(db: Connection, event: int) -> Keyed:
    """Return the lasting rows and an event's own.

    Other events' `Forgetting`s come too, so that the room's clock is never put back before one.
    """
    query = f"SELECT event, row FROM contest WHERE NOT {_OTHER_EVENTS} OR {_IS_FORGETTING}"
    found = ((number, _decoder.decode(text)) for number, text in db.execute(query, (event,)))
    return {(number - 1 if number else None, row.id): row for number, row in found}


def write(db: Connection, rows: Keyed, first_event: int) -> None:
    """Add or replace the rows, and delete those that a `Forgetting` among them covers."""
    for (offset, row_id), row in rows.items():
        event = _LASTING if offset is None else first_event + offset
        if isinstance(row, Forgetting):
            db.execute(
                f"DELETE FROM contest WHERE {_OTHER_EVENTS} AND NOT {_IS_FORGETTING}", (event,)
            )
            covered = [(each.id,) for each in read(db, event).values() if row.covers(each)]
            db.executemany("DELETE FROM contest WHERE id = ?", covered)
        text = json.encode(row).decode()
        db.execute("INSERT OR REPLACE INTO contest VALUES (?, ?, ?)", (event, row_id, text))
