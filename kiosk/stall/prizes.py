"""The stock of prizes: reserving one for its winner, and then giving or releasing it."""

from msgspec import Struct, json

from kiosk.core import Update, _, cues
from kiosk.core.context import Command
from kiosk.settings.schema import Settings
from kiosk.stall.measures import PRIZES
from kiosk.storage.books import Books, Ledger, Measure
from kiosk.storage.changes import Changes

_UNCLAIMED = Measure("unclaimed", urgent=True)
"""Reserved prizes, by their `Win` as JSON."""


class Win(Struct, frozen=True, order=True):
    """A player's claim to a prize. `bank` is 0 in a game that is not played for money."""

    game: str
    station: int
    bank: int = 0

    def hold(self) -> Changes:
        """Return the change that reserves a prize from the stock for this winner."""
        return _UNCLAIMED.add(json.encode(self).decode())

    def release(self) -> Changes:
        """Return the change that cancels the reservation."""
        return _UNCLAIMED.add(json.encode(self).decode(), -1)


def unclaimed(ledger: Ledger) -> list[Win]:
    """Return the prizes that have been won, and neither given nor released."""
    return sorted(json.decode(win, type=Win) for win in ledger[_UNCLAIMED].elements())


def in_stock(settings: Settings, books: Books) -> int:
    """Return how many prizes can still be won. Reserved prizes are not among them."""
    gone = books.event[PRIZES].total() + books.event[_UNCLAIMED].total()
    return max(0, settings.prizes.stock - gone)


def how_often(share: float) -> str:
    """Return a chance in words for the operator, such as `42 in 100 games`."""
    if share < 0.005:
        return _("hardly ever")
    return _("{games} in 100 games").format(games=round(100 * share))


def give(win: Win, update: Update) -> int:
    """Record an unclaimed prize as given, and return its number within the event."""
    update.record(win.release(), PRIZES.add(win.game))
    return update.books.event[PRIZES].total()


def dispense(update: Update) -> None:
    """Pulse the prize pin. Call this once the change from `give` has been written."""
    update.play(cues.PRIZE)
    if update.trouble in (None, "overlay"):  # An unrecorded claim could be made again.
        update.commands.append(Command.PULSE)
