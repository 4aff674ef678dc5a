"""The SQL for the rows of the contest, each of which is stored as JSON."""

from sqlite3 import Connection

from msgspec import DecodeError, json

from kiosk.storage.contest_rows import ContestRow, Forgetting, Guest, GuestGo, Keyed, Scoring

SCHEMA = """
CREATE TABLE contest (event INTEGER, id TEXT, row TEXT NOT NULL, PRIMARY KEY (event, id))
WITHOUT ROWID;
"""
_LASTING = 0
"""The event number under which lasting rows are stored."""
_IS_FORGETTING = """row LIKE '{"type":"forgetting"%'"""

_decoder: json.Decoder[ContestRow] = json.Decoder(ContestRow)


def read(db: Connection, event: int, known: Keyed | None = None) -> Keyed:
    """Return the lasting rows and an event's own. Any that are `known` are reused, to save memory.

    Other events' `Forgetting`s come too, so that the room's clock is never put back before one.
    """
    query = f"SELECT event, row FROM contest WHERE event IN ({_LASTING}, ?) OR {_IS_FORGETTING}"
    rows: dict[tuple[int | None, str], ContestRow] = {}
    for number, text in db.execute(query, (event,)):
        row, offset = _decoder.decode(text), number - 1 if number else None
        if known and (old := known.get((offset, row.id))) and old == row:
            row = old
        rows[offset, row.id] = row
    return rows


def write(db: Connection, rows: Keyed, first_event: int) -> None:
    """Add or replace the rows, and delete those that a `Forgetting` among them covers."""
    for (offset, row_id), row in rows.items():
        event = _LASTING if offset is None else first_event + offset
        if isinstance(row, Forgetting):
            _forget(db, row, event)
        text = json.encode(row).decode()
        db.execute("INSERT OR REPLACE INTO contest VALUES (?, ?, ?)", (event, row_id, text))


def _forget(db: Connection, order: Forgetting, event: int) -> None:
    """Delete the rows that an order covers, and the goes of other events that lose their guest.

    Other events' times say nothing, as the room's clock does not run on from them.
    """
    rows: dict[tuple[int, str], ContestRow | None] = {}
    for number, row_id, text in db.execute("SELECT event, id, row FROM contest").fetchall():
        try:
            rows[number, row_id] = _decoder.decode(text)
        except (DecodeError, TypeError):  # Nothing else reads an old event, and it may be a go.
            rows[number, row_id] = None
    guests = {row.id for row in rows.values() if isinstance(row, Guest) and not order.covers(row)}

    def is_kept(number: int, row: ContestRow | None) -> bool:
        if row and (number in (_LASTING, event) or isinstance(row, Forgetting | Scoring)):
            return not order.covers(row)
        has_guest = isinstance(row, GuestGo) and row.guest in guests
        return bool(row and has_guest and row.cabinet not in order.cabinets)

    forgotten = [key for key, row in rows.items() if not is_kept(key[0], row)]
    db.executemany("DELETE FROM contest WHERE event = ? AND id = ?", forgotten)
