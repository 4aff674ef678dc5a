"""Saving the report: its web page, and the CSV beside it."""

from itertools import count
from pathlib import Path

from kiosk.reports import csv_file, page
from kiosk.reports.report import Report
from kiosk.settings.schema import BoothSettings
from kiosk.storage.atomic import write_files


def unused_name(report: Report, folder: Path) -> Path:
    """Return a path in the folder for the page, such that neither it nor its CSV exists yet."""
    cabinet = f"{'-'.join(report.cabinets)}-event-{len(report.events)}".lstrip("-")
    stem = f"report-{'merged' if report.parts else cabinet}"
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}.html" for number in count(1))
    return next(path for path in paths if not (path.exists() or csv_beside(path).exists()))


def csv_beside(path: Path) -> Path:
    """Return the path of the CSV that goes with a page."""
    return path.with_suffix(".csv")


def save(report: Report, path: Path, booth: BoothSettings) -> list[Path]:
    """Write the page to `path` and the CSV beside it, and return both paths.

    The page has the booth's title, language and wording. The CSV is always in English.
    """
    contents = {
        path: page.html(report, booth).encode(errors="replace"),
        csv_beside(path): csv_file.file_bytes(report),
    }
    write_files(contents)
    return list(contents)
