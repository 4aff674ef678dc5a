"""Timings of the report and of merging: `python -m tests.stall.measure`."""

import re
import tempfile
from pathlib import Path
from statistics import median

from kiosk.stall import export
from kiosk.stall.merge import merge
from kiosk.storage.cabinet import id_from
from tests.booth import FIGURES, NAMES, Booth
from tests.storage.measure import timed

GOES = 300


def play(folder):
    """Leave the records of an afternoon of paid five-round goes, played at random."""
    booth = Booth(folder=folder, credits={"price": "50p"}, booth={"round_limit": 5})
    for go in range(GOES):
        booth.press("credit")
        booth.start(NAMES[go % len(NAMES)])
        while booth.screen != "summary":
            booth.press(booth.rng.pick(["p1.red", "p1.blue", "roll"]))
        booth.wait(1)
        booth.press("roll")
    booth.close()


def copies(table, count):
    """Yield the paths of this many copies of an export, each with another cabinet's id."""
    for number in range(count):
        name = id_from(bytes(map(int, f"{number:08}")))
        text = re.sub(r"(?<=,cabinet,,)[A-Z-]+", name, table.read_text(encoding="utf-8"))
        (path := table.with_name(f"{name}.csv")).write_text(text, encoding="utf-8")
        yield path


def merge_and_save(paths, page):
    export.save(merge(paths, FIGURES), page, "")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        play(folder)
        runs = [timed(export.save_report, folder, folder, FIGURES) for _ in range(9)]
        page, table = runs[0][1]
        sizes = f"{page.stat().st_size:,} and {table.stat().st_size:,} bytes"
        print(f"Saving the report ({sizes}): {median(ms for ms, _ in runs):.0f} ms")
        for count in (3, 100):
            paths = list(copies(table, count))
            taken = median(timed(merge_and_save, paths, page)[0] for _ in range(9))
            print(f"Merging {count} cabinets, and saving that: {taken:.0f} ms")
