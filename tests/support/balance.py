"""Checks that the books of credits and prizes add up, at a stall that has always had a price."""

from collections import Counter

from kiosk.settings.bundle import from_books
from kiosk.settings.prizes import MOST_SIZES, sizes
from kiosk.stall import credits, prizes
from kiosk.stall.takings import PriceList
from kiosk.storage.books import Measure


def by_state(rows):
    """Return how many of these rows are in each state."""
    counts = Counter()
    for row in rows:
        counts[row.state] += row.count
    return counts


def credits_added(books):
    """Return how many credits have ever been added, paid or free."""
    return by_state(books.all_time.rows.credits).total()


def money_in(books):
    """Return all that has ever been paid: the takings, and what was handed back."""
    paid = Counter()
    for credit in books.all_time.rows.credits:
        paid[credit.price] += credit.count
    return sum(amount.value for amount in PriceList(paid).takings(paid))


def _broken_bundles(books):
    """Return whether the credits at any bundle's price, in one hour, are not whole bundles."""
    paid = Counter()
    for credit in books.all_time.rows.credits:
        paid[credit.event, credit.hour, from_books(credit.price)] += credit.count
    return any(sold and count % sold.goes for (_event, _hour, sold), count in paid.items())


def _stock_changes(ledger, key):
    return sum(ledger[Measure(f"{key} of size {at}")].total() for at in range(MOST_SIZES))


def imbalances(books, settings, finalists=0):
    """Return a sentence for each way in which the books do not add up.

    `finalists` is how many seats have been taken in the finals' matches, which alone are free.
    """
    ever, event, listed = books.all_time.rows, books.event, sizes(settings.prizes)
    held, goes = by_state(ever.credits), by_state(go for go in ever.goes if go.price is not None)
    equal = {
        "Credits played, against goes played": (held["played"], goes["played"]),
        "Credits in play, against open goes": (held["in play"], goes["seated"] + goes["playing"]),
        "Prizes stocked, against those won, left or removed": (
            sum(size.stock for size in listed) + _stock_changes(event, "prizes restocked"),
            sum(prizes.won(listed, event) + prizes.left(listed, event))
            + _stock_changes(event, "prizes removed"),
        ),
    }
    faults = [f"{what}: {one} and {other}." for what, (one, other) in equal.items() if one != other]
    if by_state(ever.goes).total() - goes.total() > finalists:
        faults.append("Free goes have been played outside a final.")
    if credits.pulses_waiting(books) >= settings.credits.pulses:
        faults.append("There are pulses enough for a credit.")
    if _broken_bundles(books):
        faults.append("A bundle has too few or too many credits.")
    if held["in play"] > settings.cabinet.stations:
        faults.append("More credits are in play than there are stations.")
    if by_state(row for row in ever.prizes if not row.score).total() > goes.total():
        faults.append("There are more prizes and consolations than goes.")
    return faults
