"""Timings of the store's operations, with no rounds and with a million, in 50,000 paid goes.

The full store also has all the moves that it can keep.
"""

import time
from collections import defaultdict
from contextlib import closing
from statistics import median

from kiosk.stall.measures import DICE_TOTALS, ROUNDS
from kiosk.storage import files, moves
from kiosk.storage.changes import Changes, put_checkpoint
from kiosk.storage.database import Database
from kiosk.storage.rows import Move, Numbered
from kiosk.storage.store import Store
from tests.benchmark.figures import table
from tests.storage.history import fill
from tests.support.rows import prize

_BET = Move(
    game="over-under",
    round=3,
    seat=2,
    choice="under",
    stake=25,
    result="lost",
    won=-25,
    score=150,
    dice=(3, 4),
)
_BETS = (Numbered(0, 5000, 25_000, _BET),) * 4
_THROW = (
    DICE_TOTALS.add("7"),
    ROUNDS.add("craps"),
    Changes(moves=_BETS),
    put_checkpoint(bytes(1000)),
)


def _medians(folder):
    """Return the median milliseconds of each operation on the store in this folder."""
    times = defaultdict(list)

    def timed(name, action, *arguments):
        began = time.perf_counter()
        result = action(*arguments)
        times[name].append(1000 * (time.perf_counter() - began))
        return result

    for _ in range(20):
        store = timed("Opening the store", Store, folder)
        for _ in range(20):
            timed("`record` of a throw and the saved game", store.record, *_THROW)
            timed("From then until it is durable", store.flush)
            timed("Reading a high-score table", store.books.all_time.top, "craps")
        store.record(prize())
        timed("Storing a credit or a prize, in the copy too", store.flush)
        timed("Closing, with a fresh copy", store.close)
    with closing(Database(folder)) as database:
        database.open()
        for _ in range(5):
            timed("Copying and checking the whole store", lambda: database.refresh_copy(whole=True))
    return {name: f"{median(taken):.3f}" for name, taken in times.items()}


def store_table(scratch):
    """Return the timings as a Markdown table."""
    fill(empty := scratch / "no-rounds", 0)
    fill(full := scratch / "a-million-rounds", 1_000_000)
    with closing(files.open_to_write(full / files.STORE)) as db, db:
        db.execute("BEGIN")
        moves.write(db, _BETS * (moves.KEPT // len(_BETS)), 1)
    megabytes = (full / files.STORE).stat().st_size / 10**6
    few, many = _medians(empty), _medians(full)
    heads = ["Medians in ms", "No rounds", f"A million rounds ({megabytes:.1f} MB)"]
    return table("The store", heads, [(name, few[name], many[name]) for name in few])
