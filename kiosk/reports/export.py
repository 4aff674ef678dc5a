"""Saving the report: its web page, and the CSV beside it."""

from itertools import count
from pathlib import Path

from kiosk.reports import csv_file, page
from kiosk.reports.statement import Statement
from kiosk.storage.files import write_together


def unused_name(statement: Statement, folder: Path) -> Path:
    """Return a path for the page that, like that of its CSV, is not yet in the folder."""
    cabinet = f"{'-'.join(statement.cabinets)}-event-{len(statement.events)}".lstrip("-")
    stem = f"report-{'merged' if statement.parts else cabinet}"
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}.html" for number in count(1))
    return next(path for path in paths if not (path.exists() or csv_beside(path).exists()))


def csv_beside(path: Path) -> Path:
    """Return the path of the CSV that goes with a page."""
    return path.with_suffix(".csv")


def save(statement: Statement, path: Path, title: str) -> list[Path]:
    """Write the page to `path` and the CSV beside it, and return both paths."""
    contents = {
        path: page.html(statement, title).encode(errors="replace"),
        csv_beside(path): csv_file.file_bytes(statement),
    }
    write_together(contents)
    return list(contents)
