"""The second CSV, which has a row for each bet at each throw and for each revealed pick."""

import csv
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from kiosk.reports.csv_file import as_text
from kiosk.reports.report import Report, opened
from kiosk.storage.errors import RecordsError

_COLUMNS = {
    "event": "event",
    "game": "game",
    "match": "match",
    "round": "round",
    "throw": "throw",
    "seat": "seat",
    "player": "CASE WHEN computer THEN 'computer' ELSE 'person' END",
    "choice": "choice",
    "stake": "stake",
    "die 1": "die_1",
    "die 2": "die_2",
    "total": "die_1 + coalesce(die_2, 0)",
    "opponent": "opponent",
    "result": "result",
    "won": "won",
    "score": "score",
}
"""Each column's heading, and its SQL."""


def beside(path: Path) -> Path:
    """Return the path of the moves that go with a report's page or its first CSV."""
    return path.with_name(f"{path.stem}-moves.csv")


def is_moves(path: Path) -> bool:
    """Return whether a file starts as the moves do, even after a spreadsheet has saved it."""
    try:
        with path.open("rb") as file:
            letters = bytes(filter(range(ord("a"), ord("z") + 1).__contains__, file.read(200)))
    except OSError:
        return False
    return letters.startswith("".join(list(_COLUMNS)[:4]).encode())


def is_wanted(report: Report, path: Path) -> bool:
    """Return whether to write to this path: there are moves, or it has older ones.

    Raises `RecordsError` if that would replace a file of another kind.
    """
    if report.moves_in and path.exists() and not is_moves(path):
        raise RecordsError(f"The second CSV would replace {path}. Choose another name.")
    return bool(report.moves_in) or (not report.parts and is_moves(path))


def write(report: Report, path: Path) -> None:
    """Write the report's moves to a new file, one at a time, so that it takes little memory."""
    with path.open("x", encoding="utf-8-sig", newline="") as file:
        plain = csv.writer(file, lineterminator="\n")
        quoted = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_ALL)
        plain.writerow(_COLUMNS)
        for row in _rows(report.moves_in) if report.moves_in else ():
            cells = [_text(cell) if isinstance(cell, str) else cell for cell in row]
            # Some spreadsheets also split a line at any semicolon that is not in quotes.
            split = any(isinstance(cell, str) and ";" in cell for cell in cells)
            (quoted if split else plain).writerow(cells)


@lru_cache(256)
def _text(cell: str) -> str:
    """Return a cell that a spreadsheet cannot take for a formula or a date, as it would `3-4`."""
    return as_text(cell, typed=not cell[:1].isalpha())


def _rows(folder: Path) -> Iterator[tuple[object, ...]]:
    with opened(folder) as db:
        yield from db.execute(f"SELECT {', '.join(_COLUMNS.values())} FROM moves ORDER BY arrival")
