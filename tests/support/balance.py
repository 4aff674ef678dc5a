"""Checks that the books of credits and prizes add up, at a stall that has always had a price."""

from collections import Counter

from kiosk.settings.prizes import sizes
from kiosk.stall import prizes
from kiosk.stall.measures import GOES, PRIZES
from kiosk.storage.books import Measure

_NEVER_NEGATIVE = "credits waiting", "credits in play", "coin pulses", "unclaimed"


def total(ledger, *keys):
    """Return the sum of the counts that are stored under these keys."""
    return sum(ledger[Measure(key)].total() for key in keys)


def imbalances(books, settings):
    """Return a sentence for each way in which the books do not add up."""
    ever, event, listed = books.all_time, books.event, sizes(settings.prizes)
    taken_back = "credits taken back", "earlier credits taken back"
    equal = {
        "Credits added or refunded, against those spent, waiting or taken back": (
            total(ever, "credits added", "credits refunded"),
            total(ever, GOES.key, "credits waiting", *taken_back),
        ),
        "Prizes given by game, against those by size": (
            total(ever, PRIZES.key),
            total(ever, "prizes by size"),
        ),
        "Prizes stocked, against those won, left or removed": (
            sum(size.stock for size in listed) + total(event, "prizes restocked"),
            total(event, PRIZES.key, "unclaimed", "prizes removed")
            + sum(prizes.left(listed, event)),
        ),
    }
    faults = [f"{what}: {one} and {other}." for what, (one, other) in equal.items() if one != other]
    faults += [f"{key!r} is below 0." for key in _NEVER_NEGATIVE if -Counter(ever.counts.get(key))]
    if total(ever, "credits in play") > settings.cabinet.stations:
        faults.append("More credits are in play than there are stations.")
    if total(ever, PRIZES.key, "unclaimed", "consolations") > total(ever, GOES.key):
        faults.append("There are more prizes and consolations than goes.")
    return faults
