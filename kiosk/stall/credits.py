"""Credits: adding them, taking them back and clearing them. `goes` spends and returns them.

A credit's row keeps the event, hour and price of its payment, so whatever later happens to it
changes only that event's takings.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from kiosk.core import ScreenContext, ScreenUpdate, Update, replace
from kiosk.stall import event_time
from kiosk.storage.books import Books, Ledger, Measure
from kiosk.storage.rows import FREE, Credit

_PULSES = Measure("coin pulses", urgent=True)
"""Pulses from the coin acceptor that do not yet make a credit. They outlast an event."""

_CLEARED_PULSES = Measure("cleared pulses", urgent=True)
_FREE_PLAY_PULSES = Measure("pulses in free play", urgent=True)


class Tally(NamedTuple):
    """An event's credits. Those that were taken back are left out of `paid` and `free`."""

    paid: dict[int, Counter[str]]
    """The number paid at each price, by the hour of the event."""

    free: int
    refunded: int
    taken_back: int
    """Those taken back during the event, whichever event they were added in."""

    cleared: int
    cleared_pulses: int
    free_play_pulses: int


def tally(ledger: Ledger) -> Tally:
    """Return the credits in a ledger."""
    rows, added, closed = ledger.rows, Counter[tuple[int, str]](), Counter[str]()
    for credit in rows.credits:
        if rows.event in (None, credit.event) and credit.state != "taken back":
            added[credit.hour, credit.price] += credit.count
        if rows.event in (None, credit.closed):
            closed[credit.state] += credit.count
    paid: dict[int, Counter[str]] = {}
    for (hour, price), count in added.items():
        if count and price != FREE:
            paid.setdefault(hour, Counter())[price] = count
    given_back = (go for go in rows.goes if go.state == "given back")
    return Tally(
        paid,
        free=sum(count for (_hour, price), count in added.items() if price == FREE),
        refunded=sum(go.count for go in given_back if go.price is not None),
        taken_back=closed["taken back"],
        cleared=closed["cleared"],
        cleared_pulses=ledger[_CLEARED_PULSES].total(),
        free_play_pulses=ledger[_FREE_PLAY_PULSES].total(),
    )


def available(ctx: ScreenContext) -> int:
    """Return the number of credits that can be spent, which leaves out any not yet on the disk."""
    return max(0, len(ctx.books.waiting) - ctx.unstored_credits)


def lacking(people: int, ctx: ScreenContext) -> int:
    """Return how many more credits these people need before they can play. Free play needs none."""
    return max(0, people - available(ctx)) if ctx.settings.credits.price else 0


def pulses_waiting(books: Books) -> int:
    """Return the coin pulses that make only part of a credit."""
    return books.all_time[_PULSES].total()


def add(price: str, update: ScreenUpdate) -> None:
    """Add one credit, which was paid for at this price or is `FREE`."""
    books = update.books
    hour = event_time.hour(books.event)
    update.record(books.put(Credit(event=books.event_number, hour=hour, price=price)))
    update.unstored_credits += 1


def add_pulse(update: ScreenUpdate) -> None:
    """Count a pulse from the coin acceptor, and add a credit if that makes enough."""
    table = update.settings.credits
    update.record((_PULSES if table.price else _FREE_PLAY_PULSES).add())
    while table.price and pulses_waiting(update.books) >= table.pulses:
        update.record(_PULSES.add(amount=-table.pulses))
        add(table.price, update)


def next_to_spend(books: Books) -> Credit | None:
    """Return the oldest waiting credit, with this event's first, and paid ones before free."""
    return min(
        books.waiting,
        key=lambda credit: (credit.event != books.event_number, credit.price == FREE),
        default=None,
    )


def next_to_take_back(books: Books) -> Credit | None:
    """Return the newest waiting credit, with free ones first, and then earlier events'."""
    return min(
        reversed(books.waiting),
        key=lambda credit: (credit.price != FREE, credit.event == books.event_number),
        default=None,
    )


def close(
    credits: Iterable[Credit], state: Literal["taken back", "cleared"], update: Update
) -> None:
    """Remove these waiting credits. Those that are taken back also come off the takings."""
    books = update.books
    closed = (replace(credit, state=state, closed=books.event_number) for credit in credits)
    update.record(books.put(*closed))


def clear_pulses(update: Update) -> None:
    """Remove any part of a credit."""
    if pulses := pulses_waiting(update.books):
        update.record(_PULSES.add(amount=-pulses), _CLEARED_PULSES.add(amount=pulses))
