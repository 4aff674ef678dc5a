"""Enrolling the guests of a list."""

from typing import NamedTuple

from msgspec.structs import replace

from kiosk.contest import ids
from kiosk.contest.contest import Contest
from kiosk.core import ScreenUpdate
from kiosk.core.guest_list import LOADED, GuestList, GuestsPreview, Listed
from kiosk.storage.books import Books
from kiosk.storage.changes import put_contest
from kiosk.storage.contest_rows import Card, ContestRow, Forgetting, Guest


def is_forgotten(found: GuestList, books: Books, contest: Contest) -> bool:
    """Return whether this list was loaded before, and the operator has since forgotten it."""
    return found.was_loaded(books) and found.has_strangers(contest)


class Enrolment(NamedTuple):
    """What loading a list would do."""

    rows: list[ContestRow]
    """The rows to store with their own times."""
    guests: int
    """How many guests are new."""
    cards: int
    """How many cards are new."""
    moved: list[Listed]
    """The guests whose cards other guests now have."""


def enrolment(found: GuestList, books: Books, contest: Contest) -> Enrolment:
    """Return what loading a list would do.

    Its rows are dated as early as they can be, just after the guests were last forgotten. So they
    never replace a rename, a hiding or a merge, even one that a linked cabinet has yet to send.
    """
    own = books.changes.contest
    orders = (row for row in (*contest.forgettings, *own.values()) if isinstance(row, Forgetting))
    at = 1 + max((order.at for order in orders), default=0)
    by_name = {ids.name_key(guest.name): guest for guest in contest.guests}
    rows: list[ContestRow] = []
    moved, guests, cards = [], 0, 0
    for each in found.guests:
        known = contest.guest(each.id)
        if not known and (known := by_name.get(ids.name_key(each.name))):
            rows.append(Guest(id=each.id, name=each.name, same_as=known.id, at=at + 1))
        elif (None, each.id) not in own:
            rows.append(Guest(id=each.id, name=each.name, at=at))
        guests += not known
        if not each.card:
            continue
        holder = contest.holder(each.card)
        if holder and holder != known:
            moved.append(each)
        elif not holder or (None, each.card) not in own:
            rows.append(Card(id=each.card, guest=each.id, at=at))
        cards += not holder
    return Enrolment(rows, guests, cards, moved)


def preview(found: GuestList, books: Books, contest: Contest) -> GuestsPreview:
    """Return what loading a list would do, for the operator to read."""
    _rows, guests, cards, moved = enrolment(found, books, contest)
    names = tuple(each.name for each in moved)
    return GuestsPreview(found, guests, cards, names, is_forgotten(found, books, contest))


def enrol(found: GuestList, update: ScreenUpdate) -> Enrolment:
    """Add a list's new guests and cards, and give each listed card to its guest.

    Goes that were played with the card, under no name, go with it. It loads even a list that
    `is_forgotten`.
    """
    done = enrolment(found, update.books, update.contest)
    if done.rows:
        update.record(put_contest(*(replace(row, cabinet=update.cabinet) for row in done.rows)))
    if done.moved:
        holders = ((each, update.contest.holder(each.card)) for each in done.moved)
        unnamed = [replace(it, same_as=each.id) for each, it in holders if it and it.to_ask]
        update.amend_contest(*unnamed, *(Card(id=it.card, guest=it.id) for it in done.moved))
    if found.guests and not found.was_loaded(update.books):
        update.record(LOADED.add(found.digest))
    return done
