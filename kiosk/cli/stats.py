"""`kiosk stats`: prints the books, exports them, or writes the report."""

import logging
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from kiosk.cli.booth_settings import booth_settings
from kiosk.core import guest_list
from kiosk.errors import CommandError
from kiosk.games.registry import game_figures
from kiosk.reports import csv_file, export, linked, moves_file, plain_text, spreadsheets
from kiosk.reports.merge import merge
from kiosk.reports.report import Report
from kiosk.settings.errors import SettingsError

_TEXTS = (".csv", ".tsv", ".txt", "")
"""The endings that a spreadsheet or an editor may give to an export."""

log = logging.getLogger(__name__)


def run(
    folder: Path, config: Path | None, *, csv: str | None, page: str | None, merging: Sequence[Path]
) -> None:
    """Export the figures to `csv` and the report to `page` or, given neither, print them.

    The figures come from the exports in `merging` if there are any, or else from the data folder. A
    `csv` of `-` is standard output.
    """
    figures = game_figures()
    exports = [path for given in merging for path in _exports_in(given)]
    exports = [path for path in exports if not moves_file.is_moves(path)]
    if merging and not exports:
        raise CommandError("Moves cannot be merged. Give each cabinet's other CSV.")
    for given in merging:
        _name_those_left_out(given, exports)
    settings = None
    try:
        settings = booth_settings(folder, config) if page or (config and not exports) else None
    except SettingsError as error:
        if page:
            raise
        log.warning("The settings are ignored. %s", error)
    if exports:
        report = merge(exports, figures)
    else:
        stated = settings if config else None
        report = linked.read(folder, figures, exporting=bool(csv or page), settings=stated)
    if csv and csv != "-":
        _refuse_to_replace(Path(csv), exports)
    if page and settings:
        written = export.save(report, _page_path(page, report, exports), settings.booth)
        print(*written, sep="\n", file=sys.stderr if csv == "-" else sys.stdout)
    if csv == "-":
        sys.stdout.buffer.write(csv_file.write(report).encode())
    elif csv:
        Path(csv).write_bytes(csv_file.file_bytes(report))
        if Path(csv).is_file() and not Path(csv).is_symlink():  # Not a pipe, or /dev/stdout.
            export.save_moves(report, Path(csv))
    if not (csv or page):
        print(plain_text.text(report))


def _exports_in(given: Path) -> list[Path]:
    """Return a file's own path, or the CSV files in a folder, less any list of guests."""
    if not given.is_dir():
        return [given]
    tables = (path for path in _visible(given, "*") if path.suffix.lower() == ".csv")
    if found := [path for path in tables if path.name.lower() != guest_list.FILE]:
        return found
    raise CommandError(f"{given} has no CSV files to merge.")


def _visible(folder: Path, pattern: str) -> list[Path]:
    """Return the paths that match, less hidden ones and the lock files of an open spreadsheet."""
    return [
        path
        for path in sorted(folder.glob(pattern))
        if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    ]


def _name_those_left_out(folder: Path, exports: Sequence[Path]) -> None:
    """Warn of each file in a folder, or just below it, that may hold a cabinet's figures."""
    merged = {path.resolve().with_suffix("") for path in exports}
    for path in (*_visible(folder, "*"), *_visible(folder, "*/*")):
        suffix = path.suffix.lower()
        with suppress(OSError):
            if path.resolve().with_suffix("") in merged:
                continue
            if suffix in spreadsheets.WORKBOOKS:
                log.warning("%s is left out. If it is an export, save it as CSV UTF-8", path)
            elif suffix in _TEXTS and path.is_file() and csv_file.is_export(path):
                log.warning("%s is left out. To merge it, name it after --merge", path)


def _page_path(given: str, report: Report, exports: Sequence[Path]) -> Path:
    """Return where to write the page: to the named file, or under a new name in a folder."""
    path = Path(given)
    new_folder = not path.exists() and (given.endswith(("/", os.sep)) or not path.suffix)
    if path.is_dir() or (new_folder and given != "-"):
        path.mkdir(exist_ok=True)
        return export.unused_name(report, path)
    if path.suffix.lower() not in (".html", ".htm"):
        raise CommandError(f"--report needs a folder or a name that ends in .html, not {given}.")
    if not path.parent.is_dir():
        raise CommandError(f"The report cannot be written, as there is no folder {path.parent}.")
    beside = export.csv_beside(path)
    _refuse_to_replace(beside, exports)
    if beside.exists() and not csv_file.is_export(beside):
        raise CommandError(f"The report's CSV would replace {beside}. Choose another name.")
    return path


def _refuse_to_replace(path: Path, exports: Sequence[Path]) -> None:
    if path.exists() and any(map(path.samefile, exports)):
        raise CommandError(
            f"That would replace {path}, which is being merged. Choose another name."
        )
