"""Finding and reading `guests.csv`."""

import stat
from operator import attrgetter
from pathlib import Path

from kiosk.core.guest_list import FILE, GuestList, Problem
from kiosk.operator import guest_csv
from kiosk.reports.spreadsheets import WORKBOOKS
from kiosk.resources.language import N_

_MISNAMED = (".csv.txt", ".csv.csv", ".txt", ".tsv")

UNDRAWABLE = N_("The screen cannot draw {letter}. Respell the name, or set font under [display].")
NOT_CSV = N_("{file} is not read. Save it as CSV UTF-8, named guests.csv.")
MISNAMED = N_("{file} is not read. Rename it guests.csv. Windows may hide the end of its name.")
UNREADABLE = N_("This cannot be read as a file. Copy it here again.")


def read(data: bytes, font: str | None = None) -> GuestList:
    """Return the list in a file's bytes.

    `font` is the setting `display.font`. Given that, even if it is empty, each name that the screen
    cannot draw is among the problems. Only that check needs pygame.
    """
    found, lines = guest_csv.parse(data)
    problems = list(found.problems)
    if font is not None and (unusual := [it for it in found.guests if not it.name.isascii()]):
        from kiosk.resources import fonts

        for guest in unusual:
            if missing := fonts.missing(guest.name, font):
                letter = {"letter": fonts.describe(missing[0])}
                problems.append(Problem(UNDRAWABLE, lines[guest.id], guest.name, letter))
    return found._replace(problems=tuple(sorted(problems, key=attrgetter("line"))))


def read_file(path: Path, font: str | None = None) -> GuestList:
    """Return the list in a file, as `read` does. Raises `OSError`."""
    with path.open("rb") as file:
        return read(file.read(guest_csv.LARGEST_FILE + 1), font)


def find(folder: Path, font: str | None = None, *, links: bool = True) -> GuestList:
    """Return the list in a folder, whatever the case of its name. With none, it is empty.

    A file that seems meant as the list is then a problem. `links` allows a symbolic link.
    """
    try:
        files = {path.name.lower(): path for path in sorted(folder.iterdir())}
        if path := files.get(FILE):
            if not stat.S_ISREG(path.stat(follow_symlinks=links).st_mode):
                return GuestList(problems=(Problem(UNREADABLE),))
            return read_file(path, font)
    except OSError:
        return GuestList(problems=(Problem(UNREADABLE),))
    workbooks = (*WORKBOOKS, *(f".csv{ending}" for ending in WORKBOOKS))
    strays = (
        Problem(reason, fields={"file": path.name})
        for reason, endings in ((NOT_CSV, workbooks), (MISNAMED, _MISNAMED))
        for ending in endings
        if (path := files.get(f"guests{ending}"))
    )
    return GuestList(problems=tuple(strays))
