"""The SQL for credits, goes, prizes and results.

The books hold a total in place of the rows that can no longer change, so that memory does not
grow with every go.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from sqlite3 import Connection
from typing import TypeVar

from msgspec import convert
from msgspec.structs import astuple

from kiosk.storage.rows import Credit, Go, Prize, Row

R = TypeVar("R", bound=Row)

LATEST_PRIZES = 10
"""How many of the prizes that have been given are read one by one, for the operator's list."""

_REST_OF_OPEN_BUNDLES = """
    single != '' AND +state = 'played' AND sale IN
    (SELECT sale FROM credits WHERE state IN ('waiting', 'in play'))
"""
"""The played credits whose price would change if another of their bundle were taken back.

The `+` keeps SQLite from reading every played credit, by way of the index of totals.
"""

SCHEMA = """
CREATE TABLE credits (
    arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, event INTEGER NOT NULL,
    seat INTEGER NOT NULL, count INTEGER NOT NULL, hour INTEGER NOT NULL, price TEXT NOT NULL,
    state TEXT NOT NULL, closed INTEGER, sale TEXT NOT NULL, single TEXT NOT NULL
);
CREATE INDEX credit_totals ON credits (state, event, hour, price, closed, count);
CREATE INDEX credit_sales ON credits (sale) WHERE single != '';
CREATE TABLE goes (
    arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, event INTEGER NOT NULL,
    seat INTEGER NOT NULL, count INTEGER NOT NULL, hour INTEGER NOT NULL, game TEXT NOT NULL,
    credit TEXT NOT NULL, price TEXT, state TEXT NOT NULL
);
CREATE INDEX go_totals ON goes (state, event, hour, seat, price, count);
CREATE TABLE prizes (
    arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, event INTEGER NOT NULL,
    seat INTEGER NOT NULL, count INTEGER NOT NULL, game TEXT NOT NULL, size INTEGER NOT NULL,
    name TEXT NOT NULL, bank INTEGER NOT NULL, price TEXT, state TEXT NOT NULL,
    number INTEGER NOT NULL, score TEXT NOT NULL
);
CREATE INDEX prize_totals ON prizes (state, event, game, size, name, score, count);
CREATE INDEX latest_prizes ON prizes (event, number) WHERE number > 0;
CREATE TABLE results (
    arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, event INTEGER NOT NULL,
    seat INTEGER NOT NULL, count INTEGER NOT NULL, match TEXT NOT NULL, game TEXT NOT NULL,
    computer INTEGER NOT NULL, place INTEGER NOT NULL, score INTEGER NOT NULL, won INTEGER NOT NULL
);
"""


def read(db: Connection, event: int) -> dict[str, Row]:
    """Return the open rows, this event's latest prizes, and totals of all others, by id."""
    rows: list[Row] = []
    tables: tuple[type[Row], ...] = Credit, Go, Prize
    for table in tables:
        states = ", ".join("?" * len(table.OPEN))
        single = _select(db, table, f"state IN ({states}) ORDER BY arrival", [*table.OPEN])
        if table is Credit:
            single += _select(db, table, _REST_OF_OPEN_BUNDLES, [])
        if table is Prize:
            latest = "event = ? AND number > 0 ORDER BY number DESC LIMIT ?"
            single += _select(db, table, latest, [event, LATEST_PRIZES])
        rows += _totals(db, table, leaving_out=single) + single
    return {row.id: row for row in rows}


def _select(db: Connection, table: type[R], condition: str, values: Sequence[object]) -> list[R]:
    columns = table.__struct_fields__
    found = db.execute(f"SELECT {', '.join(columns)} FROM {table.TABLE} WHERE {condition}", values)
    return [convert(dict(zip(columns, each, strict=True)), table) for each in found]


def _totals(db: Connection, table: type[R], leaving_out: Iterable[R]) -> list[R]:
    """Return one row for each group of rows that agree in `TOTALLED_BY`. It reads only an index."""
    columns = ", ".join(table.TOTALLED_BY)
    found = db.execute(f"SELECT {columns}, sum(count) FROM {table.TABLE} GROUP BY {columns}")
    counts = Counter({each[:-1]: each[-1] for each in found})
    for row in leaving_out:
        counts[tuple(getattr(row, column) for column in table.TOTALLED_BY)] -= row.count
    names = *table.TOTALLED_BY, "count", "id"
    return [
        convert(dict(zip(names, (*group, count, f"{table.TABLE} {at}"), strict=True)), table)
        for at, (group, count) in enumerate(counts.items())
        if count
    ]


def write(db: Connection, row: Row) -> None:
    """Add a row, or replace the one that has its id."""
    columns = row.__struct_fields__
    db.execute(
        f"INSERT INTO {row.TABLE} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{it} = excluded.{it}' for it in columns)}",
        astuple(row),
    )
