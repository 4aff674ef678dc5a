"""`kiosk doctor`'s check of the `guests.csv` beside the settings."""

from contextlib import suppress
from pathlib import Path

from kiosk.cli.finding import Finding, Findings
from kiosk.contest.contest import NO_CONTEST
from kiosk.core.guest_list import FILE
from kiosk.operator import enrolling, guest_csv, guest_list
from kiosk.reports.report import opened
from kiosk.settings import choices
from kiosk.settings.schema import Settings
from kiosk.storage import tables
from kiosk.storage.books import Books
from kiosk.storage.errors import RecordsError


def check_guests(config: Path, file: Settings, folder: Path) -> Findings:
    """Report how many guests the list has, and each of its problems. With no list, say nothing."""
    if not config.exists():
        return
    found = guest_list.find(config.parent, file.display.font)
    if not (found.guests or found.problems):
        return
    books = Books()
    with suppress(RecordsError), opened(folder) as db:  # Another check reports a failure.
        books = tables.read_books(db)
    if enrolling.is_forgotten(found, books, NO_CONTEST.after(books.contest_rows)):
        cure = "The guests are forgotten, so it is not loaded. Delete it."
        yield Finding("note", f"{FILE} still holds names.", cure)
        return
    if found.guests:
        cards = sum(bool(each.card) for each in found.guests)
        yield Finding("ok", f"{FILE}. Guests: {len(found.guests):,}. Cards: {cards:,}.")
    if not choices.apply(file, books.choices).guests.enabled:
        cure = "Set enabled = true under [guests], or switch them on in the service menu."
        yield Finding("note", f"{FILE} is not loaded until guests are switched on.", cure)
    for problem in found.problems:
        fact = ": ".join(filter(None, (problem.place(str), problem.name)))
        cure = problem._replace(name="").cause(str)
        yield Finding("note" if problem.reason == guest_csv.WESTERN else "FAIL", fact, cure)
