"""Credits: adding them, spending one on each go, and giving them back.

Each credit is counted under the price that was paid for it, or under `FREE`. It is *waiting* until
a go starts, and then *in play* until that go is over. Both are read from the all-time ledger, so a
credit outlasts the start of a new event.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import json

from kiosk.core import Context, Update, _
from kiosk.stall import event_time
from kiosk.stall.measures import GOES, GOES_BY_HOUR
from kiosk.storage.books import Books, Ledger, Measure

FREE = ""
"""The price of a credit that the operator gave away."""

_WAITING = Measure("credits waiting", urgent=True)
_IN_PLAY = Measure("credits in play", urgent=True)
_PULSES = Measure("coin pulses", urgent=True)
"""Pulses from the coin acceptor that do not yet make a credit."""
_ADDED = Measure("credits added")
"""Credits added, by the hour and the price as JSON."""
_TAKEN_BACK = Measure("credits taken back")
"""Credits that the operator has removed again, named as in `_ADDED`."""
_CARRIED_BACK = Measure("earlier credits taken back")
"""Removed credits that an earlier event counted, and so are not taken from this one's."""
_REFUNDED = Measure("credits refunded")


class Tally(NamedTuple):
    """An event's credits. Those that were taken back are left out of `paid` and `free`."""

    paid: dict[int, Counter[str]]
    """The number paid at each price, by the hour of the event."""
    free: int
    refunded: int
    taken_back: int


def tally(ledger: Ledger) -> Tally:
    """Return the credits in a ledger."""
    net = ledger[_ADDED]
    net.subtract(ledger[_TAKEN_BACK])
    paid: dict[int, Counter[str]] = {}
    free = 0
    for name, count in net.items():
        hour, price = json.decode(name, type=tuple[int, str])
        if price == FREE:
            free += count
        elif count:
            paid.setdefault(hour, Counter())[price] += count
    taken_back = ledger[_TAKEN_BACK].total() + ledger[_CARRIED_BACK].total()
    return Tally(paid, free, ledger[_REFUNDED].total(), taken_back)


def available(ctx: Context) -> int:
    """Return the credits that can be spent. One counts only once it is on the disk."""
    return max(0, _waiting(ctx.books) - ctx.unstored_credits)


@lru_cache(1)  # It is asked for several times in every step of the loop.
def _waiting(books: Books) -> int:
    return books.all_time[_WAITING].total()


def lacking(people: int, ctx: Context) -> int:
    """Return how many more credits these people need before they can play. Free play needs none."""
    return max(0, people - available(ctx)) if ctx.settings.credits.price else 0


def invitation(people: int, ctx: Context) -> str:
    """Return the words on a free seat, which would make this many people waiting to start."""
    if lacking(people, ctx):
        return _("{price} to join").format(price=ctx.settings.credits.price)
    return _("Press a button to join")


def _this_hour(price: str, ctx: Context) -> str:
    return json.encode((event_time.hour(ctx.books.event), price)).decode()


def add(price: str, update: Update) -> None:
    """Add one credit, which was paid for at this price or is `FREE`."""
    update.record(_WAITING.add(price), _ADDED.add(_this_hour(price, update)))
    update.unstored_credits += 1


def add_pulse(update: Update) -> None:
    """Count a pulse from the coin acceptor, and add a credit if that makes enough."""
    update.record(_PULSES.add())
    while update.books.all_time[_PULSES].total() >= update.settings.credits.pulses:
        update.record(_PULSES.add(amount=-update.settings.credits.pulses))
        add(update.settings.credits.price, update)


def take_back(update: Update) -> None:
    """Remove a waiting credit, if there is one: a free one, or else one whose money is returned."""
    counted = tally(update.books.event)
    for price in sorted(update.books.all_time[_WAITING])[:1]:
        own = counted.free if price == FREE else sum(it[price] for it in counted.paid.values())
        taken = _TAKEN_BACK.add(_this_hour(price, update)) if own > 0 else _CARRIED_BACK.add()
        update.record(_WAITING.add(price, -1), taken)


def start_goes(stations: Iterable[int], update: Update, *, paying: bool = True) -> None:
    """Count a go at each of these stations, and spend a credit on each unless play is free."""
    for station in stations:
        hour = event_time.hour(update.books.event)
        update.record(GOES.add(str(station)), GOES_BY_HOUR.add(str(hour)))
        if paying and update.settings.credits.price:
            for price in sorted(update.books.all_time[_WAITING])[-1:]:
                update.record(_WAITING.add(price, -1), _IN_PLAY.add(price))


def end_goes(update: Update, still_playing: int = 0) -> None:
    """Use up the credits that are in play, all but one for each person `still_playing`."""
    for price in list(update.books.all_time[_IN_PLAY].elements())[still_playing:]:
        update.record(_IN_PLAY.add(price, -1))


def refund(update: Update) -> None:
    """Give back every credit that is in play, since a fault has ended those goes."""
    for price in list(update.books.all_time[_IN_PLAY].elements()):
        update.record(_IN_PLAY.add(price, -1), _WAITING.add(price), _REFUNDED.add())
        update.unstored_credits += 1
