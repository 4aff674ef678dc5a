"""Saving the report: its web page, and the CSV files beside it."""

from itertools import count
from pathlib import Path

from kiosk.reports import csv_file, moves_file, page
from kiosk.reports.report import Report
from kiosk.settings.schema import BoothSettings
from kiosk.storage.atomic import replacing


def unused_name(report: Report, folder: Path) -> Path:
    """Return a path in the folder for the page, such that none of the report's files exists yet."""
    cabinet = f"{'-'.join(report.cabinets)}-event-{len(report.events)}".lstrip("-")
    stem = f"report-{'merged' if report.parts else cabinet}"
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}.html" for number in count(1))
    taken = ((path, csv_beside(path), moves_file.beside(path)) for path in paths)
    return next(names[0] for names in taken if not any(map(Path.exists, names)))


def csv_beside(path: Path) -> Path:
    """Return the path of the CSV that goes with a page."""
    return path.with_suffix(".csv")


def save(report: Report, path: Path, booth: BoothSettings) -> list[Path]:
    """Write the page to `path` with the CSV and any moves beside it, and return the paths.

    The page has the booth's title, language and wording. The CSV is always in English.
    """
    contents = {
        path: page.html(report, booth).encode(errors="replace"),
        csv_beside(path): csv_file.file_bytes(report),
    }
    return _write(contents, report, moves_file.beside(path))


def save_moves(report: Report, first_csv: Path) -> None:
    """Write the report's moves, if it has any, beside its first CSV."""
    _write({}, report, moves_file.beside(first_csv))


def _write(contents: dict[Path, bytes], report: Report, moves: Path) -> list[Path]:
    """Write these files and any moves, all or none, and return their paths."""
    paths = [*contents, *[moves] * moves_file.is_wanted(report, moves)]
    with replacing(*paths) as drafts:
        for path, draft in zip(paths, drafts, strict=True):
            if path in contents:
                with draft.open("xb") as file:
                    file.write(contents[path])
            else:
                moves_file.write(report, draft)
    return paths
