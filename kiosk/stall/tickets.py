"""The account of tickets: those owed to guests, and why the dispenser is not paying them.

What is owed is carried into each new event. `kiosk.runtime.payout` works the dispenser.
"""

from functools import lru_cache
from typing import Literal, NamedTuple, cast

from kiosk.core import Update
from kiosk.storage.books import Books, Ledger, Measure
from kiosk.storage.changes import Changes

Stop = Literal["empty", "jam", "absent", "disk", "held"]
"""Why tickets are not being paid.

"absent" means that no dispenser is in use. "held" is no fault, but waits for the operator too.
"""

MOST_RESUMES = 3
"""How many starts in a row carry on with one payment. Each can repeat a ticket or two."""

_OWED = Measure("tickets owed", urgent=True)
_PAID, _TESTED = Measure("tickets paid"), Measure("test tickets")
_WRITTEN_OFF = Measure("tickets written off")
_STOPPED = Measure("ticket stop", urgent=True)
"""1 under the name of the `Stop`, if there is one."""
_RESUMES = Measure("ticket resumes", urgent=True)


class Tally(NamedTuple):
    """The tickets of one event, or of all time."""

    paid: int
    owed: int
    written_off: int
    tested: int


def tally(ledger: Ledger) -> Tally:
    """Return a ledger's counts of tickets."""
    return Tally(*(ledger[each].total() for each in (_PAID, _OWED, _WRITTEN_OFF, _TESTED)))


@lru_cache(1)  # Cached, as every step of the loop asks for it.
def owed(books: Books) -> int:
    """Return how many tickets have been won, and neither paid nor written off."""
    return books.event[_OWED].total()


@lru_cache(1)
def stopped(books: Books) -> Stop | None:
    """Return why the dispenser is waiting for the operator, or None if it is not."""
    return cast(Stop | None, next(iter(books.event[_STOPPED]), None))


def paying(books: Books) -> bool:
    """Return whether tickets are coming out, or are about to."""
    return bool(owed(books)) and not stopped(books)


def earn(count: int, update: Update) -> None:
    """Owe these tickets. After a stop the dispenser tries again, unless others are owed theirs."""
    if count:
        if not owed(update.books):
            set_stop(None, update)
        update.record(_OWED.add(amount=count))


def count_paid(count: int, update: Update) -> None:
    """Record tickets that have come out. Any beyond those owed are counted as paid too."""
    before = owed(update.books)
    update.record(_PAID.add(amount=count))
    if count < before:  # Copying the records after every ticket would slow the dispenser.
        update.record(_OWED._replace(urgent=False).add(amount=-count))
    elif before:
        _settle(update)


def count_test(update: Update) -> None:
    """Record a test ticket that has come out."""
    update.record(_TESTED.add())


def write_off(update: Update) -> None:
    """Cancel all the tickets that are owed."""
    if count := owed(update.books):
        update.record(_WRITTEN_OFF.add(amount=count))
        _settle(update)


def _settle(update: Update) -> None:
    update.record(*open_counts(update.books, -1))


def set_stop(stop: Stop | None, update: Update) -> None:
    """Make the dispenser wait for the operator or, with None, let it pay."""
    if (before := stopped(update.books)) != stop:
        steps = (before, -1), (stop, 1)
        update.record(*(_STOPPED.add(name, amount) for name, amount in steps if name))


def resume(update: Update) -> None:
    """Carry on with a payment that a restart cut short, unless that keeps happening."""
    if update.books.event[_RESUMES].total() < MOST_RESUMES:
        update.record(_RESUMES.add())
    else:
        set_stop("held", update)


def open_counts(books: Books, sign: int) -> list[Changes]:
    """Return the changes that add what is owed and the stop again or, with -1, remove them."""
    return [
        measure.add(name, sign * count)
        for measure in (_OWED, _STOPPED, _RESUMES)
        for name, count in books.event[measure].items()
    ]
