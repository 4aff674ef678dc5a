"""Schema 1 to 2: credits, goes and prizes become rows, in place of counts.

Schema 1 kept only totals, so a row that is made here can stand for several, and has no seat unless
the totals give one. Every total stays as it was. Where that takes a correction, such as for a
credit that was taken back in a later hour than it was paid in, a row has a negative count.
"""

from collections import Counter, defaultdict
from itertools import zip_longest
from sqlite3 import Connection

from msgspec import json

_TABLES = """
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
CREATE TABLE moves (
    arrival INTEGER PRIMARY KEY, event INTEGER NOT NULL, match INTEGER NOT NULL, throw INTEGER,
    game TEXT, round INTEGER, seat INTEGER, computer INTEGER, choice TEXT, stake INTEGER,
    opponent INTEGER, result TEXT, won INTEGER, score INTEGER, die_1 INTEGER, die_2 INTEGER
);
"""

_BLANK_ROWS: dict[str, dict[str, object]] = {
    "credits": {"closed": None, "sale": "", "single": ""},
    "goes": {"hour": 0, "game": "", "credit": "", "price": None, "state": "played"},
    "prizes": {"game": "", "size": 0, "name": "", "bank": 0, "number": 0, "score": ""},
}

_REPLACED = (
    "credits added", "credits taken back", "earlier credits taken back", "credits refunded",
    "credits waiting", "credits in play", "goes", "goes by hour",
    "prizes", "prizes by size", "unclaimed", "consolations",
)  # fmt: skip

_STOCK = "prize stock", "prizes restocked", "prizes removed"
"""The measures whose names were a size's place and name as JSON."""

_Counts = defaultdict[str, Counter[str]]
"""An event's counts, by measure and name."""

_Payment = tuple[int, int, str]
"""A credit's event, hour and price."""


def add_row(db: Connection, table: str, event: int, **columns: object) -> str:
    """Add a row to one of the new tables, and return its id."""
    [(rows,)] = db.execute(f"SELECT coalesce(max(arrival), 0) FROM {table}")
    row_id = f"old-{table}-{rows}"
    row = {"id": row_id, "event": event, "seat": 0, "count": 1} | _BLANK_ROWS[table] | columns
    marks = ", ".join("?" * len(row))
    db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])
    return row_id


def upgrade(db: Connection) -> None:
    """Add the tables, fill them from the counts, and delete those counts."""
    # Run the statements one by one, as `executescript` would commit.
    for statement in _TABLES.split(";"):
        db.execute(statement)
    [(latest,)] = db.execute("SELECT event FROM booth")
    unspent: list[_Payment] = []
    owed, in_play = Counter[str](), Counter[str]()
    for event in range(1, latest + 1):
        counts = _Counts(Counter)
        query = "SELECT measure, name, amount FROM counts WHERE event = ? AND amount != 0"
        for measure, name, amount in db.execute(query, (event,)):
            counts[measure][name] = amount
        in_play.update(counts["credits in play"])
        owed.update(counts["credits in play"])
        owed.update(counts["credits waiting"])
        unspent = _close_credits(db, event, counts, unspent, owed)
        _add_goes(db, event, counts)
        _add_prizes(db, event, counts)
    _add_open_credits(db, latest, unspent, in_play)
    db.executemany("DELETE FROM counts WHERE measure = ?", [(each,) for each in _REPLACED])
    _rename_stock(db)


def _add_credits(db: Connection, event: int, counts: _Counts) -> list[_Payment]:
    """Add the rows of an event's own credits that were taken back, and return its other ones."""
    kept: list[_Payment] = []
    added, taken = counts["credits added"], counts["credits taken back"]
    for key in sorted({*added, *taken}):
        hour, price = json.decode(key, type=tuple[int, str])
        left = added[key] - taken[key]
        for state, count in (("taken back", taken[key]), ("played", min(0, left))):
            _add_closed(db, (event, hour, price), state, event, count)
        kept += [(event, hour, price)] * left
    return sorted(kept)


def _close_credits(
    db: Connection, event: int, counts: _Counts, carried: list[_Payment], owed: Counter[str]
) -> list[_Payment]:
    """Add the rows of the credits that an event closed, and return the number `owed` at each price.

    Its own credits are taken to have been played before those that were `carried` into it.
    """
    carried_back = counts["earlier credits taken back"].total()
    unspent = carried[:carried_back] + _add_credits(db, event, counts) + carried[carried_back:]
    surplus = Counter(price for _event, _hour, price in unspent) - owed
    kept: list[_Payment] = []
    closed: list[_Payment] = []
    for payment in unspent:
        surplus[payment[2]] -= 1
        (closed if surplus[payment[2]] >= 0 else kept).append(payment)
    # Schema 1 left these payments in their own event's takings.
    for payment in sorted(closed)[:carried_back]:
        _add_closed(db, payment, "taken back", event, 1)
        _add_closed(db, payment, "played", payment[0], 1)
    for payment, count in Counter(sorted(closed)[carried_back:]).items():
        _add_closed(db, payment, "played", event, count)
    return sorted(kept)


def _add_closed(db: Connection, payment: _Payment, state: str, closed: int, count: int) -> None:
    event, hour, price = payment
    if count:
        add_row(
            db, "credits", event, hour=hour, price=price, state=state, closed=closed, count=count
        )


def _add_open_credits(
    db: Connection, latest: int, unspent: list[_Payment], in_play: Counter[str]
) -> None:
    """Add the credits that are waiting, and those in play with an open go for each."""
    for event, hour, price in unspent:
        in_play[price] -= 1
        state = "in play" if in_play[price] >= 0 else "waiting"
        credit = add_row(db, "credits", event, hour=hour, price=price, state=state)
        if state == "in play":  # Its go is in the totals already, and has no seat or hour here.
            add_row(db, "goes", latest, credit=credit, price=price, state="playing")


def _add_goes(db: Connection, event: int, counts: _Counts) -> None:
    seats, hours = (sorted(map(int, counts[key].elements())) for key in ("goes", "goes by hour"))
    for (seat, hour), count in Counter(zip_longest(seats, hours, fillvalue=0)).items():
        add_row(db, "goes", event, seat=seat, hour=hour, count=count)
    if refunded := counts["credits refunded"].total():
        add_row(db, "goes", event, price="", state="given back", count=refunded)


def _add_prizes(db: Connection, event: int, counts: _Counts) -> None:
    sizes = zip_longest(counts["prizes"].elements(), counts["prizes by size"].elements())
    for (game, key), count in Counter(sizes).items():
        size, name = json.decode(key or '[0, ""]', type=tuple[int, str])
        add_row(db, "prizes", event, game=game, size=size, name=name, state="given", count=count)
    for win in counts["unclaimed"].elements():
        columns = json.decode(win, type=dict[str, int | str])
        known = {key: columns[key] for key in ("game", "bank", "size", "name") if key in columns}
        add_row(db, "prizes", event, seat=columns["station"], state="unclaimed", **known)
    if consolations := counts["consolations"].total():
        add_row(db, "prizes", event, size=-1, state="given", count=consolations)


def _rename_stock(db: Connection) -> None:
    """Move each size's place from the name of its counts to their measure."""
    query = "SELECT DISTINCT measure, name FROM counts WHERE measure IN (?, ?, ?)"
    for measure, key in db.execute(query, _STOCK).fetchall():
        size, name = json.decode(key, type=tuple[int, str])
        db.execute(
            "UPDATE counts SET measure = ?, name = ? WHERE measure = ? AND name = ?",
            (f"{measure} of size {size}", name, measure, key),
        )
