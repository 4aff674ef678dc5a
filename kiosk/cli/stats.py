"""`kiosk stats`: prints the books, or exports them."""

import sys
from io import StringIO
from pathlib import Path

from kiosk.games.registry import installed
from kiosk.stall.report import export_csv, report


def run(folder: Path, csv: str | None) -> None:
    """Print the report or, given a file's name or `-` for standard output, write the CSV."""
    figures = [plugin.figures for plugin in installed().plugins.values()]
    if not csv:
        print(report(folder, figures))
        return
    export_csv(folder, figures, table := StringIO())
    write = sys.stdout.buffer.write if csv == "-" else Path(csv).write_bytes
    write(table.getvalue().encode())
