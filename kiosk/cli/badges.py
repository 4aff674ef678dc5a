"""`kiosk badges`: writes the guests' badges as a page to print."""

import logging
from pathlib import Path

from kiosk.cli.booth_settings import booth_settings
from kiosk.core.guest_list import GuestList
from kiosk.errors import CommandError
from kiosk.games.registry import installed
from kiosk.operator import enrolling, guest_list
from kiosk.protocol import link_cache
from kiosk.reports import badges
from kiosk.reports.report import opened
from kiosk.storage import files, tables
from kiosk.storage.books import Books

log = logging.getLogger(__name__)


def run(folder: Path, config: Path | None, page: Path, listed: Path | None) -> None:
    """Write a badge for each guest in the file `listed`, under the name that they now have.

    With no such file, the guests are those known here or at linked cabinets, and those in the list
    beside the settings.
    """
    installed()
    settings = booth_settings(folder, config)
    if not page.is_dir() and page.suffix.lower() not in (".html", ".htm"):
        hint = " To print a list's guests, name it after --list." * (page.suffix.lower() == ".csv")
        raise CommandError(f"The badges need a name that ends in .html, not {page}.{hint}")
    if not page.parent.is_dir():
        raise CommandError(f"The badges cannot be written, as there is no folder {page.parent}.")
    books = Books()
    if (folder / files.STORE).exists():
        with opened(folder) as db:
            books = tables.read_books(db)
    linked = link_cache.load(folder, settings.link if config else None, books.event_number)
    contest = linked.sources.contest.after(books.contest_rows)
    found = guest_list.read_file(listed) if listed else GuestList()
    if not listed:
        found = guest_list.find(config.absolute().parent if config else Path())
        if enrolling.is_forgotten(found, books, contest):
            found = GuestList()
    for problem in found.problems:
        log.warning("%s", problem.nameless().text(str))
    contest = contest.after(enrolling.enrolment(found, books, contest).rows)
    on_the_list = {contest.guest(each.id) for each in found.guests}
    guests = badges.wearers(it for it in contest.guests if it in on_the_list or not listed)
    if not guests:
        raise CommandError(
            "There are no guests. Put guests.csv beside the settings, or use --list."
        )
    print(badges.save(guests, settings.booth, page))
