"""Timings of the store with no rounds and with a million: `python -m tests.storage.measure`."""

import tempfile
import time
from pathlib import Path
from statistics import median

from kiosk.stall.measures import DICE_TOTALS, ROUNDS
from kiosk.storage.changes import put_checkpoint
from kiosk.storage.store import Store
from tests.storage.history import fill

THROW = DICE_TOTALS.add("7"), ROUNDS.add("craps"), put_checkpoint(bytes(1000))


def timed(action, *arguments):
    """Return the milliseconds that the action took, and its result."""
    start = time.perf_counter()
    result = action(*arguments)
    return (time.perf_counter() - start) * 1000, result


def measure(folder):
    """Return a line with the median time of each operation on the store in this folder."""
    times = {"open": [], "record": [], "then durable": [], "high scores": [], "close": []}
    for _ in range(20):
        opening, store = timed(Store, folder)
        times["open"].append(opening)
        for _ in range(20):
            times["record"].append(timed(store.record, *THROW)[0])
            times["then durable"].append(timed(store.flush)[0])
            times["high scores"].append(timed(store.books.all_time.top, "craps")[0])
        times["close"].append(timed(store.close)[0])
    return ", ".join(f"{name} {median(taken):.3f} ms" for name, taken in times.items())


if __name__ == "__main__":
    for rounds in (0, 1_000_000):
        with tempfile.TemporaryDirectory() as name:
            fill_ms, _ = timed(fill, Path(name), rounds)
            size = (Path(name) / "records.db").stat().st_size
            print(f"{rounds:,} rounds ({size:,} bytes, filled in {fill_ms / 1000:.1f} s)")
            print(f"  {measure(Path(name))}")
