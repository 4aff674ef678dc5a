"""`kiosk doctor`'s checks of the ticket dispenser. None of them runs its motor."""

import sqlite3
from pathlib import Path

import msgspec

from kiosk.cli.finding import Finding, Findings
from kiosk.operator.notices import TICKET_STOPS
from kiosk.settings import choices
from kiosk.settings.prizes import as_list, sizes
from kiosk.settings.schema import Settings
from kiosk.stall import tickets
from kiosk.storage import files, tables
from kiosk.storage.books import Books
from kiosk.storage.errors import RecordsError

IN_NOTCH = Finding(
    "note",
    "The ticket dispenser's sensor sees no paper.",
    "It is empty, or has stopped on a notch. Feed a test ticket from the service menu.",
)


def check_tickets(file: Settings, folder: Path, *, pins_in_use: bool) -> Findings:
    """Report what the dispenser would pay, and any tickets that are owed."""
    books = read_books(folder)
    if file.tickets.enable_pin:
        yield from _payments(choices.apply(file, books.choices))
        if not pins_in_use:
            yield Finding("note", "No pin drives the dispenser here, so tickets are only owed.")
    if owed := tickets.owed(books):
        stop = tickets.stopped(books)
        cure = f"{TICKET_STOPS[stop]} Then choose Tickets in the service menu." if stop else ""
        yield Finding("FAIL" if stop else "note", f"Tickets owed: {owed:,}.", cure)


def _payments(settings: Settings) -> Findings:
    table, prizes = settings.tickets, settings.prizes
    if sizes(prizes):
        yield Finding("ok", f"A prize pays {', '.join(map(str, as_list(table.per_prize)))}.")
    else:
        cure = "Set a stock and a way to win under [prizes], or in the service menu."
        yield Finding("note", "There are no prizes to pay tickets for.", cure)
    if table.per_consolation and prizes.consolation:
        yield Finding("ok", f"A consolation pays {table.per_consolation}.")
    elif table.per_consolation:
        cure = 'Set one under [prizes], such as consolation = "Ticket".'
        yield Finding("note", "tickets.per_consolation is set, but there is no consolation.", cure)


def read_books(folder: Path) -> Books:
    """Return the records, or empty ones if they cannot be read. Another check reports that."""
    try:
        with files.read_only(folder / files.STORE) as db:
            return tables.read_books(db)
    except (RecordsError, sqlite3.Error, OSError, msgspec.DecodeError, UnicodeError):
        return Books()
