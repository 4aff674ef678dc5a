"""The SQL for moves: a row for each bet at each throw, and for each revealed pick.

Only the export reads them. They are never in the books, and the oldest make way for new ones.
"""

from collections.abc import Iterable
from sqlite3 import Connection

from msgspec.structs import astuple

from kiosk.storage.rows import Numbered

KEPT = 100_000
"""The most moves in the store."""
LONGEST_TEXT = 40
"""The most characters that are kept of each of a move's texts."""
_LARGEST = 2**63 - 1
"""SQLite's largest integer."""

SCHEMA = """
CREATE TABLE moves (
    arrival INTEGER PRIMARY KEY, event INTEGER NOT NULL, match INTEGER NOT NULL, throw INTEGER,
    game TEXT, round INTEGER, seat INTEGER, computer INTEGER, choice TEXT, stake INTEGER,
    opponent INTEGER, result TEXT, won INTEGER, score INTEGER, die_1 INTEGER, die_2 INTEGER
);
"""


def write(db: Connection, moves: Iterable[Numbered], first_event: int) -> None:
    """Add the moves, and delete the oldest of those beyond `KEPT`."""
    for event, match, throw, move in moves:
        *fields, dice = astuple(move)
        values = first_event + event, match, throw, *fields, *(*dice, None, None)[:2]
        insert = f"INSERT INTO moves VALUES (NULL{', ?' * len(values)})"
        arrival = db.execute(insert, [*map(_storable, values)]).lastrowid or 0
        db.execute("DELETE FROM moves WHERE arrival <= ?", (arrival - KEPT,))


def _storable(value: object) -> int | str | None:
    """Return a value in a form that SQLite cannot refuse, and that has a bounded size."""
    if isinstance(value, int):
        return max(-_LARGEST, min(value, _LARGEST))
    return None if value is None else str(value)[:LONGEST_TEXT].encode(errors="replace").decode()


def any_kept(db: Connection) -> bool:
    """Return whether the store has a move."""
    return bool(db.execute("SELECT 1 FROM moves LIMIT 1").fetchone())
