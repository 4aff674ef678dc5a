"""The settings' numbers of goes that count, noted in each event's books.

A report can then rank an earlier event as it was ranked, and needs no settings file.
"""

from msgspec.structs import replace

from kiosk.settings.room import GuestSettings
from kiosk.settings.schema import Settings
from kiosk.storage.books import Ledger, Measure
from kiosk.storage.changes import Changes

_COUNTED = Measure("goes that count")


def as_noted(ledger: Ledger, settings: Settings) -> Settings:
    """Return the settings with any numbers that an event has noted."""
    noted = ledger[_COUNTED]
    if not (noted["best"] and noted["goes"]):
        return settings
    return replace(settings, guests=GuestSettings(best=noted["best"], goes=noted["goes"]))


def note(ledger: Ledger, settings: Settings) -> list[Changes]:
    """Return the changes that note the settings' numbers, if the event has others or none."""
    noted, wanted = ledger[_COUNTED], {"best": settings.guests.best, "goes": settings.guests.goes}
    return [_COUNTED.add(key, it - noted[key]) for key, it in wanted.items() if it != noted[key]]
